//! The functions whose results are exact or correctly rounded, and so the same everywhere.

use super::Promote;
use crate::instruction::instruction;
use core::num::FpCategory;

macro_rules! instructions {
    ($($double:ident, $single:ident($($argument:ident),+) = $method:ident, $ptx64:literal, $ptx32:literal;)+) => {$(
        #[inline]
        pub fn $double($($argument: impl Promote),+) -> f64 {
            instruction!($ptx64, reg64($(reg64 $argument.promote()),+),
                else f64::$method($($argument.promote()),+))
        }

        #[inline]
        pub fn $single($($argument: f32),+) -> f32 {
            instruction!($ptx32, reg32($(reg32 $argument),+), else f32::$method($($argument),+))
        }
    )+};
}

instructions! {
    ceil, ceilf(x) = ceil, "cvt.rpi.f64.f64", "cvt.rpi.f32.f32";
    floor, floorf(x) = floor, "cvt.rmi.f64.f64", "cvt.rmi.f32.f32";
    fma, fmaf(x, y, z) = mul_add, "fma.rn.f64", "fma.rn.f32";
    rint, rintf(x) = round_ties_even, "cvt.rni.f64.f64", "cvt.rni.f32.f32";
    sqrt, sqrtf(x) = sqrt, "sqrt.rn.f64", "sqrt.rn.f32";
    trunc, truncf(x) = trunc, "cvt.rzi.f64.f64", "cvt.rzi.f32.f32";
}

macro_rules! mixed {
    ($($name:ident = $method:ident;)+) => {$(
        #[inline]
        pub fn $name(x: impl Promote, y: impl Promote) -> f64 {
            x.promote().$method(y.promote())
        }
    )+};
}

mixed! {
    copysign = copysign;
    fmax = max;
    fmin = min;
}

macro_rules! comparisons {
    ($($name:ident = $ordering:pat,)+) => {$(
        #[inline]
        pub fn $name(x: impl Promote, y: impl Promote) -> bool {
            use core::cmp::Ordering::*;
            matches!(x.promote().partial_cmp(&y.promote()), $ordering)
        }
    )+};
}

comparisons! {
    is_greater = Some(Greater),
    is_greater_or_equal = Some(Greater | Equal),
    is_less = Some(Less),
    is_less_or_equal = Some(Less | Equal),
    is_less_or_greater = Some(Less | Greater),
}

#[inline]
pub fn is_unordered(x: impl Promote, y: impl Promote) -> bool {
    x.promote().is_nan() | y.promote().is_nan()
}

/// 1 or -1 for an infinity, and otherwise 0.
#[inline]
pub fn infinity_sign(x: impl Promote) -> i32 {
    i32::from(x.promote() == f64::INFINITY) - i32::from(x.promote() == f64::NEG_INFINITY)
}

/// The value of `FP_NAN` and its kin.
#[inline]
pub const fn category_code(category: FpCategory) -> i32 {
    match category {
        FpCategory::Nan => 0,
        FpCategory::Infinite => 1,
        FpCategory::Zero => 2,
        FpCategory::Subnormal => 3,
        FpCategory::Normal => 4,
    }
}

#[inline]
fn whole_to_i64(whole: f64) -> i64 {
    if whole.is_nan() {
        i64::MIN
    } else {
        whole as i64
    }
}

#[inline]
pub fn lrint(x: impl Promote) -> i64 {
    whole_to_i64(rint(x))
}

#[inline]
pub fn lround(x: impl Promote) -> i64 {
    whole_to_i64(super::round(x))
}

#[inline]
pub fn ilogb(x: impl Promote) -> i32 {
    libm::ilogb(x.promote())
}

#[inline]
pub fn logb(x: impl Promote) -> f64 {
    match x.promote() {
        0.0 => f64::NEG_INFINITY,
        x if x.is_finite() => ilogb(x).into(),
        x => x.abs(),
    }
}

#[inline]
pub fn logbf(x: f32) -> f32 {
    logb(x) as f32
}

#[inline]
fn clamped_exponent(exponent: impl Into<i64>) -> i32 {
    exponent.into().clamp(-100_000, 100_000) as i32
}

#[inline]
pub fn ldexp(x: impl Promote, exponent: impl Into<i64>) -> f64 {
    libm::ldexp(x.promote(), clamped_exponent(exponent))
}

#[inline]
pub fn ldexpf(x: f32, exponent: impl Into<i64>) -> f32 {
    libm::ldexpf(x, clamped_exponent(exponent))
}

/// libm returns the result that C stores through a pointer.
macro_rules! two_results {
    ($($double:ident, $single:ident($($argument:ident),+) -> $second64:ty, $second32:ty;)+) => {$(
        #[inline]
        pub unsafe fn $double($($argument: impl Promote,)+ second: *mut $second64) -> f64 {
            let first;
            (first, *second) = libm::$double($($argument.promote()),+);
            first
        }

        #[inline]
        pub unsafe fn $single($($argument: f32,)+ second: *mut $second32) -> f32 {
            let first;
            (first, *second) = libm::$single($($argument),+);
            first
        }
    )+};
}

two_results! {
    frexp, frexpf(x) -> i32, i32;
    modf, modff(x) -> f64, f32;
    remquo, remquof(x, y) -> i32, i32;
}

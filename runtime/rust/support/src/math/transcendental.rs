//! The functions that a library computes.

use super::Promote;
#[cfg(spirv)]
use crate::spirv::math as libm;

/// Declares a function of the C library under the name and signature that libm gives it.
macro_rules! library {
    ($name:ident($($argument:ident: $type:ty),+) -> $result:ty) => {{
        #[cfg(target_os = "cuda")]
        let $name = libm::$name;
        #[cfg(not(target_os = "cuda"))]
        unsafe extern "C" {
            safe fn $name($($argument: $type),+) -> $result;
        }
        $name($($argument),+)
    }};
}

/// The optimizer knows that Rust's methods leave `errno` alone, so it can fold and hoist them.
macro_rules! call {
    ($name:ident, $float:ty, ($($argument:ident),+)) => {
        library!($name($($argument: $float),+) -> $float)
    };
    ($name:ident, $float:ty, ($($argument:ident),+), $method:ident) => {{
        #[cfg(target_os = "cuda")]
        let function = libm::$name;
        #[cfg(not(target_os = "cuda"))]
        let function = <$float>::$method;
        function($($argument),+)
    }};
}

macro_rules! functions {
    ($($double:ident, $single:ident($($argument:ident),+) $(= $method:ident)?;)+) => {$(
        #[inline]
        pub fn $double($($argument: impl Promote),+) -> f64 {
            $(let $argument = $argument.promote();)+
            call!($double, f64, ($($argument),+) $(, $method)?)
        }

        #[inline]
        pub fn $single($($argument: f32),+) -> f32 {
            call!($single, f32, ($($argument),+) $(, $method)?)
        }
    )+};
}

functions! {
    acos, acosf(x);
    acosh, acoshf(x);
    asin, asinf(x);
    asinh, asinhf(x);
    atan, atanf(x);
    atan2, atan2f(y, x);
    atanh, atanhf(x);
    cbrt, cbrtf(x);
    cos, cosf(x) = cos;
    cosh, coshf(x);
    erf, erff(x);
    erfc, erfcf(x);
    exp, expf(x) = exp;
    exp10, exp10f(x);
    exp2, exp2f(x) = exp2;
    expm1, expm1f(x);
    fdim, fdimf(x, y);
    fmod, fmodf(x, y);
    hypot, hypotf(x, y);
    j0, j0f(x);
    j1, j1f(x);
    lgamma, lgammaf(x);
    log, logf(x) = ln;
    log10, log10f(x) = log10;
    log1p, log1pf(x);
    log2, log2f(x) = log2;
    nextafter, nextafterf(x, toward);
    pow, powf(x, y) = powf;
    remainder, remainderf(x, y);
    round, roundf(x) = round;
    sin, sinf(x) = sin;
    sinh, sinhf(x);
    tan, tanf(x);
    tanh, tanhf(x);
    tgamma, tgammaf(x);
    y0, y0f(x);
    y1, y1f(x);
}

macro_rules! bessel_of_order {
    ($($double:ident, $single:ident;)+) => {$(
        #[inline]
        pub fn $double(order: i32, x: f64) -> f64 {
            library!($double(order: i32, x: f64) -> f64)
        }

        #[inline]
        pub fn $single(order: i32, x: f32) -> f32 {
            library!($single(order: i32, x: f32) -> f32)
        }
    )+};
}

bessel_of_order! {
    jn, jnf;
    yn, ynf;
}

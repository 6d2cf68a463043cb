//! The elementary functions that CUDA adds to C's.

use super::*;
use crate::instruction::instruction;
use core::f64::consts::PI;

#[inline]
pub fn rsqrt(x: impl Promote) -> f64 {
    1.0 / sqrt(x)
}

#[inline]
pub fn rsqrtf(x: f32) -> f32 {
    instruction!("rsqrt.approx.f32", reg32(reg32 x), else 1.0 / x.sqrt())
}

#[inline]
pub fn rcbrt(x: impl Promote) -> f64 {
    1.0 / cbrt(x)
}

#[inline]
pub fn rcbrtf(x: f32) -> f32 {
    rcbrt(x) as f32
}

/// sin(pi * x + quarter_turns * pi / 2). The argument is reduced before pi makes it inexact.
#[inline]
fn shifted_sinpi(x: f64, quarter_turns: i32) -> f64 {
    let turn = x - 2.0 * trunc(x / 2.0);
    let quarters = rint(2.0 * turn);
    let angle = (turn - quarters / 2.0) * PI;
    match (quarters as i32 + quarter_turns) & 3 {
        0 => sin(angle),
        1 => cos(angle),
        2 => 0.0 - sin(angle),
        _ => -cos(angle),
    }
}

#[inline]
pub fn sinpi(x: impl Promote) -> f64 {
    match shifted_sinpi(x.promote(), 0) {
        0.0 => copysign(0.0, x),
        sine => sine,
    }
}

#[inline]
pub fn cospi(x: impl Promote) -> f64 {
    shifted_sinpi(x.promote(), 1)
}

#[inline]
pub fn sinpif(x: f32) -> f32 {
    sinpi(x) as f32
}

#[inline]
pub fn cospif(x: f32) -> f32 {
    cospi(x) as f32
}

macro_rules! sine_and_cosine {
    ($($name:ident($float:ty) = $sine:ident, $cosine:ident;)+) => {$(
        #[inline]
        pub unsafe fn $name(x: $float, sine: *mut $float, cosine: *mut $float) {
            (*sine, *cosine) = ($sine(x), $cosine(x));
        }
    )+};
}

sine_and_cosine! {
    sincos(f64) = sin, cos;
    sincosf(f32) = sinf, cosf;
    sincospi(f64) = sinpi, cospi;
    sincospif(f32) = sinpif, cospif;
    fast_sincos(f32) = fast_sin, fast_cos;
}

/// The length of a vector, without overflow or underflow in the squares.
#[inline]
pub fn length<const N: usize>(parts: [impl Promote; N]) -> f64 {
    parts.into_iter().fold(0.0, hypot)
}

#[inline]
pub unsafe fn length_at(count: i32, parts: *const impl Promote) -> f64 {
    (0..count as isize).fold(0.0, |sum, i| hypot(sum, *parts.offset(i)))
}

/// Clamps to [0, 1]. NaN becomes 0.
#[inline]
pub fn saturate(x: f32) -> f32 {
    instruction!("cvt.sat.f32.f32", reg32(reg32 x), else if x > 0.0 { x.min(1.0) } else { 0.0 })
}

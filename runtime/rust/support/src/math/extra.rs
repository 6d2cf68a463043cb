//! The elementary functions that CUDA adds to C's.

use super::*;
use crate::instruction::instruction;

#[inline]
pub fn rsqrt(x: impl Promote) -> f64 {
    1.0 / sqrt(x)
}

#[inline]
pub fn rsqrtf(x: f32) -> f32 {
    instruction!("rsqrt.approx.f32", reg32(reg32 x), else 1.0 / x.sqrt())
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
    fast_sincos(f32) = fast_sin, fast_cos;
}

/// The length of a vector, without overflow or underflow in the squares.
#[inline]
pub fn length<const N: usize>(parts: [impl Promote; N]) -> f64 {
    parts.into_iter().fold(0.0, hypot)
}

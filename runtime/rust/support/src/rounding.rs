//! Conversions and arithmetic with a rounding mode.

mod arithmetic;
#[cfg(not(target_os = "cuda"))]
mod emulated;
#[cfg(not(target_os = "cuda"))]
mod residual;

pub use arithmetic::*;

use core::cmp::Ordering::{self, Equal, Greater, Less};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Nearest,
    TowardZero,
    Up,
    Down,
}

pub use Mode::*;

/// The float nearest to a number, and on which side of that float the number lies.
#[derive(Clone, Copy)]
pub struct Rounded<F>(F, Ordering);

pub trait RoundTo<F>: Copy {
    fn nearest(self) -> Rounded<F>;
}

macro_rules! floats {
    ($($convert:ident -> $float:ty;)+) => {$(
        impl Rounded<$float> {
            #[inline]
            fn toward(self, mode: Mode) -> $float {
                let Self(nearest, side) = self;
                match (mode, side) {
                    (Up, Greater) => nearest.next_up(),
                    (Down, Less) => nearest.next_down(),
                    (TowardZero, Greater) if nearest < 0.0 => nearest.next_up(),
                    (TowardZero, Less) if nearest > 0.0 => nearest.next_down(),
                    _ => nearest,
                }
            }
        }

        #[inline]
        pub fn $convert(x: impl RoundTo<$float>, mode: Mode) -> $float {
            x.nearest().toward(mode)
        }
    )+};
}

floats! {
    to_f32 -> f32;
    to_f64 -> f64;
}

macro_rules! integers {
    ($float:ty: $($integer:ty),+) => {$(
        impl RoundTo<$float> for $integer {
            #[inline]
            fn nearest(self) -> Rounded<$float> {
                let nearest = self as $float;
                // The cast back would saturate.
                let is_beyond = nearest == (Self::MAX / 2 + 1) as $float * 2.0;
                Rounded(nearest, if is_beyond { Less } else { self.cmp(&(nearest as Self)) })
            }
        }
    )+};
}

integers!(f32: i16, u16, i32, u32, i64, u64, usize);
integers!(f64: i64, u64);

impl RoundTo<f32> for f32 {
    #[inline]
    fn nearest(self) -> Rounded<f32> {
        Rounded(self, Equal)
    }
}

impl RoundTo<f32> for f64 {
    #[inline]
    fn nearest(self) -> Rounded<f32> {
        let nearest = self as f32;
        Rounded(nearest, self.partial_cmp(&nearest.into()).unwrap_or(Equal))
    }
}

/// Rounds an inexact number to the odd neighbour, after which rounding to fewer bits gives what
/// rounding the number itself would.
#[inline]
pub fn to_odd_f32(x: impl RoundTo<f32>) -> f32 {
    let rounded = x.nearest();
    f32::from_bits(rounded.toward(TowardZero).to_bits() | u32::from(rounded.1 != Equal))
}

macro_rules! truncations {
    ($($name:ident -> $integer:ty;)+) => {$(
        /// Truncates and saturates. As on the GPU where either type has 64 bits, NaN becomes the
        /// top bit.
        #[inline]
        pub fn $name(x: impl Into<f64>) -> $integer {
            match x.into() {
                x if x.is_nan() => 1 << (<$integer>::BITS - 1),
                x => x as $integer,
            }
        }
    )+};
}

truncations! {
    to_i32 -> i32;
    to_u32 -> u32;
    to_i64 -> i64;
    to_u64 -> u64;
}

//! Conversions that Rust's `as` does differently from a GPU.

/// A number that 16-bit floats can be made of.
pub trait Narrowable: Copy {
    /// Rounds an inexact number to the odd neighbour, after which rounding to fewer bits gives
    /// what rounding the number itself would.
    fn to_odd_f32(self) -> f32;
}

/// `nearest` is not exact, and is the larger in size if `is_beyond`.
#[inline]
fn odd_neighbour(nearest: f32, is_beyond: bool) -> f32 {
    f32::from_bits((nearest.to_bits() - u32::from(is_beyond)) | 1)
}

/// `$size` gives the absolute value as a `$wide`, which a GPU can convert to.
macro_rules! narrowable {
    ($wide:ty, $size:expr; $($number:ty),+) => {$(
        impl Narrowable for $number {
            #[inline]
            fn to_odd_f32(self) -> f32 {
                let nearest = self as f32;
                let (exact, rounded) = ($size(self as _), nearest.abs() as $wide);
                if exact == rounded || nearest.is_nan() {
                    return nearest;
                }
                odd_neighbour(nearest, rounded > exact)
            }
        }
    )+};
}

narrowable!(u64, i64::unsigned_abs; i16, i32, i64);
narrowable!(u64, core::convert::identity::<u64>; u16, u32, u64, usize);
narrowable!(f64, f64::abs; f64);

impl Narrowable for f32 {
    #[inline]
    fn to_odd_f32(self) -> f32 {
        self
    }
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

//! Two 16-bit floats in one word.

use super::Float16;
use crate::vector::{Float2, Ushort2};

#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default)]
pub struct Pair<const FRACTION_BITS: u32> {
    pub x: Float16<FRACTION_BITS>,
    pub y: Float16<FRACTION_BITS>,
}

impl<const F: u32> Pair<F> {
    pub const ONE: Self = Self::splat(Float16::ONE);

    #[inline]
    pub const fn new(x: Float16<F>, y: Float16<F>) -> Self {
        Self { x, y }
    }

    #[inline]
    pub const fn splat(both: Float16<F>) -> Self {
        Self::new(both, both)
    }

    #[inline]
    pub fn from_floats(x: f32, y: f32) -> Self {
        Self::new(Float16::new(x), Float16::new(y))
    }

    #[inline]
    pub fn from_float(both: f32) -> Self {
        Self::splat(Float16::new(both))
    }

    #[inline]
    pub fn from_float2(floats: Float2) -> Self {
        Self::from_floats(floats.x, floats.y)
    }

    #[inline]
    pub fn to_float2(self) -> Float2 {
        Float2::new(self.x.to_f32(), self.y.to_f32())
    }

    #[inline]
    pub const fn from_raw(raw: Ushort2) -> Self {
        Self::new(Float16(raw.x), Float16(raw.y))
    }

    #[inline]
    pub const fn to_raw(self) -> Ushort2 {
        Ushort2::new(self.x.0, self.y.0)
    }

    #[inline]
    pub const fn swapped(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// Applies a function of `f32` to each, and rounds its results.
    #[inline]
    pub fn map(self, function: impl Fn(f32) -> f32) -> Self {
        Self::new(self.x.map(&function), self.y.map(&function))
    }

    /// self * factor + term, where a pair is a complex number with its real part in `x`.
    #[inline]
    pub fn complex_mul_add(self, factor: Self, term: Self) -> Self {
        let partial = self.mul_add(Self::splat(factor.x), term);
        Self::new(-self.y, self.x).mul_add(Self::splat(factor.y), partial)
    }
}

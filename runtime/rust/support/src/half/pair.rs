//! Two 16-bit floats in one word.

use super::Float16;
use crate::vector::Ushort2;

#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default)]
pub struct Pair<const FRACTION_BITS: u32> {
    pub x: Float16<FRACTION_BITS>,
    pub y: Float16<FRACTION_BITS>,
}

impl<const F: u32> Pair<F> {
    pub const ONE: Self = Self::new(Float16::ONE, Float16::ONE);

    #[inline]
    pub const fn new(x: Float16<F>, y: Float16<F>) -> Self {
        Self { x, y }
    }

    #[inline]
    pub const fn from_raw(raw: Ushort2) -> Self {
        Self::new(Float16(raw.x), Float16(raw.y))
    }

    #[inline]
    pub const fn to_raw(self) -> Ushort2 {
        Ushort2::new(self.x.0, self.y.0)
    }
}

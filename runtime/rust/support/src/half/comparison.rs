//! Comparisons of 16-bit floats, and of each of a pair.

use super::{Float16, Pair, SIGN};
use core::cmp::Ordering;

impl<const F: u32> PartialEq for Float16<F> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.to_f32() == other.to_f32()
    }
}

impl<const F: u32> PartialOrd for Float16<F> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.to_f32().partial_cmp(&other.to_f32())
    }
}

impl<const F: u32> Float16<F> {
    #[inline]
    pub const fn is_nonzero(self) -> bool {
        self.0 & !SIGN != 0
    }
}

impl<const F: u32> Pair<F> {
    #[inline]
    pub fn both(self, holds: impl Fn(&Float16<F>, &Float16<F>) -> bool, other: Self) -> bool {
        holds(&self.x, &other.x) && holds(&self.y, &other.y)
    }
}

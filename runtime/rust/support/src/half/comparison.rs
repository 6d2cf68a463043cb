//! Comparisons of 16-bit floats, and of each of a pair.

use super::{Float16, Pair, SIGN};
use core::cmp::Ordering;

const LESS: isize = 1;
const EQUAL: isize = 2;
const GREATER: isize = 4;
const UNORDERED: isize = 8;

/// The outcomes for which a comparison holds. Two numbers are unordered if either is NaN.
#[derive(Clone, Copy)]
pub enum Relation {
    Equal = EQUAL,
    NotEqual = LESS | GREATER,
    Less = LESS,
    LessOrEqual = LESS | EQUAL,
    Greater = GREATER,
    GreaterOrEqual = GREATER | EQUAL,
    UnorderedOrEqual = UNORDERED | EQUAL,
    UnorderedOrNotEqual = UNORDERED | LESS | GREATER,
    UnorderedOrLess = UNORDERED | LESS,
    UnorderedOrLessOrEqual = UNORDERED | LESS | EQUAL,
    UnorderedOrGreater = UNORDERED | GREATER,
    UnorderedOrGreaterOrEqual = UNORDERED | GREATER | EQUAL,
}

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
    pub fn is(self, relation: Relation, other: Self) -> bool {
        let outcome = match self.partial_cmp(&other) {
            Some(Ordering::Less) => LESS,
            Some(Ordering::Equal) => EQUAL,
            Some(Ordering::Greater) => GREATER,
            None => UNORDERED,
        };
        relation as isize & outcome != 0
    }

    #[inline]
    pub const fn is_nan(self) -> bool {
        self.0 & !SIGN > Self::INFINITY.0
    }

    #[inline]
    pub const fn is_nonzero(self) -> bool {
        self.0 & !SIGN != 0
    }

    /// 1 or -1 for an infinity, and otherwise 0.
    #[inline]
    pub const fn infinity_sign(self) -> i32 {
        (self.0 == Self::INFINITY.0) as i32 - (self.0 == Self::INFINITY.0 | SIGN) as i32
    }
}

impl<const F: u32> Pair<F> {
    #[inline]
    fn from_truths(x: bool, y: bool) -> Self {
        let number = |truth| if truth { Float16::ONE } else { Float16::ZERO };
        Self::new(number(x), number(y))
    }

    #[inline]
    pub fn both_are(self, relation: Relation, other: Self) -> bool {
        self.x.is(relation, other.x) && self.y.is(relation, other.y)
    }

    /// 1 where the relation holds, and 0 elsewhere.
    #[inline]
    pub fn ones_where(self, relation: Relation, other: Self) -> Self {
        Self::from_truths(self.x.is(relation, other.x), self.y.is(relation, other.y))
    }

    #[inline]
    pub fn ones_where_nan(self) -> Self {
        Self::from_truths(self.x.is_nan(), self.y.is_nan())
    }

    /// 16 set bits where the relation holds.
    #[inline]
    pub fn mask_where(self, relation: Relation, other: Self) -> u32 {
        let (x, y) = (self.x.is(relation, other.x), self.y.is(relation, other.y));
        (u32::from(y) << 16 | u32::from(x)) * 0xffff
    }
}

//! Arithmetic on 16-bit floats, and on each of a pair.

use super::{Float16, Pair};
use crate::sum::Sum;
use core::ops::*;

macro_rules! operators {
    ($($operator:ident::$method:ident, $assignment:ident::$assign:ident;)+) => {$(
        impl<const F: u32> $operator for Float16<F> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::new(self.to_f32().$method(other.to_f32()))
            }
        }

        impl<const F: u32> $operator for Pair<F> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::new(self.x.$method(other.x), self.y.$method(other.y))
            }
        }

        operators!(@assignment Float16, $method, $assignment::$assign);
        operators!(@assignment Pair, $method, $assignment::$assign);
    )+};
    (@assignment $type:ident, $method:ident, $assignment:ident::$assign:ident) => {
        impl<const F: u32> $assignment for $type<F> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operators! {
    Add::add, AddAssign::add_assign;
    Sub::sub, SubAssign::sub_assign;
    Mul::mul, MulAssign::mul_assign;
    Div::div, DivAssign::div_assign;
}

macro_rules! common {
    ($($type:ident),+) => {$(
        impl<const F: u32> $type<F> {
            /// Adds `step`, and returns the old value.
            #[inline]
            pub fn post_add(&mut self, step: Self) -> Self {
                core::mem::replace(self, *self + step)
            }
        }

        impl<const F: u32> Sum for $type<F> {
            #[inline]
            fn plus(self, other: Self) -> Self {
                self + other
            }
        }
    )+};
}

common!(Float16, Pair);

impl<const F: u32> Neg for Float16<F> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.to_f32())
    }
}

impl<const F: u32> Neg for Pair<F> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

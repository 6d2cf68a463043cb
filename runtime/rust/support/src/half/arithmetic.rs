//! Arithmetic on 16-bit floats, and on each of a pair.

use super::{Float16, Pair};
use crate::math::saturate;
use crate::sum::Sum;
use core::ops::*;

/// a * b + c, rounded to odd. The product of two 16-bit floats is exact as an `f64`.
#[inline]
fn odd_mul_add(a: f32, b: f32, c: f32) -> f64 {
    let (product, c) = (f64::from(a) * f64::from(b), f64::from(c));
    let sum = product + c;
    let from_c = sum - product;
    match (product - (sum - from_c)) + (c - from_c) {
        _ if sum.to_bits() & 1 == 1 => sum,
        error if error > 0.0 => sum.next_up(),
        error if error < 0.0 => sum.next_down(),
        _ => sum,
    }
}

impl<const F: u32> Float16<F> {
    #[inline]
    pub fn mul_add(self, factor: Self, term: Self) -> Self {
        let portable = || Self::new(odd_mul_add(self.to_f32(), factor.to_f32(), term.to_f32()));
        if Self::IS_BFLOAT {
            return portable();
        }
        Self(crate::instruction::instruction!("fma.rn.f16",
            reg16(reg16 self.0, reg16 factor.0, reg16 term.0), else portable().0))
    }

    #[inline]
    pub fn abs(self) -> Self {
        self.map(f32::abs)
    }

    /// Clamps to [0, 1]. NaN becomes 0.
    #[inline]
    pub fn saturate(self) -> Self {
        self.map(saturate)
    }

    /// 0 for a negative number.
    #[inline]
    pub fn rectify(self) -> Self {
        self.map(|x| if x <= 0.0 { 0.0 } else { x })
    }

    /// Prefers a number to NaN, and puts -0 below 0.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        match (self.is_nan(), other.is_nan()) {
            (true, false) => other,
            (false, true) => self,
            _ => self.max_or_nan(other),
        }
    }

    #[inline]
    pub fn max_or_nan(self, other: Self) -> Self {
        if self.is_nan() || other.is_nan() {
            Self::NAN
        } else if self.to_f32().total_cmp(&other.to_f32()).is_lt() {
            other
        } else {
            self
        }
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        -(-self).max(-other)
    }

    #[inline]
    pub fn min_or_nan(self, other: Self) -> Self {
        -(-self).max_or_nan(-other)
    }
}

macro_rules! pairwise {
    ($($name:ident($($other:ident),*);)+) => {
        impl<const F: u32> Pair<F> {$(
            #[inline]
            pub fn $name(self, $($other: Self),*) -> Self {
                Self::new(self.x.$name($($other.x),*), self.y.$name($($other.y),*))
            }
        )+}
    };
}

pairwise! {
    mul_add(factor, term);
    abs();
    saturate();
    rectify();
    max(other);
    max_or_nan(other);
    min(other);
    min_or_nan(other);
}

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

        impl<const F: u32> Neg for $type<F> {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                self.map(f32::neg)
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

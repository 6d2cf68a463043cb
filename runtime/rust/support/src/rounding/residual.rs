//! The sign of a rounding error, from integer arithmetic.

use core::cmp::Ordering;

/// significand * 2^exponent. The lowest bit stands for all that was shifted out, which is enough
/// to tell the sign.
#[derive(Clone, Copy)]
struct Wide {
    significand: i128,
    exponent: i32,
}

impl Wide {
    #[inline]
    fn new(x: f64) -> Self {
        const HIDDEN_BIT: u64 = 1 << 52;
        let bits = x.abs().to_bits();
        let biased = (bits >> 52) as i32;
        let size = i128::from(bits % HIDDEN_BIT + if biased > 0 { HIDDEN_BIT } else { 0 });
        Self {
            significand: if x < 0.0 { -size } else { size },
            exponent: biased.max(1) - 1075,
        }
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        Self {
            significand: self.significand * other.significand,
            exponent: self.exponent + other.exponent,
        }
    }

    /// The exponent at which the significand is as large as a sum allows.
    #[inline]
    fn lowest_exponent(self) -> i32 {
        self.exponent + 3 - self.significand.unsigned_abs().leading_zeros() as i32
    }

    #[inline]
    fn significand_at(self, exponent: i32) -> i128 {
        let shift = exponent.abs_diff(self.exponent).min(127);
        if exponent <= self.exponent {
            return self.significand << shift;
        }
        let kept = self.significand >> shift;
        kept | i128::from(kept << shift != self.significand)
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        let exponent = match (self.significand, other.significand) {
            (0, _) => return other,
            (_, 0) => return self,
            _ => self.lowest_exponent().max(other.lowest_exponent()),
        };
        Self {
            significand: self.significand_at(exponent) + other.significand_at(exponent),
            exponent,
        }
    }
}

/// How the exact a * b + c compares with d. All are finite.
#[inline]
pub fn sign_of_residual(a: f64, b: f64, c: f64, d: f64) -> Ordering {
    let exact = Wide::new(a).times(Wide::new(b)).plus(Wide::new(c));
    exact.plus(Wide::new(-d)).significand.cmp(&0)
}

//! The kin of `erf` and the modified Bessel functions, which C lacks.

use crate::math::{copysign, erf, erfc, exp, fma, log, sqrt, Promote};
use core::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, SQRT_2, TAU};

const HALF_ROOT_PI: f64 = 1.0 / FRAC_2_SQRT_PI;

/// exp(x * x) * erfc(x).
#[inline]
pub fn scaled_erfc(x: impl Promote) -> f64 {
    let x = x.promote();
    let square = x * x;
    if x > 25.0 {
        let term = |sum, k| 1.0 + sum * f64::from(1 - 2 * k) / (2.0 * square);
        return (1..10).rev().fold(1.0, term) * (FRAC_2_SQRT_PI / 2.0) / x;
    }
    // exp would magnify the rounding error of the square.
    let error = if square < 1000.0 {
        fma(x, x, -square)
    } else {
        0.0
    };
    exp(square) * (1.0 + error) * erfc(x)
}

/// Newton's method, for |y| up to 1/2.
#[inline]
fn central_inverse(y: f64) -> f64 {
    if y == 0.0 {
        return y;
    }
    (0..5).fold(y, |x, _| x - (erf(x) - y) * exp(x * x) * HALF_ROOT_PI)
}

/// Newton's method on log(erfc(x)), which is nearly a parabola, for y up to 1/2.
#[inline]
fn tail_inverse(y: f64) -> f64 {
    if y == 0.0 {
        return f64::INFINITY;
    }
    let target = log(y);
    (0..6).fold(sqrt(-target), |x, _| {
        let scaled = scaled_erfc(x);
        let excess = if x < 5.0 {
            log(erfc(x) / y)
        } else {
            log(scaled) - fma(x, x, target)
        };
        x + excess * scaled * HALF_ROOT_PI
    })
}

#[inline]
pub fn inverse_erf(y: impl Promote) -> f64 {
    match y.promote() {
        y if y.abs() > 0.5 => copysign(tail_inverse(1.0 - y.abs()), y),
        y => central_inverse(y),
    }
}

#[inline]
pub fn inverse_erfc(y: impl Promote) -> f64 {
    match y.promote() {
        y @ 0.5..=1.5 => central_inverse(1.0 - y),
        y if y > 1.0 => -tail_inverse(2.0 - y),
        y => tail_inverse(y),
    }
}

#[inline]
pub fn normal_cdf(x: impl Promote) -> f64 {
    const ROOT_HALF_ERROR: f64 = 4.833646656726457e-17;
    let x = x.promote();
    let t = x * -FRAC_1_SQRT_2;
    let result = erfc(t) / 2.0;
    if !(1.0..30.0).contains(&t) {
        return result;
    }
    // In the lower tail, erfc magnifies the rounding error of its argument.
    let error = fma(x, -FRAC_1_SQRT_2, -t) + x * ROOT_HALF_ERROR;
    result - result * (2.0 * t + 1.0 / t) * error
}

#[inline]
pub fn inverse_normal_cdf(p: impl Promote) -> f64 {
    0.0 - SQRT_2 * inverse_erfc(2.0 * p.promote())
}

/// 1 + r(1) + r(1) r(2) + ..., until the terms no longer count.
#[inline]
fn series(ratio: impl Fn(f64) -> f64) -> f64 {
    let (mut sum, mut term, mut k) = (1.0f64, 1.0f64, 1.0);
    while term.abs() > sum * (f64::EPSILON / 4.0) {
        term *= ratio(k);
        sum += term;
        k += 1.0;
    }
    sum
}

/// For order 0 or 1, and x >= 0: the power series, or the asymptotic one where that converges.
#[inline]
fn bessel_i(order: f64, x: f64) -> f64 {
    if x == f64::INFINITY {
        x
    } else if x > 25.0 {
        let odd = |k: f64| 2.0 * k - 1.0;
        let sum = series(|k| (odd(k) * odd(k) - 4.0 * order) / (8.0 * k * x));
        // In two factors, since exp(x) overflows before the result does.
        let root = exp(x / 2.0);
        root * (sum / sqrt(TAU * x)) * root
    } else {
        let first = if order == 0.0 { 1.0 } else { x / 2.0 };
        first * series(|k| x * x / (4.0 * k * (k + order)))
    }
}

#[inline]
pub fn bessel_i0(x: impl Promote) -> f64 {
    bessel_i(0.0, x.promote().abs())
}

#[inline]
pub fn bessel_i1(x: impl Promote) -> f64 {
    copysign(bessel_i(1.0, x.promote().abs()), x)
}

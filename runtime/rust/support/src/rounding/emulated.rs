//! Rounding modes on the CPU, where Rust allows none but to nearest: the nearest result moves to
//! its neighbour if the exact one lies on that side.

use super::residual::sign_of_residual;
use super::{to_f32, Float, Mode, Rounded};
use core::cmp::Ordering::{self, Greater, Less};

/// `side` is asked only if the operands and the result are finite.
#[inline]
fn redirect(mode: Mode, nearest: f64, operands: &[f64], side: impl Fn() -> Ordering) -> f64 {
    if !operands.iter().all(|x| x.is_finite()) || nearest.is_nan() {
        return nearest;
    }
    let side = match nearest {
        f64::INFINITY => Less,
        f64::NEG_INFINITY => Greater,
        _ => side(),
    };
    Rounded(nearest, side).toward(mode)
}

impl Float for f64 {
    #[inline]
    fn add(mode: Mode, a: f64, b: f64) -> f64 {
        Self::fma(mode, a, 1.0, b)
    }

    #[inline]
    fn mul(mode: Mode, a: f64, b: f64) -> f64 {
        // The zero that leaves the sign of a zero product alone.
        Self::fma(mode, a, b, if mode == Mode::Down { 0.0 } else { -0.0 })
    }

    #[inline]
    fn div(mode: Mode, a: f64, b: f64) -> f64 {
        let nearest = a / b;
        if b == 0.0 {
            return nearest;
        }
        let side = || sign_of_residual(-nearest, b.abs(), a * b.signum(), 0.0);
        redirect(mode, nearest, &[a, b], side)
    }

    #[inline]
    fn sqrt(mode: Mode, a: f64) -> f64 {
        let nearest = a.sqrt();
        redirect(mode, nearest, &[a], || {
            sign_of_residual(-nearest, nearest, a, 0.0)
        })
    }

    #[inline]
    fn fma(mode: Mode, a: f64, b: f64, c: f64) -> f64 {
        // The mirror image gives the -0 that terms which cancel have when rounding down.
        if mode == Mode::Down {
            return -Self::fma(Mode::Up, -a, b, -c);
        }
        let nearest = a.mul_add(b, c);
        redirect(mode, nearest, &[a, b, c], || {
            sign_of_residual(a, b, c, nearest)
        })
    }
}

/// Rounding twice in one direction is harmless. A product of two `f32` is exact as an `f64`, and
/// their quotient or root as an `f64` is an `f32` only if it is exact.
impl Float for f32 {
    #[inline]
    fn add(mode: Mode, a: f32, b: f32) -> f32 {
        Self::fma(mode, a, 1.0, b)
    }

    #[inline]
    fn mul(mode: Mode, a: f32, b: f32) -> f32 {
        to_f32(f64::from(a) * f64::from(b), mode)
    }

    #[inline]
    fn div(mode: Mode, a: f32, b: f32) -> f32 {
        to_f32(f64::from(a) / f64::from(b), mode)
    }

    #[inline]
    fn sqrt(mode: Mode, a: f32) -> f32 {
        to_f32(f64::from(a).sqrt(), mode)
    }

    #[inline]
    fn fma(mode: Mode, a: f32, b: f32, c: f32) -> f32 {
        match mode {
            Mode::Nearest => a.mul_add(b, c),
            _ => to_f32(f64::fma(mode, a.into(), b.into(), c.into()), mode),
        }
    }
}

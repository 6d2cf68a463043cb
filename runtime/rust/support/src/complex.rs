//! `std::complex`. Its functions are computed with `f64`.

use crate::math::{self, Promote};
use core::ops::*;

pub trait Real:
    Promote
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    fn demote(x: f64) -> Self;
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Complex<T> {
    pub re: T,
    pub im: T,
}

impl<T: Real> Complex<T> {
    #[inline]
    pub const fn new(re: T, im: T) -> Self {
        Self { re, im }
    }

    #[inline]
    fn demote(re: f64, im: f64) -> Self {
        Self::new(T::demote(re), T::demote(im))
    }

    #[inline]
    pub fn polar(length: T, angle: T) -> Self {
        let length = length.promote();
        Self::demote(length * math::cos(angle), length * math::sin(angle))
    }

    #[inline]
    pub fn convert<U: Real>(self) -> Complex<U> {
        Complex::demote(self.re.promote(), self.im.promote())
    }

    #[inline]
    pub fn abs(self) -> T {
        T::demote(math::hypot(self.re, self.im))
    }

    #[inline]
    pub fn arg(self) -> T {
        T::demote(math::atan2(self.im, self.re))
    }

    /// The square of the length.
    #[inline]
    pub fn norm(self) -> T {
        self.re * self.re + self.im * self.im
    }

    #[inline]
    pub fn conj(self) -> Self {
        Self::new(self.re, -self.im)
    }

    #[inline]
    pub fn exp(self) -> Self {
        Complex::polar(math::exp(self.re), self.im.promote()).convert()
    }

    #[inline]
    pub fn log(self) -> Self {
        let z = self.convert::<f64>();
        Self::demote(math::log(z.abs()), z.arg())
    }

    /// The larger part comes first, since the formula for the smaller one would cancel.
    #[inline]
    pub fn sqrt(self) -> Self {
        let z = self.convert::<f64>();
        let larger = math::sqrt(z.abs() / 2.0 + z.re.abs() / 2.0);
        let smaller = if larger == 0.0 {
            0.0
        } else {
            z.im.abs() / (2.0 * larger)
        };
        let (re, im) = if z.re < 0.0 {
            (smaller, larger)
        } else {
            (larger, smaller)
        };
        Self::demote(re, im.copysign(z.im))
    }

    #[inline]
    pub fn sinh(self) -> Self {
        let Self { re, im } = self;
        Self::demote(
            math::sinh(re) * math::cos(im),
            math::cosh(re) * math::sin(im),
        )
    }

    #[inline]
    pub fn cosh(self) -> Self {
        let Self { re, im } = self;
        Self::demote(
            math::cosh(re) * math::cos(im),
            math::sinh(re) * math::sin(im),
        )
    }

    #[inline]
    pub fn sin(self) -> Self {
        let turned = Self::new(-self.im, self.re).sinh();
        Self::new(turned.im, -turned.re)
    }

    #[inline]
    pub fn cos(self) -> Self {
        Self::new(-self.im, self.re).cosh()
    }
}

impl<T: Real> Neg for Complex<T> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.re, -self.im)
    }
}

#[inline]
fn quotient<T: Real>(a: Complex<T>, b: Complex<T>) -> Complex<T> {
    // Scaling keeps the squares of the parts from overflow and underflow.
    let scale = 1.0 / (b.re.promote().abs() + b.im.promote().abs());
    let [ax, ay, bx, by] = [a.re, a.im, b.re, b.im].map(|part| part.promote() * scale);
    let inverse_norm = 1.0 / (bx * bx + by * by);
    Complex::demote(
        (ax * bx + ay * by) * inverse_norm,
        (ay * bx - ax * by) * inverse_norm,
    )
}

/// Each operator is given for a complex right side, then for a real one.
macro_rules! operators {
    ($($operator:ident::$method:ident, $assignment:ident::$assign:ident($a:ident, $b:ident) = $complex:expr, $real:expr;)+) => {$(
        operators!(@one Self, $operator::$method, $assignment::$assign($a, $b) = $complex);
        operators!(@one T, $operator::$method, $assignment::$assign($a, $b) = $real);
    )+};
    (@one $right:ty, $operator:ident::$method:ident, $assignment:ident::$assign:ident($a:ident, $b:ident) = $result:expr) => {
        impl<T: Real> $operator<$right> for Complex<T> {
            type Output = Self;

            #[inline]
            fn $method(self, $b: $right) -> Self {
                let $a = self;
                $result
            }
        }

        impl<T: Real> $assignment<$right> for Complex<T> {
            #[inline]
            fn $assign(&mut self, other: $right) {
                *self = self.$method(other);
            }
        }
    };
}

operators! {
    Add::add, AddAssign::add_assign(a, b) =
        Self::new(a.re + b.re, a.im + b.im), Self::new(a.re + b, a.im);
    Sub::sub, SubAssign::sub_assign(a, b) =
        Self::new(a.re - b.re, a.im - b.im), Self::new(a.re - b, a.im);
    Mul::mul, MulAssign::mul_assign(a, b) =
        Self::new(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re),
        Self::new(a.re * b, a.im * b);
    Div::div, DivAssign::div_assign(a, b) = quotient(a, b), Self::new(a.re / b, a.im / b);
}

macro_rules! reals {
    ($($real:ty),+) => {$(
        impl Real for $real {
            #[inline]
            fn demote(x: f64) -> Self {
                x as Self
            }
        }

        reals!(@left $real, Add::add, Sub::sub, Mul::mul, Div::div);
    )+};
    (@left $real:ty, $($operator:ident::$method:ident),+) => {$(
        impl $operator<Complex<$real>> for $real {
            type Output = Complex<$real>;

            #[inline]
            fn $method(self, other: Complex<$real>) -> Complex<$real> {
                Complex::new(self, 0.0).$method(other)
            }
        }
    )+};
}

reals!(f32, f64);

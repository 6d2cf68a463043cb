//! Complex numbers as vectors of two, with the real part in `x`. Programs mix the two uses.

mod number;

pub use number::Complex;

use crate::math::{hypot, hypotf};
use crate::vector::{Double2, Float2};
use core::ops::{Add, Div, Mul, Neg, Sub};

pub trait Parts: Copy {
    type Real: Copy
        + From<f32>
        + Add<Output = Self::Real>
        + Sub<Output = Self::Real>
        + Mul<Output = Self::Real>
        + Div<Output = Self::Real>
        + Neg<Output = Self::Real>;

    fn from_parts(real: Self::Real, imaginary: Self::Real) -> Self;
    fn parts(self) -> (Self::Real, Self::Real);
    fn length(self) -> Self::Real;
    fn taxicab_length(self) -> Self::Real;
}

macro_rules! complex {
    ($($vector:ty: $real:ty, $hypot:ident;)+) => {$(
        impl Parts for $vector {
            type Real = $real;

            #[inline]
            fn from_parts(real: $real, imaginary: $real) -> Self {
                Self::new(real, imaginary)
            }

            #[inline]
            fn parts(self) -> ($real, $real) {
                (self.x, self.y)
            }

            #[inline]
            fn length(self) -> $real {
                $hypot(self.x, self.y)
            }

            #[inline]
            fn taxicab_length(self) -> $real {
                self.x.abs() + self.y.abs()
            }
        }
    )+};
}

complex! {
    Float2: f32, hypotf;
    Double2: f64, hypot;
}

#[inline]
pub fn abs<C: Parts>(z: C) -> C::Real {
    z.length()
}

#[inline]
pub fn conjugate<C: Parts>(z: C) -> C {
    let (x, y) = z.parts();
    C::from_parts(x, -y)
}

#[inline]
pub fn add<C: Parts>(a: C, b: C) -> C {
    let ((ax, ay), (bx, by)) = (a.parts(), b.parts());
    C::from_parts(ax + bx, ay + by)
}

#[inline]
pub fn sub<C: Parts>(a: C, b: C) -> C {
    let ((ax, ay), (bx, by)) = (a.parts(), b.parts());
    C::from_parts(ax - bx, ay - by)
}

#[inline]
pub fn mul<C: Parts>(a: C, b: C) -> C {
    let ((ax, ay), (bx, by)) = (a.parts(), b.parts());
    C::from_parts(ax * bx - ay * by, ax * by + ay * bx)
}

#[inline]
pub fn mul_add<C: Parts>(a: C, b: C, c: C) -> C {
    let ((ax, ay), (bx, by), (cx, cy)) = (a.parts(), b.parts(), c.parts());
    C::from_parts(ax * bx + cx - ay * by, ax * by + cy + ay * bx)
}

#[inline]
fn scaled<C: Parts>(z: C, factor: C::Real) -> C {
    let (x, y) = z.parts();
    C::from_parts(x * factor, y * factor)
}

#[inline]
pub fn div<C: Parts>(a: C, b: C) -> C {
    let one = C::Real::from(1.0);
    // Scaling keeps the squares of the parts from overflow and underflow.
    let scale = one / b.taxicab_length();
    let (a, b) = (scaled(a, scale), scaled(b, scale));
    let (x, y) = b.parts();
    scaled(mul(a, conjugate(b)), one / (x * x + y * y))
}

#[inline]
pub const fn widen(z: Float2) -> Double2 {
    Double2::new(z.x as f64, z.y as f64)
}

#[inline]
pub const fn narrow(z: Double2) -> Float2 {
    Float2::new(z.x as f32, z.y as f32)
}

//! C's math functions. On the CPU they are the C library's, and on the GPU an instruction or libm's.
//! A name that ends in an extra `f` is for `f32`. The others take any number, as in C++.

mod exact;
mod extra;
mod fast;
mod transcendental;

pub use exact::*;
pub use extra::*;
pub use fast::*;
pub use transcendental::*;

/// A number that C++ converts to `double` when it passes it to a math function.
pub trait Promote: Copy {
    fn promote(self) -> f64;
}

macro_rules! promotable {
    ($($number:ty),+) => {$(
        impl Promote for $number {
            #[inline]
            fn promote(self) -> f64 {
                self as f64
            }
        }
    )+};
}

promotable!(i8, u8, i16, u16, i32, u32, i64, u64, usize, f32, f64);

impl Promote for bool {
    #[inline]
    fn promote(self) -> f64 {
        self.into()
    }
}

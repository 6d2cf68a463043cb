//! Addition that wraps around, for generic code.

pub trait Sum: Copy {
    fn plus(self, other: Self) -> Self;
}

macro_rules! sums {
    ($add:path: $($number:ty),+) => {$(
        impl Sum for $number {
            #[inline]
            fn plus(self, other: Self) -> Self {
                $add(self, other)
            }
        }
    )+};
}

sums!(Self::wrapping_add: i8, u8, i16, u16, i32, u32, i64, u64, usize);
sums!(core::ops::Add::add: f32, f64);

//! Arithmetic on the lanes of a 32-bit word. The type argument is a lane's type.

use crate::vector::{Char4, Short2, Uchar4, Ushort2};

pub trait Lane {
    const BITS: u32;
    const MIN: i32;
    const MAX: i32;
    /// The lane in the low bits of `word`.
    fn extend(word: u32) -> i32;
}

macro_rules! lanes {
    ($($lane:ty),+) => {$(
        impl Lane for $lane {
            const BITS: u32 = Self::BITS;
            const MIN: i32 = Self::MIN as i32;
            const MAX: i32 = Self::MAX as i32;

            #[inline]
            fn extend(word: u32) -> i32 {
                word as Self as i32
            }
        }
    )+};
}

lanes!(i8, u8, i16, u16);

#[inline]
fn lanes<L: Lane>(word: u32) -> impl Iterator<Item = i32> {
    (0..32 / L::BITS).map(move |i| L::extend(word >> (i * L::BITS)))
}

/// Each result is computed from two lanes, and cut to a lane's width.
macro_rules! lanewise {
    ($($name:ident($a:ident, $b:ident) = $result:expr;)+) => {$(
        #[inline]
        pub fn $name<L: Lane>(a: u32, b: u32) -> u32 {
            let results = lanes::<L>(a).zip(lanes::<L>(b)).map(|($a, $b)| $result);
            results.fold(0, |word, lane| word >> L::BITS | (lane as u32) << (32 - L::BITS))
        }
    )+};
}

lanewise! {
    add(a, b) = a + b;
    sub(a, b) = a - b;
    saturating_add(a, b) = (a + b).clamp(L::MIN, L::MAX);
    saturating_sub(a, b) = (a - b).clamp(L::MIN, L::MAX);
    distance(a, b) = (a - b).abs();
    max(a, b) = a.max(b);
    min(a, b) = a.min(b);
    average_down(a, b) = (a + b) >> 1;
    // Halves go away from zero.
    average(a, b) = (a + b + i32::from(a + b >= 0)) >> 1;
    // A lane is all ones where the comparison holds.
    equal(a, b) = -i32::from(a == b);
    not_equal(a, b) = -i32::from(a != b);
    greater(a, b) = -i32::from(a > b);
    greater_or_equal(a, b) = -i32::from(a >= b);
    less(a, b) = -i32::from(a < b);
    less_or_equal(a, b) = -i32::from(a <= b);
}

#[inline]
pub fn saturating_abs<L: Lane>(x: u32) -> u32 {
    max::<L>(x, saturating_sub::<L>(0, x))
}

#[inline]
pub fn distance_sum<L: Lane>(a: u32, b: u32) -> u32 {
    lanes::<L>(a)
        .zip(lanes::<L>(b))
        .map(|(a, b)| a.abs_diff(b))
        .sum()
}

/// `a` if it compares so with `b`, which `is_first` tells, and otherwise `b`.
#[inline]
pub unsafe fn choose<T>(a: T, b: T, is_first: *mut bool, compare: impl Fn(&T, &T) -> bool) -> T {
    *is_first = compare(&a, &b);
    if *is_first {
        a
    } else {
        b
    }
}

/// The same for each of two lanes.
#[inline]
pub unsafe fn choose_lanes(
    a: u32,
    b: u32,
    high: *mut bool,
    low: *mut bool,
    compare: impl Fn(u32, u32) -> u32,
) -> u32 {
    let from_first = compare(a, b);
    (*high, *low) = (from_first >> 31 != 0, from_first & 1 != 0);
    a & from_first | b & !from_first
}

/// A word of lanes, as an integer or a vector.
pub trait Word: Copy {
    #[inline]
    fn bits(self) -> u32 {
        unsafe { core::mem::transmute_copy(&self) }
    }
}

impl Word for i32 {}
impl Word for u32 {}
impl Word for Char4 {}
impl Word for Uchar4 {}
impl Word for Short2 {}
impl Word for Ushort2 {}

/// `sum` plus the products of the lanes of `a` and those of `b` from the lane `first` on.
#[inline]
pub fn dot<A: Lane, B: Lane>(a: impl Word, b: impl Word, first: u32, sum: impl Word) -> u32 {
    let pairs = lanes::<A>(a.bits()).zip(lanes::<B>(b.bits() >> (first * B::BITS)));
    pairs.fold(sum.bits(), |sum, (a, b)| sum.wrapping_add_signed(a * b))
}

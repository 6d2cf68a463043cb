//! The GPU's shifts, and the integer intrinsics that Rust has no method for.

use crate::instruction::instruction;

pub trait Shift: Copy {
    fn clamped_left(self, count: u32) -> Self;
    fn clamped_right(self, count: u32) -> Self;
}

macro_rules! shiftable {
    ($($integer:ty),+) => {$(
        impl Shift for $integer {
            #[inline]
            fn clamped_left(self, count: u32) -> Self {
                self.unbounded_shl(count)
            }

            #[inline]
            fn clamped_right(self, count: u32) -> Self {
                self.unbounded_shr(count)
            }
        }
    )+};
}

shiftable!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize, i128, u128);

/// As on the GPU, a count of the width or more shifts every bit out.
#[inline]
pub fn shl<T: Shift>(value: T, count: u32) -> T {
    value.clamped_left(count)
}

/// As on the GPU, a count of the width or more leaves only the sign.
#[inline]
pub fn shr<T: Shift>(value: T, count: u32) -> T {
    value.clamped_right(count)
}

/// Counts from 1, and gives 0 if no bit is set.
#[inline]
pub fn first_set(bits: impl Into<i64>) -> i32 {
    match bits.into() {
        0 => 0,
        bits => bits.trailing_zeros() as i32 + 1,
    }
}

/// The position of the nth set bit from `base` on, counting downward for a negative n, or
/// `u32::MAX`. For n = 0 it is `base`, if that bit is set.
#[inline]
pub fn nth_set(mask: u32, base: u32, n: i32) -> u32 {
    instruction!("fns.b32", reg32(reg32 mask, reg32 base, reg32 n), else {
        let is_set = |position: &u32| shr(mask, *position) & 1 != 0;
        let skipped = n.unsigned_abs().saturating_sub(1) as usize;
        let position = match n {
            0 => Some(base).filter(is_set),
            1.. => (base..32).filter(is_set).nth(skipped),
            _ => (0..=base.min(31)).rev().filter(is_set).nth(skipped),
        };
        position.unwrap_or(u32::MAX)
    })
}

#[inline]
pub const fn join(low: u32, high: u32) -> u64 {
    (high as u64) << 32 | low as u64
}

macro_rules! high_products {
    ($($name:ident($integer:ty) = $wide:ty, $ptx:literal, $class:ident;)+) => {$(
        /// The high half of the full product.
        #[inline]
        pub fn $name(a: $integer, b: $integer) -> $integer {
            instruction!($ptx, $class($class a, $class b),
                else ((a as $wide * b as $wide) >> <$integer>::BITS) as $integer)
        }
    )+};
}

high_products! {
    mul_high_i32(i32) = i64, "mul.hi.s32", reg32;
    mul_high_u32(u32) = u64, "mul.hi.u32", reg32;
    mul_high_i64(i64) = i128, "mul.hi.s64", reg64;
    mul_high_u64(u64) = u128, "mul.hi.u64", reg64;
}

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

/// Each of the selector's four low nibbles picks one of the eight bytes.
#[inline]
pub fn select_bytes(low: u32, high: u32, selector: u32) -> u32 {
    instruction!("prmt.b32", reg32(reg32 low, reg32 high, reg32 selector & 0x7777), else {
        let bytes = join(low, high).to_le_bytes();
        u32::from_le_bytes([0, 4, 8, 12].map(|shift| bytes[(selector >> shift & 7) as usize]))
    })
}

#[inline]
pub const fn join(low: u32, high: u32) -> u64 {
    (high as u64) << 32 | low as u64
}

#[inline]
pub const fn double_from_words(high: i32, low: i32) -> f64 {
    f64::from_bits(join(low as u32, high as u32))
}

/// Shifts the two words as one by up to 32 bits, and gives the high one.
#[inline]
pub fn funnel_left(low: u32, high: u32, count: u32) -> u32 {
    instruction!("shf.l.clamp.b32", reg32(reg32 low, reg32 high, reg32 count),
        else (join(low, high) << count.min(32) >> 32) as u32)
}

/// Shifts the two words as one by up to 32 bits, and gives the low one.
#[inline]
pub fn funnel_right(low: u32, high: u32, count: u32) -> u32 {
    instruction!("shf.r.clamp.b32", reg32(reg32 low, reg32 high, reg32 count),
        else (join(low, high) >> count.min(32)) as u32)
}

/// The product of the low 24 bits of each.
#[inline]
pub const fn mul24_i32(a: i32, b: i32) -> i32 {
    (a << 8 >> 8).wrapping_mul(b << 8 >> 8)
}

#[inline]
pub const fn mul24_u32(a: u32, b: u32) -> u32 {
    (a << 8 >> 8).wrapping_mul(b << 8 >> 8)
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

macro_rules! averages {
    ($($down:ident, $up:ident($integer:ty);)+) => {$(
        #[inline]
        pub const fn $down(a: $integer, b: $integer) -> $integer {
            (a & b) + ((a ^ b) >> 1)
        }

        #[inline]
        pub const fn $up(a: $integer, b: $integer) -> $integer {
            (a | b) - ((a ^ b) >> 1)
        }
    )+};
}

averages! {
    average_down_i32, average_up_i32(i32);
    average_down_u32, average_up_u32(u32);
}

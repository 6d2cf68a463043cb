//! Rounding to floating-point formats that are narrower than `f32`.

use crate::rounding::{to_odd_f32, Mode, RoundTo};

#[derive(Clone, Copy)]
pub struct Format {
    pub exponent_bits: u32,
    pub fraction_bits: u32,
    /// The bits of the largest finite number. The next pattern stands for an overflow.
    pub largest: u32,
}

impl Format {
    /// The bits of `x`, which is no NaN, without the sign.
    #[inline]
    pub fn magnitude(self, x: f32, mode: Mode) -> u32 {
        const HIDDEN_BIT: u32 = 1 << 23;
        let bits = x.abs().to_bits();
        let lowest_normal = 129 - (1 << (self.exponent_bits - 1));
        let exponent = (bits / HIDDEN_BIT).max(1);
        let kept_exponent = exponent.min(lowest_normal);
        let rebiased = bits - (kept_exponent - 1) * HIDDEN_BIT;
        let shift = (23 - self.fraction_bits + lowest_normal - kept_exponent).min(31);
        let unit = 1 << shift;
        let (increment, may_overflow) = match (mode, x < 0.0) {
            (Mode::Nearest, _) => (unit / 2 - 1 + (rebiased >> shift & 1), true),
            (Mode::Up, false) | (Mode::Down, true) => (unit - 1, true),
            _ => (0, x.is_infinite()),
        };
        ((rebiased + increment) >> shift).min(self.largest + u32::from(may_overflow))
    }
}

pub const E4M3: u32 = 0;
pub const E5M2: u32 = 1;
pub const NO_SATURATION: u32 = 0;
pub const SATURATE_FINITE: u32 = 1;

/// Rounds to the nearest number of `E4M3`, which overflows to NaN, or of `E5M2`.
#[inline]
pub fn to_fp8<T: RoundTo<f32>>(x: T, saturation: u32, format: u32) -> u8 {
    let x = to_odd_f32(x);
    let sign = if x.is_sign_negative() { 0x80 } else { 0 };
    if x.is_nan() {
        // CUDA keeps the sign and the payload of a double's NaN, but not of a float's.
        return match core::mem::size_of::<T>() {
            8 => sign | 0x7e | u8::from(format == E4M3 || x.to_bits() >> 21 & 1 != 0),
            _ => 0x7f,
        };
    }
    let format = match format {
        E4M3 => Format {
            exponent_bits: 4,
            fraction_bits: 3,
            largest: 0x7e,
        },
        _ => Format {
            exponent_bits: 5,
            fraction_bits: 2,
            largest: 0x7b,
        },
    };
    let limit = format.largest + u32::from(saturation == NO_SATURATION);
    sign | format.magnitude(x, Mode::Nearest).min(limit) as u8
}

//! The two 16-bit floating-point formats. `f32` has more than twice the precision of either, so
//! rounding a sum, product, quotient or root through it is harmless.

mod arithmetic;
mod comparison;
mod pair;

pub use pair::Pair;

use crate::instruction::instruction;
use crate::rounding::Narrowable;
use crate::vector::Ushort1;

#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Float16<const FRACTION_BITS: u32>(u16);

pub type Half = Float16<10>;
pub type Half2 = Pair<10>;
pub type Bfloat16 = Float16<7>;
pub type Bfloat16x2 = Pair<7>;

const SIGN: u16 = 0x8000;

impl<const F: u32> Float16<F> {
    const IS_BFLOAT: bool = F == 7;

    pub const ZERO: Self = Self(0);
    pub const NEG_ZERO: Self = Self(SIGN);
    pub const MIN_SUBNORMAL: Self = Self(1);
    pub const ONE: Self = Self(0x4000 - (1 << F));
    pub const MAX: Self = Self(Self::INFINITY.0 - 1);
    pub const INFINITY: Self = Self(SIGN - (1 << F));
    pub const NAN: Self = Self(!SIGN);

    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The nearest to a float or an integer.
    #[inline]
    pub fn new(x: impl Narrowable) -> Self {
        let x = x.to_odd_f32();
        if Self::IS_BFLOAT {
            return Self::rounded(x);
        }
        Self(instruction!("cvt.rn.f16.f32", reg16(reg32 x), else Self::rounded(x).0))
    }

    #[inline]
    fn rounded(x: f32) -> Self {
        const HIDDEN_BIT: u32 = 1 << 23;
        if x.is_nan() {
            return Self::NAN;
        }
        let bits = x.abs().to_bits();
        let lowest_normal = 129 - (1 << (14 - F));
        let kept_exponent = (bits / HIDDEN_BIT).clamp(1, lowest_normal);
        let rebiased = bits - (kept_exponent - 1) * HIDDEN_BIT;
        let shift = (23 - F + lowest_normal - kept_exponent).min(31);
        let size = (rebiased + (1 << (shift - 1)) - 1 + (rebiased >> shift & 1)) >> shift;
        Self((x.to_bits() >> 16) as u16 & SIGN | size.min(Self::INFINITY.0.into()) as u16)
    }

    #[inline]
    pub fn to_f32(self) -> f32 {
        if Self::IS_BFLOAT {
            return f32::from_bits(u32::from(self.0) << 16);
        }
        instruction!("cvt.f32.f16", reg32(reg16 self.0), else {
            const BIAS_RATIO: f32 = (1u128 << (127 - 15)) as f32;
            let size = self.0 & !SIGN;
            let bits = match size.cmp(&Self::INFINITY.0) {
                core::cmp::Ordering::Less => (f32::from_bits(u32::from(size) << 13) * BIAS_RATIO).to_bits(),
                core::cmp::Ordering::Equal => f32::INFINITY.to_bits(),
                core::cmp::Ordering::Greater => return f32::from_bits(u32::MAX >> 1),
            };
            f32::from_bits(u32::from(self.0 & SIGN) << 16 | bits)
        })
    }

    #[inline]
    pub const fn from_raw(raw: Ushort1) -> Self {
        Self(raw.x)
    }

    #[inline]
    pub const fn to_raw(self) -> Ushort1 {
        Ushort1::new(self.0)
    }
}

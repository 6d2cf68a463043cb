//! The ways of rounding to the floating-point formats of 8 bits and fewer.

pub const ROUND_NEAREST: u32 = 0;
pub const ROUND_ZERO: u32 = 1;
pub const ROUND_UP: u32 = 2;
pub const ROUND_DOWN: u32 = 3;

//! The options of rounding to 8-bit floating point.

pub const E4M3: u32 = 0;
pub const E5M2: u32 = 1;
pub const NO_SATURATION: u32 = 0;
pub const SATURATE_FINITE: u32 = 1;

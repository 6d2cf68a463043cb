//! The bits of `ios_base`, with libstdc++'s values, and the settings for formatting.

use core::mem::replace;

use super::Stream;

pub const BOOLALPHA: i32 = 1 << 0;
pub const DEC: i32 = 1 << 1;
pub const FIXED: i32 = 1 << 2;
pub const HEX: i32 = 1 << 3;
pub const INTERNAL: i32 = 1 << 4;
pub const LEFT: i32 = 1 << 5;
pub const OCT: i32 = 1 << 6;
pub const RIGHT: i32 = 1 << 7;
pub const SCIENTIFIC: i32 = 1 << 8;
pub const SHOWBASE: i32 = 1 << 9;
pub const SHOWPOINT: i32 = 1 << 10;
pub const SHOWPOS: i32 = 1 << 11;
pub const SKIPWS: i32 = 1 << 12;
pub const UNITBUF: i32 = 1 << 13;
pub const UPPERCASE: i32 = 1 << 14;
pub const ADJUSTFIELD: i32 = LEFT | RIGHT | INTERNAL;
pub const BASEFIELD: i32 = DEC | OCT | HEX;
pub const FLOATFIELD: i32 = FIXED | SCIENTIFIC;

pub const APPEND: i32 = 1 << 0;
pub const AT_END: i32 = 1 << 1;
pub const BINARY: i32 = 1 << 2;
pub const IN: i32 = 1 << 3;
pub const OUT: i32 = 1 << 4;
pub const TRUNCATE: i32 = 1 << 5;

pub const GOOD: i32 = 0;
pub const BAD: i32 = 1 << 0;
pub const EOF: i32 = 1 << 1;
pub const FAIL: i32 = 1 << 2;

pub const BEGIN: i32 = libc::SEEK_SET;
pub const CURRENT: i32 = libc::SEEK_CUR;
pub const END: i32 = libc::SEEK_END;

/// Each setter returns the earlier value.
impl Stream {
    pub fn flags(&self) -> i32 {
        self.flags
    }

    pub fn set_flags(&mut self, flags: i32) -> i32 {
        replace(&mut self.flags, flags)
    }

    pub fn add_flags(&mut self, flags: i32) -> i32 {
        self.set_field(flags, flags)
    }

    pub fn remove_flags(&mut self, flags: i32) {
        self.flags &= !flags;
    }

    pub fn set_field(&mut self, flags: i32, field: i32) -> i32 {
        self.set_flags(self.flags & !field | flags & field)
    }

    pub(super) fn has(&self, flag: i32) -> bool {
        self.flags & flag != 0
    }

    pub fn width(&self) -> i64 {
        self.width
    }

    pub fn set_width(&mut self, width: i64) -> i64 {
        replace(&mut self.width, width)
    }

    pub fn precision(&self) -> i64 {
        self.precision
    }

    pub fn set_precision(&mut self, precision: i64) -> i64 {
        replace(&mut self.precision, precision)
    }

    pub fn fill(&self) -> i8 {
        self.fill
    }

    pub fn set_fill(&mut self, fill: i8) -> i8 {
        replace(&mut self.fill, fill)
    }
}

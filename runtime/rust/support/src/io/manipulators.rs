//! `std::endl`, `std::setw` and the like.

use super::flags::*;
use super::{Put, Stream};

pub type Manipulator = unsafe fn(*mut Stream) -> *mut Stream;

impl Put for Manipulator {
    fn put_into(&self, stream: &mut Stream) {
        unsafe { self(stream) };
    }
}

impl Put for Option<Manipulator> {
    fn put_into(&self, stream: &mut Stream) {
        self.expect("a null manipulator").put_into(stream);
    }
}

pub const ENDL: Manipulator = |stream| unsafe { (*stream).write_char(b'\n' as i8).flush() };
pub const ENDS: Manipulator = |stream| unsafe { (*stream).write_char(0) };
pub const FLUSH: Manipulator = |stream| unsafe { (*stream).flush() };
pub const SKIP_SPACE: Manipulator = |stream| unsafe { (*stream).skip_space() };

macro_rules! flag_manipulators {
    ($($name:ident = $flags:tt in $field:ident;)*) => {$(
        pub const $name: Manipulator = |stream| {
            unsafe { (*stream).set_field($flags, $field) };
            stream
        };
    )*};
}

flag_manipulators! {
    USE_DEC = DEC in BASEFIELD;
    USE_HEX = HEX in BASEFIELD;
    USE_OCT = OCT in BASEFIELD;
    USE_FIXED = FIXED in FLOATFIELD;
    USE_SCIENTIFIC = SCIENTIFIC in FLOATFIELD;
    USE_HEXFLOAT = FLOATFIELD in FLOATFIELD;
    USE_DEFAULTFLOAT = 0 in FLOATFIELD;
    USE_LEFT = LEFT in ADJUSTFIELD;
    USE_RIGHT = RIGHT in ADJUSTFIELD;
    USE_INTERNAL = INTERNAL in ADJUSTFIELD;
    USE_BOOLALPHA = BOOLALPHA in BOOLALPHA;
    NO_BOOLALPHA = 0 in BOOLALPHA;
    USE_SHOWBASE = SHOWBASE in SHOWBASE;
    NO_SHOWBASE = 0 in SHOWBASE;
    USE_SHOWPOINT = SHOWPOINT in SHOWPOINT;
    NO_SHOWPOINT = 0 in SHOWPOINT;
    USE_SHOWPOS = SHOWPOS in SHOWPOS;
    NO_SHOWPOS = 0 in SHOWPOS;
    USE_SKIPWS = SKIPWS in SKIPWS;
    NO_SKIPWS = 0 in SKIPWS;
    USE_UNITBUF = UNITBUF in UNITBUF;
    NO_UNITBUF = 0 in UNITBUF;
    USE_UPPERCASE = UPPERCASE in UPPERCASE;
    NO_UPPERCASE = 0 in UPPERCASE;
}

/// A manipulator that has an argument.
#[derive(Clone, Copy)]
pub enum Setting {
    Width(i32),
    Precision(i32),
    Fill(i8),
    Base(i32),
    AddFlags(i32),
    RemoveFlags(i32),
}

impl Put for Setting {
    fn put_into(&self, stream: &mut Stream) {
        match *self {
            Self::Width(width) => stream.width = width.into(),
            Self::Precision(precision) => stream.precision = precision.into(),
            Self::Fill(fill) => stream.fill = fill,
            Self::AddFlags(flags) => stream.flags |= flags,
            Self::RemoveFlags(flags) => stream.flags &= !flags,
            Self::Base(base) => {
                let flag = match base {
                    8 => OCT,
                    10 => DEC,
                    16 => HEX,
                    _ => 0,
                };
                stream.set_field(flag, BASEFIELD);
            }
        }
    }
}

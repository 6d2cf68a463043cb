//! `operator<<` and unformatted output.

use core::ffi::{c_void, CStr};

use super::flags::*;
use super::Stream;
use crate::string::{self, String, Text};

/// What `<<` can print.
pub trait Put {
    fn put_into(&self, stream: &mut Stream);
}

impl Put for &CStr {
    fn put_into(&self, stream: &mut Stream) {
        stream.pad(&[], self.to_bytes());
    }
}

impl Stream {
    pub fn put(&mut self, value: impl Put) -> &mut Self {
        value.put_into(self);
        self
    }

    /// `<<` for C's strings.
    pub unsafe fn text(&mut self, text: *const i8) -> &mut Self {
        if text.is_null() {
            self.set_state(BAD);
        } else {
            self.pad(&[], CStr::from_ptr(text).to_bytes());
        }
        self
    }

    pub fn write_char(&mut self, character: i8) -> &mut Self {
        self.emit(character.bytes());
        self
    }

    pub unsafe fn write(&mut self, bytes: *const i8, count: i64) -> &mut Self {
        if count > 0 {
            self.emit(core::slice::from_raw_parts(bytes.cast(), count as usize));
        }
        self
    }

    /// `<< source.rdbuf()`.
    pub unsafe fn write_rest_of(&mut self, source: *mut Stream) -> &mut Self {
        let rest: Vec<u8> = core::iter::from_fn(|| (*source).buffer.take()).collect();
        if rest.is_empty() {
            self.set_state(FAIL);
        }
        self.emit(&rest);
        self
    }

    pub fn flush(&mut self) -> &mut Self {
        if !self.buffer.flush() {
            self.set_state(BAD);
        }
        self
    }

    fn emit(&mut self, bytes: &[u8]) {
        if !self.good() {
            return;
        }
        self.buffer.flush_tied();
        if !self.buffer.write(bytes) {
            self.set_state(BAD);
        } else if self.has(UNITBUF) {
            self.flush();
        }
    }

    /// Fills the field. Internal filling goes after `prefix`, which is a sign or a base.
    fn pad(&mut self, prefix: &[u8], body: &[u8]) {
        let width = usize::try_from(self.set_width(0)).unwrap_or(0);
        let filling = vec![self.fill as u8; width.saturating_sub(prefix.len() + body.len())];
        let parts = match self.flags & ADJUSTFIELD {
            LEFT => [prefix, body, &filling],
            INTERNAL => [prefix, &filling, body],
            _ => [&filling, prefix, body],
        };
        self.emit(&parts.concat());
    }

    /// `bits` is the value as its own unsigned type, which is how other bases than 10 show it.
    fn put_integer(&mut self, value: i128, bits: u64, signed: bool) {
        let shows_base = self.has(SHOWBASE) && value != 0;
        let (prefix, digits) = match self.flags & BASEFIELD {
            HEX if self.has(UPPERCASE) => (if shows_base { "0X" } else { "" }, format!("{bits:X}")),
            HEX => (if shows_base { "0x" } else { "" }, format!("{bits:x}")),
            OCT if shows_base => ("", format!("0{bits:o}")),
            OCT => ("", format!("{bits:o}")),
            _ if value < 0 => ("-", (-value).to_string()),
            _ if signed && self.has(SHOWPOS) => ("+", value.to_string()),
            _ => ("", value.to_string()),
        };
        self.pad(prefix.as_bytes(), digits.as_bytes());
    }

    /// The text of a floating-point number, without filling.
    pub fn format_float(&self, value: f64) -> String {
        let letter = match (self.flags & FLOATFIELD, self.has(UPPERCASE)) {
            (FIXED, _) => 'f',
            (SCIENTIFIC, false) => 'e',
            (SCIENTIFIC, true) => 'E',
            (FLOATFIELD, false) => 'a',
            (FLOATFIELD, true) => 'A',
            (_, false) => 'g',
            (_, true) => 'G',
        };
        let sign = if self.has(SHOWPOS) { "+" } else { "" };
        let point = if self.has(SHOWPOINT) { "#" } else { "" };
        let format = format!("%{sign}{point}.*{letter}\0");
        // A negative precision counts as none, which is what hexadecimal numbers need.
        let precision = match letter {
            'a' | 'A' => -1,
            _ => self.precision as i32,
        };
        let mut text = vec![0; 330 + precision.max(0) as usize];
        unsafe {
            let format = format.as_ptr().cast();
            libc::snprintf(text.as_mut_ptr(), text.len(), format, precision, value);
            string::from_c(text.as_ptr())
        }
    }
}

macro_rules! integers {
    ($($type:ty as $unsigned:ty),*) => {$(
        impl Put for $type {
            fn put_into(&self, stream: &mut Stream) {
                stream.put_integer(*self as i128, *self as $unsigned as u64, <$type>::MIN != 0);
            }
        }
    )*};
}

integers!(i16 as u16, u16 as u16, i32 as u32, u32 as u32);
integers!(i64 as u64, u64 as u64, usize as u64);

impl Put for f64 {
    fn put_into(&self, stream: &mut Stream) {
        let text = stream.format_float(*self);
        let prefix = match text.bytes() {
            [b'+' | b'-', ..] => 1,
            [b'0', b'x' | b'X', ..] => 2,
            _ => 0,
        };
        stream.pad(&text.bytes()[..prefix], &text.bytes()[prefix..]);
    }
}

impl Put for f32 {
    fn put_into(&self, stream: &mut Stream) {
        f64::from(*self).put_into(stream);
    }
}

impl Put for bool {
    fn put_into(&self, stream: &mut Stream) {
        if stream.has(BOOLALPHA) {
            stream.pad(&[], self.to_string().as_bytes());
        } else {
            i64::from(*self).put_into(stream);
        }
    }
}

impl Put for i8 {
    fn put_into(&self, stream: &mut Stream) {
        stream.pad(&[], self.bytes());
    }
}

impl Put for u8 {
    fn put_into(&self, stream: &mut Stream) {
        stream.pad(&[], &[*self]);
    }
}

impl Put for String {
    fn put_into(&self, stream: &mut Stream) {
        stream.pad(&[], self.bytes());
    }
}

impl Put for *const c_void {
    fn put_into(&self, stream: &mut Stream) {
        let prefix = if self.is_null() { "" } else { "0x" };
        stream.pad(prefix.as_bytes(), format!("{:x}", self.addr()).as_bytes());
    }
}

impl Put for *mut c_void {
    fn put_into(&self, stream: &mut Stream) {
        self.cast_const().put_into(stream);
    }
}

impl<T: Put> Put for &T {
    fn put_into(&self, stream: &mut Stream) {
        (**self).put_into(stream);
    }
}

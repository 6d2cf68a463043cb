//! `operator>>`.

use super::flags::*;
use super::input::{is_space, store};
use super::Stream;
use crate::string::String;

/// What `>>` can read.
pub trait Scan {
    /// Returns whether it succeeded. Leading space is already gone.
    fn scan_from(&mut self, stream: &mut Stream) -> bool;
}

fn is_sign(byte: u8) -> bool {
    byte == b'+' || byte == b'-'
}

impl Stream {
    pub fn scan(&mut self, value: &mut impl Scan) -> &mut Self {
        let succeeded = self.start_scan() && value.scan_from(self);
        self.finish_input(succeeded)
    }

    /// `>>` for an array of characters.
    pub unsafe fn scan_text(&mut self, to: *mut i8) -> &mut Self {
        if !self.start_scan() {
            return self.finish_input(false);
        }
        let word = self.word(1);
        store(&word, to);
        self.finish_input(!word.is_empty())
    }

    fn start_scan(&mut self) -> bool {
        if self.start_input() && self.has(SKIPWS) {
            while self.accept(is_space).is_some() {}
        }
        self.good()
    }

    /// `reserved` characters of the width are not for the word.
    fn word(&mut self, reserved: usize) -> Vec<u8> {
        let limit = match self.set_width(0) {
            ..=0 => usize::MAX,
            width => width as usize - reserved,
        };
        self.accept_while(limit, |byte| !is_space(byte))
    }

    /// Saturates far beyond the range of any type that is read.
    fn integer(&mut self) -> Option<i128> {
        let negative = self.accept(is_sign) == Some(b'-');
        let base = self.flags & BASEFIELD;
        let zero = self.accept(|byte| byte == b'0').is_some();
        let hex_prefix =
            zero && matches!(base, HEX | 0) && self.accept(|byte| byte | 32 == b'x').is_some();
        let radix = match base {
            _ if base == HEX || hex_prefix => 16,
            _ if base == OCT || (base == 0 && zero) => 8,
            _ => 10,
        };
        let digit = |byte| char::from(byte).to_digit(radix);
        let mut value = (zero && !hex_prefix).then_some(0);
        while let Some(next) = self.accept(|byte| digit(byte).is_some()).and_then(digit) {
            value = Some((value.unwrap_or(0) * i128::from(radix) + i128::from(next)).min(1 << 100));
        }
        value.map(|value| if negative { -value } else { value })
    }

    fn float_text(&mut self) -> std::string::String {
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let mut text = Vec::from_iter(self.accept(is_sign));
        text.extend(self.accept_while(usize::MAX, is_digit));
        text.extend(self.accept(|byte| byte == b'.'));
        text.extend(self.accept_while(usize::MAX, is_digit));
        if text.iter().any(u8::is_ascii_digit) && self.accept(|byte| byte | 32 == b'e').is_some() {
            text.push(b'e');
            text.extend(self.accept(is_sign));
            text.extend(self.accept_while(usize::MAX, is_digit));
        }
        text.into_iter().map(char::from).collect()
    }
}

// Without a number the result is 0, and out of range it is the nearest limit. Both fail.
macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Scan for $type {
            fn scan_from(&mut self, stream: &mut Stream) -> bool {
                let (least, most) = (Self::MIN as i128, Self::MAX as i128);
                let value = stream.integer();
                let number = value.unwrap_or(0);
                // An unsigned type takes a negative number modulo its size.
                let checked = if least == 0 { number.abs() } else { number };
                let fits = (least..=most).contains(&checked);
                *self = if fits { number } else { checked.clamp(least, most) } as Self;
                fits && value.is_some()
            }
        }
    )*};
}

integers!(i16, u16, i32, u32, i64, u64, usize);

macro_rules! floats {
    ($($type:ty),*) => {$(
        impl Scan for $type {
            fn scan_from(&mut self, stream: &mut Stream) -> bool {
                let value = stream.float_text().parse::<Self>().ok();
                *self = value.unwrap_or(0.0).clamp(Self::MIN, Self::MAX);
                value.is_some_and(Self::is_finite)
            }
        }
    )*};
}

floats!(f32, f64);

macro_rules! characters {
    ($($type:ty),*) => {$(
        impl Scan for $type {
            fn scan_from(&mut self, stream: &mut Stream) -> bool {
                let byte = stream.accept(|_| true);
                *self = byte.map_or(*self, |byte| byte as Self);
                byte.is_some()
            }
        }
    )*};
}

characters!(i8, u8);

impl Scan for bool {
    fn scan_from(&mut self, stream: &mut Stream) -> bool {
        if !stream.has(BOOLALPHA) {
            let value = stream.integer();
            *self = value.is_some_and(|value| value != 0);
            return matches!(value, Some(0 | 1));
        }
        let is_true = stream.buffer.peek() == Some(b't');
        let name = is_true.to_string();
        let matched = (name.bytes()).all(|letter| stream.accept(|byte| byte == letter).is_some());
        *self = is_true && matched;
        matched
    }
}

impl Scan for String {
    fn scan_from(&mut self, stream: &mut Stream) -> bool {
        *self = String::new(&stream.word(0)[..]);
        !self.is_empty()
    }
}

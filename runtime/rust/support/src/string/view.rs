//! `std::string_view`.

use super::{span_within, String, Text};
use core::cmp::Ordering;
use core::ffi::CStr;

#[derive(Clone, Copy, Default)]
pub struct View {
    start: *const i8,
    length: usize,
}

impl View {
    pub const fn new(start: *const i8, length: usize) -> Self {
        Self { start, length }
    }

    pub const unsafe fn of_c(text: *const i8) -> Self {
        Self::new(text, CStr::from_ptr(text).count_bytes())
    }

    pub fn len(self) -> usize {
        self.length
    }

    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    pub fn at(self, index: usize) -> *const i8 {
        self.start.wrapping_add(index)
    }

    pub fn end(self) -> *const i8 {
        self.at(self.length)
    }

    pub fn last(self) -> *const i8 {
        self.end().wrapping_sub(1)
    }

    pub fn substr(self, start: usize, count: usize) -> Self {
        let span = span_within(self.length, start, count, "_view::substr");
        Self::new(self.at(start), span.len())
    }

    pub fn remove_prefix(&mut self, count: usize) {
        *self = Self::new(self.at(count), self.length - count);
    }

    pub fn remove_suffix(&mut self, count: usize) {
        self.length -= count;
    }
}

impl String {
    pub fn view(&self) -> View {
        View::new(self.c_str(), self.len())
    }
}

impl Text for View {
    fn bytes(&self) -> &[u8] {
        match self.length {
            0 => &[],
            length => unsafe { core::slice::from_raw_parts(self.start.cast(), length) },
        }
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}

impl PartialOrd for View {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.bytes().partial_cmp(other.bytes())
    }
}

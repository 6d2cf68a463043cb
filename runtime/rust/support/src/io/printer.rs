//! `std::ostream_iterator`.

use super::{Put, Stream};
use crate::iterator::Output;
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Printer<T> {
    stream: *mut Stream,
    /// It follows each value, and may be null.
    delimiter: *const i8,
    values: PhantomData<T>,
}

impl<T> Printer<T> {
    pub fn new(stream: *mut Stream, delimiter: *const i8) -> Self {
        Self {
            stream,
            delimiter,
            values: PhantomData,
        }
    }
}

impl<T: Put> Output for Printer<T> {
    type Value = T;
    unsafe fn emit(&mut self, value: T) {
        (*self.stream).put(value);
        if !self.delimiter.is_null() {
            (*self.stream).text(self.delimiter);
        }
    }
}

//! `std::istream_iterator` and `std::istreambuf_iterator`.

use core::ptr::null_mut;

use super::{Scan, Stream};
use crate::iterator::{positions, Position};

/// The default is the end of any stream.
pub struct Reader<T> {
    stream: *mut Stream,
    /// Its own value, and the place for the next. A copy is still read after the original has
    /// moved on, and nothing tells when the last copy goes, so the two places are never freed.
    values: [*mut T; 2],
    read: fn(&mut Stream, &mut T) -> bool,
}

impl<T: Default> Reader<T> {
    unsafe fn start(stream: *mut Stream, read: fn(&mut Stream, &mut T) -> bool) -> Self {
        let values = [(); 2].map(|()| Box::into_raw(Box::default()));
        Self {
            stream,
            values,
            read,
        }
    }
}

impl<T: Default + Scan> Reader<T> {
    pub unsafe fn of_values(stream: *mut Stream) -> Self {
        Self::start(stream, |stream, value| stream.scan(value).ok()).advanced(1)
    }
}

impl Reader<i8> {
    /// A character stays in the stream until the reader moves past it.
    pub unsafe fn of_characters(stream: *mut Stream) -> Self {
        fn peek(stream: &mut Stream, value: &mut i8) -> bool {
            stream
                .buffer
                .peek()
                .map(|byte| *value = byte as i8)
                .is_some()
        }
        let first = Self::start(stream, peek).advanced(1);
        Self {
            read: |stream, value| stream.buffer.take().is_some() && peek(stream, value),
            ..first
        }
    }
}

impl<T> Default for Reader<T> {
    fn default() -> Self {
        Self {
            stream: null_mut(),
            values: [null_mut(); 2],
            read: |_, _| false,
        }
    }
}

impl<T> Clone for Reader<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Reader<T> {}

impl<T> PartialEq for Reader<T> {
    fn eq(&self, other: &Self) -> bool {
        self.stream == other.stream
    }
}

impl<T> Position for Reader<T> {
    type Item = T;
    unsafe fn item(self) -> *mut T {
        self.values[0]
    }
    unsafe fn advanced(mut self, steps: i64) -> Self {
        for _ in 0..steps {
            self.values.reverse();
            if self.stream.is_null() || !(self.read)(&mut *self.stream, &mut *self.item()) {
                self.stream = null_mut();
            }
        }
        self
    }
    unsafe fn distance_to(self, last: Self) -> i64 {
        positions(self, last).count() as i64
    }
}

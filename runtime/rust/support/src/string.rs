//! `std::string`: any bytes, with a NUL after them for `c_str`.

use core::ffi::CStr;
use core::ops::{Index, IndexMut, Range};
use core::slice;

use crate::exception::raise;
use crate::number::{Convert, Equals};

mod numeric;
mod search;
mod view;
pub use numeric::*;
pub use view::View;

pub const NPOS: usize = usize::MAX;

/// A string, a character or bytes.
pub trait Text {
    fn bytes(&self) -> &[u8];
}

impl Text for String {
    fn bytes(&self) -> &[u8] {
        &self.terminated[..self.len()]
    }
}

impl Text for i8 {
    fn bytes(&self) -> &[u8] {
        slice::from_ref(unsafe { &*(&raw const *self).cast() })
    }
}

impl Text for [u8] {
    fn bytes(&self) -> &[u8] {
        self
    }
}

impl<T: Text + ?Sized> Text for &T {
    fn bytes(&self) -> &[u8] {
        (**self).bytes()
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct String {
    terminated: Vec<u8>,
}

/// A copy of C's string.
pub unsafe fn from_c(text: *const i8) -> String {
    if text.is_null() {
        raise(
            "std::logic_error",
            "basic_string: construction from null is not valid",
        );
    }
    String::new(CStr::from_ptr(text).to_bytes())
}

pub unsafe fn from_buffer(text: *const i8, length: usize) -> String {
    match length {
        0 => String::default(),
        _ => String::new(slice::from_raw_parts(text.cast::<u8>(), length)),
    }
}

pub fn repeated(count: usize, character: i8) -> String {
    core::iter::repeat_n(character, count).collect()
}

pub fn concat(left: impl Text, right: impl Text) -> String {
    let terminated = [left.bytes(), right.bytes(), &[0]].concat();
    String { terminated }
}

pub unsafe fn at(text: *const String, index: usize) -> *mut i8 {
    let length = (*text).len();
    if index >= length {
        raise(
            "std::out_of_range",
            format!("basic_string::at: __n (which is {index}) >= this->size() (which is {length})"),
        );
    }
    (*text).c_str().add(index).cast_mut()
}

pub unsafe fn back(text: *const String) -> *mut i8 {
    at(text, (*text).len().wrapping_sub(1))
}

/// At most `count` characters from `start`, which `caller` rejects if it is past the end.
fn span_within(length: usize, start: usize, count: usize, caller: &str) -> Range<usize> {
    if start > length {
        raise(
            "std::out_of_range",
            format!(
                "basic_string{caller}: __pos (which is {start}) > this->size() (which is {length})"
            ),
        );
    }
    start..start + count.min(length - start)
}

impl String {
    pub fn new(text: impl Text) -> Self {
        let terminated = [text.bytes(), &[0]].concat();
        Self { terminated }
    }

    pub fn len(&self) -> usize {
        self.terminated.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn capacity(&self) -> usize {
        self.terminated.capacity() - 1
    }

    pub fn c_str(&self) -> *const i8 {
        self.terminated.as_ptr().cast()
    }

    pub fn end(&self) -> *mut i8 {
        self.c_str().wrapping_add(self.len()).cast_mut()
    }

    pub fn reserve(&mut self, capacity: usize) {
        self.terminated.reserve(capacity.saturating_sub(self.len()));
    }

    pub fn resize(&mut self, length: usize, filler: i8) {
        self.terminated.pop();
        self.terminated.resize(length, filler as u8);
        self.terminated.push(0);
    }

    pub fn clear(&mut self) {
        self.resize(0, 0);
    }

    pub fn push(&mut self, character: i8) {
        self.append(character);
    }

    pub fn pop(&mut self) {
        self.resize(self.len().saturating_sub(1), 0);
    }

    pub fn append(&mut self, text: impl Text) -> &mut Self {
        self.terminated.pop();
        self.terminated.extend_from_slice(text.bytes());
        self.terminated.push(0);
        self
    }

    fn span(&self, start: usize, count: usize, caller: &str) -> Range<usize> {
        span_within(self.len(), start, count, caller)
    }

    fn splice(&mut self, span: Range<usize>, text: &[u8]) -> &mut Self {
        self.terminated.splice(span, text.iter().copied());
        self
    }

    pub fn substr(&self, start: usize, count: usize) -> Self {
        Self::new(&self.terminated[self.span(start, count, "::substr")])
    }

    pub fn insert(&mut self, start: usize, text: impl Text) -> &mut Self {
        self.splice(self.span(start, 0, "::insert"), text.bytes())
    }

    pub fn insert_at(&mut self, before: *const i8, text: impl Text) -> *mut i8 {
        let start = before.addr() - self.c_str().addr();
        self.insert(start, text)
            .c_str()
            .wrapping_add(start)
            .cast_mut()
    }

    pub fn replace(&mut self, start: usize, count: usize, text: impl Text) -> &mut Self {
        self.splice(self.span(start, count, "::replace"), text.bytes())
    }

    pub fn erase(&mut self, start: usize, count: usize) -> &mut Self {
        self.splice(self.span(start, count, "::erase"), &[])
    }

    pub fn erase_range(&mut self, first: *const i8, last: *const i8) -> *mut i8 {
        let start = first.addr() - self.c_str().addr();
        self.erase(start, last.addr() - first.addr());
        self.c_str().wrapping_add(start).cast_mut()
    }

    pub fn erase_at(&mut self, character: *const i8) -> *mut i8 {
        self.erase_range(character, character.wrapping_add(1))
    }

    /// The difference of the first unequal bytes, or else of the lengths.
    pub fn compare(&self, other: impl Text) -> i32 {
        let (own, other) = (self.bytes(), other.bytes());
        match own.iter().zip(other).find(|(a, b)| a != b) {
            Some((&a, &b)) => i32::from(a) - i32::from(b),
            None => (own.len() as i64 - other.len() as i64).clamp(i32::MIN.into(), i32::MAX.into())
                as i32,
        }
    }
}

impl Default for String {
    fn default() -> Self {
        let terminated = vec![0];
        Self { terminated }
    }
}

impl AsRef<[u8]> for String {
    fn as_ref(&self) -> &[u8] {
        self.bytes()
    }
}

impl FromIterator<i8> for String {
    fn from_iter<I: IntoIterator<Item = i8>>(characters: I) -> Self {
        let terminated = characters.into_iter().chain([0]).map(|c| c as u8).collect();
        Self { terminated }
    }
}

impl Index<usize> for String {
    type Output = i8;
    fn index(&self, index: usize) -> &i8 {
        unsafe { &*(&raw const self.terminated[index]).cast() }
    }
}

impl IndexMut<usize> for String {
    fn index_mut(&mut self, index: usize) -> &mut i8 {
        unsafe { &mut *(&raw mut self.terminated[index]).cast() }
    }
}

// Algorithms and containers take C's strings where they hold `String`s, and trust them as C++ does.
macro_rules! c_strings {
    ($($pointer:ty),*) => {$(
        impl Convert<String> for $pointer {
            #[allow(clippy::not_unsafe_ptr_arg_deref)]
            fn convert(self) -> String {
                unsafe { from_c(self) }
            }
        }
        impl Equals<$pointer> for String {
            fn equals(&self, other: &$pointer) -> bool {
                *self == unsafe { from_c(*other) }
            }
        }
    )*};
}

c_strings!(*const i8, *mut i8);

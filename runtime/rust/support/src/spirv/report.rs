//! What a kernel tells the host: its first failure, and what it prints.

use super::heap::Heap;
use core::ffi::c_char;

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub enum Failure {
    None,
    Trap,
    Assertion,
    Deadlock,
    TooDeep,
    UnknownFunction,
    GridBarrier,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Assertion {
    pub text: *const c_char,
    pub file: *const c_char,
    pub function: *const c_char,
    pub line: u32,
}

pub const OUTPUT_WORDS: usize = 1 << 20;

#[repr(C)]
pub struct Report {
    /// This lasts from one kernel to the next.
    pub heap: Heap,
    /// Set by the host. It lasts too.
    pub is_on_cpu: u32,
    pub has_failed: u32,
    pub failure: Failure,
    pub assertion: Assertion,
    /// More than `OUTPUT_WORDS` if messages were lost.
    pub words_used: u32,
    /// Each message is its length in words, its format, and its arguments. The first that did not
    /// fit has the length 0.
    pub output: [u64; OUTPUT_WORDS],
}

/// Whether this byte, somewhere after a `%` of a format, is the conversion's last.
#[inline]
pub fn ends_conversion(byte: u8) -> bool {
    !matches!(
        byte,
        b'*' | b'.' | b'-' | b'+' | b' ' | b'#' | b'0'
            ..=b'9' | b'h' | b'l' | b'L' | b'j' | b'z' | b't'
    )
}

//! Products of dense matrices, in a tuned library.

#[cfg(not(feature = "cuda"))]
mod cpu;
#[cfg(not(feature = "cuda"))]
use cpu as library;

#[cfg(feature = "cuda")]
mod gpu;
#[cfg(feature = "cuda")]
use gpu as library;

use crate::backend::Stream;
use std::ffi::c_void;

pub use library::is_available;

/// A batch of matrices, stored by columns.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Matrices {
    pub data: *mut c_void,
    pub leading: i64,
    pub batch_step: i64,
    pub is_transposed: bool,
}

/// `c = alpha * a * b + beta * c`, with `m` by `k` and `k` by `n` factors.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Product {
    pub is_double: bool,
    pub is_complex: bool,
    pub m: i64,
    pub n: i64,
    pub k: i64,
    pub batches: i64,
    pub alpha: *const c_void,
    pub beta: *const c_void,
    pub a: Matrices,
    pub b: Matrices,
    pub c: Matrices,
}

/// Returns false if nothing was written. A library's work cannot be captured, and a kernel's can.
pub unsafe fn multiply(stream: Stream, request: Product) -> bool {
    !crate::stream::captures::is_capturing(stream) && library::multiply(stream, request)
}

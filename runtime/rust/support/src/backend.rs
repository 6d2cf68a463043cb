//! What the runtime needs from a device. All back ends have the same functions.

pub mod allocations;

#[cfg(not(feature = "cuda"))]
pub mod cpu;
#[cfg(not(any(feature = "cuda", feature = "spirv")))]
pub use cpu::*;

#[cfg(feature = "cuda")]
mod gpu;
#[cfg(feature = "cuda")]
pub use gpu::*;

#[cfg(all(feature = "spirv", not(feature = "cuda")))]
mod opencl;
#[cfg(all(feature = "spirv", not(feature = "cuda")))]
pub use opencl::*;

use crate::dim3::Dim3;
use crate::error::Error;
use std::ffi::c_void;

pub const LARGEST_GRID: Dim3 = Dim3::new(i32::MAX as u32, 65535, 65535);
pub const LARGEST_BLOCK: Dim3 = Dim3::new(1024, 1024, 64);
pub const MOST_THREADS: u32 = 1024;

/// Opaque: what a stream's handle points to is the back end's business.
#[repr(C)]
pub struct StreamState([u8; 0]);
pub type Stream = *mut StreamState;

/// Opaque too.
#[repr(C)]
pub struct EventState([u8; 0]);
pub type Event = *mut EventState;

/// Whether this is one of the handles of the default streams: 0, legacy and per-thread.
pub fn is_default(stream: Stream) -> bool {
    stream.addr() <= 2
}

/// Work for the host in a stream. It is told whether the earlier work failed.
pub type HostWork = Box<dyn FnOnce(Error)>;

/// When a copy or a fill takes place.
#[derive(Clone, Copy)]
pub enum Order {
    Now,
    In(Stream),
}

/// Rows that are `pitch` bytes apart.
#[derive(Clone, Copy)]
pub struct Rows {
    pub start: *mut c_void,
    pub pitch: usize,
}

/// What a back end knows about a kernel.
pub struct KernelFacts {
    pub most_threads: i32,
    pub shared_bytes: i32,
    pub constant_bytes: i32,
    pub local_bytes: i32,
    pub registers: i32,
    pub ptx_version: i32,
    pub binary_version: i32,
    pub dynamic_shared_limit: i32,
}

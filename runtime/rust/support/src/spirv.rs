//! What kernels need on an OpenCL device.
//!
//! The project's `spirv` folder holds the program that finishes them. It gives meaning to the
//! symbols here whose names begin with `decuda.` or `opencl.`.

#[cfg(spirv)]
pub mod atomic;
pub mod heap;
#[cfg(spirv)]
pub mod math;
pub mod meeting;
pub mod report;

#[cfg(spirv)]
mod device;
#[cfg(spirv)]
pub use device::*;

/// Each of a kernel's arguments starts at a multiple of this in their buffer.
pub const ARGUMENT_ALIGNMENT: usize = 16;

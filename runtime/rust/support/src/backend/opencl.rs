//! An OpenCL device that takes SPIR-V. As on the CPU, all work is done before its call returns, so
//! streams, events and failures are the CPU's.

mod context;
mod device;
mod kernel;
mod memory;
mod module;
mod output;
mod program;
mod variant;

pub use super::cpu::*;
pub use device::{attribute, device_count, device_name, kernels_run_on_host, total_memory};
pub use kernel::{active_blocks, kernel_facts, launch, variable_address};
pub use memory::{
    allocate, copy, copy_rows, fill, fill_rows, free, free_memory, mapped_address, pin,
};

use crate::error::{self, Outcome};
use opencl3::error_codes::*;

pub fn reset() -> Outcome {
    context::with_context(|context| {
        context.forget_memory();
        Ok(())
    })?;
    super::cpu::reset()
}

/// As in CUDA, the heap cannot change its size once kernels may have used it.
pub fn set_limit(limit: u32, value: usize) -> Outcome {
    if limit == crate::device::MALLOC_HEAP_SIZE {
        context::with_context(kernel::drop_unused_heap)?;
    }
    super::cpu::set_limit(limit, value)
}

/// Says what went wrong, since CUDA's codes cannot.
fn check<T>(result: Result<T, impl Into<ClError>>) -> Outcome<T> {
    result.map_err(|failure| {
        let failure = failure.into();
        eprintln!("decuda: OpenCL reports {failure}");
        match failure.0 {
            CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_OUT_OF_HOST_MEMORY => error::MEMORY_ALLOCATION,
            CL_OUT_OF_RESOURCES => error::LAUNCH_OUT_OF_RESOURCES,
            _ => error::UNKNOWN,
        }
    })
}

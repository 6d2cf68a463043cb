//! Kernels and device variables, which are the host's own functions and statics.

use super::device::{attribute, record_failure, synchronize};
use crate::attribute::{
    MAX_BLOCKS_PER_MULTIPROCESSOR, MAX_SHARED_MEMORY_PER_MULTIPROCESSOR,
    MAX_THREADS_PER_MULTI_PROCESSOR,
};
use crate::backend::{KernelFacts, MOST_THREADS};
use crate::definition::{Kernel, Symbol};
use crate::error::{self, Outcome};
use crate::launching::Configuration;
use crate::scheduler::{in_kernel, most_resident_blocks, run_grid};
use crate::shared_memory::MOST_DYNAMIC_BYTES;
use std::ffi::c_void;
use std::sync::atomic::Ordering::Relaxed;

pub unsafe fn launch(
    kernel: &'static Kernel,
    configuration: &Configuration,
    _arguments: &[(*const c_void, usize)],
    thread_loop: &dyn Fn(),
) -> Outcome {
    synchronize()?;
    error::require(!in_kernel(), error::NOT_SUPPORTED)?;
    check_dynamic_shared(kernel, configuration.shared_bytes)?;
    if configuration.cooperative {
        let (blocks, most) = (
            configuration.grid.volume(),
            most_resident_blocks(configuration.block),
        );
        if blocks > most {
            explain(kernel, blocks, "blocks at once", most);
            return Err(error::COOPERATIVE_LAUNCH_TOO_LARGE);
        }
    }
    // As on a GPU, the launch itself has succeeded, and later calls report the failure.
    run_grid(kernel.symbol.name, configuration, thread_loop).unwrap_or_else(record_failure);
    Ok(())
}

pub(crate) fn check_dynamic_shared(kernel: &Kernel, bytes: usize) -> Outcome {
    if bytes > MOST_DYNAMIC_BYTES {
        explain(
            kernel,
            bytes as u64,
            "bytes of shared memory",
            MOST_DYNAMIC_BYTES as u64,
        );
    }
    let limit = kernel.dynamic_shared_limit.load(Relaxed);
    error::require(bytes <= limit, error::INVALID_VALUE)
}

/// For a launch that a GPU may have room for, since programs seldom read its error.
pub(crate) fn explain(kernel: &Kernel, need: u64, what: &str, limit: u64) {
    let name = kernel.name();
    eprintln!("The kernel {name} needs {need} {what}, and this device allows {limit}");
}

pub fn kernel_facts(kernel: &'static Kernel) -> Outcome<KernelFacts> {
    Ok(KernelFacts {
        most_threads: MOST_THREADS as i32,
        shared_bytes: 0,
        constant_bytes: 0,
        local_bytes: 0,
        registers: 32,
        ptx_version: 80,
        binary_version: 80,
        dynamic_shared_limit: kernel.dynamic_shared_limit.load(Relaxed) as i32,
    })
}

pub fn set_dynamic_shared_limit(kernel: &'static Kernel, bytes: usize) -> Outcome {
    error::require(bytes <= MOST_DYNAMIC_BYTES, error::INVALID_VALUE)?;
    kernel.dynamic_shared_limit.store(bytes, Relaxed);
    Ok(())
}

pub fn active_blocks(kernel: &'static Kernel, threads: u32, shared_bytes: usize) -> Outcome<i32> {
    if threads > MOST_THREADS || shared_bytes > kernel.dynamic_shared_limit.load(Relaxed) {
        return Ok(0);
    }
    let threads = threads.next_multiple_of(32) as i32;
    let by_threads = attribute(MAX_THREADS_PER_MULTI_PROCESSOR, 0)? / threads;
    let by_memory =
        attribute(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, 0)? / shared_bytes.max(1) as i32;
    Ok(attribute(MAX_BLOCKS_PER_MULTIPROCESSOR, 0)?
        .min(by_threads)
        .min(by_memory))
}

pub fn variable_address(variable: &'static Symbol) -> Outcome<*mut c_void> {
    Ok(variable.address.cast_mut().cast())
}

//! Memory of every kind is SVM, so a device pointer is a real address.

use super::context::with_context;
use super::device::{reaches_host_memory, total_memory};
use crate::backend::allocations::{self, Kind};
use crate::backend::cpu::synchronize;
use crate::backend::{Order, Rows};
use crate::error::{self, Outcome};
use std::ffi::c_void;

/// OpenCL cannot tell what other programs use.
pub fn free_memory() -> Outcome<usize> {
    let used = with_context(|context| Ok(context.blocks.values().map(|b| b.whole.len()).sum()))?;
    Ok(total_memory(0)?.saturating_sub(used))
}

pub fn allocate(kind: Kind, size: usize, _flags: u32) -> Outcome<*mut c_void> {
    synchronize()?;
    error::require(size <= free_memory()?, error::MEMORY_ALLOCATION)?;
    with_context(|context| context.allocate(size, kind != Kind::Device))
}

pub unsafe fn free(kind: Kind, start: *mut c_void) -> Outcome {
    if kind != Kind::Registered {
        with_context(|context| context.free(start))?;
    }
    synchronize()
}

pub unsafe fn pin(_start: *mut c_void, _size: usize, flags: u32) -> Outcome {
    const MAPPED: u32 = 2;
    if flags & MAPPED != 0 {
        require_host_memory()?;
    }
    synchronize()
}

pub unsafe fn mapped_address(host: *mut c_void) -> Outcome<*mut c_void> {
    if allocations::containing(host).is_some_and(|found| found.kind == Kind::Registered) {
        require_host_memory()?;
    }
    Ok(host)
}

fn require_host_memory() -> Outcome {
    error::require(reaches_host_memory(), error::NOT_SUPPORTED)
        .inspect_err(|_| eprintln!("Kernels on this device cannot reach registered memory"))
}

pub unsafe fn copy(to: *mut c_void, from: *const c_void, size: usize, _: Order) -> Outcome {
    synchronize()?;
    with_context(|context| context.copy(to, from, size))
}

pub unsafe fn fill(to: *mut c_void, byte: u8, size: usize, _: Order) -> Outcome {
    synchronize()?;
    with_context(|context| context.fill(to, byte, size))
}

pub unsafe fn copy_rows(to: Rows, from: Rows, width: usize, count: usize, order: Order) -> Outcome {
    if to.pitch == width && from.pitch == width {
        return copy(to.start, from.start, width * count, order);
    }
    (0..count).try_for_each(|row| {
        let source = from.start.byte_add(row * from.pitch);
        copy(to.start.byte_add(row * to.pitch), source, width, order)
    })
}

pub unsafe fn fill_rows(to: Rows, byte: u8, width: usize, count: usize, order: Order) -> Outcome {
    (0..count).try_for_each(|row| fill(to.start.byte_add(row * to.pitch), byte, width, order))
}

//! Device memory, and what the other kinds have in common with it.

use crate::backend::allocations::{self, Allocation, Kind};
use crate::backend::{self, Stream};
use crate::error::{self, report, report_value, require, Error, Outcome};
use std::ffi::c_void;

pub(super) fn note(start: *mut c_void, size: usize, kind: Kind, flags: u32) {
    allocations::add(Allocation {
        start: start.addr(),
        size,
        kind,
        flags,
        device: backend::current_device(),
    });
}

/// No bytes give a null pointer, and so does a failure.
pub(super) unsafe fn obtain<T>(
    result: *mut *mut T,
    size: usize,
    kind: Kind,
    flags: u32,
) -> Outcome {
    require(!result.is_null(), error::INVALID_VALUE)?;
    result.write_unaligned(std::ptr::null_mut());
    if size > 0 {
        let start = backend::allocate(kind, size, flags)?;
        note(start, size, kind, flags);
        result.write_unaligned(start.cast());
    }
    Ok(())
}

pub(super) unsafe fn release(start: *mut c_void, kinds: &[Kind]) -> Outcome {
    if start.is_null() {
        return Ok(());
    }
    let allocation = allocations::remove(start, kinds).ok_or(error::INVALID_VALUE)?;
    backend::free(allocation.kind, start)
}

pub unsafe fn allocate<T>(result: *mut *mut T, size: usize) -> Error {
    report(|| obtain(result, size, Kind::Device, 0))
}

/// Frees device or managed memory.
pub unsafe fn free(start: *mut c_void) -> Error {
    report(|| release(start, &[Kind::Device, Kind::Managed]))
}

/// Allocates at once, which is early enough for any stream.
pub unsafe fn allocate_async<T>(result: *mut *mut T, size: usize, _: Stream) -> Error {
    allocate(result, size)
}

/// Waits for the device, as `free` does.
pub unsafe fn free_async(start: *mut c_void, _: Stream) -> Error {
    free(start)
}

/// The free and the total bytes of the current device.
pub unsafe fn usage(free: *mut usize, total: *mut usize) -> Error {
    match report_value(free, backend::free_memory) {
        error::SUCCESS => report_value(total, || backend::total_memory(backend::current_device())),
        code => code,
    }
}

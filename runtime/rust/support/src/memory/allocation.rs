//! Device memory, and what the other kinds have in common with it.

use crate::backend;
use crate::backend::allocations::{self, Allocation, Kind};
use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::stream::captures;
use std::ffi::c_void;
use std::sync::OnceLock;

/// Pools and graphs keep accounts of the memory that they hand out. They sign up when they first do
/// so, and a program that has neither needs none of their code.
pub struct Lender {
    /// Gives the outcome if the memory is not to be freed.
    pub take_back: fn(*mut c_void) -> Option<Outcome>,
    pub forget_device: fn(i32),
}

pub(super) static LENDER: OnceLock<Lender> = OnceLock::new();

pub(super) fn note(start: *mut c_void, size: usize, kind: Kind, flags: u32) {
    allocations::add(Allocation {
        start: start.addr(),
        size,
        kind,
        flags,
        device: backend::current_device(),
        context: 0,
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

/// For a call that is in no stream's order.
pub(super) unsafe fn obtain_now<T>(
    result: *mut *mut T,
    size: usize,
    kind: Kind,
    flags: u32,
) -> Outcome {
    captures::check_unrepeatable_call()?;
    obtain(result, size, kind, flags)?;
    allocations::give_to_context(result.read_unaligned().cast());
    Ok(())
}

pub(super) unsafe fn release_device_memory(start: *mut c_void) -> Outcome {
    let kept = LENDER.get().and_then(|lender| (lender.take_back)(start));
    kept.unwrap_or_else(|| release(start, &[Kind::Device, Kind::Managed]))
}

/// Before a reset frees all of the device's memory.
#[doc(hidden)]
pub fn forget_device(device: i32) {
    allocations::forget_device(device);
    if let Some(lender) = LENDER.get() {
        (lender.forget_device)(device);
    }
}

pub unsafe fn allocate<T>(result: *mut *mut T, size: usize) -> Error {
    report(|| obtain_now(result, size, Kind::Device, 0))
}

/// As `allocate`, for a caller that ignores the code. A failure gives null, and sets the last error.
pub fn allocated<T>(size: usize) -> *mut T {
    let mut start = std::ptr::null_mut();
    unsafe { allocate(&mut start, size) };
    start
}

/// Frees device or managed memory.
pub unsafe fn free<T>(start: *mut T) -> Error {
    report(|| {
        if !start.is_null() {
            captures::check_unrepeatable_call()?;
        }
        release_device_memory(start.cast())
    })
}

/// The free and the total bytes of the current device.
pub unsafe fn usage(free: *mut usize, total: *mut usize) -> Error {
    match report_value(free, backend::free_memory) {
        error::SUCCESS => report_value(total, || backend::total_memory(backend::current_device())),
        code => code,
    }
}

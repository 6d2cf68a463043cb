//! What the portable driver API needs for its contexts.

use crate::backend::{self, allocations};
use std::cell::Cell;
use std::ffi::c_void;

/// Where it keeps those of the calling thread.
pub fn get() -> *mut *mut c_void {
    thread_local!(static SLOT: Cell<*mut c_void> = const { Cell::new(std::ptr::null_mut()) });
    SLOT.with(Cell::as_ptr)
}

pub fn swap_allocating(context: *mut c_void) -> *mut c_void {
    allocations::CONTEXT.replace(context as usize) as *mut c_void
}

pub unsafe fn free_memory(context: *mut c_void) {
    for allocation in allocations::remove_of_context(context.addr()) {
        _ = backend::free(allocation.kind, allocation.start as *mut c_void);
    }
}

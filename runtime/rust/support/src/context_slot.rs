//! Where the portable driver API keeps the contexts of the calling thread.

use std::cell::Cell;
use std::ffi::c_void;

pub fn get() -> *mut *mut c_void {
    thread_local!(static SLOT: Cell<*mut c_void> = const { Cell::new(std::ptr::null_mut()) });
    SLOT.with(Cell::as_ptr)
}

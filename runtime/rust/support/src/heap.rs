//! The functions of C's library for raw memory, on both sides.

use core::ffi::c_void;

#[cfg(spirv)]
use crate::spirv::heap as c;

// NVIDIA's driver has these two as well.
#[cfg(not(spirv))]
mod c {
    use core::ffi::c_void;

    extern "C" {
        pub fn malloc(size: usize) -> *mut c_void;
        pub fn free(start: *mut c_void);
    }
}

#[inline]
pub fn allocate(size: usize) -> *mut c_void {
    unsafe { c::malloc(size) }
}

#[inline]
pub unsafe fn free(start: *mut c_void) {
    c::free(start);
}

#[inline]
pub unsafe fn copy(to: *mut c_void, from: *const c_void, size: usize) -> *mut c_void {
    to.cast::<u8>().copy_from(from.cast(), size);
    to
}

#[inline]
pub unsafe fn fill(to: *mut c_void, byte: i32, size: usize) -> *mut c_void {
    to.cast::<u8>().write_bytes(byte as u8, size);
    to
}

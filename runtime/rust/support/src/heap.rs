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

/// On the CPU, kernels allocate from the host's heap, as much as the device's may hold.
#[cfg(not(target_os = "cuda"))]
pub(crate) mod limited {
    use crate::{backend, device};
    use core::ffi::c_void;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    pub static USED: AtomicUsize = AtomicUsize::new(0);

    /// `start` if the heap has room for that block. Otherwise it is freed.
    pub unsafe fn admit(start: *mut c_void) -> *mut c_void {
        let limit = backend::limit(device::MALLOC_HEAP_SIZE).unwrap_or(0);
        let size = libc::malloc_usable_size(start);
        let add = |used: usize| Some(used + size).filter(|&sum| sum <= limit);
        if USED.fetch_update(Relaxed, Relaxed, add).is_ok() {
            return start;
        }
        libc::free(start);
        core::ptr::null_mut()
    }

    pub unsafe fn release(start: *mut c_void) {
        let size = libc::malloc_usable_size(start);
        _ = USED.fetch_update(Relaxed, Relaxed, |used| Some(used.saturating_sub(size)));
    }
}

#[inline]
pub fn allocate(size: usize) -> *mut c_void {
    #[cfg(not(target_os = "cuda"))]
    if crate::scheduler::in_kernel() {
        return unsafe { limited::admit(c::malloc(size)) };
    }
    unsafe { c::malloc(size) }
}

#[inline]
pub unsafe fn free<T>(start: *mut T) {
    let start = start.cast::<c_void>();
    #[cfg(not(target_os = "cuda"))]
    if crate::scheduler::in_kernel() {
        limited::release(start);
    }
    c::free(start);
}

#[inline]
pub unsafe fn copy<T, U>(to: *mut T, from: *const U, size: usize) -> *mut c_void {
    to.cast::<u8>().copy_from(from.cast(), size);
    to.cast()
}

#[inline]
pub unsafe fn fill<T>(to: *mut T, byte: i32, size: usize) -> *mut c_void {
    to.cast::<u8>().write_bytes(byte as u8, size);
    to.cast()
}

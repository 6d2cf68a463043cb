//! `malloc` and `free` in kernels. A block's size is a power of two, and each size has a list of
//! the blocks that were freed.

#[cfg(spirv)]
pub use in_kernels::{free, malloc};

const SIZES: usize = 32;

#[repr(C)]
pub struct Heap {
    pub start: *mut u128,
    /// These count in units of 16 bytes, of which a block's first is its header.
    length: u64,
    pub used: u64,
    /// The low half is one more than the first block's place. The high half counts changes, so that
    /// a thread sees when a block has been taken and put back.
    freed: [u64; SIZES],
}

impl Heap {
    pub fn new(start: *mut u128, bytes: usize) -> Self {
        Self {
            start,
            length: (bytes / size_of::<u128>()).min(u32::MAX as usize) as u64,
            used: 0,
            freed: [0; SIZES],
        }
    }
}

#[cfg(spirv)]
mod in_kernels {
    use super::SIZES;
    use crate::spirv::REPORT;
    use crate::{atomic, fence};
    use core::ffi::c_void;

    #[repr(C)]
    struct Header {
        size_class: u32,
        next_freed: u32,
    }

    #[inline]
    unsafe fn header_at(place: u64) -> *mut Header {
        REPORT.heap.start.add(place as usize).cast()
    }

    #[inline]
    unsafe fn list(size_class: u32) -> *mut u64 {
        (&raw mut REPORT.heap.freed)
            .cast::<u64>()
            .add(size_class as usize)
    }

    #[inline]
    fn changed(head: u64, first: u32) -> u64 {
        (head | u64::from(u32::MAX)).wrapping_add(1) | u64::from(first)
    }

    #[inline]
    unsafe fn take_freed(size_class: u32) -> Option<u64> {
        let mut head = atomic::load(list(size_class));
        loop {
            let place = u64::from((head as u32).checked_sub(1)?);
            let next = atomic::load(&raw const (*header_at(place)).next_freed);
            let new = changed(head, next);
            if atomic::try_exchange(list(size_class), &mut head, new) {
                return Some(place);
            }
        }
    }

    #[inline]
    unsafe fn take_fresh(units: u64) -> Option<u64> {
        let mut used = atomic::load(&raw const REPORT.heap.used);
        while used + units <= REPORT.heap.length {
            let new = used + units;
            if atomic::try_exchange(&raw mut REPORT.heap.used, &mut used, new) {
                return Some(used);
            }
        }
        None
    }

    #[inline]
    pub unsafe fn malloc(size: usize) -> *mut c_void {
        let size_class = usize::BITS - size.div_ceil(size_of::<u128>()).leading_zeros();
        if size_class as usize >= SIZES {
            return core::ptr::null_mut();
        }
        let Some(place) = take_freed(size_class).or_else(|| take_fresh(1 << size_class)) else {
            return core::ptr::null_mut();
        };
        fence::device();
        (*header_at(place)).size_class = size_class;
        header_at(place + 1).cast()
    }

    #[inline]
    pub unsafe fn free(start: *mut c_void) {
        if start.is_null() {
            return;
        }
        let place = ((start.addr() - REPORT.heap.start.addr()) / size_of::<u128>()) as u64 - 1;
        let header = header_at(place);
        let list = list((*header).size_class);
        let mut head = atomic::load(list);
        loop {
            atomic::store(&raw mut (*header).next_freed, head as u32);
            fence::device();
            let new = changed(head, place as u32 + 1);
            if atomic::try_exchange(list, &mut head, new) {
                return;
            }
        }
    }
}

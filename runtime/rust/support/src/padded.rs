//! Memory that stands in for a GPU's. There an access just outside an array usually lands in
//! mapped memory, and working programs make such reads, so this has a margin at each end.

use std::ffi::c_void;

const ALIGNMENT: usize = 256;

pub(crate) struct Padded {
    base: *mut c_void,
    start: *mut u8,
}

// It owns its memory.
unsafe impl Send for Padded {}

impl Padded {
    pub(crate) fn zeroed(size: usize, alignment: usize) -> Option<Self> {
        let alignment = alignment.max(ALIGNMENT);
        let margin = size.clamp(4 << 10, 128 << 10);
        let base = unsafe { libc::calloc(size.checked_add(2 * margin + alignment)?, 1) };
        if base.is_null() {
            return None;
        }
        let start = base.map_addr(|base| (base + margin).next_multiple_of(alignment));
        Some(Self {
            base,
            start: start.cast(),
        })
    }

    pub(crate) fn start(&self) -> *mut u8 {
        self.start
    }
}

impl Drop for Padded {
    fn drop(&mut self) {
        unsafe { libc::free(self.base) }
    }
}

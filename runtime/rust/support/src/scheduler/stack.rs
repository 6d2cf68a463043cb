//! The stacks of coroutines, which are kept for reuse.

use corosensei::stack::StackPointer;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;

/// Four times the local memory that CUDA allows a thread. Only the touched pages take memory.
const BYTES: usize = 2 << 20;

/// A guard page splits a mapping in two, and Linux allows a process about 65,000.
const MOST_GUARDED: usize = 8192;

pub(super) struct Stack {
    limit: StackPointer,
    base: StackPointer,
}

static UNUSED: Mutex<Vec<Stack>> = Mutex::new(Vec::new());

static MAPPED: AtomicUsize = AtomicUsize::new(0);

impl Stack {
    pub(super) fn take() -> Option<Self> {
        let unused = UNUSED.lock().unwrap().pop();
        unused.or_else(Self::map)
    }

    pub(super) fn give_back(self) {
        UNUSED.lock().unwrap().push(self);
    }

    fn map() -> Option<Self> {
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        // A barrier visits the top of every stack. An odd number of pages, and a different offset
        // in the last, spread the tops over the sets of the TLB and the cache.
        let length = BYTES + 3 * page;
        let number = MAPPED.fetch_add(1, Ordering::Relaxed);
        let offset = number * 7 % 48 * 64;
        let start = unsafe {
            libc::mmap(
                std::ptr::null_mut(),
                length,
                libc::PROT_READ | libc::PROT_WRITE,
                libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE,
                -1,
                0,
            )
        };
        if start == libc::MAP_FAILED {
            return None;
        }
        if number < MOST_GUARDED {
            unsafe { libc::mprotect(start, page, libc::PROT_NONE) };
        }
        #[cfg(target_os = "linux")]
        unsafe {
            libc::madvise(start, length, libc::MADV_NOHUGEPAGE);
        }
        Some(Self {
            limit: StackPointer::new(start as usize)?,
            base: StackPointer::new(start as usize + length - offset)?,
        })
    }
}

unsafe impl corosensei::stack::Stack for Stack {
    fn base(&self) -> StackPointer {
        self.base
    }

    fn limit(&self) -> StackPointer {
        self.limit
    }
}

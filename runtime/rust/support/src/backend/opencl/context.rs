//! The device's queue and its shared virtual memory (SVM). Both are made at their first use.

use super::check;
use super::device::{chosen, has_svm};
use super::kernel::Loaded;
use crate::error::{self, Outcome};
use opencl3::command_queue::CommandQueue;
use opencl3::device::CL_DEVICE_SVM_FINE_GRAIN_BUFFER;
use opencl3::memory::*;
use opencl3::types::{CL_BLOCKING, CL_NON_BLOCKING};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Mutex;

const ALIGNMENT: usize = 256;

pub(super) struct Block {
    /// With a margin at each end, since working programs read just outside their arrays.
    pub whole: *mut [u8],
    /// The host reaches it only while it is mapped, which is whenever no kernel runs.
    is_mapped: bool,
    is_for_host: bool,
}

pub(super) struct Context {
    pub handle: opencl3::context::Context,
    pub queue: CommandQueue,
    /// By the addresses that were handed out.
    pub blocks: BTreeMap<usize, Block>,
    pub loaded: Loaded,
}

// OpenCL's handles work on any thread.
unsafe impl Send for Context {}

pub(super) fn with_context<T>(work: impl FnOnce(&mut Context) -> Outcome<T>) -> Outcome<T> {
    static CONTEXT: Mutex<Option<Context>> = Mutex::new(None);
    let mut slot = CONTEXT.lock().unwrap();
    if let Some(context) = slot.as_mut() {
        return work(context);
    }
    let handle = check(opencl3::context::Context::from_device(&chosen()?))?;
    work(slot.insert(Context {
        queue: check(CommandQueue::create_default_with_properties(&handle, 0, 0))?,
        handle,
        blocks: BTreeMap::new(),
        loaded: Loaded::default(),
    }))
}

impl Context {
    /// The memory is zeroed.
    pub fn allocate(&mut self, size: usize, is_for_host: bool) -> Outcome<*mut c_void> {
        self.allocate_with_zeros(size, usize::MAX, is_for_host)
    }

    /// Only so many of the first bytes are zeroed, which leaves the other pages untouched.
    pub fn allocate_with_zeros(
        &mut self,
        size: usize,
        zeros: usize,
        is_for_host: bool,
    ) -> Outcome<*mut c_void> {
        let margin = size.clamp(4 << 10, 128 << 10);
        let length = size.saturating_add(2 * margin + ALIGNMENT);
        let is_fine = is_for_host && has_svm(CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
        let grain = if is_fine {
            CL_MEM_SVM_FINE_GRAIN_BUFFER
        } else {
            0
        };
        let base = unsafe { svm_alloc(self.handle.get(), CL_MEM_READ_WRITE | grain, length, 0) }
            .map_err(|_| error::MEMORY_ALLOCATION)?;
        let start = base.map_addr(|base| (base + margin).next_multiple_of(ALIGNMENT));
        let block = Block {
            whole: std::ptr::slice_from_raw_parts_mut(base.cast(), length),
            is_mapped: is_for_host && !is_fine,
            is_for_host,
        };
        let filled = length.min(zeros.saturating_add(margin + ALIGNMENT));
        check(unsafe { self.queue.enqueue_svm_mem_fill(base, &[0u8], filled, &[]) })?;
        self.map(&block)?;
        check(self.queue.finish())?;
        self.blocks.insert(start.addr(), block);
        Ok(start)
    }

    pub fn free(&mut self, start: *mut c_void) -> Outcome {
        let Some(block) = self.blocks.remove(&start.addr()) else {
            return Ok(());
        };
        self.unmap(&block)?;
        check(self.queue.finish())?;
        check(unsafe { svm_free(self.handle.get(), block.whole.cast()) })
    }

    pub fn forget_memory(&mut self) {
        while let Some(&start) = self.blocks.keys().next() {
            let _ = self.free(start as *mut c_void);
        }
        self.loaded = Loaded::default();
    }

    /// The block that has this address, in its margins or between them.
    pub fn block_at(&self, address: *const c_void) -> Option<&Block> {
        let before = self.blocks.range(..=address.addr()).next_back();
        let after = self.blocks.range(address.addr()..).next();
        let has_it =
            |block: &&Block| address.addr().wrapping_sub(block.whole.addr()) < block.whole.len();
        before
            .into_iter()
            .chain(after)
            .map(|(_, block)| block)
            .find(has_it)
    }

    fn is_on_device(&self, address: *const c_void) -> bool {
        self.block_at(address)
            .is_some_and(|block| !block.is_for_host)
    }

    pub unsafe fn copy(&self, to: *mut c_void, from: *const c_void, size: usize) -> Outcome {
        if size == 0 || !self.is_on_device(to) && !self.is_on_device(from) {
            to.copy_from(from, size);
            return Ok(());
        }
        let is_mapped = |address| self.block_at(address).is_some_and(|block| block.is_mapped);
        let copy = |to, from| {
            check(
                self.queue
                    .enqueue_svm_mem_cpy(CL_BLOCKING, to, from, size, &[]),
            )
        };
        // OpenCL copies neither mapped memory nor ranges that overlap.
        if is_mapped(to) || is_mapped(from) || to.addr().abs_diff(from.addr()) < size {
            let mut between = vec![0u8; size];
            self.copy(between.as_mut_ptr().cast(), from, size)?;
            return self.copy(to, between.as_ptr().cast(), size);
        }
        copy(to, from).map(drop)
    }

    pub unsafe fn fill(&self, to: *mut c_void, byte: u8, size: usize) -> Outcome {
        if size == 0 || !self.is_on_device(to) {
            to.write_bytes(byte, size);
            return Ok(());
        }
        check(self.queue.enqueue_svm_mem_fill(to, &[byte], size, &[]))?;
        check(self.queue.finish())
    }

    /// Gives the device all memory while `enqueue`'s work runs, and waits for that.
    pub fn on_device(&self, enqueue: impl FnOnce() -> Outcome) -> Outcome {
        self.blocks
            .values()
            .try_for_each(|block| self.unmap(block))?;
        let outcome = enqueue();
        self.blocks.values().try_for_each(|block| self.map(block))?;
        outcome.and(check(self.queue.finish()))
    }

    fn map(&self, block: &Block) -> Outcome {
        if block.is_mapped {
            let (access, memory) = (CL_MAP_READ | CL_MAP_WRITE, unsafe { &mut *block.whole });
            check(unsafe {
                self.queue
                    .enqueue_svm_map(CL_NON_BLOCKING, access, memory, &[])
            })?;
        }
        Ok(())
    }

    fn unmap(&self, block: &Block) -> Outcome {
        if block.is_mapped {
            check(unsafe { self.queue.enqueue_svm_unmap(&*block.whole, &[]) })?;
        }
        Ok(())
    }
}

//! How many blocks of a kernel a multiprocessor holds, and the block size that fills it best.

use crate::attribute::{MAX_THREADS_PER_MULTI_PROCESSOR, MULTI_PROCESSOR_COUNT};
use crate::backend;
use crate::definition::find_kernel;
use crate::error::{self, report, report_value, require, Error};
use std::ffi::c_void;

pub unsafe fn active_blocks(
    result: *mut i32,
    kernel: *const c_void,
    block_size: i32,
    shared_bytes: usize,
) -> Error {
    report_value(result, || {
        require(block_size > 0, error::INVALID_VALUE)?;
        backend::active_blocks(find_kernel(kernel)?, block_size as u32, shared_bytes)
    })
}

/// A `limit` of 0 is none.
pub unsafe fn best_block_size(
    grid_size: *mut i32,
    block_size: *mut i32,
    kernel: *const c_void,
    shared_bytes: usize,
    limit: i32,
) -> Error {
    best_block_size_for(grid_size, block_size, kernel, |_| shared_bytes, limit)
}

/// For a kernel whose dynamic shared memory depends on its block size.
pub unsafe fn best_block_size_for<Bytes: TryInto<usize>>(
    grid_size: *mut i32,
    block_size: *mut i32,
    kernel: *const c_void,
    mut shared_bytes: impl FnMut(*mut i32) -> Bytes,
    limit: i32,
) -> Error {
    report(|| {
        require(
            !grid_size.is_null() && !block_size.is_null() && limit >= 0,
            error::INVALID_VALUE,
        )?;
        let kernel = find_kernel(kernel)?;
        let attribute = |attribute| backend::attribute(attribute, backend::current_device());
        let full = attribute(MAX_THREADS_PER_MULTI_PROCESSOR)?;
        let most = backend::kernel_facts(kernel)?.most_threads;
        let mut size = if limit == 0 { most } else { limit.min(most) };
        let (mut best_size, mut best_blocks) = (0, 0);
        while size > 0 && best_size * best_blocks < full {
            let bytes = shared_bytes(&mut { size })
                .try_into()
                .map_err(|_| error::INVALID_VALUE)?;
            let blocks = backend::active_blocks(kernel, size as u32, bytes)?;
            if size * blocks > best_size * best_blocks {
                (best_size, best_blocks) = (size, blocks);
            }
            size = (size - 1) / 32 * 32;
        }
        *grid_size = best_blocks * attribute(MULTI_PROCESSOR_COUNT)?;
        *block_size = best_size;
        Ok(())
    })
}

/// The most dynamic shared memory with which a multiprocessor still holds so many blocks.
pub unsafe fn available_shared_memory(
    result: *mut usize,
    kernel: *const c_void,
    blocks: i32,
    block_size: i32,
) -> Error {
    report_value(result, || {
        require(blocks > 0 && block_size > 0, error::INVALID_VALUE)?;
        let kernel = find_kernel(kernel)?;
        let mut enough = 0;
        let mut too_much = backend::kernel_facts(kernel)?.dynamic_shared_limit as usize + 1;
        while too_much - enough > 1 {
            let middle = usize::midpoint(enough, too_much);
            if backend::active_blocks(kernel, block_size as u32, middle)? >= blocks {
                enough = middle;
            } else {
                too_much = middle;
            }
        }
        Ok(enough)
    })
}

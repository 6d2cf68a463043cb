//! The runtime API and the CPU back end.

mod runtime {
    mod devices;
    mod failures;
    mod grids;
    mod launches;
    mod memory;
    mod streams;
    mod threads;
}

use decuda::{device, error, memory};
use std::sync::{Mutex, MutexGuard};

/// A fresh device for one test at a time, since failures and resets concern the whole process.
fn fresh_device() -> MutexGuard<'static, ()> {
    static IN_USE: Mutex<()> = Mutex::new(());
    let guard = IN_USE.lock().unwrap_or_else(|failed| failed.into_inner());
    assert_eq!(device::reset(), error::SUCCESS);
    guard
}

/// Zeroed device memory, which the next reset frees.
fn zeros(count: usize) -> *mut u32 {
    let mut start = std::ptr::null_mut::<u32>();
    unsafe {
        assert_eq!(memory::allocate(&mut start, 4 * count), error::SUCCESS);
        assert_eq!(memory::fill(start, 0, 4 * count), error::SUCCESS);
    }
    start
}

unsafe fn download(start: *const u32, count: usize) -> Vec<u32> {
    let mut values = vec![0; count];
    let code = memory::copy(
        values.as_mut_ptr(),
        start,
        4 * count,
        memory::DEVICE_TO_HOST,
    );
    assert_eq!(code, error::SUCCESS);
    values
}

fn linear(index: decuda::Dim3, size: decuda::Dim3) -> usize {
    ((index.z * size.y + index.y) * size.x + index.x) as usize
}

fn thread_rank() -> usize {
    linear(decuda::thread_idx(), decuda::block_dim())
}

fn block_rank() -> usize {
    linear(decuda::block_idx(), decuda::grid_dim())
}

fn global_rank() -> usize {
    block_rank() * decuda::block_dim().volume() as usize + thread_rank()
}

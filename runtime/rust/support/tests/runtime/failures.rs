use crate::{block_rank, download, fresh_device, global_rank, thread_rank, zeros};
use decuda::{device, error, kernel, launch, launching, scheduler, sync_threads, trap};
use std::ffi::{c_void, CStr};
use std::ptr::null_mut;

#[kernel]
unsafe fn fail_at(rank: usize, out: *mut u32) {
    sync_threads();
    if global_rank() == rank {
        trap::fail_assertion(c"false".as_ptr(), c"k.cu".as_ptr(), 1, c"k".as_ptr());
    }
    sync_threads();
    *out.add(global_rank()) = 1;
}

#[test]
fn a_failed_assertion_stays_until_a_reset() {
    let _device = fresh_device();
    unsafe { launch!(fail_at(100, zeros(640)), 10, 64) };
    assert_eq!(device::synchronize(), error::ASSERT);
    assert_eq!(error::take_last(), error::ASSERT);
    assert_eq!(error::take_last(), error::ASSERT);

    device::reset();
    let out = zeros(640);
    unsafe {
        launch!(fail_at(usize::MAX, out), 10, 64);
        assert_eq!(download(out, 640), [1; 640]);
    }
}

#[test]
fn a_kernel_that_is_not_launched_does_nothing() {
    let _device = fresh_device();
    let out = zeros(1);
    unsafe {
        fail_at(usize::MAX, out);
        assert_eq!(error::take_last(), error::MISSING_CONFIGURATION);
        assert_eq!(download(out, 1), [0]);
    }
}

#[test]
fn a_deadlock_fails_the_launch() {
    #[kernel]
    fn split() {
        if thread_rank() < 16 {
            scheduler::exchange(u32::MAX, 0);
        }
        sync_threads();
    }

    let _device = fresh_device();
    unsafe { launch!(split(), 1, 32) };
    assert_eq!(device::synchronize(), error::LAUNCH_FAILURE);
}

#[test]
fn a_trap_frees_the_blocks_that_wait() {
    #[kernel]
    fn abandon() {
        match block_rank() {
            0 => scheduler::sync_grid(),
            1 => loop {
                decuda::pause();
            },
            _ => trap(),
        }
    }

    let _device = fresh_device();
    let kernel = abandon as *const c_void;
    unsafe { launching::cooperative(kernel, 3.into(), 2.into(), null_mut(), 0, null_mut()) };
    assert_eq!(device::synchronize(), error::LAUNCH_FAILURE);
}

#[test]
fn a_panic_reaches_the_launching_thread() {
    #[kernel]
    fn unfinished() {
        sync_threads();
        assert_ne!(global_rank(), 77, "on purpose");
    }

    let _device = fresh_device();
    let payload = std::panic::catch_unwind(|| unsafe { launch!(unfinished(), 8, 32) }).unwrap_err();
    assert!(payload.downcast::<String>().unwrap().contains("on purpose"));
    assert!(!scheduler::in_kernel());
}

#[test]
fn codes_print_as_in_cuda() {
    let text = |text| unsafe { CStr::from_ptr(text) };
    assert_eq!(text(error::name(2)), c"cudaErrorMemoryAllocation");
    assert_eq!(text(error::description(2)), c"out of memory");
    assert_eq!(text(error::description(12345)), c"unrecognized error code");
}

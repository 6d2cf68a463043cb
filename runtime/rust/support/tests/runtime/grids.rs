use crate::{block_rank, download, fresh_device, thread_rank, zeros};
use decuda::error::{self, Error};
use decuda::scheduler::{sync_grid, worker_count};
use decuda::{grid_dim, kernel, launch, launching, pause};
use std::ffi::c_void;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

#[test]
fn a_block_may_wait_for_the_one_before() {
    #[kernel]
    unsafe fn chain(turn: *mut u32) {
        let turn = AtomicU32::from_ptr(turn);
        while turn.load(SeqCst) != block_rank() as u32 {
            pause();
        }
        turn.fetch_add(1, SeqCst);
    }

    let _device = fresh_device();
    let turn = zeros(1);
    unsafe {
        launch!(chain(turn), 3000, 1);
        assert_eq!(download(turn, 1), [3000]);
    }
}

#[test]
fn more_blocks_than_cores_may_wait_for_each_other() {
    #[kernel]
    unsafe fn gather(arrived: *mut u32) {
        let arrived = AtomicU32::from_ptr(arrived);
        arrived.fetch_add(1, SeqCst);
        while arrived.load(SeqCst) < grid_dim().x {
            pause();
        }
    }

    let _device = fresh_device();
    let (arrived, blocks) = (zeros(1), 3 * worker_count() as u32);
    unsafe {
        launch!(gather(arrived), blocks, 1);
        assert_eq!(download(arrived, 1), [blocks]);
    }
}

/// Rotates a ring of 20 values three times. Block 0 takes no part.
#[kernel]
unsafe fn rotate(ring: *mut u32) {
    let Some(place) = block_rank().checked_sub(1) else {
        return;
    };
    *ring.add(place) = place as u32;
    for _ in 0..3 {
        sync_grid();
        let next = *ring.add((place + 1) % 20);
        sync_grid();
        if thread_rank() == 39 {
            *ring.add(place) = next;
        }
    }
}

unsafe fn rotate_together(blocks: u32, mut ring: *mut u32) -> Error {
    let mut arguments = [(&raw mut ring).cast()];
    let (kernel, stream) = (rotate as *const c_void, std::ptr::null_mut());
    launching::cooperative(
        kernel,
        blocks.into(),
        40.into(),
        arguments.as_mut_ptr(),
        0,
        stream,
    )
}

#[test]
fn a_cooperative_grid_has_a_barrier() {
    let _device = fresh_device();
    let ring = zeros(20);
    unsafe {
        assert_eq!(rotate_together(21, ring), error::SUCCESS);
        assert!(download(ring, 20).into_iter().eq((3..23).map(|n| n % 20)));
        assert_eq!(
            rotate_together(1 << 20, ring),
            error::COOPERATIVE_LAUNCH_TOO_LARGE
        );
    }
}

#[test]
fn any_other_grid_has_none() {
    let _device = fresh_device();
    unsafe { launch!(rotate(zeros(20)), 21, 40) };
    assert_eq!(decuda::device::synchronize(), error::LAUNCH_FAILURE);
}

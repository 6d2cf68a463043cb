use crate::fresh_device;
use decuda::error::{INVALID_DEVICE, SUCCESS};
use decuda::properties::{self, Properties};
use decuda::{attribute, device, kernel, memory, occupancy};
use std::ffi::c_void;

#[test]
fn the_cpu_is_one_device_like_sm_80() {
    let _device = fresh_device();
    let (mut found, mut lanes, mut free, mut total) = (Properties::default(), 0, 0, 0);
    unsafe {
        assert_eq!(properties::get(&mut found, 1), INVALID_DEVICE);
        assert_eq!(properties::get(&mut found, 0), SUCCESS);
        attribute::get(&mut lanes, attribute::WARP_SIZE, 0);
        memory::usage(&mut free, &mut total);
    }
    assert_eq!(device::select(1), INVALID_DEVICE);
    assert_eq!(
        (found.major, found.minor, found.warpSize, lanes),
        (8, 0, 32, 32)
    );
    assert_eq!(
        (found.maxThreadsDim, found.sharedMemPerBlock),
        ([1024, 1024, 64], 48 << 10)
    );
    assert!(found.name[0] != 0 && found.multiProcessorCount > 0);
    assert!(0 < free && free <= total && total == found.totalGlobalMem);
}

#[test]
fn limits_are_kept_until_a_reset() {
    let _device = fresh_device();
    let heap_size = || {
        let mut size = 0;
        unsafe { device::limit(&mut size, device::MALLOC_HEAP_SIZE) };
        size
    };
    device::set_limit(device::MALLOC_HEAP_SIZE, 1 << 30);
    assert_eq!(heap_size(), 1 << 30);
    device::reset();
    assert_eq!(heap_size(), 8 << 20);
}

#[test]
fn occupancy_follows_threads_and_shared_memory() {
    #[kernel]
    fn nothing() {}

    let kernel = nothing as *const c_void;
    let (mut blocks, mut grid, mut size, mut bytes) = (0, 0, 0, 0);
    unsafe {
        for (threads, shared, expected) in
            [(256, 0, 8), (1, 0, 32), (256, 40 << 10, 4), (2000, 0, 0)]
        {
            occupancy::active_blocks(&mut blocks, kernel, threads, shared);
            assert_eq!(blocks, expected);
        }
        occupancy::best_block_size(&mut grid, &mut size, kernel, 0, 300);
        assert_eq!(
            (size, grid as usize),
            (256, 8 * decuda::scheduler::worker_count())
        );
        occupancy::available_shared_memory(&mut bytes, kernel, 4, 256);
        assert_eq!(bytes, 41 << 10);
    }
}

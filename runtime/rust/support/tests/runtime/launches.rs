use crate::{download, fresh_device, global_rank, zeros};
use decuda::{error, kernel, launch, launching, tuning, Dim3};
use std::ffi::c_void;
use std::ptr::null_mut;

#[kernel]
unsafe fn add(mut amount: u32, values: *mut u32) {
    amount += global_rank() as u32;
    *values.add(global_rank()) += amount;
}

#[kernel]
fn nothing() {}

#[test]
fn each_thread_runs_once_with_its_own_arguments() {
    let _device = fresh_device();
    for (grid, block) in [
        (Dim3::new(3, 2, 2), Dim3::new(5, 3, 2)),
        (Dim3::new(1001, 3, 1), 2.into()),
    ] {
        let count = (grid.volume() * block.volume()) as usize;
        let values = zeros(count);
        unsafe {
            launch!(add(7, values), grid, block);
            assert!(download(values, count).into_iter().eq(7..7 + count as u32));
        }
    }
}

#[test]
fn an_argument_may_launch_another_kernel() {
    let _device = fresh_device();
    let values = zeros(4);
    unsafe {
        let launch_inner = || {
            launch!(add(100, values), 1, 1);
            10
        };
        launch!(add(launch_inner(), values), 1, 3);
        assert_eq!(download(values, 4), [110, 11, 12, 0]);
    }
}

#[test]
fn kernels_are_launched_through_pointers_and_addresses() {
    let _device = fresh_device();
    let (mut amount, mut values) = (10u32, zeros(2));
    let mut arguments: [*mut c_void; 2] = [(&raw mut amount).cast(), (&raw mut values).cast()];
    let pointer: unsafe fn(u32, *mut u32) = add;
    unsafe {
        launch!((pointer)(1, values), 1, 2);
        let mut by_address = |kernel| {
            launching::by_address(
                kernel,
                2.into(),
                1.into(),
                arguments.as_mut_ptr(),
                0,
                null_mut(),
            )
        };
        assert_eq!(by_address(add as *const c_void), error::SUCCESS);
        assert_eq!(
            by_address(zeros as *const c_void),
            error::INVALID_DEVICE_FUNCTION
        );
        assert_eq!(download(values, 2), [11, 13]);
    }
}

#[derive(Clone, Copy)]
struct Pair<A, B>(A, B);

#[kernel]
unsafe fn apply(pair: Pair<u8, fn(u8, u8) -> u32>, _: i8, result: *mut u32) {
    *result = pair.1(pair.0, 3);
}

#[test]
fn parameters_may_have_commas_and_arrows_in_their_types() {
    let _device = fresh_device();
    let result = zeros(1);
    unsafe {
        launch!(apply(Pair(5, |a, b| u32::from(a * b)), 0, result), 1, 1);
        assert_eq!(download(result, 1), [15]);
    }
}

#[test]
fn a_bad_shape_is_an_error_that_can_be_cleared() {
    let _device = fresh_device();
    let one = Dim3::new(1, 1, 1);
    for (grid, block) in [
        (0.into(), one),
        (one, Dim3::new(32, 33, 1)),
        (one, Dim3::new(1, 1, 65)),
        (Dim3::new(1, 65536, 1), one),
    ] {
        unsafe { launch!(nothing(), grid, block) };
        assert_eq!(error::peek_last(), error::INVALID_CONFIGURATION);
        assert_eq!(error::take_last(), error::INVALID_CONFIGURATION);
        assert_eq!(error::take_last(), error::SUCCESS);
    }
}

#[test]
fn much_dynamic_shared_memory_must_be_asked_for() {
    #[kernel]
    fn hungry() {}

    let _device = fresh_device();
    unsafe {
        let ask = |bytes| {
            tuning::set(
                hungry as *const c_void,
                tuning::MAX_DYNAMIC_SHARED_BYTES,
                bytes,
            )
        };
        launch!(hungry(), 1, 1, 64 << 10);
        assert_eq!(error::take_last(), error::INVALID_VALUE);
        assert_eq!(ask(64 << 10), error::SUCCESS);
        launch!(hungry(), 1, 1, 64 << 10);
        assert_eq!(error::take_last(), error::SUCCESS);
        assert_eq!(ask(1 << 20), error::INVALID_VALUE);
    }
}

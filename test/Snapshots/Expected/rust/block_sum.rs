use decuda::{At as _, atomic, shared, sync_threads, thread_idx, warp};
#[cfg(not(target_os = "cuda"))]
use decuda::{launch, stream};

// A template with shared memory, a shuffle, and a barrier after an early return.
pub const WARP: i32 = 32;

#[inline(always)]
pub fn warp_sum(mut value: i32) -> i32 {
    let mut step: i32 = WARP / 2;
    while step > 0 {
        value += warp::shuffle_down(0xffffffff_u32, value, step as u32, 32);
        step /= 2;
    }
    value
}

#[decuda::kernel]
pub unsafe fn block_sum(in_: *const i32, total: *mut i32, warps: i32) {
    let sums: *mut i32 = shared!([i32; WARP as usize]).cast();
    let warp = (thread_idx().x / WARP as u32) as i32;
    if warp >= warps {
        return;
    }
    let sum: i32 = warp_sum(*in_.at(thread_idx().x));
    if thread_idx().x.is_multiple_of(WARP as u32) {
        *sums.at(warp) = sum;
    }
    sync_threads();
    if thread_idx().x < warps as u32 {
        atomic::add(total, *sums.at(thread_idx().x));
    }
}

#[cfg(not(target_os = "cuda"))]
/// # Safety
/// The caller must meet the preconditions of the original function.
pub unsafe fn sum(in_: *const i32, total: *mut i32, stream: stream::Stream) {
    launch!(block_sum(in_, total, 5), 1, 256, 0, stream);
}

// One kernel and its launch. docs/architecture.md follows them through the tool.

use decuda::{block_dim, block_idx, thread_idx};
#[cfg(not(target_os = "cuda"))]
use core::ptr::null_mut;
#[cfg(not(target_os = "cuda"))]
use decuda::{device, launch, memory};
#[cfg(not(target_os = "cuda"))]
use decuda::print::printf;

#[decuda::kernel]
pub unsafe fn scale(x: *mut f32, a: f32, n: i32) {
    let i = (block_idx().x * block_dim().x + thread_idx().x) as i32;
    if i < n {
        *x.offset(i as isize) *= a;
    }
}

#[cfg(not(target_os = "cuda"))]
pub unsafe fn main() -> i32 {
    let mut x: *mut f32 = null_mut();
    memory::allocate_managed(&raw mut x, 4 * size_of::<f32>(), memory::ATTACH_GLOBAL as u32);
    for i in 0..4 {
        *x.offset(i as isize) = i as f32;
    }
    launch!(scale(x, 2.0, 4), 1, 256);
    device::synchronize();
    printf!(c"%g\n", *x.add(3) as f64);
    0
}

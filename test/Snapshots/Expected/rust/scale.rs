// One kernel and its launch. docs/architecture.md follows them through the tool.

use core::ptr::null_mut;
use decuda::{At as _, block_dim, block_idx, thread_idx};
use decuda::print::printf;
#[cfg(not(target_os = "cuda"))]
use decuda::{device, launch, memory};

#[decuda::kernel]
pub unsafe fn scale(x: *mut f32, a: f32, n: i32) {
    let i = (block_idx().x * block_dim().x + thread_idx().x) as i32;
    if i < n {
        *x.at(i) *= a;
    }
}

#[cfg(not(target_os = "cuda"))]
pub fn main() -> i32 {
    let mut x: *mut f32 = null_mut();
    unsafe { memory::allocate_managed(&raw mut x, 4 * size_of::<f32>(),
        memory::ATTACH_GLOBAL as u32) };
    for i in 0..4 {
        unsafe { *x.at(i) = i as f32 };
    }
    unsafe { launch!(scale(x, 2.0, 4), 1, 256) };
    device::synchronize();
    unsafe { printf!(c"%g\n", *x.add(3) as f64) };
    0
}

use core::ffi::c_void;
use crate::portable::integers::dot_products::dot4;
use decuda::{At as _, thread_idx};
#[cfg(not(target_os = "cuda"))]
use decuda::{launch, memory, symbol};

// A struct with a method, a device variable, and a portable intrinsic.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Window {
    pub low: i32,
    pub high: i32,
}

impl Window {
    pub fn call(&self, x: i32) -> i32 {
        x.max(self.low).min(self.high)
    }
}

#[decuda::device]
pub static mut WEIGHTS: i32 = 0;

#[decuda::kernel]
pub unsafe fn filter(pixels: *mut i32, window: Window) {
    let pixel: *mut i32 = pixels.at(thread_idx().x);
    *pixel = window.call(dot4(*pixel, WEIGHTS, 0));
}

#[cfg(not(target_os = "cuda"))]
/// # Safety
/// The caller must meet the preconditions of the original function.
pub unsafe fn run(pixels: *mut i32, mut chosen: i32) {
    symbol::copy_to(&raw const WEIGHTS as *const c_void, &raw mut chosen as *const c_void,
        size_of::<i32>(), 0_usize, memory::HOST_TO_DEVICE);
    launch!(filter(pixels, Window { low: 0, high: 255 }), 1, 64);
}

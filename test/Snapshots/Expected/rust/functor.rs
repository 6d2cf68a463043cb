use crate::portable::integers::dot_products::dot4;
use decuda::thread_idx;
#[cfg(not(target_os = "cuda"))]
use core::ffi::c_void;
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
pub static mut weights: i32 = 0;

#[decuda::kernel]
pub unsafe fn filter(pixels: *mut i32, window: Window) {
    let pixel: *mut i32 = pixels.add(thread_idx().x as usize);
    *pixel = window.call(dot4(*pixel, weights, 0));
}

#[cfg(not(target_os = "cuda"))]
pub unsafe fn run(pixels: *mut i32, mut chosen: i32) {
    symbol::copy_to(
        &raw const weights as *const c_void,
        &raw mut chosen as *const c_void,
        size_of::<i32>(),
        0_usize,
        memory::HOST_TO_DEVICE,
    );
    launch!(filter(pixels, Window { low: 0, high: 255 }), 1, 64);
}

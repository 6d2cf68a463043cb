//! C functions that call back into the program, whose functions have Rust's ABI.

use core::ffi::c_void;
use core::mem::transmute;
use core::ptr;

pub type Comparison = Option<unsafe fn(*const c_void, *const c_void) -> i32>;

extern "C" {
    fn __cxa_atexit(
        action: unsafe extern "C" fn(*mut c_void),
        argument: *mut c_void,
        library: *mut c_void,
    ) -> i32;
}

pub unsafe fn qsort(base: *mut c_void, count: usize, size: usize, mut compare: Comparison) {
    unsafe extern "C" fn relay(a: *const c_void, b: *const c_void, compare: *mut c_void) -> i32 {
        (*compare.cast::<Comparison>()).expect("qsort needs a comparison")(a, b)
    }
    libc::qsort_r(base, count, size, Some(relay), (&raw mut compare).cast());
}

pub unsafe fn bsearch(
    key: *const c_void,
    base: *const c_void,
    count: usize,
    size: usize,
    compare: Comparison,
) -> *mut c_void {
    let compare = compare.expect("bsearch needs a comparison");
    let mut candidates = 0..count;
    while !candidates.is_empty() {
        let middle = candidates.start.midpoint(candidates.end);
        let element = base.byte_add(middle * size);
        match compare(key, element) {
            0 => return element.cast_mut(),
            ..0 => candidates.end = middle,
            1.. => candidates.start = middle + 1,
        }
    }
    ptr::null_mut()
}

pub fn atexit(action: Option<unsafe fn()>) -> i32 {
    unsafe extern "C" fn relay(action: *mut c_void) {
        transmute::<*mut c_void, unsafe fn()>(action)();
    }
    action.map_or(-1, |action| unsafe {
        __cxa_atexit(relay, action as *mut c_void, ptr::null_mut())
    })
}

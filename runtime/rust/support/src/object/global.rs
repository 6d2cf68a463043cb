use core::cell::UnsafeCell;
use core::ffi::c_void;
use core::mem::{needs_drop, MaybeUninit};
use core::ptr;
use std::sync::Once;

extern "C" {
    fn __cxa_atexit(
        action: unsafe extern "C" fn(*mut c_void),
        argument: *mut c_void,
        library: *mut c_void,
    ) -> i32;
}

/// A `static` that is constructed at run time and destroyed at exit. It is zero until then.
pub struct Global<T> {
    value: UnsafeCell<MaybeUninit<T>>,
    once: Once,
}

// As in C++, the program synchronises its own accesses.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new() -> Self {
        Self {
            value: UnsafeCell::new(MaybeUninit::zeroed()),
            once: Once::new(),
        }
    }

    pub fn init(&'static self, value: T) {
        self.init_once(|| value);
    }

    /// If `construct` throws, the next call tries again.
    pub fn init_once(&'static self, construct: impl FnOnce() -> T) {
        unsafe extern "C" fn destroy<T>(object: *mut c_void) {
            ptr::drop_in_place(object.cast::<T>());
        }
        self.once.call_once_force(|_| unsafe {
            self.get().write(construct());
            if needs_drop::<T>() {
                __cxa_atexit(destroy::<T>, self.get().cast(), ptr::null_mut());
            }
        });
    }

    #[inline]
    pub const fn get(&self) -> *mut T {
        self.value.get().cast()
    }
}

impl<T> Default for Global<T> {
    fn default() -> Self {
        Self::new()
    }
}

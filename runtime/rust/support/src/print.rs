//! `printf` for kernels. On the CPU it is C's, so its output keeps its place among the host's.

use core::ffi::{c_char, CStr};

pub use crate::kernel_printf as printf;

pub trait Format {
    fn address(self) -> *const c_char;
}

impl Format for &CStr {
    #[inline]
    fn address(self) -> *const c_char {
        self.as_ptr()
    }
}

impl Format for *const c_char {
    #[inline]
    fn address(self) -> *const c_char {
        self
    }
}

impl Format for *mut c_char {
    #[inline]
    fn address(self) -> *const c_char {
        self
    }
}

#[cfg(not(spirv))]
#[doc(hidden)]
pub mod c {
    use core::ffi::c_char;

    extern "C" {
        #[cfg(not(target_os = "cuda"))]
        pub fn printf(format: *const c_char, ...) -> i32;
        #[cfg(ptx)]
        pub fn vprintf(format: *const c_char, arguments: *const u8) -> i32;
    }
}

#[cfg(not(target_os = "cuda"))]
#[doc(hidden)]
#[macro_export]
macro_rules! kernel_printf {
    ($format:expr $(, $argument:expr)* $(,)?) => {
        $crate::print::c::printf($crate::print::Format::address($format) $(, $argument)*)
    };
}

#[cfg(target_os = "cuda")]
#[doc(hidden)]
#[macro_export]
macro_rules! kernel_printf {
    ($format:expr $(, $argument:expr)* $(,)?) => {
        $crate::print::Message::new($crate::print::Format::address($format))
            $(.with($argument))*
            .print()
    };
}

/// The GPU takes up to 32 arguments of at most 8 bytes in one buffer, each at its own alignment.
/// For OpenCL each has a word to itself.
#[cfg(target_os = "cuda")]
#[doc(hidden)]
pub struct Message {
    format: *const c_char,
    buffer: core::mem::MaybeUninit<[u64; 32]>,
    used: usize,
    has_pointer: bool,
}

#[cfg(target_os = "cuda")]
impl Message {
    #[inline(always)]
    pub fn new(format: *const c_char) -> Self {
        Self {
            format,
            buffer: core::mem::MaybeUninit::uninit(),
            used: 0,
            has_pointer: false,
        }
    }

    #[inline(always)]
    pub fn with<T: Copy>(&mut self, argument: T) -> &mut Self {
        let alignment = if cfg!(spirv) { 8 } else { align_of::<T>() };
        let offset = self.used.next_multiple_of(alignment);
        self.used = offset + size_of::<T>();
        self.has_pointer |= core::any::type_name::<T>().as_bytes()[0] == b'*';
        if self.used <= size_of_val(&self.buffer) {
            unsafe {
                self.buffer
                    .as_mut_ptr()
                    .byte_add(offset)
                    .cast::<T>()
                    .write(argument)
            };
        }
        self
    }

    #[inline(always)]
    pub unsafe fn print(&mut self) -> i32 {
        #[cfg(ptx)]
        return c::vprintf(self.format, self.buffer.as_ptr().cast());
        #[cfg(spirv)]
        {
            let words = self.used.min(size_of_val(&self.buffer)).div_ceil(8);
            let arguments = self.buffer.as_mut_ptr().cast();
            if self.has_pointer {
                crate::spirv::keep_strings(self.format, arguments, words);
            }
            crate::spirv::print(self.format, arguments, words);
            words as i32
        }
    }
}

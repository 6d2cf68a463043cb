//! Ending a kernel with an error.

use core::ffi::c_char;

/// Ends the kernel. The host's next call reports a launch failure.
#[inline]
pub fn trap() -> ! {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::fail(crate::error::LAUNCH_FAILURE);
    #[cfg(spirv)]
    crate::spirv::fail(crate::spirv::report::Failure::Trap);
    #[cfg(ptx)]
    unsafe {
        core::arch::nvptx::trap()
    }
}

/// Reports a failed assertion and ends the kernel, or on the host the program.
#[cold]
pub unsafe fn fail_assertion(
    text: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
) -> ! {
    #[cfg(not(target_os = "cuda"))]
    {
        let [text, file, function] =
            [text, file, function].map(|part| core::ffi::CStr::from_ptr(part).to_string_lossy());
        eprintln!("{file}:{line}: {function}: Assertion `{text}` failed.");
        crate::scheduler::fail(crate::error::ASSERT)
    }
    #[cfg(spirv)]
    crate::spirv::fail_assertion(crate::spirv::report::Assertion {
        text,
        file,
        function,
        line,
    });
    #[cfg(ptx)]
    {
        extern "C" {
            fn __assertfail(
                text: *const c_char,
                file: *const c_char,
                line: u32,
                function: *const c_char,
                character_size: usize,
            );
        }
        __assertfail(text, file, line, function, 1);
        trap()
    }
}

#[cfg(target_os = "cuda")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    trap()
}

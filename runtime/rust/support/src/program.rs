//! Running a C program's `main`.

use std::ffi::CString;
use std::os::unix::ffi::OsStringExt;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Programs keep large arrays on the stack, and an unoptimized Rust build copies them. Only the
/// pages that are touched take memory.
const STACK_BYTES: usize = 512 << 20;

/// Calls `main`, and exits with its result.
pub fn run(main: impl FnOnce() -> i32 + Send + 'static) -> ! {
    // Rust ignores this signal, which ends a C program that writes to a closed pipe.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    let thread = std::thread::Builder::new()
        .name("main".into())
        .stack_size(STACK_BYTES)
        .spawn(|| call_and_exit(main))
        .expect("cannot start the program's thread");
    let _ = thread.join();
    std::process::abort()
}

/// C's `argc` and `argv`. `T` is a pointer to characters.
pub fn arguments<T>() -> (i32, *mut T) {
    let arguments = std::env::args_os()
        .map(|argument| {
            CString::new(argument.into_vec())
                .unwrap_or_default()
                .into_raw()
        })
        .chain([std::ptr::null_mut()])
        .collect::<Vec<_>>()
        .leak();
    (arguments.len() as i32 - 1, arguments.as_mut_ptr().cast())
}

fn call_and_exit(main: impl FnOnce() -> i32) {
    match catch_unwind(AssertUnwindSafe(main)) {
        // This flushes Rust's output, and calls C's exit.
        Ok(status) => std::process::exit(status),
        Err(payload) => {
            unsafe { libc::fflush(std::ptr::null_mut()) };
            // A panic has printed its own message.
            if !payload.is::<&str>() && !payload.is::<String>() {
                eprintln!("terminate called after throwing an exception");
            }
            std::process::abort()
        }
    }
}

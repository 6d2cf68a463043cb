//! C's standard files, which the `libc` crate lacks.

use libc::FILE;

macro_rules! files {
    ($($name:ident),*) => {
        mod system {
            extern "C" { $(pub static mut $name: *mut libc::FILE;)* }
        }
        $(pub fn $name() -> &'static mut *mut FILE {
            unsafe { (&raw mut system::$name).as_mut_unchecked() }
        })*
    };
}

files!(stdin, stdout, stderr);

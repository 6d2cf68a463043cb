//! C's variable arguments, which stable Rust cannot receive. They are passed as a slice.

use core::ptr::{copy_nonoverlapping, null};

#[cfg(not(target_arch = "x86_64"))]
compile_error!("`List` has the layout of x86-64's `va_list`, which `vprintf` and its kin read");

/// One argument, as it would lie on the stack.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Argument(u64);

pub fn argument<T: Copy>(value: T) -> Argument {
    const { assert!(size_of::<T>() <= size_of::<Argument>()) };
    let mut slot = Argument(0);
    unsafe { copy_nonoverlapping(&raw const value, (&raw mut slot).cast(), 1) };
    slot
}

/// A `va_list` that says that no argument is left in a register.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct List {
    integer_offset: u32,
    float_offset: u32,
    stack: *const Argument,
    registers: *const u8,
}

pub unsafe fn start(list: *mut List, arguments: &[Argument]) {
    const INTEGER_REGISTERS_END: u32 = 6 * 8;
    const FLOAT_REGISTERS_END: u32 = INTEGER_REGISTERS_END + 8 * 16;
    *list = List {
        integer_offset: INTEGER_REGISTERS_END,
        float_offset: FLOAT_REGISTERS_END,
        stack: arguments.as_ptr(),
        registers: null(),
    };
}

pub unsafe fn next<T: Copy>(list: *mut List) -> T {
    let slot = (*list).stack;
    (*list).stack = slot.add(1);
    *slot.cast()
}

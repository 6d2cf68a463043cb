//! GCC's `__sync` built-ins, each of which is a full barrier.

use core::sync::atomic::{fence, Ordering::SeqCst};

use crate::atomic::{load, try_exchange};

/// Applies `change` to the value in one step, and returns the old value and the new.
pub unsafe fn update<T: Copy>(address: *mut T, operand: T, change: fn(T, T) -> T) -> (T, T) {
    fence(SeqCst);
    let mut old = load(address);
    loop {
        let new = change(old, operand);
        if try_exchange(address, &mut old, new) {
            fence(SeqCst);
            return (old, new);
        }
    }
}

/// Returns the old value, and whether it was replaced.
pub unsafe fn compare_and_swap<T: Copy>(address: *mut T, mut expected: T, value: T) -> (T, bool) {
    fence(SeqCst);
    let replaced = try_exchange(address, &mut expected, value);
    fence(SeqCst);
    (expected, replaced)
}

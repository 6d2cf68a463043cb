//! `std::atomic`, which is its bare value here, and GCC's `__sync` built-ins. Each operation is a
//! full barrier.

use core::sync::atomic::{fence, Ordering::SeqCst};
use std::sync::Mutex;

use crate::atomic;

/// For the values that the processor cannot access in one step.
static WIDE_VALUES: Mutex<()> = Mutex::new(());

const fn is_wide<T>() -> bool {
    size_of::<T>() != align_of::<T>() || size_of::<T>() > 8
}

fn fenced<T, R>(access: impl FnOnce() -> R) -> R {
    let _alone = is_wide::<T>().then(|| WIDE_VALUES.lock());
    fence(SeqCst);
    let result = access();
    fence(SeqCst);
    result
}

pub unsafe fn load<T: Copy>(address: *const T) -> T {
    fenced::<T, _>(|| {
        if is_wide::<T>() {
            *address
        } else {
            atomic::load(address)
        }
    })
}

/// Stores `value` if the old one has the bits of `*expected`, which becomes the old one.
pub unsafe fn try_exchange<T: Copy>(address: *mut T, expected: *mut T, value: T) -> bool {
    fenced::<T, _>(|| {
        if !is_wide::<T>() {
            return atomic::try_exchange(address, expected, value);
        }
        let is_expected = libc::memcmp(address.cast(), expected.cast(), size_of::<T>()) == 0;
        if is_expected {
            *address = value;
        } else {
            expected.copy_from(address, 1);
        }
        is_expected
    })
}

/// Applies `change` to the value in one step, and returns the old value and the new.
pub unsafe fn update<T: Copy>(address: *mut T, operand: T, change: fn(T, T) -> T) -> (T, T) {
    apply(address, |old| change(old, operand))
}

unsafe fn apply<T: Copy>(address: *mut T, change: impl Fn(T) -> T) -> (T, T) {
    let mut old = load(address);
    loop {
        let new = change(old);
        if try_exchange(address, &mut old, new) {
            return (old, new);
        }
    }
}

pub unsafe fn exchange<T: Copy>(address: *mut T, value: T) -> T {
    update(address, value, |_, new| new).0
}

/// Returns the new value, as an assignment does.
pub unsafe fn store<T: Copy>(address: *mut T, value: T) -> T {
    exchange(address, value);
    value
}

/// Returns the old value, and whether it was replaced.
pub unsafe fn compare_and_swap<T: Copy>(address: *mut T, mut expected: T, value: T) -> (T, bool) {
    let replaced = try_exchange(address, &mut expected, value);
    (expected, replaced)
}

/// A number or a pointer.
pub trait Additive: Copy {
    type Step: Copy;
    fn plus(self, step: Self::Step) -> Self;
    fn minus(self, step: Self::Step) -> Self;
}

macro_rules! additive {
    ($plus:path, $minus:path: $($type:ty),*) => {$(
        impl Additive for $type {
            type Step = Self;
            fn plus(self, step: Self) -> Self {
                $plus(self, step)
            }
            fn minus(self, step: Self) -> Self {
                $minus(self, step)
            }
        }
    )*};
}

additive!(Self::wrapping_add, Self::wrapping_sub: i8, u8, i16, u16, i32, u32, i64, u64, usize);
additive!(core::ops::Add::add, core::ops::Sub::sub: f32, f64);

macro_rules! additive_pointers {
    ($($type:ty),*) => {$(
        impl<T> Additive for $type {
            type Step = i64;
            fn plus(self, step: i64) -> Self {
                self.wrapping_offset(step as isize)
            }
            fn minus(self, step: i64) -> Self {
                self.wrapping_sub(step as usize)
            }
        }
    )*};
}

additive_pointers!(*const T, *mut T);

/// Returns the old value and the new.
pub unsafe fn add<T: Additive>(address: *mut T, step: T::Step) -> (T, T) {
    apply(address, |old| old.plus(step))
}

pub unsafe fn subtract<T: Additive>(address: *mut T, step: T::Step) -> (T, T) {
    apply(address, |old| old.minus(step))
}

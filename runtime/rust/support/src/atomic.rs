//! Atomic operations. Each returns the old value and orders no other access. Their scope is the
//! whole system, which includes the device and the block.

use core::mem::{size_of, transmute_copy};
use core::ops::Add;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::*;

#[cfg(spirv)]
use crate::spirv::atomic::{AtomicU16, AtomicU8};

pub const RELAXED: u32 = 0;
pub const CONSUME: u32 = 1;
pub const ACQUIRE: u32 = 2;
pub const RELEASE: u32 = 3;
pub const ACQ_REL: u32 = 4;
pub const SEQ_CST: u32 = 5;

pub const SCOPE_THREAD: u32 = 0;
pub const SCOPE_BLOCK: u32 = 1;
pub const SCOPE_CLUSTER: u32 = 2;
pub const SCOPE_DEVICE: u32 = 3;
pub const SCOPE_SYSTEM: u32 = 4;

pub trait Number: Copy {
    unsafe fn fetch_add(address: *mut Self, value: Self) -> Self;
    unsafe fn fetch_sub(address: *mut Self, value: Self) -> Self;
}

pub trait Integer: Number {
    unsafe fn fetch_min(address: *mut Self, value: Self) -> Self;
    unsafe fn fetch_max(address: *mut Self, value: Self) -> Self;
    unsafe fn fetch_and(address: *mut Self, value: Self) -> Self;
    unsafe fn fetch_or(address: *mut Self, value: Self) -> Self;
    unsafe fn fetch_xor(address: *mut Self, value: Self) -> Self;
}

macro_rules! methods {
    ($atomic:ty: $($method:ident),+) => {$(
        #[inline]
        unsafe fn $method(address: *mut Self, value: Self) -> Self {
            <$atomic>::from_ptr(address).$method(value, Relaxed)
        }
    )+};
}

macro_rules! integers {
    ($($integer:ty = $atomic:ty),+) => {$(
        impl Number for $integer {
            methods!($atomic: fetch_add, fetch_sub);
        }

        impl Integer for $integer {
            methods!($atomic: fetch_min, fetch_max, fetch_and, fetch_or, fetch_xor);
        }
    )+};
}

integers!(
    i32 = AtomicI32,
    u32 = AtomicU32,
    i64 = AtomicI64,
    u64 = AtomicU64,
    usize = AtomicUsize
);

/// A PTX instruction that Rust's atomics lack. The other back ends apply `$change` in a loop.
macro_rules! modify {
    ($ptx:literal, $class:ident, $address:expr, $value:expr, $change:expr) => {{
        #[cfg(ptx)]
        {
            let old;
            core::arch::asm!(
                concat!("atom.sys.", $ptx, " {}, [{}], {};"),
                out($class) old,
                in(reg64) $address,
                in($class) $value,
                options(nostack),
            );
            old
        }
        #[cfg(not(ptx))]
        update($address, $change)
    }};
}

macro_rules! floats {
    ($($float:ty = $ptx:literal, $class:ident;)+) => {$(
        impl Number for $float {
            #[inline]
            unsafe fn fetch_add(address: *mut Self, value: Self) -> Self {
                modify!($ptx, $class, address, value, |old| old + value)
            }

            #[inline]
            unsafe fn fetch_sub(address: *mut Self, value: Self) -> Self {
                Self::fetch_add(address, -value)
            }
        }
    )+};
}

floats! {
    f32 = "add.f32", reg32;
    f64 = "add.f64", reg64;
}

macro_rules! functions {
    ($($name:ident = $bound:ident::$method:ident;)+) => {$(
        #[inline]
        pub unsafe fn $name<T: $bound>(address: *mut T, value: T) -> T {
            T::$method(address, value)
        }
    )+};
}

functions! {
    add = Number::fetch_add;
    sub = Number::fetch_sub;
    min = Integer::fetch_min;
    max = Integer::fetch_max;
    and = Integer::fetch_and;
    or = Integer::fetch_or;
    xor = Integer::fetch_xor;
}

/// Counts up, and from `limit` to 0.
#[inline]
pub unsafe fn increment(address: *mut u32, limit: u32) -> u32 {
    modify!("inc.u32", reg32, address, limit, |old| if old >= limit {
        0
    } else {
        old + 1
    })
}

/// Counts down, and from 0 to `limit`.
#[inline]
pub unsafe fn decrement(address: *mut u32, limit: u32) -> u32 {
    modify!("dec.u32", reg32, address, limit, |old| old
        .wrapping_sub(1)
        .min(limit))
}

/// Evaluates `$body` with `$cell` as the atomic integer of `T`'s size.
macro_rules! with_cell {
    ($cell:ident = $address:expr, $body:expr) => {
        with_cell!($cell = $address, $body, 1 AtomicU8, 2 AtomicU16, 4 AtomicU32, 8 AtomicU64)
    };
    ($cell:ident = $address:expr, $body:expr, $($size:literal $atomic:ty),+) => {
        match size_of::<T>() {
            $($size => {
                let $cell = <$atomic>::from_ptr($address as *mut _);
                transmute_copy(&$body)
            })+
            _ => unreachable!("an atomic value has 1, 2, 4 or 8 bytes"),
        }
    };
}

#[inline]
pub unsafe fn load<T: Copy>(address: *const T) -> T {
    with_cell!(cell = address, cell.load(Relaxed))
}

#[inline]
pub unsafe fn store<T: Copy>(address: *mut T, value: T) {
    with_cell!(cell = address, cell.store(transmute_copy(&value), Relaxed))
}

#[inline]
pub unsafe fn exchange<T: Copy>(address: *mut T, value: T) -> T {
    with_cell!(cell = address, cell.swap(transmute_copy(&value), Relaxed))
}

/// Stores `value` if the old one has the bits of `*expected`, which becomes the old one.
#[inline]
pub unsafe fn try_exchange<T: Copy>(address: *mut T, expected: *mut T, value: T) -> bool {
    let stored;
    *expected = with_cell!(cell = address, {
        let (old, new) = (transmute_copy(&*expected), transmute_copy(&value));
        let result = cell.compare_exchange(old, new, Relaxed, Relaxed);
        stored = result.is_ok();
        result.unwrap_or_else(|found| found)
    });
    stored
}

#[inline]
pub unsafe fn compare_exchange<T: Copy>(address: *mut T, mut expected: T, value: T) -> T {
    try_exchange(address, &mut expected, value);
    expected
}

#[inline]
unsafe fn update<T: Copy>(address: *mut T, change: impl Fn(T) -> T) -> T {
    let mut old = load(address);
    loop {
        let new = change(old);
        if try_exchange(address, &mut old, new) {
            return old;
        }
    }
}

/// Adds 16-bit floats, or pairs of them.
#[inline]
pub unsafe fn add_halves<T: Copy + Add<Output = T>>(address: *mut T, value: T) -> T {
    update(address, |old| old + value)
}

/// Adds a vector of `f32`. As in CUDA, each element is atomic by itself.
#[inline]
pub unsafe fn add_floats<T: Copy>(address: *mut T, mut value: T) -> T {
    let elements = (&raw mut value).cast::<f32>();
    for i in 0..size_of::<T>() / size_of::<f32>() {
        *elements.add(i) = add(address.cast::<f32>().add(i), *elements.add(i));
    }
    value
}

/// A sequentially consistent fence, unless `order` is relaxed.
#[inline]
pub fn fence_for(order: i32) {
    if order != RELAXED as i32 {
        fence(Ordering::SeqCst);
    }
}

/// Gives an atomic operation at least the memory order `order`.
#[inline]
pub fn ordered<R>(order: i32, operation: impl FnOnce() -> R) -> R {
    fence_for(order);
    let result = operation();
    fence_for(order);
    result
}

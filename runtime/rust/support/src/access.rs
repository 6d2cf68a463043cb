//! Loads and stores with hints about caches. Only those that bypass a cache change what is seen.

#[inline]
pub unsafe fn load<T: Copy>(from: *const T) -> T {
    *from
}

#[inline]
pub unsafe fn store<T: Copy>(to: *mut T, value: T) {
    *to = value;
}

/// Sees what other blocks have written, so a loop may spin on it.
#[inline]
pub unsafe fn load_uncached<T: Copy>(from: *const T) -> T {
    from.read_volatile()
}

#[inline]
pub unsafe fn store_uncached<T: Copy>(to: *mut T, value: T) {
    to.write_volatile(value);
}

//! `<mutex>` and `<condition_variable>`, on those of POSIX, which need no guard to be locked.

use core::ptr::null_mut;

use libc::{pthread_cond_t, pthread_mutex_t};

use crate::chrono::{cast, Nanoseconds, Time};
use crate::number::Convert;

pub type Mutex = pthread_mutex_t;

pub const MUTEX: Mutex = libc::PTHREAD_MUTEX_INITIALIZER;
pub const RECURSIVE_MUTEX: Mutex = libc::PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

pub unsafe fn lock(mutex: *mut Mutex) {
    libc::pthread_mutex_lock(mutex);
}

pub unsafe fn try_lock(mutex: *mut Mutex) -> bool {
    libc::pthread_mutex_trylock(mutex) == 0
}

pub unsafe fn unlock(mutex: *mut Mutex) {
    libc::pthread_mutex_unlock(mutex);
}

/// `std::lock_guard` and `std::unique_lock`.
pub struct Guard {
    mutex: *mut Mutex,
    owns: bool,
}

impl Guard {
    pub unsafe fn new(mutex: *mut Mutex) -> Self {
        lock(mutex);
        Self::adopt(mutex, true)
    }

    pub unsafe fn attempt(mutex: *mut Mutex) -> Self {
        Self::adopt(mutex, try_lock(mutex))
    }

    pub unsafe fn adopt(mutex: *mut Mutex, owns: bool) -> Self {
        Self { mutex, owns }
    }

    pub fn owns(&self) -> bool {
        self.owns
    }

    pub unsafe fn lock(&mut self) {
        lock(self.mutex);
        self.owns = true;
    }

    pub unsafe fn try_lock(&mut self) -> bool {
        self.owns = try_lock(self.mutex);
        self.owns
    }

    pub unsafe fn unlock(&mut self) {
        unlock(self.mutex);
        self.owns = false;
    }
}

impl Default for Guard {
    fn default() -> Self {
        unsafe { Self::adopt(null_mut(), false) }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if self.owns {
            unsafe { self.unlock() };
        }
    }
}

#[repr(transparent)]
pub struct Condition(pthread_cond_t);

impl Default for Condition {
    fn default() -> Self {
        Self(libc::PTHREAD_COND_INITIALIZER)
    }
}

pub unsafe fn notify_one(condition: *mut Condition) {
    libc::pthread_cond_signal(condition.cast());
}

pub unsafe fn notify_all(condition: *mut Condition) {
    libc::pthread_cond_broadcast(condition.cast());
}

pub unsafe fn wait(condition: *mut Condition, guard: *mut Guard) {
    libc::pthread_cond_wait(condition.cast(), (*guard).mutex);
}

pub unsafe fn wait_until_true<R: Convert<bool>>(
    condition: *mut Condition,
    guard: *mut Guard,
    mut test: impl FnMut() -> R,
) {
    while !test().convert() {
        wait(condition, guard);
    }
}

/// Gives the last result of the test.
pub unsafe fn wait_for<R: Convert<bool>>(
    condition: *mut Condition,
    guard: *mut Guard,
    limit: impl Time,
    mut test: impl FnMut() -> R,
) -> bool {
    const SECOND: i64 = 1_000_000_000;
    let mut end = core::mem::zeroed::<libc::timespec>();
    libc::clock_gettime(libc::CLOCK_REALTIME, &mut end);
    let nanoseconds = end
        .tv_nsec
        .saturating_add(cast::<Nanoseconds>(limit).count().max(0));
    (end.tv_sec, end.tv_nsec) = (end.tv_sec + nanoseconds / SECOND, nanoseconds % SECOND);
    while !test().convert() {
        if libc::pthread_cond_timedwait(condition.cast(), (*guard).mutex, &end) != 0 {
            return test().convert();
        }
    }
    true
}

/// `std::once_flag`.
#[derive(Clone, Copy)]
pub struct Once {
    mutex: Mutex,
    is_done: bool,
}

impl Default for Once {
    fn default() -> Self {
        Self {
            mutex: MUTEX,
            is_done: false,
        }
    }
}

/// If `action` throws, the next call tries again.
pub unsafe fn call_once<R>(once: *mut Once, action: impl FnOnce() -> R) {
    let _guard = Guard::new(&raw mut (*once).mutex);
    if !(*once).is_done {
        action();
        (*once).is_done = true;
    }
}

//! Choosing, setting up and waiting for devices.

use crate::backend;
use crate::error::{self, report, report_value, require, Error};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub const SCHEDULE_AUTO: i32 = 0;
pub const SCHEDULE_SPIN: i32 = 1;
pub const SCHEDULE_YIELD: i32 = 2;
pub const SCHEDULE_BLOCKING_SYNC: i32 = 4;
pub const SCHEDULE_MASK: i32 = 7;
pub const MAP_HOST: i32 = 8;
pub const KEEP_LOCAL_MEMORY: i32 = 0x10;
pub const FLAGS_MASK: i32 = 0xff;

pub type ComputeMode = u32;
pub const MODE_DEFAULT: ComputeMode = 0;
pub const MODE_EXCLUSIVE: ComputeMode = 1;
pub const MODE_PROHIBITED: ComputeMode = 2;
pub const MODE_EXCLUSIVE_PROCESS: ComputeMode = 3;

pub type Limit = u32;
pub const STACK_SIZE: Limit = 0;
pub const PRINTF_FIFO_SIZE: Limit = 1;
pub const MALLOC_HEAP_SIZE: Limit = 2;
pub const SYNC_DEPTH: Limit = 3;
pub const PENDING_LAUNCH_COUNT: Limit = 4;
pub const MAX_L2_FETCH_GRANULARITY: Limit = 5;
pub const PERSISTING_L2_CACHE_SIZE: Limit = 6;

pub type CachePreference = u32;
pub const PREFER_NONE: CachePreference = 0;
pub const PREFER_SHARED: CachePreference = 1;
pub const PREFER_L1: CachePreference = 2;
pub const PREFER_EQUAL: CachePreference = 3;

pub type BankSize = u32;
pub const BANK_SIZE_DEFAULT: BankSize = 0;
pub const BANK_SIZE_FOUR_BYTES: BankSize = 1;
pub const BANK_SIZE_EIGHT_BYTES: BankSize = 2;

/// The release of CUDA whose runtime this crate stands for.
const RUNTIME_VERSION: i32 = 13000;

// Hints, which change no result. They are kept only to be read back.
static FLAGS: AtomicU32 = AtomicU32::new(0);
static CACHE_PREFERENCE: AtomicU32 = AtomicU32::new(PREFER_NONE);

pub unsafe fn count(count: *mut i32) -> Error {
    if let Some(count) = count.as_mut() {
        *count = 0;
    }
    report_value(count, backend::device_count)
}

pub unsafe fn current(device: *mut i32) -> Error {
    report_value(device, || {
        backend::device_count().map(|_| backend::current_device())
    })
}

pub fn select(device: i32) -> Error {
    report(|| backend::select_device(device).map(|()| backend::allocations::CONTEXT.set(0)))
}

pub fn synchronize() -> Error {
    report(|| crate::stream::captures::check_none_active().and_then(|()| backend::synchronize()))
}

/// Frees all of the current device's memory, and clears a kernel's failure.
pub fn reset() -> Error {
    report(|| {
        crate::memory::forget_device(backend::current_device());
        crate::heap::limited::USED.store(0, Relaxed);
        backend::reset()?;
        error::take_last();
        Ok(())
    })
}

pub unsafe fn driver_version(version: *mut i32) -> Error {
    report_value(version, backend::driver_version)
}

pub unsafe fn runtime_version(version: *mut i32) -> Error {
    report_value(version, || Ok(RUNTIME_VERSION))
}

pub unsafe fn limit(value: *mut usize, limit: Limit) -> Error {
    report_value(value, || {
        require(limit <= PERSISTING_L2_CACHE_SIZE, error::UNSUPPORTED_LIMIT)?;
        backend::limit(limit)
    })
}

pub fn set_limit(limit: Limit, value: usize) -> Error {
    report(|| {
        require(limit <= PERSISTING_L2_CACHE_SIZE, error::UNSUPPORTED_LIMIT)?;
        backend::set_limit(limit, value)
    })
}

/// Host memory can always be mapped.
pub unsafe fn flags(flags: *mut u32) -> Error {
    report_value(flags, || Ok(FLAGS.load(Relaxed) | MAP_HOST as u32))
}

pub fn set_flags(flags: u32) -> Error {
    remember(&FLAGS, flags, FLAGS_MASK as u32)
}

pub unsafe fn cache_preference(preference: *mut CachePreference) -> Error {
    report_value(preference, || Ok(CACHE_PREFERENCE.load(Relaxed)))
}

pub fn set_cache_preference(preference: CachePreference) -> Error {
    remember(&CACHE_PREFERENCE, preference, PREFER_EQUAL)
}

fn remember(setting: &AtomicU32, value: u32, most: u32) -> Error {
    report(|| require(value <= most, error::INVALID_VALUE).map(|()| setting.store(value, Relaxed)))
}

pub unsafe fn bank_size(size: *mut BankSize) -> Error {
    report_value(size, || Ok(BANK_SIZE_FOUR_BYTES))
}

/// Every GPU since Maxwell has banks of four bytes, whatever is asked.
pub fn set_bank_size(size: BankSize) -> Error {
    report(|| require(size <= BANK_SIZE_EIGHT_BYTES, error::INVALID_VALUE))
}

pub unsafe fn can_access_peer(result: *mut i32, device: i32, peer: i32) -> Error {
    report_value(result, || {
        backend::can_access_peer(device, peer).map(i32::from)
    })
}

pub fn enable_peer_access(peer: i32, flags: u32) -> Error {
    report(|| {
        require(flags == 0, error::INVALID_VALUE)?;
        backend::set_peer_access(peer, true)
    })
}

pub fn disable_peer_access(peer: i32) -> Error {
    report(|| backend::set_peer_access(peer, false))
}

/// Stands for a call that changes no result, such as one that starts a profiler.
pub fn accept_hint() -> Error {
    error::SUCCESS
}

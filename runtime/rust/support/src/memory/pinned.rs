//! Host memory that the device can reach.

use super::allocation::{note, obtain_now, release};
use crate::backend;
use crate::backend::allocations::{self, Allocation, Kind};
use crate::error::{self, report, report_value, require, Error, Outcome};
use std::ffi::c_void;

pub const HOST_DEFAULT: i32 = 0;
pub const HOST_PORTABLE: i32 = 1;
pub const HOST_MAPPED: i32 = 2;
pub const HOST_WRITE_COMBINED: i32 = 4;

pub const REGISTER_DEFAULT: i32 = 0;
pub const REGISTER_PORTABLE: i32 = 1;
pub const REGISTER_MAPPED: i32 = 2;
pub const REGISTER_IO_MEMORY: i32 = 4;
pub const REGISTER_READ_ONLY: i32 = 8;

pub unsafe fn allocate_host<T>(result: *mut *mut T, size: usize, flags: u32) -> Error {
    report(|| {
        require(flags < 2 * HOST_WRITE_COMBINED as u32, error::INVALID_VALUE)?;
        obtain_now(result, size, Kind::Pinned, flags)
    })
}

pub unsafe fn free_host(start: *mut c_void) -> Error {
    report(|| {
        if !start.is_null() {
            crate::stream::captures::check_unrepeatable_call()?;
        }
        release(start, &[Kind::Pinned])
    })
}

pub unsafe fn register_host(start: *mut c_void, size: usize, flags: u32) -> Error {
    report(|| {
        let known_flags = flags < 2 * REGISTER_READ_ONLY as u32;
        require(
            !start.is_null() && size > 0 && known_flags,
            error::INVALID_VALUE,
        )?;
        let taken = allocations::overlapping(start, size).is_some();
        require(!taken, error::HOST_MEMORY_ALREADY_REGISTERED)?;
        backend::pin(start, size, flags)?;
        note(start, size, Kind::Registered, flags);
        allocations::give_to_context(start);
        Ok(())
    })
}

pub unsafe fn unregister_host(start: *mut c_void) -> Error {
    report(|| {
        allocations::remove(start, &[Kind::Registered]).ok_or(error::HOST_MEMORY_NOT_REGISTERED)?;
        backend::free(Kind::Registered, start)
    })
}

fn pinned(host: *mut c_void) -> Outcome<Allocation> {
    allocations::containing(host)
        .filter(|found| matches!(found.kind, Kind::Pinned | Kind::Registered))
        .ok_or(error::INVALID_VALUE)
}

/// The address by which kernels reach pinned memory.
pub unsafe fn device_pointer<T>(result: *mut *mut T, host: *mut c_void, flags: u32) -> Error {
    report_value(result, || {
        require(flags == 0, error::INVALID_VALUE)?;
        pinned(host)?;
        Ok(backend::mapped_address(host)?.cast())
    })
}

pub unsafe fn host_flags(flags: *mut u32, host: *mut c_void) -> Error {
    report_value(flags, || Ok(pinned(host)?.flags))
}

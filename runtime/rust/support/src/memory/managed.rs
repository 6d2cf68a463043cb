//! Memory that moves between the host and the device by itself, and hints about where it should be.

use super::allocation::obtain_now;
use crate::backend::allocations::Kind;
use crate::backend::{self, Stream};
use crate::error::{self, report, require, Error, Outcome};
use std::ffi::c_void;

pub const ATTACH_GLOBAL: i32 = 1;
pub const ATTACH_HOST: i32 = 2;
pub const ATTACH_SINGLE: i32 = 4;

pub const CPU_DEVICE: i32 = -1;
pub const INVALID_DEVICE: i32 = -2;

pub type Advice = u32;
pub const SET_READ_MOSTLY: Advice = 1;
pub const UNSET_READ_MOSTLY: Advice = 2;
pub const SET_PREFERRED_LOCATION: Advice = 3;
pub const UNSET_PREFERRED_LOCATION: Advice = 4;
pub const SET_ACCESSED_BY: Advice = 5;
pub const UNSET_ACCESSED_BY: Advice = 6;

pub type LocationKind = u32;
pub const LOCATION_NONE: LocationKind = 0;
pub const LOCATION_DEVICE: LocationKind = 1;
pub const LOCATION_HOST: LocationKind = 2;
pub const LOCATION_HOST_NUMA: LocationKind = 3;
pub const LOCATION_HOST_NUMA_CURRENT: LocationKind = 4;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Location {
    pub kind: LocationKind,
    pub id: i32,
}

impl Location {
    /// The location as a device's number.
    pub fn device(self) -> i32 {
        match self.kind {
            LOCATION_DEVICE => self.id,
            LOCATION_HOST..=LOCATION_HOST_NUMA_CURRENT => CPU_DEVICE,
            _ => INVALID_DEVICE,
        }
    }
}

fn check_device(device: i32) -> Outcome {
    let known = (CPU_DEVICE..backend::device_count()?).contains(&device);
    require(known, error::INVALID_DEVICE)
}

pub unsafe fn allocate_managed<T>(result: *mut *mut T, size: usize, flags: u32) -> Error {
    report(|| {
        require(
            matches!(flags as i32, ATTACH_GLOBAL | ATTACH_HOST),
            error::INVALID_VALUE,
        )?;
        obtain_now(result, size, Kind::Managed, flags)
    })
}

pub unsafe fn prefetch(start: *const c_void, size: usize, device: i32, stream: Stream) -> Error {
    report(|| {
        check_device(device)?;
        crate::stream::captures::check_not_captured(stream)?;
        backend::prefetch(start, size, device, stream)
    })
}

pub unsafe fn prefetch_to(
    start: *const c_void,
    size: usize,
    to: Location,
    flags: u32,
    stream: Stream,
) -> Error {
    match flags {
        0 => prefetch(start, size, to.device(), stream),
        _ => report(|| Err(error::INVALID_VALUE)),
    }
}

pub unsafe fn advise(start: *const c_void, size: usize, advice: Advice, device: i32) -> Error {
    report(|| {
        match advice {
            SET_READ_MOSTLY | UNSET_READ_MOSTLY | UNSET_PREFERRED_LOCATION => {}
            SET_PREFERRED_LOCATION | SET_ACCESSED_BY | UNSET_ACCESSED_BY => check_device(device)?,
            _ => return Err(error::INVALID_VALUE),
        }
        backend::advise(start, size, advice, device)
    })
}

pub unsafe fn attach(stream: Stream, start: *const c_void, size: usize, flags: u32) -> Error {
    report(|| backend::attach(stream, start, size, flags))
}

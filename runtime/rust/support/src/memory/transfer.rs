//! Copying and filling.

use crate::backend::allocations::check_range;
use crate::backend::{self, Order, Rows, Stream};
use crate::error::{self, report, require, Error, Outcome};
use crate::stream::captures::submit;
use crate::stream::operation::{FillParameters, RowCopy, COPY, FILL};
use std::ffi::c_void;

pub type Direction = u32;
pub const HOST_TO_HOST: Direction = 0;
pub const HOST_TO_DEVICE: Direction = 1;
pub const DEVICE_TO_HOST: Direction = 2;
pub const DEVICE_TO_DEVICE: Direction = 3;
pub const ANY_DIRECTION: Direction = 4;

fn one_row(start: *mut c_void, pitch: usize) -> Rows {
    Rows { start, pitch }
}

#[doc(hidden)]
pub unsafe fn checked_copy(
    to: *mut c_void,
    from: *const c_void,
    size: usize,
    direction: Direction,
    order: Order,
) -> Outcome {
    require(direction <= ANY_DIRECTION, error::INVALID_MEMCPY_DIRECTION)?;
    if size == 0 {
        return Ok(());
    }
    check_range(to, size)?;
    check_range(from, size)?;
    let copy = RowCopy {
        to: one_row(to, size),
        from: one_row(from.cast_mut(), size),
        width: size,
        count: 1,
        direction,
    };
    submit(order, COPY, copy, move |order| {
        backend::copy(to, from, size, order)
    })
}

unsafe fn checked_fill(to: *mut c_void, byte: i32, size: usize, order: Order) -> Outcome {
    if size == 0 {
        return Ok(());
    }
    check_range(to, size)?;
    let fill = FillParameters::of_bytes(one_row(to, size), byte as u8, size, 1);
    submit(order, FILL, fill, move |order| {
        backend::fill(to, byte as u8, size, order)
    })
}

pub unsafe fn copy<T, U>(to: *mut T, from: *const U, size: usize, direction: Direction) -> Error {
    report(|| checked_copy(to.cast(), from.cast(), size, direction, Order::Now))
}

/// Copies from the host to the device.
pub unsafe fn upload<T, U>(to: *mut T, from: *const U, size: usize) -> Error {
    copy(to, from, size, HOST_TO_DEVICE)
}

/// Copies from the device to the host.
pub unsafe fn download<T, U>(to: *mut T, from: *const U, size: usize) -> Error {
    copy(to, from, size, DEVICE_TO_HOST)
}

pub unsafe fn copy_async<T, U>(
    to: *mut T,
    from: *const U,
    size: usize,
    direction: Direction,
    stream: Stream,
) -> Error {
    report(|| checked_copy(to.cast(), from.cast(), size, direction, Order::In(stream)))
}

pub unsafe fn fill<T>(to: *mut T, byte: i32, size: usize) -> Error {
    report(|| checked_fill(to.cast(), byte, size, Order::Now))
}

pub unsafe fn fill_async<T>(to: *mut T, byte: i32, size: usize, stream: Stream) -> Error {
    report(|| checked_fill(to.cast(), byte, size, Order::In(stream)))
}

fn check_devices(devices: [i32; 2]) -> Outcome {
    let known = 0..backend::device_count()?;
    require(
        devices.iter().all(|device| known.contains(device)),
        error::INVALID_DEVICE,
    )
}

pub unsafe fn copy_peer(
    to: *mut c_void,
    to_device: i32,
    from: *const c_void,
    from_device: i32,
    size: usize,
) -> Error {
    report(|| {
        check_devices([to_device, from_device])?;
        checked_copy(to, from, size, DEVICE_TO_DEVICE, Order::Now)
    })
}

pub unsafe fn copy_peer_async(
    to: *mut c_void,
    to_device: i32,
    from: *const c_void,
    from_device: i32,
    size: usize,
    stream: Stream,
) -> Error {
    report(|| {
        check_devices([to_device, from_device])?;
        checked_copy(to, from, size, DEVICE_TO_DEVICE, Order::In(stream))
    })
}

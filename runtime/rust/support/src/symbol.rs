//! Reaching a device variable from the host. A symbol is the address of the variable's static.

use crate::backend::{self, Order, Stream};
use crate::definition::find_variable;
use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::memory::{checked_copy, Direction, DEVICE_TO_HOST, HOST_TO_DEVICE, HOST_TO_HOST};
use std::ffi::c_void;

fn locate(symbol: *const c_void, size: usize, offset: usize) -> Outcome<*mut c_void> {
    let (variable, whole) = find_variable(symbol)?;
    require(
        offset <= whole && size <= whole - offset,
        error::INVALID_VALUE,
    )?;
    Ok(backend::variable_address(variable)?.wrapping_byte_add(offset))
}

pub unsafe fn address(result: *mut *mut c_void, symbol: *const c_void) -> Error {
    report_value(result, || locate(symbol, 0, 0))
}

pub unsafe fn size(result: *mut usize, symbol: *const c_void) -> Error {
    report_value(result, || Ok(find_variable(symbol)?.1))
}

unsafe fn write(
    symbol: *const c_void,
    from: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
    order: Order,
) -> Outcome {
    let to_host = matches!(direction, HOST_TO_HOST | DEVICE_TO_HOST);
    require(!to_host, error::INVALID_MEMCPY_DIRECTION)?;
    checked_copy(locate(symbol, size, offset)?, from, size, direction, order)
}

unsafe fn read(
    to: *mut c_void,
    symbol: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
    order: Order,
) -> Outcome {
    let from_host = matches!(direction, HOST_TO_HOST | HOST_TO_DEVICE);
    require(!from_host, error::INVALID_MEMCPY_DIRECTION)?;
    checked_copy(to, locate(symbol, size, offset)?, size, direction, order)
}

pub unsafe fn copy_to(
    symbol: *const c_void,
    from: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
) -> Error {
    report(|| write(symbol, from, size, offset, direction, Order::Now))
}

pub unsafe fn copy_to_async(
    symbol: *const c_void,
    from: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
    stream: Stream,
) -> Error {
    report(|| write(symbol, from, size, offset, direction, Order::In(stream)))
}

pub unsafe fn copy_from(
    to: *mut c_void,
    symbol: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
) -> Error {
    report(|| read(to, symbol, size, offset, direction, Order::Now))
}

pub unsafe fn copy_from_async(
    to: *mut c_void,
    symbol: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
    stream: Stream,
) -> Error {
    report(|| read(to, symbol, size, offset, direction, Order::In(stream)))
}

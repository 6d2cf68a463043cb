//! Allocating, copying and filling pitched arrays.

use super::{Extent, Pointer, Position, TexelArray};
use crate::backend::allocations::{check_range, containing};
use crate::backend::{Order, Rows, Stream};
use crate::error::{self, report, require, Error, Outcome};
use crate::memory::{self, Direction, ANY_DIRECTION};
use std::ffi::c_void;

const PITCH_ALIGNMENT: usize = 512;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct Copy3d {
    pub srcArray: *mut TexelArray,
    pub srcPos: Position,
    pub srcPtr: Pointer,
    pub dstArray: *mut TexelArray,
    pub dstPos: Position,
    pub dstPtr: Pointer,
    pub extent: Extent,
    pub kind: Direction,
}

pub unsafe fn allocate_2d<T>(
    result: *mut *mut T,
    pitch: *mut usize,
    width: usize,
    height: usize,
) -> Error {
    if pitch.is_null() {
        return report(|| Err(error::INVALID_VALUE));
    }
    *pitch = width
        .checked_next_multiple_of(PITCH_ALIGNMENT)
        .unwrap_or(usize::MAX);
    memory::allocate(result, height.saturating_mul(*pitch))
}

pub unsafe fn allocate_3d(result: *mut Pointer, extent: Extent) -> Error {
    let Some(result) = result.as_mut() else {
        return report(|| Err(error::INVALID_VALUE));
    };
    (result.xsize, result.ysize) = (extent.width, extent.height);
    let rows = extent.height.saturating_mul(extent.depth);
    allocate_2d(&mut result.ptr, &mut result.pitch, extent.width, rows)
}

fn rows(start: *const c_void, pitch: usize) -> Rows {
    Rows {
        start: start.cast_mut(),
        pitch,
    }
}

fn check_rows(rows: Rows, width: usize, count: usize) -> Outcome {
    require(width <= rows.pitch, error::INVALID_PITCH_VALUE)?;
    check_range(
        rows.start,
        rows.pitch.saturating_mul(count - 1).saturating_add(width),
    )
}

unsafe fn copy_rows(
    to: Rows,
    from: Rows,
    width: usize,
    count: usize,
    direction: Direction,
    order: Order,
) -> Outcome {
    require(direction <= ANY_DIRECTION, error::INVALID_MEMCPY_DIRECTION)?;
    if width == 0 || count == 0 {
        return Ok(());
    }
    check_rows(to, width, count)?;
    check_rows(from, width, count)?;
    crate::stream::rows::copy(to, from, width, count, direction, order)
}

unsafe fn fill_rows(to: Rows, byte: i32, width: usize, count: usize, order: Order) -> Outcome {
    if width == 0 || count == 0 {
        return Ok(());
    }
    check_rows(to, width, count).map_err(|_| error::INVALID_VALUE)?;
    crate::stream::rows::fill(to, byte as u8, width, count, order)
}

/// The rows of the `depth`th slice from a corner.
fn slice(array: Pointer, corner: Position, depth: usize) -> Rows {
    let row = (corner.z + depth) * array.ysize + corner.y;
    rows(
        array.ptr.wrapping_byte_add(row * array.pitch + corner.x),
        array.pitch,
    )
}

/// One side of a copy of `size` bytes. A position in an array counts texels.
fn side(
    array: Option<&TexelArray>,
    memory: Pointer,
    corner: Position,
    size: Extent,
) -> Outcome<(Pointer, Position)> {
    let Some(array) = array else {
        return Ok((memory, corner));
    };
    let x = corner.x * array.bytes_per_texel;
    let whole = array.memory;
    let fits = x + size.width <= whole.xsize && corner.y + size.height <= whole.ysize;
    // Each slice is checked by itself, and one beyond the last may lie in other memory.
    let rows = (corner.z + size.depth) * whole.ysize;
    check_range(whole.ptr, rows * whole.pitch)?;
    require(fits && memory.ptr.is_null(), error::INVALID_VALUE)?;
    Ok((whole, Position { x, ..corner }))
}

unsafe fn copy_slices(copy: *const Copy3d, order: Order) -> Outcome {
    let copy = copy.as_ref().ok_or(error::INVALID_VALUE)?;
    let (to_array, from_array) = (copy.dstArray.as_ref(), copy.srcArray.as_ref());
    let mut size = copy.extent;
    size.width *= from_array.or(to_array).map_or(1, |a| a.bytes_per_texel);
    let (to, to_corner) = side(to_array, copy.dstPtr, copy.dstPos, size)?;
    let (from, from_corner) = side(from_array, copy.srcPtr, copy.srcPos, size)?;
    (0..size.depth).try_for_each(|z| {
        let (to, from) = (slice(to, to_corner, z), slice(from, from_corner, z));
        copy_rows(to, from, size.width, size.height, copy.kind, order)
    })
}

unsafe fn fill_slices(to: Pointer, byte: i32, extent: Extent, order: Order) -> Outcome {
    (0..extent.depth).try_for_each(|z| {
        let to = slice(to, Position::default(), z);
        containing(to.start).ok_or(error::INVALID_VALUE)?;
        fill_rows(to, byte, extent.width, extent.height, order)
    })
}

pub unsafe fn copy_2d(
    to: *mut c_void,
    to_pitch: usize,
    from: *const c_void,
    from_pitch: usize,
    width: usize,
    height: usize,
    direction: Direction,
) -> Error {
    let (to, from) = (rows(to, to_pitch), rows(from, from_pitch));
    report(|| copy_rows(to, from, width, height, direction, Order::Now))
}

#[allow(clippy::too_many_arguments)]
pub unsafe fn copy_2d_async(
    to: *mut c_void,
    to_pitch: usize,
    from: *const c_void,
    from_pitch: usize,
    width: usize,
    height: usize,
    direction: Direction,
    stream: Stream,
) -> Error {
    let (to, from) = (rows(to, to_pitch), rows(from, from_pitch));
    report(|| copy_rows(to, from, width, height, direction, Order::In(stream)))
}

pub unsafe fn fill_2d(
    to: *mut c_void,
    pitch: usize,
    byte: i32,
    width: usize,
    height: usize,
) -> Error {
    report(|| fill_rows(rows(to, pitch), byte, width, height, Order::Now))
}

pub unsafe fn fill_2d_async(
    to: *mut c_void,
    pitch: usize,
    byte: i32,
    width: usize,
    height: usize,
    stream: Stream,
) -> Error {
    report(|| fill_rows(rows(to, pitch), byte, width, height, Order::In(stream)))
}

pub unsafe fn copy_3d(copy: *const Copy3d) -> Error {
    report(|| copy_slices(copy, Order::Now))
}

pub unsafe fn copy_3d_async(copy: *const Copy3d, stream: Stream) -> Error {
    report(|| copy_slices(copy, Order::In(stream)))
}

/// Safe, since it refuses memory that the runtime did not allocate.
pub fn fill_3d(to: Pointer, byte: i32, extent: Extent) -> Error {
    report(|| unsafe { fill_slices(to, byte, extent, Order::Now) })
}

pub unsafe fn fill_3d_async(to: Pointer, byte: i32, extent: Extent, stream: Stream) -> Error {
    report(|| fill_slices(to, byte, extent, Order::In(stream)))
}

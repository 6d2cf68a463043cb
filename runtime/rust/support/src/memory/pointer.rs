//! Telling what kind of memory a pointer leads to.

use super::managed::INVALID_DEVICE;
use crate::backend;
use crate::backend::allocations::{self, Kind};
use crate::error::{report_value, Error};
use std::ffi::c_void;
use std::ptr::null_mut;

pub type MemoryKind = u32;
pub const UNREGISTERED: MemoryKind = 0;
pub const HOST: MemoryKind = 1;
pub const DEVICE: MemoryKind = 2;
pub const MANAGED: MemoryKind = 3;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct PointerAttributes {
    pub kind: MemoryKind,
    pub device: i32,
    pub devicePointer: *mut c_void,
    pub hostPointer: *mut c_void,
    pub memoryType: MemoryKind,
    pub isManaged: i32,
    pub reserved: [i64; 7],
}

pub unsafe fn pointer_attributes(result: *mut PointerAttributes, pointer: *const c_void) -> Error {
    report_value(result, || {
        let pointer = pointer.cast_mut();
        let found = allocations::containing(pointer);
        let (kind, on_device, on_host) = match found.map(|found| found.kind) {
            None => (UNREGISTERED, null_mut(), pointer),
            Some(Kind::Device) => (DEVICE, pointer, null_mut()),
            Some(Kind::Managed) => (MANAGED, pointer, pointer),
            Some(_) => (HOST, backend::mapped_address(pointer)?, pointer),
        };
        Ok(PointerAttributes {
            kind,
            device: found.map_or(INVALID_DEVICE, |found| found.device),
            devicePointer: on_device,
            hostPointer: on_host,
            memoryType: kind.min(DEVICE),
            isManaged: (kind == MANAGED).into(),
            reserved: [0; 7],
        })
    })
}

//! What the driver knows about devices.

use super::check;
use super::context::{context_handle, device_count, device_handle};
use crate::attribute::Attribute;
use crate::error::{self, Error, Outcome};
use cust::device::Device;
use cust::sys;
use std::mem::transmute;

/// The driver itself repeats a kernel's failure in every later call.
pub fn kernel_failure() -> Option<Error> {
    None
}

pub fn synchronize() -> Outcome {
    unsafe { driver!(cuCtxSynchronize()) }
}

pub fn driver_version() -> Outcome<i32> {
    let mut version = 0;
    check(unsafe { sys::cuDriverGetVersion(&mut version) }).map(|()| version)
}

fn ask<T>(device: i32, question: fn(Device) -> cust::error::CudaResult<T>) -> Outcome<T> {
    device_count()?;
    let answer = Device::get_device(device as u32).and_then(question);
    answer.map_err(|_| error::INVALID_DEVICE)
}

pub fn device_name(device: i32) -> Outcome<String> {
    ask(device, Device::name)
}

pub fn total_memory(device: i32) -> Outcome<usize> {
    ask(device, Device::total_memory)
}

pub fn device_uuid(device: i32) -> Outcome<[i8; 16]> {
    let mut uuid = sys::CUuuid { bytes: [0; 16] };
    check(unsafe { sys::cuDeviceGetUuid(&mut uuid, device_handle(device)?) })?;
    Ok(uuid.bytes.map(|byte| byte as _))
}

/// The driver numbers its attributes as the runtime does. Those that are newer than cust read as 0.
pub fn attribute(attribute: Attribute, device: i32) -> Outcome<i32> {
    let device = device_handle(device)?;
    let mut value = 0;
    if (1..sys::CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX as u32).contains(&attribute) {
        let attribute = unsafe { transmute::<u32, sys::CUdevice_attribute>(attribute) };
        check(unsafe { sys::cuDeviceGetAttribute(&mut value, attribute, device) })?;
    }
    Ok(value)
}

const LIMITS: [sys::CUlimit; 7] = [
    sys::CUlimit::CU_LIMIT_STACK_SIZE,
    sys::CUlimit::CU_LIMIT_PRINTF_FIFO_SIZE,
    sys::CUlimit::CU_LIMIT_MALLOC_HEAP_SIZE,
    sys::CUlimit::CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH,
    sys::CUlimit::CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT,
    sys::CUlimit::CU_LIMIT_MAX_L2_FETCH_GRANULARITY,
    sys::CUlimit::CU_LIMIT_PERSISTING_L2_CACHE_SIZE,
];

pub fn limit(limit: u32) -> Outcome<usize> {
    unsafe { query!(cuCtxGetLimit(LIMITS[limit as usize])) }
}

pub fn set_limit(limit: u32, value: usize) -> Outcome {
    unsafe { driver!(cuCtxSetLimit(LIMITS[limit as usize], value)) }
}

pub fn can_access_peer(device: i32, peer: i32) -> Outcome<bool> {
    let (device, peer) = (device_handle(device)?, device_handle(peer)?);
    Ok(unsafe { query!(cuDeviceCanAccessPeer(device, peer)) }? != 0)
}

pub fn set_peer_access(peer: i32, enabled: bool) -> Outcome {
    let peer = context_handle(peer)?;
    if enabled {
        unsafe { driver!(cuCtxEnablePeerAccess(peer, 0)) }
    } else {
        unsafe { driver!(cuCtxDisablePeerAccess(peer)) }
    }
}

//! What a launch or a stream may be told. Only `cooperative` has an effect.

use crate::backend::Stream;
use crate::dim3::Dim3;
use crate::error::{self, report, require, Error};
use crate::launching;
use std::ffi::c_void;

pub type AccessProperty = u32;
pub const ACCESS_NORMAL: AccessProperty = 0;
pub const ACCESS_STREAMING: AccessProperty = 1;
pub const ACCESS_PERSISTING: AccessProperty = 2;

pub type WaitingPolicy = u32;
pub const WAIT_AUTOMATICALLY: WaitingPolicy = 1;
pub const WAIT_SPINNING: WaitingPolicy = 2;
pub const WAIT_YIELDING: WaitingPolicy = 3;
pub const WAIT_BLOCKING: WaitingPolicy = 4;

pub type Id = u32;
pub const IGNORED: Id = 0;
pub const ACCESS_WINDOW: Id = 1;
pub const COOPERATIVE: Id = 2;
pub const WAITING_POLICY: Id = 3;
pub const MAY_START_EARLY: Id = 6;
pub const PRIORITY: Id = 8;
pub const CARVEOUT: Id = 14;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct AccessWindow {
    pub base_ptr: *mut c_void,
    pub num_bytes: usize,
    pub hitRatio: f32,
    pub hitProp: AccessProperty,
    pub missProp: AccessProperty,
}

#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_snake_case)]
pub union Value {
    pub pad: [i8; 64],
    pub accessPolicyWindow: AccessWindow,
    pub cooperative: i32,
    pub syncPolicy: WaitingPolicy,
    pub programmaticStreamSerializationAllowed: i32,
    pub priority: i32,
    pub sharedMemCarveout: u32,
}

impl Default for Value {
    fn default() -> Self {
        Self { pad: [0; 64] }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Attribute {
    pub id: Id,
    pub pad: [i8; 4],
    pub val: Value,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct Launch {
    pub gridDim: Dim3,
    pub blockDim: Dim3,
    pub dynamicSmemBytes: usize,
    pub stream: Stream,
    pub attrs: *mut Attribute,
    pub numAttrs: u32,
}

impl Launch {
    /// As C++ constructs it, with sizes of one.
    pub fn constructed() -> Self {
        Self {
            gridDim: Dim3::new(1, 1, 1),
            blockDim: Dim3::new(1, 1, 1),
            ..Self::default()
        }
    }
}

/// Launches the kernel at an address, with an array of the addresses of its arguments.
pub unsafe fn launch(
    launch: *const Launch,
    kernel: *const c_void,
    arguments: *mut *mut c_void,
) -> Error {
    let has_list = |own: &&Launch| own.numAttrs == 0 || !own.attrs.is_null();
    let Some(own) = launch.as_ref().filter(has_list) else {
        return report(|| Err(error::INVALID_VALUE));
    };
    let mut attributes = (0..own.numAttrs as usize).map(|index| &*own.attrs.add(index));
    let start = if attributes.any(|each| each.id == COOPERATIVE && each.val.cooperative != 0) {
        launching::cooperative
    } else {
        launching::by_address
    };
    let (grid, block) = (own.gridDim, own.blockDim);
    start(
        kernel,
        grid,
        block,
        arguments,
        own.dynamicSmemBytes,
        own.stream,
    )
}

pub fn hint_stream(_: Stream, _: Id, value: *const Value) -> Error {
    report(|| require(!value.is_null(), error::INVALID_VALUE))
}

//! A kernel's attributes and settings.

use crate::backend;
use crate::definition::find_kernel;
use crate::error::{self, report, report_value, require, Error};
use std::ffi::c_void;

pub type Setting = u32;
pub const MAX_DYNAMIC_SHARED_BYTES: Setting = 8;
pub const PREFERRED_CARVEOUT: Setting = 9;

pub type Carveout = i32;
pub const CARVEOUT_DEFAULT: Carveout = -1;
pub const CARVEOUT_MAX_L1: Carveout = 0;
pub const CARVEOUT_MAX_SHARED: Carveout = 100;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct KernelAttributes {
    pub sharedSizeBytes: usize,
    pub constSizeBytes: usize,
    pub localSizeBytes: usize,
    pub maxThreadsPerBlock: i32,
    pub numRegs: i32,
    pub ptxVersion: i32,
    pub binaryVersion: i32,
    pub cacheModeCA: i32,
    pub maxDynamicSharedSizeBytes: i32,
    pub preferredShmemCarveout: i32,
    pub clusterDimMustBeSet: i32,
    pub requiredClusterWidth: i32,
    pub requiredClusterHeight: i32,
    pub requiredClusterDepth: i32,
    pub clusterSchedulingPolicyPreference: i32,
    pub nonPortableClusterSizeAllowed: i32,
    pub reserved: [i32; 16],
}

pub unsafe fn attributes(result: *mut KernelAttributes, kernel: *const c_void) -> Error {
    report_value(result, || {
        let facts = backend::kernel_facts(find_kernel(kernel)?)?;
        Ok(KernelAttributes {
            sharedSizeBytes: facts.shared_bytes as usize,
            constSizeBytes: facts.constant_bytes as usize,
            localSizeBytes: facts.local_bytes as usize,
            maxThreadsPerBlock: facts.most_threads,
            numRegs: facts.registers,
            ptxVersion: facts.ptx_version,
            binaryVersion: facts.binary_version,
            maxDynamicSharedSizeBytes: facts.dynamic_shared_limit,
            preferredShmemCarveout: CARVEOUT_DEFAULT,
            ..KernelAttributes::default()
        })
    })
}

pub unsafe fn set(kernel: *const c_void, setting: Setting, value: i32) -> Error {
    report(|| {
        let kernel = find_kernel(kernel)?;
        match (setting, value) {
            (MAX_DYNAMIC_SHARED_BYTES, 0..) => {
                backend::set_dynamic_shared_limit(kernel, value as usize)
            }
            (PREFERRED_CARVEOUT, CARVEOUT_DEFAULT..=CARVEOUT_MAX_SHARED) => Ok(()),
            _ => Err(error::INVALID_VALUE),
        }
    })
}

/// Accepts a cache preference or a bank size, and leaves the choice to the device.
pub unsafe fn hint(kernel: *const c_void, preference: u32) -> Error {
    report(|| {
        find_kernel(kernel)?;
        require(
            preference <= crate::device::PREFER_EQUAL,
            error::INVALID_VALUE,
        )
    })
}

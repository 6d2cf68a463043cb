//! The kernels and variables of the program's PTX.

use super::check;
use super::context::resolve;
use crate::backend::KernelFacts;
use crate::definition::{Kernel, Symbol};
use crate::error::{self, Outcome};
use crate::launching::Configuration;
use cust::sys::{self, CUfunction_attribute::*};
use std::ffi::c_void;
use std::ptr::null_mut;

fn function(kernel: &Kernel) -> Outcome<sys::CUfunction> {
    let found = resolve(&kernel.symbol, |module, name| {
        let mut function = null_mut();
        check(unsafe { sys::cuModuleGetFunction(&mut function, module, name) })?;
        Ok(function.cast())
    });
    Ok(found?.cast())
}

pub fn variable_address(variable: &'static Symbol) -> Outcome<*mut c_void> {
    resolve(variable, |module, name| {
        let mut address = 0;
        check(unsafe { sys::cuModuleGetGlobal_v2(&mut address, null_mut(), module, name) })?;
        Ok(address as *mut c_void)
    })
}

pub unsafe fn launch(
    kernel: &'static Kernel,
    configuration: &Configuration,
    arguments: &[(*const c_void, usize)],
    _thread_loop: &dyn Fn(),
) -> Outcome {
    let function = function(kernel)?;
    let Configuration { grid, block, .. } = *configuration;
    let shared = u32::try_from(configuration.shared_bytes).map_err(|_| error::INVALID_VALUE)?;
    let stream = configuration.stream.cast();
    // rustc gives an entry no parameter for an empty type.
    let mut addresses: Vec<*mut c_void> = arguments
        .iter()
        .filter(|(_, size)| *size > 0)
        .map(|(address, _)| address.cast_mut())
        .collect();
    let addresses = if addresses.is_empty() {
        null_mut()
    } else {
        addresses.as_mut_ptr()
    };
    check(if configuration.cooperative {
        sys::cuLaunchCooperativeKernel(
            function, grid.x, grid.y, grid.z, block.x, block.y, block.z, shared, stream, addresses,
        )
    } else {
        let extra = null_mut();
        sys::cuLaunchKernel(
            function, grid.x, grid.y, grid.z, block.x, block.y, block.z, shared, stream, addresses,
            extra,
        )
    })
}

pub fn kernel_facts(kernel: &'static Kernel) -> Outcome<KernelFacts> {
    let function = function(kernel)?;
    let fact = |attribute| unsafe { query!(cuFuncGetAttribute(attribute, function)) };
    Ok(KernelFacts {
        most_threads: fact(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
        shared_bytes: fact(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)?,
        constant_bytes: fact(CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES)?,
        local_bytes: fact(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)?,
        registers: fact(CU_FUNC_ATTRIBUTE_NUM_REGS)?,
        ptx_version: fact(CU_FUNC_ATTRIBUTE_PTX_VERSION)?,
        binary_version: fact(CU_FUNC_ATTRIBUTE_BINARY_VERSION)?,
        dynamic_shared_limit: fact(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)?,
    })
}

pub fn set_dynamic_shared_limit(kernel: &'static Kernel, bytes: usize) -> Outcome {
    let (function, attribute) = (
        function(kernel)?,
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
    );
    unsafe { driver!(cuFuncSetAttribute(function, attribute, bytes as i32)) }
}

pub fn active_blocks(kernel: &'static Kernel, threads: u32, shared_bytes: usize) -> Outcome<i32> {
    let (function, threads) = (function(kernel)?, threads as i32);
    unsafe {
        query!(cuOccupancyMaxActiveBlocksPerMultiprocessor(
            function,
            threads,
            shared_bytes
        ))
    }
}

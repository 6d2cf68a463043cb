//! Each device's primary context, and the program's module in it. Both are made at their first use.

use super::check;
use crate::definition::Symbol;
use crate::error::{self, Outcome};
use cust::sys;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{c_char, c_void, CStr};
use std::ptr::null_mut;
use std::sync::{LazyLock, Mutex};

struct Context {
    handle: sys::CUcontext,
    module: sys::CUmodule,
    /// The functions and variables found so far, by their addresses on the host.
    symbols: BTreeMap<usize, *mut c_void>,
    /// Null until it is first used.
    cublas: *mut c_void,
}

// The driver's handles work on any thread.
unsafe impl Send for Context {}

static CONTEXTS: Mutex<BTreeMap<i32, Context>> = Mutex::new(BTreeMap::new());

thread_local!(static DEVICE: Cell<i32> = const { Cell::new(0) });

pub fn device_count() -> Outcome<i32> {
    static COUNT: LazyLock<Outcome<i32>> = LazyLock::new(|| {
        // cust::init would turn "no device" and "stub library" into its own kinds of error.
        check(unsafe { sys::cuInit(0) })?;
        let count = cust::device::Device::num_devices().map_err(|_| error::INITIALIZATION_ERROR)?;
        Ok(count as i32)
    });
    *COUNT
}

pub(super) fn device_handle(device: i32) -> Outcome<sys::CUdevice> {
    device_count()?;
    let found = cust::device::Device::get_device(device as u32);
    Ok(found.map_err(|_| error::INVALID_DEVICE)?.as_raw())
}

pub fn current_device() -> i32 {
    DEVICE.get()
}

pub fn select_device(device: i32) -> Outcome {
    context_handle(device)?;
    DEVICE.set(device);
    Ok(())
}

fn with_context<T>(device: i32, work: impl FnOnce(&mut Context) -> Outcome<T>) -> Outcome<T> {
    let mut contexts = CONTEXTS.lock().unwrap();
    if let Some(context) = contexts.get_mut(&device) {
        return work(context);
    }
    let mut handle = null_mut();
    check(unsafe { sys::cuDevicePrimaryCtxRetain(&mut handle, device_handle(device)?) })?;
    work(contexts.entry(device).or_insert(Context {
        handle,
        module: null_mut(),
        symbols: BTreeMap::new(),
        cublas: null_mut(),
    }))
}

pub(super) fn context_handle(device: i32) -> Outcome<sys::CUcontext> {
    with_context(device, |context| Ok(context.handle))
}

pub(super) fn device_of(handle: sys::CUcontext) -> Outcome<i32> {
    let contexts = CONTEXTS.lock().unwrap();
    let found = contexts
        .iter()
        .find(|(_, context)| context.handle == handle);
    Ok(*found.ok_or(error::INVALID_RESOURCE_HANDLE)?.0)
}

/// Makes the current device's context the calling thread's.
pub(super) fn bind() -> Outcome {
    check(unsafe { sys::cuCtxSetCurrent(context_handle(DEVICE.get())?) })
}

/// Lends the current device's handle to one thread at a time. A reset forgets it.
pub fn with_cublas_handle<T>(work: impl FnOnce(&mut *mut c_void) -> T) -> Outcome<T> {
    bind()?;
    with_context(DEVICE.get(), |context| Ok(work(&mut context.cublas)))
}

pub fn reset() -> Outcome {
    let device = device_handle(DEVICE.get())?;
    if let Some(context) = CONTEXTS.lock().unwrap().remove(&DEVICE.get()) {
        // Work that is under way may still have something to print.
        unsafe {
            sys::cuCtxSetCurrent(context.handle);
            sys::cuCtxSynchronize();
            check(sys::cuDevicePrimaryCtxRelease_v2(device))?;
        }
    }
    check(unsafe { sys::cuDevicePrimaryCtxReset_v2(device) })
}

/// The symbol's handle on the current device. `look_up` finds it in the module the first time.
pub(super) fn resolve(
    symbol: &Symbol,
    look_up: impl FnOnce(sys::CUmodule, *const c_char) -> Outcome<*mut c_void>,
) -> Outcome<*mut c_void> {
    bind()?;
    with_context(DEVICE.get(), |context| {
        if let Some(&known) = context.symbols.get(&symbol.address.addr()) {
            return Ok(known);
        }
        if context.module.is_null() {
            context.module = load(symbol.module)?;
        }
        let found = look_up(context.module, symbol.name.as_ptr())?;
        context.symbols.insert(symbol.address.addr(), found);
        Ok(found)
    })
}

fn load(ptx: &[u8]) -> Outcome<sys::CUmodule> {
    let mut log = [0u8; 4096];
    let mut options = [
        sys::CUjit_option::CU_JIT_ERROR_LOG_BUFFER,
        sys::CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
    ];
    let mut values = [log.as_mut_ptr().cast(), log.len() as *mut c_void];
    let mut module = null_mut();
    let loaded = check(unsafe {
        sys::cuModuleLoadDataEx(
            &mut module,
            ptx.as_ptr().cast(),
            options.len() as u32,
            options.as_mut_ptr(),
            values.as_mut_ptr(),
        )
    });
    if loaded.is_err() {
        let reason = CStr::from_bytes_until_nul(&log).unwrap_or_default();
        eprintln!(
            "decuda: the driver cannot load the kernels. {}",
            reason.to_string_lossy()
        );
    }
    loaded.map(|()| module)
}

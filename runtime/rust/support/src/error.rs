//! Error codes, and the last one that a host thread met.

mod codes;

pub use codes::*;
use core::ffi::c_char;

pub type Error = u32;

/// What the back ends return.
#[doc(hidden)]
pub type Outcome<T = ()> = Result<T, Error>;

#[inline]
pub fn name(code: Error) -> *const c_char {
    codes::name(code)
        .unwrap_or(c"unrecognized error code")
        .as_ptr()
}

/// What CUDA prints for the codes that this crate returns and the commonest others. The rest give
/// their names.
#[inline]
pub fn description(code: Error) -> *const c_char {
    let text = match code {
        SUCCESS => c"no error",
        INVALID_VALUE => c"invalid argument",
        MEMORY_ALLOCATION => c"out of memory",
        INITIALIZATION_ERROR => c"initialization error",
        RUNTIME_UNLOADING => c"driver shutting down",
        INVALID_CONFIGURATION => c"invalid configuration argument",
        INVALID_PITCH_VALUE => c"invalid pitch argument",
        INVALID_SYMBOL => c"invalid device symbol",
        INVALID_DEVICE_POINTER => c"invalid device pointer",
        INVALID_TEXTURE => c"invalid texture reference",
        INVALID_CHANNEL_DESCRIPTOR => c"invalid channel descriptor",
        INVALID_FILTER_SETTING => c"linear filtering not supported for non-float type",
        INVALID_SURFACE => c"invalid surface reference",
        INVALID_MEMCPY_DIRECTION => c"invalid copy direction for memcpy",
        STUB_LIBRARY => c"CUDA driver is a stub library",
        INSUFFICIENT_DRIVER => c"CUDA driver version is insufficient for CUDA runtime version",
        DEVICES_UNAVAILABLE => c"CUDA-capable device(s) is/are busy or unavailable",
        MISSING_CONFIGURATION => c"__global__ function call is not configured",
        INVALID_DEVICE_FUNCTION => c"invalid device function",
        NO_DEVICE => c"no CUDA-capable device is detected",
        INVALID_DEVICE => c"invalid device ordinal",
        NO_KERNEL_IMAGE_FOR_DEVICE => c"no kernel image is available for execution on the device",
        UNSUPPORTED_LIMIT => c"limit is not supported on this architecture",
        PEER_ACCESS_UNSUPPORTED => c"peer access is not supported between these two devices",
        INVALID_PTX => c"a PTX JIT compilation failed",
        UNSUPPORTED_PTX_VERSION => c"the provided PTX was compiled with an unsupported toolchain.",
        INVALID_RESOURCE_HANDLE => c"invalid resource handle",
        SYMBOL_NOT_FOUND => c"named symbol not found",
        NOT_READY => c"device not ready",
        ILLEGAL_ADDRESS => c"an illegal memory access was encountered",
        LAUNCH_OUT_OF_RESOURCES => c"too many resources requested for launch",
        LAUNCH_TIMEOUT => c"the launch timed out and was terminated",
        PEER_ACCESS_ALREADY_ENABLED => c"peer access is already enabled",
        PEER_ACCESS_NOT_ENABLED => c"peer access has not been enabled",
        ASSERT => c"device-side assert triggered",
        HOST_MEMORY_ALREADY_REGISTERED => {
            c"part or all of the requested memory range is already mapped"
        }
        HOST_MEMORY_NOT_REGISTERED => c"pointer does not correspond to a registered memory region",
        ILLEGAL_INSTRUCTION => c"an illegal instruction was encountered",
        MISALIGNED_ADDRESS => c"misaligned address",
        LAUNCH_FAILURE => c"unspecified launch failure",
        COOPERATIVE_LAUNCH_TOO_LARGE => c"too many blocks in cooperative launch",
        NOT_SUPPORTED => c"operation not supported",
        ILLEGAL_STATE => c"the operation cannot be performed in the present state",
        STREAM_CAPTURE_UNSUPPORTED => c"operation not permitted when stream is capturing",
        STREAM_CAPTURE_INVALIDATED => c"operation failed due to a previous error during capture",
        STREAM_CAPTURE_MERGE => c"operation would result in a merge of separate capture sequences",
        STREAM_CAPTURE_UNMATCHED => c"capture was not ended in the same stream as it began",
        STREAM_CAPTURE_UNJOINED => c"capturing stream has unjoined work",
        STREAM_CAPTURE_ISOLATION => c"dependency created on uncaptured work in another stream",
        STREAM_CAPTURE_IMPLICIT => c"operation would make the legacy stream depend on a capturing blocking stream",
        CAPTURED_EVENT => c"operation not permitted on an event last recorded in a capturing stream",
        STREAM_CAPTURE_WRONG_THREAD => c"attempt to terminate a thread-local capture sequence from another thread",
        GRAPH_EXEC_UPDATE_FAILURE => c"the graph update was not performed because it included changes which violated constraints specific to instantiated graph update",
        UNKNOWN => c"unknown error",
        _ => return name(code),
    };
    text.as_ptr()
}

#[cfg(not(target_os = "cuda"))]
pub use last::*;

#[cfg(not(target_os = "cuda"))]
mod last {
    use super::{Error, Outcome, NOT_READY, SUCCESS};
    use std::cell::Cell;

    thread_local!(static LAST: Cell<Error> = const { Cell::new(SUCCESS) });

    /// Gives the last error and clears it, unless it is a kernel's failure.
    pub fn take_last() -> Error {
        let last = peek_last();
        LAST.set(SUCCESS);
        last
    }

    pub fn peek_last() -> Error {
        crate::backend::kernel_failure().unwrap_or(LAST.get())
    }

    /// Does the work of a runtime call, and gives its code.
    #[doc(hidden)]
    pub fn report(work: impl FnOnce() -> Outcome) -> Error {
        let code = work().err().unwrap_or(SUCCESS);
        if code != SUCCESS && code != NOT_READY {
            LAST.set(code);
        }
        code
    }

    /// As `report`, for a call that stores a result.
    #[doc(hidden)]
    pub unsafe fn report_value<T>(result: *mut T, work: impl FnOnce() -> Outcome<T>) -> Error {
        report(|| {
            require(!result.is_null(), super::INVALID_VALUE)?;
            result.write_unaligned(work()?);
            Ok(())
        })
    }

    #[doc(hidden)]
    pub fn require(condition: bool, otherwise: Error) -> Outcome {
        condition.then_some(()).ok_or(otherwise)
    }
}

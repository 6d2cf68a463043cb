//! NVIDIA GPUs, through the driver API. CUDA programs pass raw handles around and use the null
//! stream, which cust's owning types cannot express, so most calls go to its raw bindings.

/// Calls the driver in the current device's context.
macro_rules! driver {
    ($function:ident($($argument:expr),*)) => {
        super::context::bind().and_then(|()| super::check(cust::sys::$function($($argument),*)))
    };
}

/// As `driver!`, for a function whose first parameter receives its result.
macro_rules! query {
    ($function:ident($($argument:expr),*)) => {{
        let mut result = std::mem::zeroed();
        driver!($function(&mut result $(, $argument)*)).map(|()| result)
    }};
}

mod context;
mod device;
mod kernel;
mod memory;
mod stream;

pub use context::{current_device, device_count, reset, select_device, with_cublas_handle};
pub use device::*;
pub use kernel::*;
pub use memory::*;
pub use stream::*;

use crate::error::{self, Outcome};

/// The driver's codes have the runtime's values.
fn check(result: cust::sys::CUresult) -> Outcome {
    let code = result as u32;
    error::require(code == error::SUCCESS, code)
}

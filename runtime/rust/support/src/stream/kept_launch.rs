//! A launch as a graph keeps it.

use super::captures;
use super::operation::{Operation, KERNEL};
use crate::backend::Stream;
use crate::definition::{Arguments, Kernel};
use crate::error::{self, require, Outcome};
use crate::launching::Configuration;
use std::ffi::c_void;
use std::sync::Arc;

pub struct KeptLaunch {
    pub kernel: &'static Kernel,
    pub configuration: Configuration,
    /// Of each argument's copy.
    pub addresses: Vec<*mut c_void>,
    /// As aligned as CUDA's widest vector.
    _values: Vec<Vec<u128>>,
}

impl KeptLaunch {
    unsafe fn run(&self, stream: Stream) -> Outcome {
        let configuration = Configuration {
            stream,
            ..self.configuration
        };
        let pending = configuration.push();
        (self.kernel.call)(Arguments::new(self.addresses.as_ptr().cast_mut()));
        let code = pending.finish();
        require(code == error::SUCCESS, code)
    }
}

/// Calls `start`, unless the launch's stream is being captured.
pub unsafe fn start_or_keep(
    kernel: &'static Kernel,
    configuration: Configuration,
    arguments: &[(*const c_void, usize)],
    start: impl FnOnce() -> Outcome,
) -> Outcome {
    if !captures::is_capturing(configuration.stream) {
        captures::check_not_captured(configuration.stream)?;
        return start();
    }
    let (mut values, mut addresses) = (Vec::new(), Vec::new());
    for &(argument, size) in arguments {
        let mut value = vec![0u128; size.div_ceil(size_of::<u128>())];
        let address: *mut c_void = value.as_mut_ptr().cast();
        address.copy_from(argument, size);
        addresses.push(address);
        values.push(value);
    }
    // Graphs on several threads may share it, and none changes it.
    #[allow(clippy::arc_with_non_send_sync)]
    let kept = Arc::new(KeptLaunch {
        kernel,
        configuration,
        addresses,
        _values: values,
    });
    let work = Operation {
        kind: KERNEL,
        parameters: kept.clone(),
        run: Arc::new(move |stream| kept.run(stream)),
    };
    captures::append(configuration.stream, work)
}

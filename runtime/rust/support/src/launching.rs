//! Starting kernels.

use crate::backend;
use crate::definition::{find_kernel, Arguments, Kernel};
use crate::dim3::Dim3;
use crate::error::{self, Error, Outcome};
use std::cell::Cell;
use std::ffi::c_void;
use std::sync::OnceLock;

/// `launch!(kernel(arguments), grid, block)`, and optionally the bytes of dynamic shared memory and
/// the stream. A launch that cannot start sets the last error.
#[macro_export]
macro_rules! launch {
    ($call:expr, $grid:expr, $block:expr $(,)?) => {
        $crate::launch!($call, $grid, $block, 0)
    };
    ($call:expr, $grid:expr, $block:expr, $shared_bytes:expr $(,)?) => {
        $crate::launch!($call, $grid, $block, $shared_bytes, ::core::ptr::null_mut())
    };
    ($call:expr, $grid:expr, $block:expr, $shared_bytes:expr, $stream:expr $(,)?) => {{
        let pending = $crate::Configuration::new($grid, $block, $shared_bytes, $stream).push();
        $call;
        pending.finish();
    }};
}

#[derive(Clone, Copy)]
pub struct Configuration {
    pub grid: Dim3,
    pub block: Dim3,
    pub shared_bytes: usize,
    pub stream: backend::Stream,
    /// Whether the blocks may wait for each other.
    pub cooperative: bool,
}

#[derive(Clone, Copy)]
enum State {
    Configured(Configuration),
    Started(Outcome),
}

thread_local!(static STATE: Cell<Option<State>> = const { Cell::new(None) });

/// What a launch must do first: texture references pass on their fields.
static BEFORE_LAUNCH: OnceLock<unsafe fn()> = OnceLock::new();

pub unsafe fn before_each(prepare: Option<unsafe fn()>) {
    if let Some(prepare) = prepare {
        BEFORE_LAUNCH.get_or_init(|| prepare);
    }
}

impl Configuration {
    pub fn new(
        grid: impl Into<Dim3>,
        block: impl Into<Dim3>,
        shared_bytes: usize,
        stream: backend::Stream,
    ) -> Self {
        Self {
            grid: grid.into(),
            block: block.into(),
            shared_bytes,
            stream,
            cooperative: false,
        }
    }

    /// Makes this the configuration of the next kernel that is called.
    pub unsafe fn push(self) -> Pending {
        Pending {
            outer: STATE.replace(Some(State::Configured(self))),
        }
    }

    fn check(&self) -> Outcome {
        let fits = |size: Dim3, most: Dim3| {
            (1..=most.x).contains(&size.x)
                && (1..=most.y).contains(&size.y)
                && (1..=most.z).contains(&size.z)
        };
        let valid = fits(self.grid, backend::LARGEST_GRID)
            && fits(self.block, backend::LARGEST_BLOCK)
            && self.block.volume() <= backend::MOST_THREADS.into();
        error::require(valid, error::INVALID_CONFIGURATION)
    }
}

/// A launch whose arguments are being evaluated, which may take other launches.
pub struct Pending {
    outer: Option<State>,
}

impl Pending {
    pub fn finish(self) -> Error {
        match STATE.get() {
            Some(State::Started(outcome)) => error::report(|| outcome),
            _ => panic!("a function without #[decuda::kernel] was launched"),
        }
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        STATE.set(self.outer);
    }
}

/// What a kernel's function does on the host. The CPU needs `threads`, and the GPU `arguments`.
#[doc(hidden)]
#[inline]
pub fn start(kernel: &'static Kernel, arguments: &[(*const c_void, usize)], threads: impl Fn()) {
    if cfg!(any(feature = "cuda", feature = "spirv")) {
        start_erased(kernel, arguments, &|| ());
    } else {
        start_erased(kernel, arguments, &threads);
    }
}

fn start_erased(kernel: &'static Kernel, arguments: &[(*const c_void, usize)], threads: &dyn Fn()) {
    let Some(State::Configured(configuration)) = STATE.take() else {
        // As in CUDA, a kernel that is called through a pointer, and not launched, does nothing.
        error::report(|| Err(error::MISSING_CONFIGURATION));
        return;
    };
    if let Some(prepare) = BEFORE_LAUNCH.get() {
        unsafe { prepare() };
    }
    let outcome = configuration.check().and_then(|()| unsafe {
        crate::stream::kept_launch::start_or_keep(kernel, configuration, arguments, || {
            backend::launch(kernel, &configuration, arguments, threads)
        })
    });
    STATE.set(Some(State::Started(outcome)));
}

/// Launches the kernel at an address, with an array of the addresses of its arguments.
pub unsafe fn by_address(
    kernel: *const c_void,
    grid: Dim3,
    block: Dim3,
    arguments: *mut *mut c_void,
    shared_bytes: usize,
    stream: backend::Stream,
) -> Error {
    let configuration = Configuration::new(grid, block, shared_bytes, stream);
    call(kernel, configuration, arguments)
}

/// As `by_address`, for a kernel whose blocks wait for each other.
pub unsafe fn cooperative(
    kernel: *const c_void,
    grid: Dim3,
    block: Dim3,
    arguments: *mut *mut c_void,
    shared_bytes: usize,
    stream: backend::Stream,
) -> Error {
    let configuration = Configuration {
        cooperative: true,
        ..Configuration::new(grid, block, shared_bytes, stream)
    };
    call(kernel, configuration, arguments)
}

unsafe fn call(
    kernel: *const c_void,
    configuration: Configuration,
    arguments: *mut *mut c_void,
) -> Error {
    match find_kernel(kernel) {
        Ok(kernel) => {
            let pending = configuration.push();
            (kernel.call)(Arguments::new(arguments));
            pending.finish()
        }
        Err(code) => error::report(|| Err(code)),
    }
}

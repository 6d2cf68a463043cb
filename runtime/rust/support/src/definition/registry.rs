//! The host's list of the program's kernels and device variables.

use crate::error::{self, Outcome};
use std::collections::HashMap;
use std::ffi::{c_void, CStr};
use std::sync::atomic::AtomicUsize;
use std::sync::LazyLock;

pub use inventory::submit;

/// A kernel or a variable, as the host and the GPU know it.
pub struct Symbol {
    pub address: *const (),
    pub name: &'static CStr,
    /// The module that defines it, such as PTX that ends with a NUL. Empty for the CPU.
    pub module: &'static [u8],
}

// The address is of a function or a static.
unsafe impl Sync for Symbol {}

#[doc(hidden)]
#[macro_export]
macro_rules! describe_symbol {
    ($name:literal, $address:expr) => {
        $crate::definition::Symbol {
            address: $address,
            name: $crate::definition::c_string(concat!($name, "\0")),
            module: $crate::device_module!(),
        }
    };
}

#[cfg(any(feature = "cuda", feature = "spirv"))]
#[doc(hidden)]
#[macro_export]
macro_rules! device_module {
    () => {
        include_bytes!(env!("DECUDA_MODULE"))
    };
}

#[cfg(not(any(feature = "cuda", feature = "spirv")))]
#[doc(hidden)]
#[macro_export]
macro_rules! device_module {
    () => {
        &[]
    };
}

pub struct Kernel {
    pub symbol: Symbol,
    /// Calls the kernel's function.
    pub call: fn(Arguments),
    /// The most dynamic shared memory that a launch on the CPU may ask for.
    pub dynamic_shared_limit: AtomicUsize,
}

impl Kernel {
    pub const fn new(symbol: Symbol, call: fn(Arguments)) -> Self {
        Self {
            symbol,
            call,
            dynamic_shared_limit: AtomicUsize::new(48 << 10),
        }
    }

    /// For messages, without the hash that ends its symbol.
    pub fn name(&self) -> &'static str {
        let symbol = self.symbol.name.to_str().unwrap_or_default();
        symbol.rsplit_once('_').map_or(symbol, |parts| parts.0)
    }
}

/// An array of the addresses of a kernel's arguments.
pub struct Arguments(*mut *mut c_void);

impl Arguments {
    /// The array must suit the kernel that gets it.
    pub unsafe fn new(addresses: *mut *mut c_void) -> Self {
        Self(addresses)
    }

    pub unsafe fn take<T: Clone>(&mut self) -> T {
        let original = std::mem::ManuallyDrop::new(self.0.read().cast::<T>().read_unaligned());
        self.0 = self.0.add(1);
        T::clone(&original)
    }
}

pub enum Definition {
    Kernel(&'static Kernel),
    /// With its size.
    Variable(Symbol, usize),
}

inventory::collect!(Definition);

static BY_ADDRESS: LazyLock<HashMap<usize, &Definition>> = LazyLock::new(|| {
    let address = |definition: &Definition| match definition {
        Definition::Kernel(kernel) => kernel.symbol.address.addr(),
        Definition::Variable(symbol, _) => symbol.address.addr(),
    };
    inventory::iter::<Definition>()
        .map(|definition| (address(definition), definition))
        .collect()
});

pub fn find_kernel(address: *const c_void) -> Outcome<&'static Kernel> {
    match BY_ADDRESS.get(&address.addr()) {
        Some(Definition::Kernel(kernel)) => Ok(kernel),
        _ => Err(error::INVALID_DEVICE_FUNCTION),
    }
}

pub fn find_variable(address: *const c_void) -> Outcome<(&'static Symbol, usize)> {
    match BY_ADDRESS.get(&address.addr()) {
        Some(Definition::Variable(symbol, size)) => Ok((symbol, *size)),
        _ => Err(error::INVALID_SYMBOL),
    }
}

pub const fn c_string(text: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("a symbol's name has one NUL, at its end"),
    }
}

pub const fn size_at<T>(_: *const T) -> usize {
    size_of::<T>()
}

#[inline]
pub fn address_and_size<T>(argument: &T) -> (*const c_void, usize) {
    (std::ptr::from_ref(argument).cast(), size_of::<T>())
}

//! C++ exceptions, carried by Rust's unwinding.

use std::any::{type_name, Any};
use std::cell::Cell;
use std::ffi::{CStr, CString};
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static OPEN_ATTEMPTS: Cell<usize> = const { Cell::new(0) };
}

/// An object of any of the standard exception classes.
#[derive(Clone)]
pub struct Exception {
    class: &'static str,
    message: CString,
}

impl Exception {
    pub fn new(class: &'static str, message: impl AsRef<[u8]>) -> Self {
        let before_nul = message.as_ref().split(|&byte| byte == 0).next();
        let message = CString::new(before_nul.unwrap_or_default()).unwrap_or_default();
        Self { class, message }
    }

    pub unsafe fn from_c(class: &'static str, message: *const i8) -> Self {
        Self::new(class, CStr::from_ptr(message).to_bytes())
    }

    pub fn what(&self) -> *const i8 {
        self.message.as_ptr()
    }

    fn is_a(&self, class: &str) -> bool {
        std::iter::successors(Some(self.class), |&derived| base_of(derived)).any(|own| own == class)
    }
}

impl Default for Exception {
    fn default() -> Self {
        Self::new("std::exception", "std::exception")
    }
}

fn base_of(class: &str) -> Option<&'static str> {
    Some(match class {
        "std::exception" => return None,
        "std::invalid_argument" | "std::domain_error" => "std::logic_error",
        "std::length_error" | "std::out_of_range" => "std::logic_error",
        "std::range_error" | "std::system_error" => "std::runtime_error",
        "std::overflow_error" | "std::underflow_error" => "std::runtime_error",
        "std::ios_base::failure" | "std::filesystem::filesystem_error" => "std::system_error",
        _ => "std::exception",
    })
}

/// An exception in flight.
pub struct Thrown {
    /// It owns the parts.
    _object: Box<dyn Any>,
    /// The object itself, and then its bases.
    parts: Vec<*mut dyn Any>,
    type_name: &'static str,
}

// Unwinding demands this, though the exception stays on its thread.
unsafe impl Send for Thrown {}

impl Thrown {
    pub fn get<T: 'static>(&mut self) -> Option<*mut T> {
        let typed = |&part: &*mut dyn Any| unsafe { (*part).is::<T>() }.then_some(part.cast());
        self.parts.iter().find_map(typed)
    }

    /// The exception, if it is of that standard class or of one derived from it.
    pub fn standard(&mut self, class: &str) -> Option<*mut Exception> {
        let exception = self.get::<Exception>()?;
        unsafe { (*exception).is_a(class) }.then_some(exception)
    }

    pub fn rethrow(self) -> ! {
        if OPEN_ATTEMPTS.get() == 0 {
            self.terminate();
        }
        panic::resume_unwind(Box::new(self))
    }

    /// C++ runs no destructors for an exception that nothing can catch.
    fn terminate(mut self) -> ! {
        let standard = self
            .get::<Exception>()
            .map(|exception| unsafe { &*exception });
        let class = standard.map_or(self.type_name, |exception| exception.class);
        eprintln!("terminate called after throwing an instance of '{class}'");
        if let Some(exception) = standard {
            eprintln!("  what():  {}", exception.message.to_string_lossy());
        }
        std::process::abort()
    }
}

pub fn throw<T: 'static>(value: T) -> ! {
    throw_derived(value, |_| Vec::new())
}

/// `bases` gives the parts of the object that handlers may catch in its place.
pub fn throw_derived<T: 'static>(value: T, bases: impl FnOnce(&mut T) -> Vec<*mut dyn Any>) -> ! {
    let mut object = Box::new(value);
    let mut parts = bases(&mut object);
    parts.insert(0, &raw mut *object);
    let thrown = Thrown {
        _object: object,
        parts,
        type_name: type_name::<T>(),
    };
    thrown.rethrow()
}

/// Throws an exception of a standard class.
#[cold]
pub fn raise(class: &'static str, message: impl AsRef<[u8]>) -> ! {
    throw(Exception::new(class, message))
}

/// A `try` block. Rust's own panics pass through it.
pub fn attempt<R>(body: impl FnOnce() -> R) -> Result<R, Thrown> {
    OPEN_ATTEMPTS.set(OPEN_ATTEMPTS.get() + 1);
    let outcome = panic::catch_unwind(AssertUnwindSafe(body));
    OPEN_ATTEMPTS.set(OPEN_ATTEMPTS.get() - 1);
    outcome.map_err(|payload| match payload.downcast() {
        Ok(thrown) => *thrown,
        Err(other) => panic::resume_unwind(other),
    })
}

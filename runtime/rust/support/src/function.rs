//! `std::function` and `std::bind`.

use std::cell::UnsafeCell;
use std::sync::Arc;

use crate::exception::raise;

/// Calls the function object `S` with a tuple of arguments.
pub type Relay<S, A, R> = unsafe fn(*mut S, A) -> R;

trait Callable<A, R> {
    unsafe fn call(&self, arguments: A) -> R;
    /// None if all copies share the object.
    fn copy(&self) -> Option<Function<A, R>>;
}

struct Target<S, A, R> {
    /// It may change, and may call itself meanwhile.
    object: UnsafeCell<S>,
    relay: Relay<S, A, R>,
    copy: Option<fn(&S) -> S>,
}

impl<S: 'static, A: 'static, R: 'static> Callable<A, R> for Target<S, A, R> {
    unsafe fn call(&self, arguments: A) -> R {
        (self.relay)(self.object.get(), arguments)
    }

    fn copy(&self) -> Option<Function<A, R>> {
        let object = self.copy?(unsafe { &*self.object.get() });
        Some(Function::of(object, self.relay, self.copy))
    }
}

/// `A` is a tuple of the parameters.
pub struct Function<A, R>(Option<Arc<dyn Callable<A, R>>>);

impl<A: 'static, R: 'static> Function<A, R> {
    fn of<S: 'static>(object: S, relay: Relay<S, A, R>, copy: Option<fn(&S) -> S>) -> Self {
        let object = UnsafeCell::new(object);
        Self(Some(Arc::new(Target {
            object,
            relay,
            copy,
        })))
    }

    pub fn new<S: Clone + 'static>(object: S, relay: Relay<S, A, R>) -> Self {
        Self::of(object, relay, Some(S::clone))
    }

    /// For an object that no call changes, and that need not be `Clone`.
    pub fn shared<S: 'static>(object: S, relay: Relay<S, A, R>) -> Self {
        Self::of(object, relay, None)
    }

    pub fn of_pointer<P: 'static>(pointer: Option<P>, relay: Relay<Option<P>, A, R>) -> Self {
        match pointer {
            Some(_) => Self::shared(pointer, relay),
            None => Self(None),
        }
    }

    /// Null if it is empty.
    pub fn get(&self) -> *const () {
        self.0
            .as_ref()
            .map_or(core::ptr::null(), |target| Arc::as_ptr(target).cast())
    }

    pub unsafe fn call(&self, arguments: A) -> R {
        match &self.0 {
            Some(target) => target.call(arguments),
            None => raise("std::bad_function_call", "bad_function_call"),
        }
    }
}

impl<A, R> Default for Function<A, R> {
    fn default() -> Self {
        Self(None)
    }
}

impl<A, R> Clone for Function<A, R> {
    fn clone(&self) -> Self {
        let copy = self.0.as_ref().and_then(|target| target.copy());
        copy.unwrap_or_else(|| Self(self.0.clone()))
    }
}

/// What `std::bind` returns. `A` is a tuple, in which a placeholder is `()`.
#[derive(Clone, Copy)]
pub struct Bound<A, F> {
    pub function: F,
    pub arguments: A,
}

impl<A, F> Bound<A, F> {
    pub fn new(function: F, arguments: A) -> Self {
        Self {
            function,
            arguments,
        }
    }
}

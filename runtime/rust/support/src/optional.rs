//! What `std::optional` has and `Option` lacks.

use crate::number::{Convert, Equals};

/// `optional.value()`, and also `*optional`, which C++ does not check.
#[inline]
pub unsafe fn value<T>(optional: *const Option<T>) -> *mut T {
    match &*optional {
        Some(value) => core::ptr::from_ref(value).cast_mut(),
        #[cfg(target_os = "cuda")]
        None => crate::trap(),
        #[cfg(not(target_os = "cuda"))]
        None => crate::exception::raise("std::bad_optional_access", "bad optional access"),
    }
}

#[inline]
pub unsafe fn value_or<T: Clone>(optional: *const Option<T>, fallback: T) -> T {
    (*optional).clone().unwrap_or(fallback)
}

#[inline]
pub unsafe fn emplace<T>(optional: *mut Option<T>, value: T) -> *mut T {
    (*optional).insert(value)
}

#[inline]
pub fn holds<T: Equals<V>, V>(optional: &Option<T>, value: &V) -> bool {
    optional.as_ref().is_some_and(|own| own.equals(value))
}

#[inline]
pub fn converted<T, U: Convert<T>>(optional: Option<U>) -> Option<T> {
    optional.map(Convert::convert)
}

//! What `std::vector` has and `Vec` lacks.
//!
//! The vector is passed as a raw pointer, so that other arguments may use it too.

use crate::exception::raise;
use crate::iterator::Output;

pub fn sized<T: Default>(length: usize) -> Vec<T> {
    std::iter::repeat_with(T::default).take(length).collect()
}

pub unsafe fn at<T>(vector: *const Vec<T>, index: usize) -> *mut T {
    let length = (*vector).len();
    if index >= length {
        raise(
            "std::out_of_range",
            format!("vector::_M_range_check: __n (which is {index}) >= this->size() (which is {length})"),
        );
    }
    (*vector).as_ptr().add(index).cast_mut()
}

#[inline]
pub fn end<T>(vector: &Vec<T>) -> *mut T {
    Vec::as_ptr(vector).wrapping_add(vector.len()).cast_mut()
}

#[inline]
pub unsafe fn back<T>(vector: *const Vec<T>) -> *mut T {
    assert!(!(*vector).is_empty(), "an empty vector has no last element");
    end(&*vector).sub(1)
}

pub unsafe fn reserve<T>(vector: *mut Vec<T>, capacity: usize) {
    (*vector).reserve_exact(capacity.saturating_sub((*vector).len()));
}

pub unsafe fn emplace_back<T>(vector: *mut Vec<T>, value: T) -> *mut T {
    (*vector).push(value);
    back(vector)
}

pub unsafe fn insert<T>(
    vector: *mut Vec<T>,
    before: *const T,
    values: impl IntoIterator<Item = T>,
) -> *mut T {
    let index = before.offset_from_unsigned((*vector).as_ptr());
    // The values may come from this vector, which is about to move.
    let values = Vec::from_iter(values);
    (*vector).splice(index..index, values);
    (*vector).as_mut_ptr().add(index)
}

pub unsafe fn erase_range<T>(vector: *mut Vec<T>, first: *const T, last: *const T) -> *mut T {
    let index = first.offset_from_unsigned((*vector).as_ptr());
    (*vector).drain(index..index + last.offset_from_unsigned(first));
    (*vector).as_mut_ptr().add(index)
}

pub unsafe fn erase<T>(vector: *mut Vec<T>, element: *const T) -> *mut T {
    erase_range(vector, element, element.add(1))
}

/// `std::back_inserter`.
pub struct Appender<V>(pub *mut V);

impl<V> Clone for Appender<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Appender<V> {}

impl<T> Output for Appender<Vec<T>> {
    type Value = T;
    unsafe fn emit(&mut self, value: T) {
        (*self.0).push(value);
    }
}

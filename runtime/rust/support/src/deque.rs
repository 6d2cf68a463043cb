//! `std::deque`. Unlike `VecDeque`, it keeps its elements in place while its ends change.

use core::cmp::Ordering;
use core::ops::{Add, Sub};
use core::ptr::null_mut;
use std::collections::VecDeque;

use crate::exception::raise;
use crate::iterator::Position;

struct Contents<T> {
    elements: VecDeque<*mut T>,
    /// The number by which cursors know the first element.
    first: i64,
}

pub struct Deque<T>(*mut Contents<T>);

pub struct Cursor<T>(*mut Contents<T>, i64);

impl<T> Deque<T> {
    fn contents(&self) -> &Contents<T> {
        unsafe { &*self.0 }
    }

    fn contents_mut(&mut self) -> &mut Contents<T> {
        unsafe { &mut *self.0 }
    }

    pub fn len(&self) -> usize {
        self.contents().elements.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn clear(&mut self) {
        (0..self.len()).for_each(|_| self.pop_front());
    }

    pub fn begin(&self) -> Cursor<T> {
        Cursor(self.0, self.contents().first)
    }

    pub fn end(&self) -> Cursor<T> {
        self.begin() + self.len() as i64
    }

    pub fn at(&self, index: usize) -> *mut T {
        let length = self.len();
        if index >= length {
            raise(
                "std::out_of_range",
                format!("deque::_M_range_check: __n (which is {index})>= this->size() (which is {length})"),
            );
        }
        self.contents().elements[index]
    }

    pub fn front(&self) -> *mut T {
        self.contents().elements[0]
    }

    pub fn back(&self) -> *mut T {
        *self.contents().elements.back().expect("an empty deque")
    }

    pub fn push_front(&mut self, element: T) -> *mut T {
        self.contents_mut().first -= 1;
        self.contents_mut()
            .elements
            .push_front(Box::into_raw(Box::new(element)));
        self.front()
    }

    pub fn push_back(&mut self, element: T) -> *mut T {
        self.contents_mut()
            .elements
            .push_back(Box::into_raw(Box::new(element)));
        self.back()
    }

    pub fn pop_front(&mut self) {
        self.contents_mut().first += 1;
        Self::destroy(self.contents_mut().elements.pop_front());
    }

    pub fn pop_back(&mut self) {
        Self::destroy(self.contents_mut().elements.pop_back());
    }

    pub fn resize(&mut self, length: usize, value: T)
    where
        T: Clone,
    {
        self.resize_with(length, || value.clone());
    }

    pub fn resize_with(&mut self, length: usize, mut make: impl FnMut() -> T) {
        (length..self.len()).for_each(|_| self.pop_back());
        (self.len()..length).for_each(|_| _ = self.push_back(make()));
    }

    pub fn insert(
        &mut self,
        before: Cursor<T>,
        elements: impl IntoIterator<Item = T>,
    ) -> Cursor<T> {
        for (index, element) in ((before - self.begin()) as usize..).zip(elements) {
            self.contents_mut()
                .elements
                .insert(index, Box::into_raw(Box::new(element)));
        }
        before
    }

    pub fn erase(&mut self, at: Cursor<T>) -> Cursor<T> {
        self.erase_range(at, at + 1)
    }

    pub fn erase_range(&mut self, first: Cursor<T>, last: Cursor<T>) -> Cursor<T> {
        let index = (first - self.begin()) as usize;
        for _ in first.1..last.1 {
            Self::destroy(self.contents_mut().elements.remove(index));
        }
        if index > 0 {
            return first;
        }
        // To erase at the front leaves the other cursors valid.
        self.contents_mut().first = last.1;
        last
    }

    fn destroy(element: Option<*mut T>) {
        drop(unsafe { Box::from_raw(element.expect("no such element in the deque")) });
    }

    fn iter(&self) -> impl Iterator<Item = &T> {
        self.contents()
            .elements
            .iter()
            .map(|&element| unsafe { &*element })
    }
}

impl<T> FromIterator<T> for Deque<T> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        let elements = elements
            .into_iter()
            .map(Box::new)
            .map(Box::into_raw)
            .collect();
        Self(Box::into_raw(Box::new(Contents { elements, first: 0 })))
    }
}

impl<T> Default for Deque<T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<T: Clone> Clone for Deque<T> {
    fn clone(&self) -> Self {
        self.iter().cloned().collect()
    }
}

impl<T: PartialEq> PartialEq for Deque<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T> Drop for Deque<T> {
    fn drop(&mut self) {
        self.clear();
        drop(unsafe { Box::from_raw(self.0) });
    }
}

impl<T> Clone for Cursor<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Cursor<T> {}

impl<T> Default for Cursor<T> {
    fn default() -> Self {
        Self(null_mut(), 0)
    }
}

impl<T> PartialEq for Cursor<T> {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

impl<T> PartialOrd for Cursor<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.1.partial_cmp(&other.1)
    }
}

impl<T> Add<i64> for Cursor<T> {
    type Output = Self;
    fn add(self, steps: i64) -> Self {
        Self(self.0, self.1 + steps)
    }
}

impl<T> Sub<i64> for Cursor<T> {
    type Output = Self;
    fn sub(self, steps: i64) -> Self {
        Self(self.0, self.1 - steps)
    }
}

impl<T> Sub for Cursor<T> {
    type Output = i64;
    fn sub(self, other: Self) -> i64 {
        self.1 - other.1
    }
}

impl<T> Position for Cursor<T> {
    type Item = T;
    unsafe fn item(self) -> *mut T {
        let contents = &*self.0;
        contents.elements[(self.1 - contents.first) as usize]
    }
    unsafe fn advanced(self, steps: i64) -> Self {
        self + steps
    }
    unsafe fn distance_to(self, last: Self) -> i64 {
        last - self
    }
}

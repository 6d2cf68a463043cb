//! `std::list`. Elements never move and iterators outlive changes, which `LinkedList` cannot offer.

use core::mem::MaybeUninit;
use core::ptr::null_mut;

use crate::iterator::{positions, Position};
use crate::number::Convert;
use crate::sorting::stable_sort_by;

struct Node<T> {
    previous: *mut Node<T>,
    next: *mut Node<T>,
    /// The ring's end has none.
    element: MaybeUninit<T>,
}

pub struct Cursor<T>(*mut Node<T>);

impl<T> Clone for Cursor<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Cursor<T> {}

impl<T> Default for Cursor<T> {
    fn default() -> Self {
        Self(null_mut())
    }
}

impl<T> PartialEq for Cursor<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Position for Cursor<T> {
    type Item = T;
    unsafe fn item(self) -> *mut T {
        (&raw mut (*self.0).element).cast()
    }
    unsafe fn advanced(self, steps: i64) -> Self {
        let step = |node: *mut Node<T>, _| {
            if steps > 0 {
                (*node).next
            } else {
                (*node).previous
            }
        };
        Self((0..steps.abs()).fold(self.0, step))
    }
    unsafe fn distance_to(self, last: Self) -> i64 {
        positions(self, last).count() as i64
    }
}

/// Moves the nodes from `first` up to `last` out of their ring, and in front of `before`.
unsafe fn transfer<T>(before: *mut Node<T>, first: *mut Node<T>, last: *mut Node<T>) {
    unsafe fn link<T>(left: *mut Node<T>, right: *mut Node<T>) {
        ((*left).next, (*right).previous) = (right, left);
    }
    if first != last && before != first && before != last {
        let tail = (*last).previous;
        link((*first).previous, last);
        link((*before).previous, first);
        link(tail, before);
    }
}

/// A ring of nodes, one of which is the end.
pub struct List<T> {
    end: Cursor<T>,
    length: usize,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        let end = Box::into_raw(Box::new(Node {
            previous: null_mut(),
            next: null_mut(),
            element: MaybeUninit::uninit(),
        }));
        unsafe { ((*end).previous, (*end).next) = (end, end) };
        Self {
            end: Cursor(end),
            length: 0,
        }
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        self.clear();
        drop(unsafe { Box::from_raw(self.end.0) });
    }
}

impl<T> List<T> {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn clear(&mut self) {
        unsafe { self.erase_range(self.begin(), self.end) };
    }

    pub fn begin(&self) -> Cursor<T> {
        unsafe { self.end.advanced(1) }
    }

    pub fn end(&self) -> Cursor<T> {
        self.end
    }

    pub fn front(&self) -> *mut T {
        assert!(!self.is_empty(), "an empty list");
        unsafe { self.begin().item() }
    }

    pub fn back(&self) -> *mut T {
        assert!(!self.is_empty(), "an empty list");
        unsafe { self.end.advanced(-1).item() }
    }

    pub fn push_front(&mut self, element: T) -> *mut T {
        unsafe { self.insert(self.begin(), [element]).item() }
    }

    pub fn push_back(&mut self, element: T) -> *mut T {
        unsafe { self.insert(self.end, [element]).item() }
    }

    pub fn pop_front(&mut self) {
        unsafe { self.erase(self.begin()) };
    }

    pub fn pop_back(&mut self) {
        unsafe { self.erase(self.end.advanced(-1)) };
    }

    pub fn resize(&mut self, length: usize, value: T)
    where
        T: Clone,
    {
        self.resize_with(length, || value.clone());
    }

    pub fn resize_with(&mut self, length: usize, mut make: impl FnMut() -> T) {
        (length..self.length).for_each(|_| self.pop_back());
        (self.length..length).for_each(|_| _ = self.push_back(make()));
    }

    /// Gives the first new element, or `before` if there is none.
    pub unsafe fn insert(
        &mut self,
        before: Cursor<T>,
        elements: impl IntoIterator<Item = T>,
    ) -> Cursor<T> {
        let anchor = before.advanced(-1);
        for element in elements {
            let (previous, next) = ((*before.0).previous, before.0);
            let element = MaybeUninit::new(element);
            let node = Box::into_raw(Box::new(Node {
                previous,
                next,
                element,
            }));
            ((*previous).next, (*next).previous) = (node, node);
            self.length += 1;
        }
        anchor.advanced(1)
    }

    pub unsafe fn erase(&mut self, at: Cursor<T>) -> Cursor<T> {
        assert!(at != self.end, "the end of a list is no element");
        let next = at.advanced(1);
        ((*at.advanced(-1).0).next, (*next.0).previous) = (next.0, (*at.0).previous);
        self.length -= 1;
        Box::from_raw(at.0).element.assume_init_drop();
        next
    }

    pub unsafe fn erase_range(&mut self, mut first: Cursor<T>, last: Cursor<T>) -> Cursor<T> {
        while first != last {
            first = self.erase(first);
        }
        last
    }

    /// Gives the number of elements that it removed.
    pub unsafe fn remove_if<R: Convert<bool>>(
        &mut self,
        mut test: impl FnMut(*mut T) -> R,
    ) -> usize {
        let doomed = positions(self.begin(), self.end).filter(|at| test(at.item()).convert());
        doomed.map(|at| self.erase(at)).count()
    }

    pub unsafe fn unique_by<R: Convert<bool>>(
        &mut self,
        mut equal: impl FnMut(*mut T, *mut T) -> R,
    ) -> usize {
        let mut kept = null_mut::<T>();
        self.remove_if(|element| {
            let repeats = !kept.is_null() && equal(kept, element).convert();
            kept = if repeats { kept } else { element };
            repeats
        })
    }

    pub unsafe fn sort_by<R: Convert<bool>>(&mut self, mut less: impl FnMut(*mut T, *mut T) -> R) {
        let mut order = Vec::from_iter(positions(self.begin(), self.end));
        let all = order.as_mut_ptr_range();
        stable_sort_by(all.start, all.end, |a, b| less((*a).item(), (*b).item()));
        for at in order {
            transfer(self.end.0, at.0, (*at.0).next);
        }
    }

    pub unsafe fn reverse(&mut self) {
        for at in positions(self.begin(), self.end) {
            transfer(self.begin().0, at.0, (*at.0).next);
        }
    }
}

impl<T: PartialEq> List<T> {
    pub unsafe fn remove(&mut self, value: T) -> usize {
        self.remove_if(|element| *element == value)
    }

    pub unsafe fn unique(&mut self) -> usize {
        self.unique_by(|a, b| *a == *b)
    }
}

impl<T: PartialOrd> List<T> {
    pub unsafe fn sort(&mut self) {
        self.sort_by(|a, b| *a < *b);
    }

    pub unsafe fn merge(&mut self, other: *mut Self) {
        splice_all(self, self.end, other);
        self.sort();
    }
}

/// The two lists may be the same.
pub unsafe fn splice<T>(
    to: *mut List<T>,
    before: Cursor<T>,
    from: *mut List<T>,
    first: Cursor<T>,
    last: Cursor<T>,
) {
    let count = first.distance_to(last) as usize;
    (*from).length -= count;
    (*to).length += count;
    transfer(before.0, first.0, last.0);
}

pub unsafe fn splice_one<T>(
    to: *mut List<T>,
    before: Cursor<T>,
    from: *mut List<T>,
    at: Cursor<T>,
) {
    splice(to, before, from, at, at.advanced(1));
}

pub unsafe fn splice_all<T>(to: *mut List<T>, before: Cursor<T>, from: *mut List<T>) {
    splice(to, before, from, (*from).begin(), (*from).end);
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        let mut list = Self::default();
        unsafe { list.insert(list.end, elements) };
        list
    }
}

impl<T: Clone> Clone for List<T> {
    fn clone(&self) -> Self {
        unsafe { crate::iterator::values::<T, _>(self.begin(), self.end).collect() }
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        let elements =
            |list: &Self| unsafe { positions(list.begin(), list.end).map(|at| &*at.item()) };
        elements(self).eq(elements(other))
    }
}

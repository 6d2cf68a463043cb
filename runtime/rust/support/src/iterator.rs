//! C++'s iterators. Those of contiguous containers are raw pointers.

use crate::number::Convert;

pub trait Position: Copy + PartialEq {
    type Item;
    unsafe fn item(self) -> *mut Self::Item;
    unsafe fn advanced(self, steps: i64) -> Self;
    unsafe fn distance_to(self, last: Self) -> i64;
}

macro_rules! pointer_positions {
    ($($pointer:ty),*) => {$(
        impl<T> Position for $pointer {
            type Item = T;
            #[inline]
            unsafe fn item(self) -> *mut T {
                self as _
            }
            #[inline]
            unsafe fn advanced(self, steps: i64) -> Self {
                self.wrapping_offset(steps as isize)
            }
            #[inline]
            unsafe fn distance_to(self, last: Self) -> i64 {
                last.offset_from(self) as i64
            }
        }
    )*};
}

pointer_positions!(*const T, *mut T);

/// Stands for the element before the one that it holds, and moves backwards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Reversed<P>(pub P);

impl<P> Reversed<P> {
    #[inline]
    pub fn new(base: P) -> Self {
        Self(base)
    }
}

impl<P: Position> Position for Reversed<P> {
    type Item = P::Item;
    #[inline]
    unsafe fn item(self) -> *mut P::Item {
        self.0.advanced(-1).item()
    }
    #[inline]
    unsafe fn advanced(self, steps: i64) -> Self {
        Self(self.0.advanced(-steps))
    }
    #[inline]
    unsafe fn distance_to(self, last: Self) -> i64 {
        last.0.distance_to(self.0)
    }
}

impl<P: PartialOrd> PartialOrd for Reversed<P> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        other.0.partial_cmp(&self.0)
    }
}

/// Where an algorithm puts its results.
pub trait Output {
    type Value;
    /// Stores the value and moves on.
    unsafe fn emit(&mut self, value: Self::Value);
}

impl<P: Position> Output for P {
    type Value = P::Item;
    #[inline]
    unsafe fn emit(&mut self, value: P::Item) {
        *self.item() = value;
        *self = self.advanced(1);
    }
}

/// `*output = value`, for an iterator that only writes.
#[inline]
pub unsafe fn write<'a, O: Output>(output: *mut O, value: O::Value) -> &'a mut O {
    (*output).emit(value);
    &mut *output
}

#[inline]
pub unsafe fn item<P: Position>(position: P) -> *mut P::Item {
    position.item()
}

#[inline]
pub unsafe fn next<P: Position>(position: P, steps: i64) -> P {
    position.advanced(steps)
}

#[inline]
pub unsafe fn previous<P: Position>(position: P, steps: i64) -> P {
    position.advanced(-steps)
}

#[inline]
pub unsafe fn distance<P: Position>(first: P, last: P) -> i64 {
    first.distance_to(last)
}

/// `++i`, `--i` and `i += steps`.
#[inline]
pub unsafe fn advance<'a, P: Position>(position: *mut P, steps: i64) -> &'a mut P {
    *position = (*position).advanced(steps);
    &mut *position
}

/// `i++` and `i--`.
#[inline]
pub unsafe fn advance_after<P: Position>(position: *mut P, steps: i64) -> P {
    position.replace((*position).advanced(steps))
}

/// Each position from `first` up to `last`.
#[inline]
pub unsafe fn positions<P: Position>(mut first: P, last: P) -> impl Iterator<Item = P> {
    core::iter::from_fn(move || (first != last).then(|| advance_after(&mut first, 1)))
}

/// A copy of each element, converted to `T`.
#[inline]
pub unsafe fn values<T, P>(first: P, last: P) -> impl Iterator<Item = T>
where
    P: Position<Item: Clone + Convert<T>>,
{
    positions(first, last).map(|position| (*position.item()).clone().convert())
}

//! C's ways to count and to index.

use core::ops::Range;

/// An integer that loops and subscripts count in. Its sums wrap.
pub trait Index: Copy + PartialOrd {
    fn plus(self, step: Self) -> Self;
    unsafe fn after<T>(self, start: *const T) -> *const T;
}

/// What `++` and `--` work on.
pub trait Counter: Copy {
    fn moved(self, step: i8) -> Self;
}

macro_rules! integers {
    ($method:ident: $($type:ty),*) => {$(
        impl Index for $type {
            #[inline(always)]
            fn plus(self, step: Self) -> Self {
                self.wrapping_add(step)
            }

            #[inline(always)]
            unsafe fn after<T>(self, start: *const T) -> *const T {
                start.$method(self as _)
            }
        }

        impl Counter for $type {
            #[inline(always)]
            fn moved(self, step: i8) -> Self {
                self.wrapping_add(step as Self)
            }
        }
    )*};
}
integers!(offset: i8, i16, i32, i64, i128, isize);
integers!(add: u8, u16, u32, u64, u128, usize);

pub trait At {
    /// C's `pointer + index`, for an index of any integer type.
    unsafe fn at(self, index: impl Index) -> Self;
}

macro_rules! pointers {
    ($($type:ty),*) => {$(
        impl<T> At for $type {
            #[inline(always)]
            unsafe fn at(self, index: impl Index) -> Self {
                index.after(self) as Self
            }
        }

        impl<T> Counter for $type {
            #[inline(always)]
            fn moved(self, step: i8) -> Self {
                self.wrapping_offset(step.into())
            }
        }
    )*};
}
pointers!(*const T, *mut T);

/// `counter++`.
#[inline(always)]
pub fn post_increment<T: Counter>(counter: &mut T) -> T {
    core::mem::replace(counter, counter.moved(1))
}

/// `counter--`.
#[inline(always)]
pub fn post_decrement<T: Counter>(counter: &mut T) -> T {
    core::mem::replace(counter, counter.moved(-1))
}

/// The values of `for (i = start; i < end; i += step)`. Unlike `step_by`, it takes any step, and
/// needs no division.
#[inline(always)]
pub fn steps<T: Index>(range: Range<T>, step: T) -> Steps<T> {
    Steps { range, step }
}

pub struct Steps<T> {
    range: Range<T>,
    step: T,
}

impl<T: Index> Iterator for Steps<T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let current = self.range.start;
        self.range.start = current.plus(self.step);
        (current < self.range.end).then_some(current)
    }
}

//! `std::min` and its kin, which need only `<` and keep the first of two equals.

#[inline]
pub fn min<T: PartialOrd>(a: T, b: T) -> T {
    if b < a {
        b
    } else {
        a
    }
}

#[inline]
pub fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a < b {
        b
    } else {
        a
    }
}

#[inline]
pub fn clamp<T: PartialOrd>(value: T, low: T, high: T) -> T {
    min(max(value, low), high)
}

#[inline]
pub unsafe fn min_and_max<T: PartialOrd>(a: *const T, b: *const T) -> (*const T, *const T) {
    if *b < *a {
        (b, a)
    } else {
        (a, b)
    }
}

#[inline]
pub fn min_by<T>(mut a: T, mut b: T, mut less: impl FnMut(*mut T, *mut T) -> bool) -> T {
    if less(&mut b, &mut a) {
        b
    } else {
        a
    }
}

#[inline]
pub fn max_by<T>(mut a: T, mut b: T, mut less: impl FnMut(*mut T, *mut T) -> bool) -> T {
    if less(&mut a, &mut b) {
        b
    } else {
        a
    }
}

#[inline]
pub fn min_of<T: PartialOrd, const N: usize>(values: [T; N]) -> T {
    values.into_iter().reduce(min).expect("an empty list")
}

#[inline]
pub fn max_of<T: PartialOrd, const N: usize>(values: [T; N]) -> T {
    values.into_iter().reduce(max).expect("an empty list")
}

/// The order of `a` and `b`, from `a < b` and `b < a`.
#[inline]
pub fn ordering(precedes: bool, follows: bool) -> Option<core::cmp::Ordering> {
    Some(follows.cmp(&precedes))
}

/// The order of a container.
pub trait Order<T> {
    fn precedes(a: &T, b: &T) -> bool;
}

#[derive(Clone, Copy, Default)]
pub struct Less;

#[derive(Clone, Copy, Default)]
pub struct Greater;

impl<T: PartialOrd> Order<T> for Less {
    #[inline]
    fn precedes(a: &T, b: &T) -> bool {
        a < b
    }
}

impl<T: PartialOrd> Order<T> for Greater {
    #[inline]
    fn precedes(a: &T, b: &T) -> bool {
        b < a
    }
}

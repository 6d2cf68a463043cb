//! `<numeric>`. Sums go from left to right, in the type of the first value.

use crate::algorithm::pairs;
use crate::iterator::{positions, Output, Position};
use crate::number::{self, Convert, Kind, Number};

#[inline]
pub unsafe fn accumulate_by<P: Position, T, R: Convert<T>>(
    first: P,
    last: P,
    start: T,
    mut combine: impl FnMut(*mut T, *mut P::Item) -> R,
) -> T {
    positions(first, last).fold(start, |mut total, at| {
        combine(&mut total, at.item()).convert()
    })
}

#[inline]
pub unsafe fn accumulate<P: Position<Item: Number>, T: Number>(first: P, last: P, start: T) -> T {
    positions(first, last).fold(start, |total, at| number::add(total, *at.item()))
}

#[inline]
pub unsafe fn inner_product<P, Q, T: Number>(first: P, last: P, other: Q, start: T) -> T
where
    P: Position<Item: Number>,
    Q: Position<Item: Number>,
{
    pairs(first, last, other).fold(start, |total, (a, b)| {
        match P::Item::KIND.common(Q::Item::KIND) {
            Kind::Integer => number::add(total, number::multiply::<_, _, i128>(*a, *b)),
            Kind::Float => number::add(total, number::multiply::<_, _, f32>(*a, *b)),
            Kind::Double => number::add(total, number::multiply::<_, _, f64>(*a, *b)),
        }
    })
}

#[inline]
pub unsafe fn iota<P: Position<Item: Number>>(first: P, last: P, mut value: impl Number) {
    for at in positions(first, last) {
        *at.item() = value.cast();
        value = number::add(value, 1);
    }
}

#[inline]
pub unsafe fn partial_sum<P, O>(first: P, last: P, mut to: O) -> O
where
    P: Position<Item: Number>,
    O: Output<Value: Number>,
{
    let mut total = None;
    for at in positions(first, last) {
        let sum = total.map_or(*at.item(), |total: P::Item| number::add(total, *at.item()));
        to.emit(total.insert(sum).cast());
    }
    to
}

#[inline]
pub unsafe fn exclusive_scan<P, O>(first: P, last: P, mut to: O, mut total: impl Number) -> O
where
    P: Position<Item: Number>,
    O: Output<Value: Number>,
{
    for at in positions(first, last) {
        let next = number::add(total, *at.item());
        to.emit(total.cast());
        total = next;
    }
    to
}

#[inline]
pub unsafe fn transform_reduce<P: Position, T, U, R: Convert<T>>(
    first: P,
    last: P,
    start: T,
    mut combine: impl FnMut(*mut T, *mut U) -> R,
    mut change: impl FnMut(*mut P::Item) -> U,
) -> T {
    accumulate_by(first, last, start, |total, at| {
        combine(total, &mut change(at))
    })
}

#[inline]
pub unsafe fn inner_product_by<P: Position, Q: Position, T, U, R: Convert<T>>(
    first: P,
    last: P,
    other: Q,
    start: T,
    mut combine: impl FnMut(*mut T, *mut U) -> R,
    mut multiply: impl FnMut(*mut P::Item, *mut Q::Item) -> U,
) -> T {
    pairs(first, last, other).fold(start, |mut total, (a, b)| {
        combine(&mut total, &mut multiply(a, b)).convert()
    })
}

/// `std::reduce` without a first value.
#[inline]
pub unsafe fn sum<P: Position<Item: Number>>(first: P, last: P) -> P::Item {
    accumulate(first, last, P::Item::default())
}

#[inline]
pub unsafe fn exclusive_scan_by<P: Position, O: Output, T, R: Convert<T>>(
    first: P,
    last: P,
    mut to: O,
    mut total: T,
    mut combine: impl FnMut(*mut T, *mut P::Item) -> R,
) -> O
where
    T: Convert<O::Value>,
{
    for at in positions(first, last) {
        let next = combine(&mut total, at.item()).convert();
        to.emit(core::mem::replace(&mut total, next).convert());
    }
    to
}

#[inline]
pub unsafe fn inclusive_scan_from<P: Position, O: Output, T, R: Convert<T>>(
    first: P,
    last: P,
    mut to: O,
    mut combine: impl FnMut(*mut T, *mut P::Item) -> R,
    mut total: T,
) -> O
where
    T: Clone + Convert<O::Value>,
{
    for at in positions(first, last) {
        total = combine(&mut total, at.item()).convert();
        to.emit(total.clone().convert());
    }
    to
}

#[inline]
pub unsafe fn partial_sum_by<P, O: Output, R: Convert<P::Item>>(
    first: P,
    last: P,
    mut to: O,
    combine: impl FnMut(*mut P::Item, *mut P::Item) -> R,
) -> O
where
    P: Position<Item: Clone + Convert<O::Value>>,
{
    if first == last {
        return to;
    }
    let start = (*first.item()).clone();
    to.emit(start.clone().convert());
    inclusive_scan_from(first.advanced(1), last, to, combine, start)
}

#[inline]
pub unsafe fn adjacent_difference<P, O>(first: P, last: P, mut to: O) -> O
where
    P: Position<Item: Number>,
    O: Output<Value: Number>,
{
    let mut before = P::Item::default();
    for at in positions(first, last) {
        let value = *at.item();
        to.emit(number::subtract(
            value,
            core::mem::replace(&mut before, value),
        ));
    }
    to
}

#[inline]
pub fn gcd<R: Number>(a: impl Number, b: impl Number) -> R {
    let (mut a, mut b) = (a.cast::<i128>().abs(), b.cast::<i128>().abs());
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a.cast()
}

#[inline]
pub fn lcm<R: Number>(a: impl Number, b: impl Number) -> R {
    let factor = a.cast::<i128>() / gcd::<i128>(a, b).max(1);
    factor.wrapping_mul(b.cast()).wrapping_abs().cast()
}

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

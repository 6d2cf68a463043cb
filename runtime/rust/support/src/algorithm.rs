//! The algorithms of `<algorithm>` that need no order. Callbacks get the addresses of elements.

use core::ptr;

use crate::iterator::{positions, values, Output, Position};
use crate::number::{Convert, Equals};

#[inline]
pub unsafe fn for_each<P: Position, R>(
    first: P,
    last: P,
    mut visit: impl FnMut(*mut P::Item) -> R,
) {
    for at in positions(first, last) {
        visit(at.item());
    }
}

#[inline]
pub unsafe fn generate_n<O: Output, R: Convert<O::Value>>(
    mut to: O,
    count: i64,
    mut make: impl FnMut() -> R,
) -> O {
    for _ in 0..count {
        to.emit(make().convert());
    }
    to
}

#[inline]
pub unsafe fn generate<P: Position, R: Convert<P::Item>>(
    first: P,
    last: P,
    make: impl FnMut() -> R,
) {
    generate_n(first, first.distance_to(last), make);
}

#[inline]
pub unsafe fn fill_n<O: Output>(to: O, count: i64, value: impl Clone + Convert<O::Value>) -> O {
    generate_n(to, count, || value.clone())
}

#[inline]
pub unsafe fn fill<P: Position>(first: P, last: P, value: impl Clone + Convert<P::Item>) {
    fill_n(first, first.distance_to(last), value);
}

#[inline]
pub unsafe fn copy<P, O: Output>(first: P, last: P, mut to: O) -> O
where
    P: Position<Item: Clone + Convert<O::Value>>,
{
    values(first, last).for_each(|value| to.emit(value));
    to
}

#[inline]
pub unsafe fn copy_n<P, O: Output>(mut first: P, count: i64, mut to: O) -> O
where
    P: Position<Item: Clone + Convert<O::Value>>,
{
    for index in 0..count {
        // An iterator that reads a stream must not go past the last element.
        first = first.advanced(index.min(1));
        to.emit((*first.item()).clone().convert());
    }
    to
}

#[inline]
pub unsafe fn copy_if<P, O: Output, R: Convert<bool>>(
    first: P,
    last: P,
    mut to: O,
    mut test: impl FnMut(*mut P::Item) -> R,
) -> O
where
    P: Position<Item: Clone + Convert<O::Value>>,
{
    for at in positions(first, last).filter(|at| test(at.item()).convert()) {
        to.emit((*at.item()).clone().convert());
    }
    to
}

#[inline]
pub unsafe fn transform<P: Position, O: Output, R: Convert<O::Value>>(
    first: P,
    last: P,
    mut to: O,
    mut change: impl FnMut(*mut P::Item) -> R,
) -> O {
    for at in positions(first, last) {
        to.emit(change(at.item()).convert());
    }
    to
}

/// Each element of a range, with its partner in the range that starts at `other`.
#[inline]
pub unsafe fn pairs<P: Position, Q: Position>(
    first: P,
    last: P,
    mut other: Q,
) -> impl Iterator<Item = (*mut P::Item, *mut Q::Item)> {
    positions(first, last).map(move |at| {
        let partner = other.item();
        other = other.advanced(1);
        (at.item(), partner)
    })
}

#[inline]
pub unsafe fn transform_pairs<P: Position, Q: Position, O: Output, R: Convert<O::Value>>(
    first: P,
    last: P,
    other: Q,
    mut to: O,
    mut combine: impl FnMut(*mut P::Item, *mut Q::Item) -> R,
) -> O {
    for (a, b) in pairs(first, last, other) {
        to.emit(combine(a, b).convert());
    }
    to
}

#[inline]
pub unsafe fn equal_by<P: Position, Q: Position, R: Convert<bool>>(
    first: P,
    last: P,
    other: Q,
    mut same: impl FnMut(*mut P::Item, *mut Q::Item) -> R,
) -> bool {
    pairs(first, last, other).all(|(a, b)| same(a, b).convert())
}

#[inline]
pub unsafe fn equal<P, Q: Position>(first: P, last: P, other: Q) -> bool
where
    P: Position<Item: Equals<Q::Item>>,
{
    equal_by(first, last, other, |a, b| (*a).equals(&*b))
}

#[inline]
pub unsafe fn equal_ranges<P, Q: Position>(first: P, last: P, other: Q, other_last: Q) -> bool
where
    P: Position<Item: Equals<Q::Item>>,
{
    first.distance_to(last) == other.distance_to(other_last) && equal(first, last, other)
}

macro_rules! searches {
    ($($name:ident -> $result:ty = |$all:pat_param, $test:ident, $last:pat_param| $body:expr;)*) => {$(
        #[inline]
        pub unsafe fn $name<P: Position, R: Convert<bool>>(
            first: P,
            last: P,
            mut test: impl FnMut(*mut P::Item) -> R,
        ) -> $result {
            let ($all, $last) = (&mut positions(first, last), last);
            let $test = &mut |at: P| -> bool { test(at.item()).convert() };
            $body
        }
    )*};
}

searches! {
    find_if -> P = |all, test, last| all.find(|&at| test(at)).unwrap_or(last);
    find_if_not -> P = |all, test, last| all.find(|&at| !test(at)).unwrap_or(last);
    count_if -> i64 = |all, test, _| all.filter(|&at| test(at)).count() as i64;
    all_of -> bool = |all, test, _| all.all(test);
    any_of -> bool = |all, test, _| all.any(test);
    none_of -> bool = |all, test, _| !all.any(test);
}

/// The removed elements end up after the result, where C++ leaves unspecified values.
#[inline]
pub unsafe fn remove_if<P: Position, R: Convert<bool>>(
    first: P,
    last: P,
    mut test: impl FnMut(*mut P::Item) -> R,
) -> P {
    let mut kept = first;
    for at in positions(first, last).filter(|at| !test(at.item()).convert()) {
        ptr::swap(kept.item(), at.item());
        kept = kept.advanced(1);
    }
    kept
}

macro_rules! by_value {
    ($($name:ident -> $result:ty = $by_test:ident;)*) => {$(
        #[inline]
        pub unsafe fn $name<P: Position<Item: Equals<V>>, V>(first: P, last: P, value: V) -> $result {
            $by_test(first, last, |element| (*element).equals(&value))
        }
    )*};
}

by_value! {
    find -> P = find_if;
    count -> i64 = count_if;
    remove -> P = remove_if;
}

#[inline]
pub unsafe fn replace<P, V: Clone + Convert<P::Item>>(first: P, last: P, old: V, new: V)
where
    P: Position<Item: Equals<V>>,
{
    for at in positions(first, last).filter(|at| (*at.item()).equals(&old)) {
        *at.item() = new.clone().convert();
    }
}

#[inline]
pub unsafe fn unique_by<P: Position, R: Convert<bool>>(
    first: P,
    last: P,
    mut same: impl FnMut(*mut P::Item, *mut P::Item) -> R,
) -> P {
    if first == last {
        return last;
    }
    let mut kept = first;
    for at in positions(first.advanced(1), last) {
        if !same(kept.item(), at.item()).convert() {
            kept = kept.advanced(1);
            ptr::swap(kept.item(), at.item());
        }
    }
    kept.advanced(1)
}

#[inline]
pub unsafe fn unique<P: Position<Item: PartialEq>>(first: P, last: P) -> P {
    unique_by(first, last, |a, b| *a == *b)
}

#[inline]
pub unsafe fn reverse<P: Position>(first: P, last: P) {
    for index in 0..first.distance_to(last) / 2 {
        ptr::swap(
            first.advanced(index).item(),
            last.advanced(-1 - index).item(),
        );
    }
}

#[inline]
pub unsafe fn rotate<P: Position>(first: P, middle: P, last: P) -> P {
    reverse(first, middle);
    reverse(middle, last);
    reverse(first, last);
    first.advanced(middle.distance_to(last))
}

#[inline]
pub unsafe fn mismatch<P: Position, Q: Position, R: Convert<bool>>(
    first: P,
    last: P,
    other: Q,
    mut same: impl FnMut(*mut P::Item, *mut Q::Item) -> R,
) -> (P, Q) {
    let alike = pairs(first, last, other).take_while(|&(a, b)| same(a, b).convert());
    let count = alike.count() as i64;
    (first.advanced(count), other.advanced(count))
}

#[inline]
pub unsafe fn adjacent_find<P: Position, R: Convert<bool>>(
    first: P,
    last: P,
    mut same: impl FnMut(*mut P::Item, *mut P::Item) -> R,
) -> P {
    positions(first, last)
        .find(|at| at.advanced(1) != last && same(at.item(), at.advanced(1).item()).convert())
        .unwrap_or(last)
}

#[inline]
pub unsafe fn search<P, Q>(first: P, last: P, wanted: Q, wanted_last: Q) -> P
where
    P: Position,
    Q: Position<Item: Equals<P::Item>>,
{
    let starts = first.distance_to(last) - wanted.distance_to(wanted_last) + 1;
    positions(first, last)
        .take(starts.max(0) as usize)
        .find(|&at| equal(wanted, wanted_last, at))
        .unwrap_or(last)
}

#[inline]
pub unsafe fn swap_ranges<P: Position, Q: Position<Item = P::Item>>(
    first: P,
    last: P,
    other: Q,
) -> Q {
    pairs(first, last, other).for_each(|(a, b)| ptr::swap(a, b));
    other.advanced(first.distance_to(last))
}

#[inline]
pub unsafe fn replace_if<P: Position, R: Convert<bool>>(
    first: P,
    last: P,
    mut test: impl FnMut(*mut P::Item) -> R,
    new: impl Clone + Convert<P::Item>,
) {
    for at in positions(first, last).filter(|at| test(at.item()).convert()) {
        *at.item() = new.clone().convert();
    }
}

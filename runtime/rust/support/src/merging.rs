//! The algorithms of `<algorithm>` that take two sorted ranges, and those that permute one.

use core::cmp::Ordering::{self, Equal, Greater, Less};
use core::ptr;

use crate::algorithm::{copy, reverse};
use crate::iterator::{positions, Output, Position};
use crate::number::Convert;

/// Which elements go to the result.
#[derive(Clone, Copy, PartialEq)]
pub enum Combination {
    Merge,
    Union,
    Intersection,
    Difference,
    SymmetricDifference,
}

pub use Combination::*;

pub unsafe fn combine<T, P, Q, O, R>(
    how: Combination,
    (mut left, left_end): (P, P),
    (mut right, right_end): (Q, Q),
    mut to: O,
    mut less: impl FnMut(*mut T, *mut T) -> R,
) -> O
where
    T: Clone + Convert<O::Value>,
    P: Position<Item = T>,
    Q: Position<Item = T>,
    O: Output,
    R: Convert<bool>,
{
    let keeps = |order: Ordering| match order {
        Less => how != Intersection,
        Equal => matches!(how, Union | Intersection),
        Greater => !matches!(how, Intersection | Difference),
    };
    while left != left_end && right != right_end {
        let order = if less(right.item(), left.item()).convert() {
            Greater
        } else if how == Merge || less(left.item(), right.item()).convert() {
            Less
        } else {
            Equal
        };
        if keeps(order) {
            let next = if order == Greater {
                right.item()
            } else {
                left.item()
            };
            to.emit((*next).clone().convert());
        }
        left = left.advanced((order != Greater).into());
        right = right.advanced((order != Less).into());
    }
    if keeps(Less) {
        to = copy(left, left_end, to);
    }
    if keeps(Greater) {
        to = copy(right, right_end, to);
    }
    to
}

pub unsafe fn next_permutation<P: Position, R: Convert<bool>>(
    first: P,
    last: P,
    mut less: impl FnMut(*mut P::Item, *mut P::Item) -> R,
) -> bool {
    let length = first.distance_to(last);
    let at = |index| first.advanced(index).item();
    let Some(rise) = (1..length).rfind(|&next| less(at(next - 1), at(next)).convert()) else {
        reverse(first, last);
        return false;
    };
    let larger = (rise..length).rfind(|&other| less(at(rise - 1), at(other)).convert());
    ptr::swap(at(rise - 1), at(larger.unwrap_or(rise)));
    reverse(first.advanced(rise), last);
    true
}

/// The order of the result is that of libstdc++, which swaps from both ends.
pub unsafe fn partition<P: Position, R: Convert<bool>>(
    mut first: P,
    mut last: P,
    mut test: impl FnMut(*mut P::Item) -> R,
) -> P {
    while first != last {
        if !test(first.item()).convert() {
            loop {
                last = last.advanced(-1);
                if first == last {
                    return first;
                }
                if test(last.item()).convert() {
                    break;
                }
            }
            ptr::swap(first.item(), last.item());
        }
        first = first.advanced(1);
    }
    first
}

pub unsafe fn stable_partition<P: Position, R: Convert<bool>>(
    first: P,
    last: P,
    mut test: impl FnMut(*mut P::Item) -> R,
) -> P {
    // All tests come first, since one that throws must leave each element in one place.
    let (passed, failed): (Vec<P>, Vec<P>) =
        positions(first, last).partition(|at| test(at.item()).convert());
    let moved: Vec<_> = passed
        .iter()
        .chain(&failed)
        .map(|at| at.item().read())
        .collect();
    for (at, element) in positions(first, last).zip(moved) {
        at.item().write(element);
    }
    first.advanced(passed.len() as i64)
}

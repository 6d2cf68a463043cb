//! The algorithms of `<algorithm>` that rest on an order.

use core::cmp::Ordering::{Greater, Less};

use crate::iterator::{positions, Position};
use crate::number::{Compares, Convert};

mod sorter;
use sorter::Sorter;

/// Defines each function with a comparison, and without one for elements that have `<`.
macro_rules! ordered {
    ($($(#[$doc:meta])* fn $name:ident, $name_by:ident($($at:ident),*; $less:ident)
        $(-> $result:ty)? $body:block)*) => {$(
        $(#[$doc])*
        pub unsafe fn $name_by<P: Position, R: Convert<bool>>(
            $($at: P,)*
            mut less: impl FnMut(*mut P::Item, *mut P::Item) -> R,
        ) $(-> $result)? {
            let $less = &mut |a: P, b: P| -> bool { less(a.item(), b.item()).convert() };
            $body
        }

        $(#[$doc])*
        pub unsafe fn $name<P: Position<Item: PartialOrd>>($($at: P),*) $(-> $result)? {
            $name_by($($at,)* |a, b| *a < *b)
        }
    )*};
}

ordered! {
    /// Leaves equal elements in the order that libstdc++ does.
    fn sort, sort_by(first, last; less) {
        Sorter { first, less }.sort(first.distance_to(last));
    }

    fn stable_sort, stable_sort_by(first, last; less) {
        let sorted = merge_sort(positions(first, last).collect(), less);
        let values: Vec<_> = sorted.into_iter().map(|at| at.item().read()).collect();
        for (at, value) in positions(first, last).zip(values) {
            at.item().write(value);
        }
    }

    fn partial_sort, partial_sort_by(first, middle, last; less) {
        Sorter { first, less }.sort_least(first.distance_to(middle), first.distance_to(last));
    }

    fn nth_element, nth_element_by(first, nth, last; less) {
        Sorter { first, less }.select(first.distance_to(nth), first.distance_to(last));
    }

    fn make_heap, make_heap_by(first, last; less) {
        Sorter { first, less }.make_heap(first.distance_to(last));
    }

    fn push_heap, push_heap_by(first, last; less) {
        Sorter { first, less }.sift_up(first.distance_to(last) - 1, 0);
    }

    fn pop_heap, pop_heap_by(first, last; less) {
        let length = first.distance_to(last) - 1;
        Sorter { first, less }.replace_top(length, length);
    }

    fn is_sorted, is_sorted_by(first, last; less) -> bool {
        positions(first, last).skip(1).all(|at| !less(at, at.advanced(-1)))
    }

    fn min_element, min_element_by(first, last; less) -> P {
        best(first, last, less)
    }

    fn max_element, max_element_by(first, last; less) -> P {
        best(first, last, |at, best| less(best, at))
    }

    /// The first of the least elements, and the last of the greatest.
    fn minmax_element, minmax_element_by(first, last; less) -> (P, P) {
        (best(first, last, &mut *less), best(first, last, |at, best| !less(at, best)))
    }
}

unsafe fn best<P: Position>(first: P, last: P, mut beats: impl FnMut(P, P) -> bool) -> P {
    let found = positions(first, last).reduce(|best, at| if beats(at, best) { at } else { best });
    found.unwrap_or(last)
}

/// Rust's own sort may panic on the inconsistent orders, such as those with NaNs, that C++ survives.
fn merge_sort<P: Copy>(mut all: Vec<P>, less: &mut impl FnMut(P, P) -> bool) -> Vec<P> {
    if all.len() < 2 {
        return all;
    }
    let right = all.split_off(all.len() / 2);
    let mut merged = Vec::with_capacity(all.len() + right.len());
    let mut right = merge_sort(right, less).into_iter().peekable();
    for left in merge_sort(all, less) {
        merged.extend(core::iter::from_fn(|| {
            right.next_if(|&right| less(right, left))
        }));
        merged.push(left);
    }
    merged.extend(right);
    merged
}

/// The first position that is not `before`.
unsafe fn boundary<P: Position>(
    mut first: P,
    last: P,
    mut before: impl FnMut(*mut P::Item) -> bool,
) -> P {
    let mut length = first.distance_to(last);
    while length > 0 {
        let middle = first.advanced(length / 2);
        if before(middle.item()) {
            first = middle.advanced(1);
            length -= length / 2 + 1;
        } else {
            length /= 2;
        }
    }
    first
}

pub unsafe fn lower_bound_by<P: Position, V, R: Convert<bool>>(
    first: P,
    last: P,
    mut value: V,
    mut less: impl FnMut(*mut P::Item, *mut V) -> R,
) -> P {
    boundary(first, last, |element| less(element, &mut value).convert())
}

pub unsafe fn upper_bound_by<P: Position, V, R: Convert<bool>>(
    first: P,
    last: P,
    mut value: V,
    mut less: impl FnMut(*mut V, *mut P::Item) -> R,
) -> P {
    boundary(first, last, |element| !less(&mut value, element).convert())
}

pub unsafe fn lower_bound<P: Position<Item: Compares<V>>, V>(first: P, last: P, value: V) -> P {
    boundary(first, last, |element| {
        (*element).order(&value) == Some(Less)
    })
}

pub unsafe fn upper_bound<P: Position<Item: Compares<V>>, V>(first: P, last: P, value: V) -> P {
    boundary(first, last, |element| {
        (*element).order(&value) != Some(Greater)
    })
}

pub unsafe fn binary_search<P: Position<Item: Compares<V>>, V>(
    first: P,
    last: P,
    value: V,
) -> bool {
    let found = boundary(first, last, |element| {
        (*element).order(&value) == Some(Less)
    });
    found != last && (*found.item()).order(&value) != Some(Greater)
}

//! Introsort and heaps. Programs print the order of equal elements, so the choice of pivots,
//! children and limits is libstdc++'s.

use crate::iterator::Position;

/// Works by index from `first`, and only ever swaps, so a comparison may throw.
pub struct Sorter<'a, P, F> {
    pub first: P,
    pub less: &'a mut F,
}

impl<P: Position, F: FnMut(P, P) -> bool> Sorter<'_, P, F> {
    unsafe fn less(&mut self, a: i64, b: i64) -> bool {
        (self.less)(self.first.advanced(a), self.first.advanced(b))
    }

    unsafe fn swap(&mut self, a: i64, b: i64) {
        core::ptr::swap(self.first.advanced(a).item(), self.first.advanced(b).item());
    }

    unsafe fn after(&mut self, start: i64) -> Sorter<'_, P, F> {
        Sorter {
            first: self.first.advanced(start),
            less: self.less,
        }
    }

    pub unsafe fn sort(&mut self, length: i64) {
        self.sort_roughly(length, depth_limit(length));
        self.insertion_sort(length);
    }

    /// Leaves runs of up to 16 elements unsorted.
    unsafe fn sort_roughly(&mut self, length: i64, depth: u32) {
        if length <= 16 {
            return;
        }
        let Some(depth) = depth.checked_sub(1) else {
            return self.sort_least(length, length);
        };
        let cut = self.partition(length);
        self.after(cut).sort_roughly(length - cut, depth);
        self.sort_roughly(cut, depth);
    }

    pub unsafe fn select(&mut self, nth: i64, length: i64) {
        let (mut start, mut end) = (0, length);
        if nth == length {
            return;
        }
        for _ in 0..depth_limit(length) {
            if end - start <= 3 {
                break;
            }
            let cut = start + self.after(start).partition(end - start);
            *(if cut <= nth { &mut start } else { &mut end }) = cut;
        }
        if end - start <= 3 {
            self.after(start).insertion_sort(end - start);
        } else {
            self.after(start)
                .heap_of_least(nth + 1 - start, end - start);
            self.swap(start, nth);
        }
    }

    unsafe fn insertion_sort(&mut self, length: i64) {
        for mut index in 1..length {
            while index > 0 && self.less(index, index - 1) {
                self.swap(index, index - 1);
                index -= 1;
            }
        }
    }

    unsafe fn median(&mut self, a: i64, b: i64, c: i64) -> i64 {
        let (low, high) = if self.less(a, b) { (a, b) } else { (b, a) };
        if self.less(high, c) {
            high
        } else if self.less(low, c) {
            c
        } else {
            low
        }
    }

    /// Hoare's scheme, with the pivot kept at the front.
    unsafe fn partition(&mut self, length: i64) -> i64 {
        let pivot = self.median(1, length / 2, length - 1);
        self.swap(0, pivot);
        let (mut low, mut high) = (1, length - 1);
        loop {
            while low < length - 1 && self.less(low, 0) {
                low += 1;
            }
            while high > 0 && self.less(0, high) {
                high -= 1;
            }
            if low >= high {
                return low;
            }
            self.swap(low, high);
            (low, high) = (low + 1, high - 1);
        }
    }

    pub unsafe fn sift_up(&mut self, mut index: i64, top: i64) {
        while index > top && self.less((index - 1) / 2, index) {
            self.swap((index - 1) / 2, index);
            index = (index - 1) / 2;
        }
    }

    /// Sinks an element to a leaf along the greater children, and lets it rise from there.
    unsafe fn sift_down(&mut self, top: i64, length: i64) {
        let mut index = top;
        while 2 * index + 1 < length {
            let (left, right) = (2 * index + 1, 2 * index + 2);
            let takes_left = right == length || self.less(right, left);
            let child = if takes_left { left } else { right };
            self.swap(index, child);
            index = child;
        }
        self.sift_up(index, top);
    }

    pub unsafe fn make_heap(&mut self, length: i64) {
        for top in (0..length / 2).rev() {
            self.sift_down(top, length);
        }
    }

    /// Exchanges the top of the heap for the element at `outside`.
    pub unsafe fn replace_top(&mut self, length: i64, outside: i64) {
        self.swap(0, outside);
        self.sift_down(0, length);
    }

    unsafe fn heap_of_least(&mut self, count: i64, length: i64) {
        self.make_heap(count);
        for index in count..length {
            if self.less(index, 0) {
                self.replace_top(count, index);
            }
        }
    }

    pub unsafe fn sort_least(&mut self, count: i64, length: i64) {
        self.heap_of_least(count, length);
        for rest in (1..count).rev() {
            self.replace_top(rest, rest);
        }
    }
}

fn depth_limit(length: i64) -> u32 {
    2 * length.max(1).ilog2()
}

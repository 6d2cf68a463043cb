//! `std::queue` and `std::priority_queue`.

use core::marker::PhantomData;
use std::collections::VecDeque;

use crate::compare::Order;
use crate::sorting::{pop_heap_by, push_heap_by};

pub type Queue<T> = VecDeque<T>;

pub unsafe fn back<T>(queue: *const Queue<T>) -> *mut T {
    core::ptr::from_ref((*queue).back().expect("an empty queue")).cast_mut()
}

/// Unlike `BinaryHeap`, it needs no total order, and gives equal elements in libstdc++'s order.
#[derive(Clone)]
pub struct PriorityQueue<T, O>(Vec<T>, PhantomData<O>);

impl<T, O> Default for PriorityQueue<T, O> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<T, O: Order<T>> PriorityQueue<T, O> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top(&self) -> &T {
        &self.0[0]
    }

    pub fn push(&mut self, value: T) {
        self.0.push(value);
        let all = self.0.as_mut_ptr_range();
        unsafe { push_heap_by(all.start, all.end, |a, b| O::precedes(&*a, &*b)) };
    }

    pub fn pop(&mut self) {
        assert!(!self.is_empty(), "an empty queue");
        let all = self.0.as_mut_ptr_range();
        unsafe { pop_heap_by(all.start, all.end, |a, b| O::precedes(&*a, &*b)) };
        self.0.pop();
    }
}

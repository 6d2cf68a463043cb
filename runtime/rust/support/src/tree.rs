//! `std::map` and `std::set`, and their multi and unordered kin, which are ordered here too.
//!
//! Elements never move, and iterators outlive changes, so the elements are a linked list that a
//! `BTreeMap` indexes.

use core::cmp::Ordering;
use core::marker::PhantomData;
use core::ops::Bound::{Excluded, Included, Unbounded};
use std::collections::BTreeMap;

use crate::compare::{Less, Order};
use crate::exception::raise;
use crate::iterator::{positions, Output, Position};
use crate::list::{Cursor, List};

pub type Map<K, V, O = Less> = Tree<K, (K, V), O>;
pub type Set<K, O = Less> = Tree<K, K, O>;
pub type Multimap<K, V, O = Less> = Tree<K, (K, V), O, true>;
pub type Multiset<K, O = Less> = Tree<K, K, O, true>;

pub trait Keyed<K> {
    fn key(&self) -> &K;
}

impl<K> Keyed<K> for K {
    fn key(&self) -> &K {
        self
    }
}

impl<K, V> Keyed<K> for (K, V) {
    fn key(&self) -> &K {
        &self.0
    }
}

struct Key<K, O>(*const K, PhantomData<O>);

impl<K, O> Key<K, O> {
    fn new(key: &K) -> Self {
        Self(key, PhantomData)
    }
}

impl<K, O: Order<K>> Ord for Key<K, O> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = unsafe { (&*self.0, &*other.0) };
        O::precedes(b, a).cmp(&O::precedes(a, b))
    }
}

impl<K, O: Order<K>> PartialOrd for Key<K, O> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K, O: Order<K>> PartialEq for Key<K, O> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<K, O: Order<K>> Eq for Key<K, O> {}

/// `REPEATS` lets elements have equal keys.
pub struct Tree<K, T, O, const REPEATS: bool = false> {
    /// The first element with each key.
    index: BTreeMap<Key<K, O>, Cursor<T>>,
    elements: List<T>,
}

impl<K, T, O, const REPEATS: bool> Default for Tree<K, T, O, REPEATS> {
    fn default() -> Self {
        Self {
            index: BTreeMap::new(),
            elements: List::default(),
        }
    }
}

impl<K, T: Keyed<K>, O: Order<K>, const REPEATS: bool> Tree<K, T, O, REPEATS> {
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn begin(&self) -> Cursor<T> {
        self.elements.begin()
    }

    pub fn end(&self) -> Cursor<T> {
        self.elements.end()
    }

    pub fn find(&self, key: &K) -> Cursor<T> {
        *self.index.get(&Key::new(key)).unwrap_or(&self.end())
    }

    pub fn count(&self, key: &K) -> usize {
        let (first, last) = self.equal_range(key);
        unsafe { positions(first, last).count() }
    }

    pub fn equal_range(&self, key: &K) -> (Cursor<T>, Cursor<T>) {
        (self.lower_bound(key), self.upper_bound(key))
    }

    pub fn lower_bound(&self, key: &K) -> Cursor<T> {
        let mut rest = self.index.range((Included(Key::new(key)), Unbounded));
        rest.next().map_or(self.end(), |(_, &at)| at)
    }

    pub fn upper_bound(&self, key: &K) -> Cursor<T> {
        let mut rest = self.index.range((Excluded(Key::new(key)), Unbounded));
        rest.next().map_or(self.end(), |(_, &at)| at)
    }

    /// Unless keys may repeat, it keeps the earlier element if there is one with this key.
    pub fn insert(&mut self, element: T) -> (Cursor<T>, bool) {
        let first = self.lower_bound(element.key());
        unsafe {
            let is_new = first == self.end() || O::precedes(element.key(), (*first.item()).key());
            if is_new {
                let at = self.elements.insert(first, [element]);
                self.index.insert(Key::new((*at.item()).key()), at);
                (at, true)
            } else if REPEATS {
                let next = self.upper_bound(element.key());
                (self.elements.insert(next, [element]), true)
            } else {
                (first, false)
            }
        }
    }

    pub unsafe fn erase_at(&mut self, at: Cursor<T>) -> Cursor<T> {
        let key = (*at.item()).key();
        if !REPEATS || self.find(key) == at {
            self.index.remove(&Key::new(key));
            let next = at.advanced(1);
            if REPEATS && next != self.end() && !O::precedes(key, (*next.item()).key()) {
                self.index.insert(Key::new((*next.item()).key()), next);
            }
        }
        self.elements.erase(at)
    }

    pub unsafe fn erase_range(&mut self, mut first: Cursor<T>, last: Cursor<T>) -> Cursor<T> {
        while first != last {
            first = self.erase_at(first);
        }
        last
    }

    pub fn erase(&mut self, key: K) -> usize {
        let (before, (first, last)) = (self.len(), self.equal_range(&key));
        unsafe { self.erase_range(first, last) };
        before - self.len()
    }

    fn iter(&self) -> impl Iterator<Item = &T> {
        unsafe { positions(self.begin(), self.end()).map(|at| &*at.item()) }
    }
}

impl<K, T: Keyed<K> + PartialEq, O: Order<K>, const REPEATS: bool> PartialEq
    for Tree<K, T, O, REPEATS>
{
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K, T: Keyed<K>, O: Order<K>, const REPEATS: bool> Output
    for crate::vec::Appender<Tree<K, T, O, REPEATS>>
{
    type Value = T;
    unsafe fn emit(&mut self, value: T) {
        (*self.0).insert(value);
    }
}

impl<K, T: Keyed<K>, O: Order<K>, const REPEATS: bool> Extend<T> for Tree<K, T, O, REPEATS> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, elements: I) {
        for element in elements {
            self.insert(element);
        }
    }
}

impl<K, T: Keyed<K>, O: Order<K>, const REPEATS: bool> FromIterator<T> for Tree<K, T, O, REPEATS> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        let mut tree = Self::default();
        tree.extend(elements);
        tree
    }
}

impl<K, T: Keyed<K> + Clone, O: Order<K>, const REPEATS: bool> Clone for Tree<K, T, O, REPEATS> {
    fn clone(&self) -> Self {
        self.iter().cloned().collect()
    }
}

/// `map[key]`, which adds a missing element.
pub unsafe fn entry<K, V: Default, O: Order<K>>(map: *mut Map<K, V, O>, key: K) -> *mut V {
    let mut at = (*map).find(&key);
    if at == (*map).end() {
        at = (*map).insert((key, V::default())).0;
    }
    &raw mut (*at.item()).1
}

pub unsafe fn insert_or_assign<K, V, O: Order<K>>(
    map: *mut Map<K, V, O>,
    (key, value): (K, V),
) -> (Cursor<(K, V)>, bool) {
    let at = (*map).find(&key);
    if at == (*map).end() {
        return (*map).insert((key, value));
    }
    (*at.item()).1 = value;
    (at, false)
}

pub unsafe fn at<K, V, O: Order<K>>(map: *const Map<K, V, O>, key: &K) -> *mut V {
    let at = (*map).find(key);
    if at == (*map).end() {
        raise("std::out_of_range", "map::at");
    }
    &raw mut (*at.item()).1
}

//! `std::map` and `std::set`, and their unordered kin, which are ordered here too.
//!
//! Elements never move, and iterators outlive changes, so the elements are a linked list that a
//! `BTreeMap` indexes.

use core::cmp::Ordering;
use core::marker::PhantomData;
use core::ops::Bound::{Excluded, Included, Unbounded};
use std::collections::BTreeMap;

use crate::compare::{Less, Order};
use crate::exception::raise;
use crate::iterator::Position;
use crate::list::{Cursor, List};

pub type Map<K, V, O = Less> = Tree<K, (K, V), O>;
pub type Set<K, O = Less> = Tree<K, K, O>;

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

pub struct Tree<K, T, O> {
    index: BTreeMap<Key<K, O>, Cursor<T>>,
    elements: List<T>,
}

impl<K, T, O> Default for Tree<K, T, O> {
    fn default() -> Self {
        Self {
            index: BTreeMap::new(),
            elements: List::default(),
        }
    }
}

impl<K, T: Keyed<K>, O: Order<K>> Tree<K, T, O> {
    pub fn len(&self) -> usize {
        self.index.len()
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
        (self.find(key) != self.end()).into()
    }

    pub fn lower_bound(&self, key: &K) -> Cursor<T> {
        let mut rest = self.index.range((Included(Key::new(key)), Unbounded));
        rest.next().map_or(self.end(), |(_, &at)| at)
    }

    pub fn upper_bound(&self, key: &K) -> Cursor<T> {
        let mut rest = self.index.range((Excluded(Key::new(key)), Unbounded));
        rest.next().map_or(self.end(), |(_, &at)| at)
    }

    /// Keeps the earlier element if there is one with this key.
    pub fn insert(&mut self, element: T) -> (Cursor<T>, bool) {
        let next = self.lower_bound(element.key());
        unsafe {
            if next != self.end() && !O::precedes(element.key(), (*next.item()).key()) {
                return (next, false);
            }
            let at = self.elements.insert(next, [element]);
            self.index.insert(Key::new((*at.item()).key()), at);
            (at, true)
        }
    }

    pub unsafe fn erase_at(&mut self, at: Cursor<T>) -> Cursor<T> {
        self.index.remove(&Key::new((*at.item()).key()));
        self.elements.erase(at)
    }

    pub fn erase(&mut self, key: K) -> usize {
        let at = self.find(&key);
        if at == self.end() {
            return 0;
        }
        unsafe { self.erase_at(at) };
        1
    }
}

impl<K, T: Keyed<K>, O: Order<K>> Extend<T> for Tree<K, T, O> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, elements: I) {
        for element in elements {
            self.insert(element);
        }
    }
}

impl<K, T: Keyed<K>, O: Order<K>> FromIterator<T> for Tree<K, T, O> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        let mut tree = Self::default();
        tree.extend(elements);
        tree
    }
}

impl<K, T: Keyed<K> + Clone, O: Order<K>> Clone for Tree<K, T, O> {
    fn clone(&self) -> Self {
        let elements = self.index.values();
        elements.map(|at| unsafe { (*at.item()).clone() }).collect()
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

pub unsafe fn at<K, V, O: Order<K>>(map: *const Map<K, V, O>, key: &K) -> *mut V {
    let at = (*map).find(key);
    if at == (*map).end() {
        raise("std::out_of_range", "map::at");
    }
    &raw mut (*at.item()).1
}

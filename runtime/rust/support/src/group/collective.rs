//! What every thread of a group calls together.

use super::{Group, Operator};
use crate::warp;
use core::mem::zeroed;

impl Group {
    #[inline]
    pub fn shuffle<T: Copy>(self, value: T, rank: i32) -> T {
        if let Some(tile) = self.as_wide() {
            return tile.read(value, rank as u32);
        }
        self.lanes().read(value, rank as u32 % self.size())
    }

    #[inline]
    pub fn shuffle_up<T: Copy>(self, value: T, delta: u32) -> T {
        self.lanes().read(value, self.rank().wrapping_sub(delta))
    }

    #[inline]
    pub fn shuffle_down<T: Copy>(self, value: T, delta: u32) -> T {
        self.lanes().read(value, self.rank().saturating_add(delta))
    }

    #[inline]
    pub fn shuffle_xor<T: Copy>(self, value: T, bits: u32) -> T {
        self.lanes().read(value, self.rank() ^ bits)
    }

    #[inline]
    pub fn any(self, predicate: i32) -> bool {
        if let Some(tile) = self.as_wide() {
            return tile.reduce(predicate != 0, |a, b| a | b);
        }
        warp::any(self.mask, predicate)
    }

    #[inline]
    pub fn all(self, predicate: i32) -> bool {
        if let Some(tile) = self.as_wide() {
            return tile.reduce(predicate != 0, |a, b| a & b);
        }
        warp::all(self.mask, predicate)
    }

    /// Here and in the matches, a bit stands for a rank.
    #[inline]
    pub fn ballot(self, predicate: i32) -> u32 {
        self.lanes().ranks(warp::ballot(self.mask, predicate))
    }

    #[inline]
    pub fn match_any<T: Copy>(self, value: T) -> u32 {
        self.lanes().ranks(warp::match_any(self.mask, value))
    }

    #[inline]
    pub fn match_all<T: Copy>(self, value: T, all_same: &mut i32) -> u32 {
        self.lanes()
            .ranks(unsafe { warp::match_all(self.mask, value, all_same) })
    }

    #[inline]
    pub fn reduce<T: Copy>(self, value: T, mut operator: impl Operator<T>) -> T {
        if let Some(tile) = self.as_wide() {
            return tile.reduce(value, |a, b| operator.apply(a, b));
        }
        self.lanes().reduce(value, |a, b| operator.apply(a, b))
    }

    #[inline]
    pub fn inclusive_scan<T: Copy>(self, value: T, mut operator: impl Operator<T>) -> T {
        if let Some(tile) = self.as_wide() {
            return tile.inclusive_scan(value, |a, b| operator.apply(a, b));
        }
        self.lanes()
            .inclusive_scan(value, |a, b| operator.apply(a, b))
    }

    /// As in CUDA, the first thread gets a zero, whatever the operator.
    #[inline]
    pub fn exclusive_scan<T: Copy>(self, value: T, operator: impl Operator<T>) -> T {
        let own = self.inclusive_scan(value, operator);
        let before = match self.as_wide() {
            Some(tile) => tile.previous(own),
            None => self.shuffle_up(own, 1),
        };
        if self.rank() == 0 {
            unsafe { zeroed() }
        } else {
            before
        }
    }
}

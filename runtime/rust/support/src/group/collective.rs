//! What every thread of a group calls together. Only lanes of one warp can exchange values.

use super::{Group, Operator};
use crate::warp;
use core::mem::zeroed;

impl Group {
    #[inline]
    pub fn shuffle<T: Copy>(self, value: T, rank: i32) -> T {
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
        warp::any(self.mask, predicate)
    }

    #[inline]
    pub fn all(self, predicate: i32) -> bool {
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
        self.lanes().reduce(value, |a, b| operator.apply(a, b))
    }

    #[inline]
    pub unsafe fn reduce_into<T: Copy>(self, result: *mut T, value: T, operator: impl Operator<T>) {
        let total = self.reduce(value, operator);
        self.once(|| *result = total);
    }

    #[inline]
    pub fn inclusive_scan<T: Copy>(self, value: T, mut operator: impl Operator<T>) -> T {
        self.lanes()
            .inclusive_scan(value, |a, b| operator.apply(a, b))
    }

    /// As in CUDA, the first thread gets a zero, whatever the operator.
    #[inline]
    pub fn exclusive_scan<T: Copy>(self, value: T, operator: impl Operator<T>) -> T {
        let before = self.shuffle_up(self.inclusive_scan(value, operator), 1);
        if self.rank() == 0 {
            unsafe { zeroed() }
        } else {
            before
        }
    }

    /// Runs `action` in one thread of the group.
    #[inline]
    pub fn once<R>(self, action: impl FnOnce() -> R) {
        if self.wide_rank() == 0 {
            action();
        }
    }

    /// The same, and gives every thread the result.
    #[inline]
    pub fn once_for_all<R: Copy>(self, action: impl FnOnce() -> R) -> R {
        let mut result = core::mem::MaybeUninit::zeroed();
        self.once(|| result = core::mem::MaybeUninit::new(action()));
        unsafe { self.shuffle(result, 0).assume_init() }
    }

    /// Each thread copies its share at once, and sees the others' after the next `sync`.
    #[inline]
    pub unsafe fn copy_bytes<T>(self, to: *mut T, from: *const T, bytes: usize) {
        let unit = align_of::<T>();
        let (first, stride) = (self.wide_rank() as usize, self.wide_size() as usize);
        for start in (first * unit..bytes).step_by(stride * unit) {
            let (to, from) = (to.cast::<u8>().add(start), from.cast::<u8>().add(start));
            to.copy_from_nonoverlapping(from, unit.min(bytes - start));
        }
    }

    /// Copies as many elements as both sides have.
    #[inline]
    pub unsafe fn copy<T>(self, to: *mut T, room: usize, from: *const T, count: usize) {
        self.copy_bytes(to, from, room.min(count) * size_of::<T>());
    }
}

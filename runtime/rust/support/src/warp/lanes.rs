//! Any set of a warp's lanes, in which each has a rank.

use super::machine::{lane, read_lane};
use crate::bits::nth_set;

/// A mask that names the caller.
#[derive(Clone, Copy)]
pub struct Lanes(pub u32);

impl Lanes {
    #[inline]
    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn rank(self) -> u32 {
        (self.0 & !(u32::MAX << lane())).count_ones()
    }

    #[inline]
    fn is_contiguous(self) -> bool {
        self.0.leading_zeros() + self.size() + self.0.trailing_zeros() == 32
    }

    /// The value of the lane with that rank, or if there is none the caller's.
    #[inline]
    pub fn read<T: Copy>(self, value: T, rank: u32) -> T {
        let source = if rank >= self.size() {
            lane()
        } else if self.is_contiguous() {
            self.0.trailing_zeros() + rank
        } else {
            nth_set(self.0, 0, rank as i32 + 1)
        };
        read_lane(self.0, value, source)
    }

    /// From a bit for each lane to a bit for each rank.
    #[inline]
    pub fn ranks(self, lanes: u32) -> u32 {
        if self.is_contiguous() {
            return (lanes & self.0) >> self.0.trailing_zeros();
        }
        let members = (0..32).rev().filter(|lane| self.0 >> lane & 1 != 0);
        members.fold(0, |ranks, lane| ranks << 1 | lanes >> lane & 1)
    }

    /// The caller's part, if the lanes are dealt out `size` at a time.
    #[inline]
    pub fn part(self, size: u32) -> Self {
        let first = self.rank() / size * size;
        let from_rank = |rank: u32| u32::MAX.unbounded_shl(nth_set(self.0, 0, rank as i32 + 1));
        Self(self.0 & from_rank(first) & !from_rank(first + size))
    }

    #[inline]
    pub fn inclusive_scan<T: Copy>(self, mut value: T, mut combine: impl FnMut(T, T) -> T) -> T {
        let (rank, mut distance) = (self.rank(), 1);
        while distance < self.size() {
            let earlier = self.read(value, rank.wrapping_sub(distance));
            if rank >= distance {
                value = combine(earlier, value);
            }
            distance *= 2;
        }
        value
    }

    /// A power of two of lanes combine in the order of CUDA's tiles, which decides how floats round.
    #[inline]
    pub fn reduce<T: Copy>(self, mut value: T, mut combine: impl FnMut(T, T) -> T) -> T {
        if !self.size().is_power_of_two() {
            return self.read(self.inclusive_scan(value, combine), self.size() - 1);
        }
        for bit in (0..self.size().trailing_zeros()).rev() {
            value = combine(value, self.read(value, self.rank() ^ 1 << bit));
        }
        value
    }
}

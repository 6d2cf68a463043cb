//! Warps on the CPU, where lanes meet in the scheduler.

use crate::position::{block_dim, thread_idx};
use crate::scheduler::exchange;

#[inline]
pub fn lane() -> u32 {
    let (index, size) = (thread_idx(), block_dim());
    (index.x + size.x * (index.y + size.y * index.z)) % 32
}

#[inline]
#[track_caller]
pub fn active_mask() -> u32 {
    crate::scheduler::active_lanes()
}

#[inline(always)]
pub fn sync(mask: u32) {
    exchange(mask, 0);
}

/// A lane that is absent reads as zero, so that a sum over a block of any size comes out right.
#[inline(always)]
pub fn read_lane<T: Copy>(mask: u32, value: T, source: u32) -> T {
    super::map_words(value, |word| {
        let offered = exchange(mask, word);
        if offered.present >> source & 1 != 0 {
            offered.value(source)
        } else {
            0
        }
    })
}

#[inline(always)]
pub fn ballot(mask: u32, predicate: bool) -> u32 {
    crate::scheduler::ballot(mask, mask >> lane() & 1 != 0, predicate)
}

#[inline]
pub fn match_any(mask: u32, word: u64) -> u32 {
    let offered = exchange(mask, word);
    let bit = |lane| u32::from(offered.value(lane) == word) << lane;
    (0..32).map(bit).sum::<u32>() & offered.present
}

//! Warps on an OpenCL device.

use crate::position::{block_dim, thread_idx};
use crate::spirv::meeting::{meet, Kind};

#[inline]
pub fn lane() -> u32 {
    let (index, size) = (thread_idx(), block_dim());
    (index.x + size.x * (index.y + size.y * index.z)) % 32
}

#[inline]
pub fn active_mask() -> u32 {
    meet(Kind::Active, u32::MAX, 1, 0)
}

#[inline]
pub fn sync(mask: u32) {
    meet(Kind::Sync, mask, 0, 0);
}

#[inline]
pub fn read_lane<T: Copy>(mask: u32, value: T, source: u32) -> T {
    super::map_words(value, |word| meet(Kind::Read, mask, word, source))
}

#[inline]
pub fn ballot(mask: u32, predicate: bool) -> u32 {
    meet(Kind::Vote, mask, predicate.into(), 1)
}

#[inline]
pub fn match_any(mask: u32, word: u32) -> u32 {
    meet(Kind::Match, mask, word, word)
}

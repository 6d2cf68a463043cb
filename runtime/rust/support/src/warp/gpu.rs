//! Warps on the GPU.

use core::arch::asm;

/// The word that an instruction gives. It counts as a side effect, so that it is not moved.
macro_rules! word {
    ($($text:literal),+ $(; $($operand:expr),+)?) => {{
        let result: u32;
        unsafe { asm!($($text,)+ out(reg32) result, $($(in(reg32) $operand,)+)? options(nostack)) };
        result
    }};
}

#[inline]
pub fn lane() -> u32 {
    let lane;
    unsafe { asm!("mov.u32 {}, %laneid;", out(reg32) lane, options(pure, nomem, nostack)) };
    lane
}

#[inline]
pub fn active_mask() -> u32 {
    word!("activemask.b32 {};")
}

#[inline]
pub fn sync(mask: u32) {
    unsafe { asm!("bar.warp.sync {};", in(reg32) mask, options(nostack)) };
}

#[inline]
pub fn read_lane<T: Copy>(mask: u32, value: T, source: u32) -> T {
    super::map_words(
        value,
        |word: u32| word!("shfl.sync.idx.b32 {}, {}, {}, 31, {};"; word, source, mask),
    )
}

#[inline]
pub fn ballot(mask: u32, predicate: bool) -> u32 {
    word!(
        "{{ .reg .pred vote;",
        "setp.ne.u32 vote, {1}, 0;",
        "vote.sync.ballot.b32 {0}, vote, {2}; }}";
        u32::from(predicate), mask
    )
}

#[inline]
pub fn match_any(mask: u32, word: u32) -> u32 {
    word!("match.any.sync.b32 {}, {}, {};"; word, mask)
}

//! Meetings in a kernel whose threads all come to each.

use super::{Field, Kind, Rounds};
use crate::position::{block_dim, thread_idx};

unsafe extern "C" {
    /// Becomes `meet_all`, or else a request in a kernel that runs in rounds.
    #[link_name = "decuda.meet"]
    pub safe fn meet(kind: Kind, mask: u32, word: u32, operand: u32) -> u32;

    #[link_name = "decuda.meetings"]
    pub(super) static mut ROUNDS: Rounds;

    #[link_name = "opencl.barrier"]
    safe fn opencl_barrier(memories: u32);
}

#[inline]
pub(super) fn barrier() {
    const LOCAL_AND_GLOBAL: u32 = 3;
    opencl_barrier(LOCAL_AND_GLOBAL);
}

#[inline]
pub(super) fn threads() -> usize {
    let size = block_dim();
    size.x as usize * size.y as usize * size.z as usize
}

#[inline]
pub(super) fn rank() -> usize {
    let (index, size) = (thread_idx(), block_dim());
    (index.x + size.x * (index.y + size.y * index.z)) as usize
}

impl Field {
    #[inline]
    fn address(self, thread: usize) -> *mut u32 {
        let arrays = (&raw mut ROUNDS).wrapping_add(1).cast::<u32>();
        arrays.wrapping_add(self as usize * threads() + thread)
    }

    #[inline]
    pub(super) fn of(self, thread: usize) -> u32 {
        unsafe { self.address(thread).read() }
    }

    #[inline]
    pub(super) fn set(self, value: u32) {
        unsafe { self.address(rank()).write(value) }
    }
}

/// A bit for each thread of the caller's warp that passes the test. The last warp may be short.
#[inline]
pub(super) fn lanes_where(test: impl Fn(usize) -> bool) -> u32 {
    let (first, last) = (rank() & !31, threads() - 1);
    (0..32).fold(0, |lanes, lane| {
        let thread = first + lane;
        lanes | u32::from((thread <= last) & test(thread.min(last))) << lane
    })
}

/// A lane that is absent reads as zero, so that a sum over a block of any size comes out right.
#[inline]
pub(super) fn word_of_lane(lane: u32) -> u32 {
    let (thread, last) = ((rank() & !31) + lane as usize, threads() - 1);
    Field::Word.of(thread.min(last)) * u32::from(thread <= last)
}

#[export_name = "decuda.meet_all"]
extern "C" fn meet_all(kind: Kind, mask: u32, word: u32, operand: u32) -> u32 {
    if !matches!(kind, Kind::Sum | Kind::Read | Kind::Match) {
        barrier();
        return u32::MAX >> 32usize.saturating_sub(threads() - (rank() & !31));
    }
    Field::Word.set(word);
    barrier();
    let answer = match kind {
        Kind::Sum => (0..threads()).map(|thread| Field::Word.of(thread)).sum(),
        Kind::Read => word_of_lane(operand),
        _ => lanes_where(|thread| Field::Word.of(thread) == operand) & mask,
    };
    barrier();
    answer
}

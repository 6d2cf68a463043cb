//! Meetings in a kernel whose threads all come to each.

use super::{Field, Kind, Rounds};
use crate::atomic;
use crate::position::{block_dim, thread_idx};

unsafe extern "C" {
    /// Becomes `meet_in_memory`, `meet_in_sub_groups`, or a request in a kernel that runs in rounds.
    #[link_name = "decuda.meet"]
    pub safe fn meet(kind: Kind, mask: u32, word: u32, operand: u32) -> u32;

    #[link_name = "decuda.meetings"]
    pub(super) static mut ROUNDS: Rounds;

    #[link_name = "opencl.barrier"]
    safe fn opencl_barrier(memories: u32);
}

pub(super) const LOCAL_AND_GLOBAL: u32 = 3;

#[inline]
pub(super) fn barrier() {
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

/// A barrier that lets each thread whose word is not zero change a total, which starts at zero.
#[inline]
fn tally(word: u32, change: impl Fn(*mut u32)) -> u32 {
    let total = unsafe { &raw mut ROUNDS.total };
    unsafe { total.write(0) };
    barrier();
    if word != 0 {
        change(total);
    }
    barrier();
    let answer = unsafe { total.read() };
    barrier();
    answer
}

#[inline]
fn exchange(word: u32, read: impl Fn() -> u32) -> u32 {
    Field::Word.set(word);
    barrier();
    let answer = read();
    barrier();
    answer
}

#[inline]
fn lanes_with(word: u32, wanted: u32) -> u32 {
    exchange(word, || {
        lanes_where(|thread| Field::Word.of(thread) == wanted)
    })
}

/// A thread that only comes along gives zeros.
#[export_name = "decuda.meet_in_memory"]
pub(super) extern "C" fn meet_in_memory(kind: Kind, mask: u32, word: u32, operand: u32) -> u32 {
    match kind {
        Kind::Sum => tally(word, |total| _ = unsafe { atomic::add(total, word) }),
        Kind::AnyInBlock | Kind::AnyInWarp => tally(word, |total| unsafe { total.write(1) }),
        Kind::Read | Kind::Broadcast => exchange(word, || word_of_lane(operand)),
        Kind::Vote | Kind::Active => lanes_with(word, 1) & mask,
        Kind::Match => lanes_with(word, operand) & lanes_with((mask != 0).into(), 1) & mask,
        _ => {
            barrier();
            0
        }
    }
}

//! Meetings in a kernel whose threads all come to each, and whose warps are sub-groups.

use super::block::{meet_in_memory, rank, LOCAL_AND_GLOBAL};
use super::{Field, Kind};
use crate::spirv::REPORT;

unsafe extern "C" {
    #[link_name = "opencl.sub_group_barrier"]
    safe fn barrier(memories: u32);
    #[link_name = "opencl.sub_group_ballot"]
    safe fn ballot(vote: u32) -> u32;
    #[link_name = "opencl.sub_group_broadcast"]
    safe fn broadcast(word: u32, lane: u32) -> u32;
    #[link_name = "opencl.sub_group_shuffle"]
    safe fn shuffle(word: u32, lane: u32) -> u32;
}

/// Intel's CPU runtime takes several times as long for a shuffle as for a trip through memory.
#[inline]
fn read_lane(word: u32, lane: u32) -> u32 {
    if unsafe { REPORT.is_on_cpu } == 0 {
        return shuffle(word, lane);
    }
    Field::Word.set(word);
    barrier(LOCAL_AND_GLOBAL);
    let read = Field::Word.of((rank() & !31) + lane as usize);
    barrier(LOCAL_AND_GLOBAL);
    read
}

/// Takes a step for each different word.
#[inline]
fn equal_lanes(word: u32, mut unmatched: u32) -> u32 {
    let mut equal = 0;
    while unmatched != 0 {
        let is_equal = broadcast(word, unmatched.trailing_zeros()) == word;
        let lanes = ballot(is_equal.into()) & unmatched;
        equal |= lanes * u32::from(is_equal);
        unmatched &= !lanes;
    }
    equal
}

/// A thread that only comes along gives zeros.
#[export_name = "decuda.meet_in_sub_groups"]
extern "C" fn meet_in_sub_groups(kind: Kind, mask: u32, word: u32, operand: u32) -> u32 {
    match kind {
        Kind::Read => read_lane(word, operand),
        Kind::Broadcast => broadcast(word, operand),
        Kind::AnyInWarp | Kind::Vote | Kind::Active => ballot(word) & mask,
        Kind::Match => equal_lanes(word, ballot(mask)) & mask,
        Kind::Sync | Kind::Lockstep => {
            barrier(LOCAL_AND_GLOBAL);
            0
        }
        _ => meet_in_memory(kind, mask, word, operand),
    }
}

use crate::{assert_threads, in_grid};
use decuda::group::{self, this_block, this_grid, Greatest, Group, Plus};
use decuda::Dim3;

const BLOCK: Dim3 = Dim3::new(4, 4, 4);

/// A group in a warp must act as the list of the threads that have the caller's label.
#[track_caller]
fn assert_members(block: u32, make: impl Fn(u32) -> Group + Sync, label: impl Fn(u32) -> u32) {
    let observe = |thread: u32| {
        let group = make(thread);
        [
            group.size(),
            group.rank(),
            group.shuffle(thread, 0),
            group.shuffle_up(thread, 2),
            group.shuffle_down(thread, 1),
            group.ballot(i32::from(thread % 5 == 1)),
            group.reduce(thread, Plus),
            group.reduce(thread, Greatest),
            group.inclusive_scan(thread, Plus),
            group.exclusive_scan(thread, Plus),
        ]
    };
    assert_threads(block, observe, |thread| {
        let is_peer = |&other: &u32| other / 32 == thread / 32 && label(other) == label(thread);
        let members: Vec<u32> = (0..block).filter(is_peer).collect();
        let rank = members.partition_point(|&other| other < thread);
        let votes = members.iter().rev().map(|other| u32::from(other % 5 == 1));
        [
            members.len() as u32,
            rank as u32,
            members[0],
            *members.get(rank.wrapping_sub(2)).unwrap_or(&thread),
            *members.get(rank + 1).unwrap_or(&thread),
            votes.fold(0, |ballot, vote| ballot << 1 | vote),
            members.iter().sum(),
            members[members.len() - 1],
            members[..=rank].iter().sum(),
            members[..rank].iter().sum(),
        ]
    });
}

#[test]
fn tiles_are_runs_of_threads() {
    assert_members(64, |_| this_block().tile::<32>(), |_| 0);
    assert_members(64, |_| this_block().tile::<16>().tile::<4>(), |n| n / 4);
    assert_members(64, |_| this_block().tile::<1>(), |n| n);
    assert_members(43, |_| this_block().partition(8), |n| n / 8);
}

#[test]
fn lanes_are_grouped_by_label_or_by_branch() {
    let warp = || this_block().tile::<32>();
    assert_members(64, |n| warp().partition_by(n % 3), |n| n % 3);
    assert_members(64, |n| warp().partition_in_two(n > 40), |n| (n > 40).into());
    let branch = |thread| match thread % 3 {
        0 => group::active_lanes(),
        _ => group::active_lanes(),
    };
    assert_members(50, branch, |n| (n % 3).min(1));
    let dealt = |n: u32| warp().partition_by(n % 2).partition(4);
    assert_members(32, dealt, |n| n / 8 * 2 + n % 2);
}

#[test]
fn a_part_knows_its_place_in_its_parent() {
    let places = |thread: u32| {
        let tile = this_block().tile::<16>();
        [tile, tile.tile::<2>(), tile.partition_by(thread % 16 / 6)]
            .map(|part| (part.part_index(), part.part_count()))
    };
    assert_threads(BLOCK, places, |n| {
        [(n / 16, 4), (n % 16 / 2, 8), (n % 16 / 6, 3)]
    });
}

#[test]
fn the_grid_ranks_every_thread() {
    let places = in_grid(3, BLOCK, |_| (this_grid().rank(), this_grid().size()));
    assert!(places.into_iter().eq((0..192).map(|rank| (rank, 192))));
}

#[test]
fn a_scan_keeps_the_order_of_its_operands() {
    let last = || group::operator(|_, later: *mut u32| unsafe { *later });
    let scan = |thread| this_block().tile::<8>().inclusive_scan(thread, last());
    assert_threads(BLOCK, scan, |thread| thread);
}

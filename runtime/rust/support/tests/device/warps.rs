use crate::assert_threads;
use decuda::{block_vote, warp, Dim3};

const ALL: u32 = u32::MAX;
const ODD: u32 = 0xaaaa_aaaa;
/// Two warps, neither of which is whole rows.
const BLOCK: Dim3 = Dim3::new(4, 2, 8);

/// The pseudocode of PTX's `shfl.sync`, with the operands that CUDA gives it for a width.
fn source_thread(mode: &str, rank: u32, operand: i32, width: i32) -> u32 {
    let (lane, operand) = (rank as i32 % 32, operand & 31);
    let (segment, clamp) = (32 - width, if mode == "up" { 0 } else { 31 });
    let limit = lane & segment | clamp & !segment;
    let (source, is_valid) = match mode {
        "up" => (lane - operand, lane - operand >= limit),
        "down" => (lane + operand, lane + operand <= limit),
        "bfly" => (lane ^ operand, lane ^ operand <= limit),
        _ => (lane & segment | operand & !segment, true),
    };
    rank / 32 * 32 + if is_valid { source } else { lane } as u32
}

#[test]
fn shuffles_follow_ptx() {
    for width in [1, 2, 8, 32] {
        for operand in [-1, 0, 1, 5, 8, 31, 33] {
            let shuffles = |rank| {
                [
                    warp::shuffle(ALL, rank, operand, width),
                    warp::shuffle_up(ALL, rank, operand as u32, width),
                    warp::shuffle_down(ALL, rank, operand as u32, width),
                    warp::shuffle_xor(ALL, rank, operand, width),
                ]
            };
            let modes = ["idx", "up", "down", "bfly"];
            let sources = |rank| modes.map(|mode| source_thread(mode, rank, operand, width));
            assert_threads(BLOCK, shuffles, sources);
        }
    }
}

#[test]
fn a_value_of_any_size_is_shuffled() {
    let value = |rank: u32| [rank as u8; 11];
    let swap = |rank| warp::shuffle_xor(ALL, value(rank), 1, 32);
    assert_threads(BLOCK, swap, |rank| value(rank ^ 1));
}

#[test]
fn votes_count_only_the_lanes_of_the_mask() {
    let vote = |rank: u32| {
        let mask = [!ODD, ODD][rank as usize % 2];
        (
            warp::ballot(mask, rank < 36),
            warp::any(mask, rank == 3),
            warp::all(mask, rank != 4),
            warp::is_uniform(mask, rank as i32 - 35),
        )
    };
    assert_threads(BLOCK, vote, |rank| match (rank / 32, rank % 2) {
        (0, 0) => (!ODD, false, false, true),
        (0, _) => (ODD, true, true, true),
        (_, 0) => (0b0101, false, true, true),
        _ => (0b1010, false, true, false),
    });
}

#[test]
fn matches_compare_every_bit() {
    let matches = |rank: u32| {
        let mut all_same = 7;
        let all = unsafe { warp::match_all(ALL, rank.max(31), &mut all_same) };
        let zero = [0.0, -0.0f64][rank as usize % 2];
        (warp::match_any(ALL, zero), all, all_same)
    };
    assert_threads(BLOCK, matches, |rank| {
        let (all, all_same) = if rank < 32 { (ALL, 1) } else { (0, 0) };
        ([!ODD, ODD][rank as usize % 2], all, all_same)
    });
}

#[test]
fn reductions_take_any_set_of_lanes() {
    for mask in [ALL, ODD, 0x8000_0001, 0x00f0_0701, 0x10] {
        let is_member = |lane: &u32| mask >> lane & 1 != 0;
        let term = |lane: u32| lane.wrapping_mul(0x9e37_79b9);
        let total = (0..32)
            .filter(is_member)
            .map(term)
            .fold(0, u32::wrapping_add);
        assert_threads(
            32,
            |lane| is_member(&lane).then(|| warp::sum(mask, term(lane))),
            |lane| is_member(&lane).then_some(total),
        );
    }
}

#[test]
fn a_partial_warp_has_only_its_own_lanes() {
    let meet = |_| {
        (
            warp::active_mask(),
            warp::ballot(ALL, true),
            warp::sum(ALL, 1),
        )
    };
    let expected = |rank| [(ALL, ALL, 32), (0x1f, 0x1f, 5)][rank as usize / 32];
    assert_threads(37, meet, expected);
}

#[test]
fn a_block_votes_as_a_whole() {
    let vote = |rank: u32| {
        (
            block_vote::count(rank as i32 % 3),
            [block_vote::any(rank == 69), block_vote::any(rank == 70)],
            [block_vote::all(rank != 69), block_vote::all(rank != 70)],
        )
    };
    assert_threads(70, vote, |_| (46, [true, false], [false, true]));
}

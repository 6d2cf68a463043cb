//! Meetings in a kernel whose threads may go different ways. In each round, the threads that are
//! free run until they make a request or leave. Then all call `end_round`.

use super::block::{barrier, lanes_where, rank, threads, word_of_lane, ROUNDS};
use super::{Field, Kind};
use crate::spirv::report::Failure;
use crate::spirv::{has_failed, record};

#[derive(PartialEq)]
#[repr(u32)]
enum Verdict {
    Wait,
    Go,
    Finished,
}

#[export_name = "decuda.begin_rounds"]
unsafe extern "C" fn begin_rounds() {
    (&raw mut ROUNDS).write_bytes(0, 1);
    barrier();
}

#[export_name = "decuda.request"]
extern "C" fn request(kind: Kind, mask: u32, word: u32, operand: u32, place: u32) {
    Field::Kind.set(kind as u32);
    Field::Mask.set(mask);
    Field::Word.set(word);
    Field::Operand.set(operand);
    Field::Place.set(place);
}

#[export_name = "decuda.leave"]
extern "C" fn leave() {
    request(Kind::Left, 0, 0, 0, 0);
}

#[export_name = "decuda.answer"]
extern "C" fn answer() -> u32 {
    Field::Answer.of(rank())
}

#[inline]
fn is_at(thread: usize, kind: Kind) -> bool {
    Field::Kind.of(thread) == kind as u32
}

/// Whether the thread is at a barrier or gone, and so cannot come to a warp operation.
#[inline]
fn is_idle(thread: usize) -> bool {
    is_at(thread, Kind::Barrier) | is_at(thread, Kind::Sum) | is_at(thread, Kind::Left)
}

#[inline]
fn awaits_warp(thread: usize) -> bool {
    is_at(thread, Kind::Active) | is_at(thread, Kind::Lockstep)
}

#[export_name = "decuda.end_round"]
unsafe extern "C" fn end_round(round: u32, last: Verdict) -> Verdict {
    let me = rank();
    if last == Verdict::Go {
        Field::RanInRound.set(round);
        ROUNDS.some_ran = round;
    }
    if !is_at(me, Kind::Left) {
        ROUNDS.some_remain = round;
    }
    if !is_idle(me) {
        ROUNDS.some_busy = round;
    }
    // The thread that this one waits for may be the one that failed.
    if is_at(me, Kind::Pause) && has_failed() {
        ROUNDS.gave_up = round;
    }
    barrier();
    // Lanes that ask who is active go on after one round in which nobody ran.
    let is_stuck = round.wrapping_sub(ROUNDS.some_ran) > 1;
    let is_over = is_stuck | (ROUNDS.some_remain != round) | (ROUNDS.gave_up == round);
    if is_stuck {
        record(Failure::Deadlock);
    }
    let answer = decide(me, round, ROUNDS.some_busy != round);
    Field::Answer.set(answer.unwrap_or(0));
    barrier();
    match answer {
        _ if is_over => Verdict::Finished,
        Some(_) => Verdict::Go,
        None => Verdict::Wait,
    }
}

/// Nothing while the thread must wait.
#[inline]
fn decide(me: usize, round: u32, all_are_idle: bool) -> Option<u32> {
    if is_at(me, Kind::Barrier) {
        all_are_idle.then_some(0)
    } else if is_at(me, Kind::Left) {
        None
    } else if is_at(me, Kind::Sum) {
        all_are_idle.then(|| (0..threads()).map(|thread| Field::Word.of(thread)).sum())
    } else if is_at(me, Kind::Pause) {
        Some(0)
    } else if awaits_warp(me) {
        active_lanes(me, round)
    } else {
        exchange(me)
    }
}

/// Waits until the warp has come to rest. The lanes that are furthest behind go first, so that they
/// can join the others.
#[inline]
fn active_lanes(me: usize, round: u32) -> Option<u32> {
    let place = Field::Place.of(me);
    let awaited = lanes_where(|thread| {
        let ran = (Field::RanInRound.of(thread) == round) & !is_at(thread, Kind::Pause);
        ran | awaits_warp(thread) & (Field::Place.of(thread) < place)
    });
    (awaited == 0).then(|| lanes_where(|thread| Field::Place.of(thread) == place))
}

#[inline]
fn exchange(me: usize) -> Option<u32> {
    let (mask, operand) = (Field::Mask.of(me), Field::Operand.of(me));
    let kind = Field::Kind.of(me);
    // A lane that leaves itself out of its mask meets those that are at the same place.
    let is_named = mask >> (me % 32) & 1 != 0;
    let key = if is_named { Field::Mask } else { Field::Place };
    let agrees = |thread| (Field::Kind.of(thread) == kind) & (key.of(thread) == key.of(me));
    let present = mask & lanes_where(agrees);
    if is_named && present != mask && mask & !present & lanes_where(|thread| !is_idle(thread)) != 0
    {
        return None;
    }
    Some(if is_at(me, Kind::Read) {
        word_of_lane(operand) * (present >> operand & 1)
    } else {
        present & lanes_where(|thread| Field::Word.of(thread) == operand)
    })
}

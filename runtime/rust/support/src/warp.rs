//! What the 32 lanes of a warp do together. A mask has a bit for each lane that takes part.

#[cfg(not(target_os = "cuda"))]
mod cpu;
#[cfg(ptx)]
mod gpu;
mod lanes;
#[cfg(spirv)]
mod opencl;

#[cfg(not(target_os = "cuda"))]
use cpu as machine;
#[cfg(ptx)]
use gpu as machine;
#[cfg(spirv)]
use opencl as machine;

pub use lanes::Lanes;
pub use machine::{active_mask, lane, sync};

use crate::sum::Sum;

/// The value of the lane at `index` in the caller's segment of `width` lanes.
#[inline(always)]
pub fn shuffle<T: Copy>(mask: u32, value: T, index: i32, width: i32) -> T {
    let last = (width as u32).wrapping_sub(1) & 31;
    machine::read_lane(mask, value, lane() & !last | index as u32 & last)
}

/// A lane whose source lies outside its segment keeps its own value.
#[inline(always)]
pub fn shuffle_up<T: Copy>(mask: u32, value: T, delta: u32, width: i32) -> T {
    let (lane, delta) = (lane(), delta % 32);
    let is_inside = lane & (width as u32).wrapping_sub(1) >= delta;
    machine::read_lane(mask, value, if is_inside { lane - delta } else { lane })
}

#[inline(always)]
pub fn shuffle_down<T: Copy>(mask: u32, value: T, delta: u32, width: i32) -> T {
    read_up_to_segment_end(mask, value, lane() + delta % 32, width)
}

/// A lane may read from an earlier segment, but not from a later one.
#[inline(always)]
pub fn shuffle_xor<T: Copy>(mask: u32, value: T, bits: i32, width: i32) -> T {
    read_up_to_segment_end(mask, value, lane() ^ (bits as u32 % 32), width)
}

#[inline(always)]
fn read_up_to_segment_end<T: Copy>(mask: u32, value: T, source: u32, width: i32) -> T {
    let lane = lane();
    let last = lane | (width as u32).wrapping_sub(1) & 31;
    machine::read_lane(mask, value, if source <= last { source } else { lane })
}

/// A predicate is a `bool`, or an integer that is true unless it is 0.
#[inline(always)]
pub fn ballot(mask: u32, predicate: impl Into<i32>) -> u32 {
    machine::ballot(mask, predicate.into() != 0)
}

#[inline(always)]
pub fn any(mask: u32, predicate: impl Into<i32>) -> bool {
    ballot(mask, predicate) != 0
}

#[inline(always)]
pub fn all(mask: u32, predicate: impl Into<i32>) -> bool {
    !any(mask, predicate.into() == 0)
}

#[inline]
pub fn is_uniform(mask: u32, predicate: impl Into<i32>) -> bool {
    !any_differs(mask, predicate.into() != 0)
}

/// The lanes whose value has the same bits as the caller's.
#[inline]
pub fn match_any<T: Copy>(mask: u32, value: T) -> u32 {
    let mut same = u32::MAX;
    map_words(value, |word| {
        same &= machine::match_any(mask, word);
        word
    });
    same
}

#[inline]
fn any_differs<T: Copy>(mask: u32, value: T) -> bool {
    match_any(mask, value) != ballot(mask, true)
}

/// `mask` if every lane has the same bits, and otherwise 0.
#[inline]
pub unsafe fn match_all<T: Copy>(mask: u32, value: T, all_same: *mut i32) -> u32 {
    let differs = any_differs(mask, value);
    *all_same = i32::from(!differs);
    if differs {
        0
    } else {
        mask
    }
}

/// Combines the values of the lanes. Each gets the result.
#[inline]
pub fn reduce<T: Copy>(mask: u32, mut value: T, mut combine: impl FnMut(T, T) -> T) -> T {
    const NONE: u32 = u32::MAX;
    let last_of = |lanes: u32| lanes.checked_ilog2().unwrap_or(NONE);
    let present = ballot(mask, true);
    // Each step doubles the run of lanes that a value covers. The steps do not depend on the mask,
    // which spares OpenCL a vote for each.
    let mut before_run = last_of(present & !(u32::MAX << lane()));
    for _ in 0..5 {
        let source = before_run.min(lane());
        let (earlier, before_that) = machine::read_lane(mask, (value, before_run), source);
        if before_run != NONE {
            (value, before_run) = (combine(earlier, value), before_that);
        }
    }
    machine::read_lane(mask, value, last_of(present) % 32)
}

#[inline]
pub fn sum<T: Sum>(mask: u32, value: T) -> T {
    reduce(mask, value, T::plus)
}

/// Cuts a value into the unsigned integers that lanes can exchange, and replaces each.
#[inline]
fn map_words<T: Copy, Word: Default>(mut value: T, mut replace: impl FnMut(Word) -> Word) -> T {
    let bytes = (&raw mut value).cast::<u8>();
    for start in (0..size_of::<T>()).step_by(size_of::<Word>()) {
        let count = (size_of::<T>() - start).min(size_of::<Word>());
        let mut word = Word::default();
        unsafe {
            bytes
                .add(start)
                .copy_to_nonoverlapping((&raw mut word).cast(), count)
        };
        let word = replace(word);
        unsafe {
            bytes
                .add(start)
                .copy_from_nonoverlapping((&raw const word).cast(), count)
        };
    }
    value
}

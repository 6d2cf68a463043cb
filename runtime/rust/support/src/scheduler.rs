//! Runs kernels on the CPU.
//!
//! Each host thread runs one block at a time, as a plain loop over the block's threads inside a
//! coroutine. When a thread has to wait, that coroutine stays with it and another goes on with the
//! loop. This file is what a kernel's thread sees of that.

mod block;
mod fiber;
mod grid;
mod phases;
mod stack;
mod warp;

pub use grid::{most_resident_blocks, run_grid, worker_count};
#[doc(hidden)]
pub use phases::{end_phase, is_barrier, run_phase, MayBeBlock};

use crate::dim3::Dim3;
use crate::error::Error;
use corosensei::Yielder;
use std::cell::Cell;
use std::panic::Location;

/// Why a coroutine gives up the processor. This fits in a register, which makes a switch much
/// faster, so the details are in `Current`.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Barrier,
    /// With a predicate that holds.
    BarrierWithVote,
    GridBarrier,
    Exchange,
    Lockstep,
    ActiveLanes,
    Pause,
    Failed,
    /// The thread that had waited has returned, or else the loop has come to the block's end.
    Finished,
}

/// What a thread learns when its wait ends.
type Reply = u32;

pub(crate) struct Current {
    pub(crate) thread_idx: Cell<Dim3>,
    pub(crate) block_idx: Cell<Dim3>,
    pub(crate) block_dim: Cell<Dim3>,
    pub(crate) grid_dim: Cell<Dim3>,
    /// Null outside a kernel.
    yielder: Cell<*const Yielder<(), Stop>>,
    /// Whether the running thread has waited, so that its loop has been taken over.
    has_waited: Cell<bool>,
    reply: Cell<Reply>,
    /// The mask and the value of an exchange.
    offer: (Cell<u32>, Cell<u64>),
    exchanged: [Cell<u64>; 32],
    /// The lanes that offered a predicate which holds.
    votes: Cell<u32>,
    /// Where the thread asks for the active lanes.
    site: Cell<Option<&'static Location<'static>>>,
    failure: Cell<Error>,
    phase: phases::Phase,
}

thread_local! {
    pub(crate) static CURRENT: Current = const {
        Current {
            thread_idx: Cell::new(Dim3::new(0, 0, 0)),
            block_idx: Cell::new(Dim3::new(0, 0, 0)),
            block_dim: Cell::new(Dim3::new(1, 1, 1)),
            grid_dim: Cell::new(Dim3::new(1, 1, 1)),
            yielder: Cell::new(std::ptr::null()),
            has_waited: Cell::new(false),
            reply: Cell::new(0),
            offer: (Cell::new(0), Cell::new(0)),
            exchanged: [const { Cell::new(0) }; 32],
            votes: Cell::new(0),
            site: Cell::new(None),
            failure: Cell::new(0),
            phase: phases::Phase::new(),
        }
    };
}

/// Runs the block's threads from the current one on, until the last or one that waited.
#[doc(hidden)]
#[inline(always)]
pub fn run_threads(thread: impl Fn()) {
    run_ranks(|_| thread());
}

#[inline(never)]
fn run_ranks(thread: impl Fn(usize)) {
    let (size, mut index) = CURRENT.with(|now| (now.block_dim.get(), now.thread_idx.get()));
    let mut rank = ((index.z * size.y + index.y) * size.x + index.x) as usize;
    while index.z < size.z {
        while index.y < size.y {
            while index.x < size.x {
                CURRENT.with(|now| now.thread_idx.set(index));
                thread(rank);
                if CURRENT.with(|now| now.has_waited.get()) {
                    return;
                }
                index.x += 1;
                rank += 1;
            }
            index.x = 0;
            index.y += 1;
        }
        index.y = 0;
        index.z += 1;
    }
}

#[inline]
pub fn in_kernel() -> bool {
    !CURRENT.with(|now| now.yielder.get()).is_null()
}

/// What leads here is inlined, since the processor mispredicts each return that a switch crosses.
#[inline(always)]
fn wait(reason: Stop) -> Reply {
    let yielder = CURRENT.with(|now| now.yielder.get());
    let index = CURRENT.with(|now| now.thread_idx.get());
    assert!(!yielder.is_null(), "only a kernel can wait for its threads");
    unsafe { (*yielder).suspend(reason) };
    CURRENT.with(|now| {
        now.yielder.set(yielder);
        now.thread_idx.set(index);
        now.has_waited.set(true);
        now.reply.get()
    })
}

/// The outcome of an `exchange`. Its values last until the thread next waits.
#[derive(Clone, Copy)]
pub struct Exchanged {
    /// The lanes that took part.
    pub present: u32,
}

impl Exchanged {
    /// What a lane offered. Meaningless unless the lane is `present`.
    #[inline]
    pub fn value(&self, lane: u32) -> u64 {
        CURRENT.with(|now| now.exchanged[lane as usize % 32].get())
    }
}

/// Offers a value to the lanes of `mask`, and waits for those that exist and have not returned.
#[inline(always)]
pub fn exchange(mask: u32, value: u64) -> Exchanged {
    CURRENT.with(|now| {
        now.offer.0.set(mask);
        now.offer.1.set(value);
    });
    Exchanged {
        present: wait(Stop::Exchange),
    }
}

/// The lanes that come to the same call before they wait anywhere else. A wrapper needs
/// `#[track_caller]` too, to tell its callers apart.
#[inline]
#[track_caller]
pub fn active_lanes() -> u32 {
    let site = Location::caller();
    CURRENT.with(|now| now.site.set(Some(site)));
    wait(Stop::ActiveLanes)
}

/// The lanes of `mask` whose predicate holds. A GPU counts the vote of a lane that leaves itself out
/// of its mask, so such a lane meets the active ones.
#[inline(always)]
pub fn ballot(mask: u32, is_named: bool, predicate: bool) -> u32 {
    let present = if is_named {
        exchange(mask, predicate.into()).present
    } else {
        CURRENT.with(|now| now.offer.1.set(predicate.into()));
        active_lanes()
    };
    mask & present & CURRENT.with(|now| now.votes.get())
}

/// A barrier. Gives the number of threads whose predicate holds, and the number that came.
#[inline(always)]
pub fn block_count(predicate: bool) -> (u32, u32) {
    let counts = wait(if predicate {
        Stop::BarrierWithVote
    } else {
        Stop::Barrier
    });
    (counts & 0xffff, counts >> 16)
}

/// A barrier for the whole grid. It fails the kernel unless the launch was cooperative.
#[inline]
pub fn sync_grid() {
    wait(Stop::GridBarrier);
}

/// Waits until every other lane of the warp waits or has returned.
#[inline(always)]
pub fn lockstep() {
    if in_kernel() {
        wait(Stop::Lockstep);
    }
}

/// Lanes that have met go on together on a GPU, so one of them may publish after a fence what all
/// have stored before it. A thread that never waits keeps its place in the plain loop.
#[inline(always)]
pub(crate) fn let_lanes_catch_up() {
    if CURRENT.with(|now| now.has_waited.get()) {
        lockstep();
    }
}

/// Lets the other threads of the block run.
#[inline]
pub fn pause() {
    if in_kernel() {
        wait(Stop::Pause);
    } else {
        std::hint::spin_loop();
    }
}

/// Ends the kernel with an error that stays until the device is reset. On the host, aborts.
#[cold]
pub fn fail(error: Error) -> ! {
    if in_kernel() {
        CURRENT.with(|now| now.failure.set(error));
        wait(Stop::Failed);
    }
    std::process::abort()
}

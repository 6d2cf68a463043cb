//! Barriers that stand in a kernel's own body. `#[kernel]` makes such a kernel's thread a future,
//! which parks at each of them. The block then runs in phases, each a plain loop over its threads
//! from one barrier to the next, which is several times as fast as switching coroutines.

use super::{block_count, run_ranks, CURRENT};
use crate::backend::MOST_THREADS;
use crate::shared_memory::{locate, Slot};
use std::any::Any;
use std::cell::Cell;
use std::future::Future;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::thread::LocalKey;

const THREADS: usize = MOST_THREADS as usize;

pub(super) struct Phase {
    is_first: Cell<bool>,
    /// The threads that go on in this phase, and those that have ended it at a barrier.
    due: [Cell<bool>; THREADS],
    parked: [Cell<bool>; THREADS],
    has_parked: Cell<bool>,
    /// The next thread to run must first wait with those that are at a barrier in a coroutine.
    joins_barrier: Cell<bool>,
}

impl Phase {
    pub const fn new() -> Self {
        Self {
            is_first: Cell::new(true),
            due: [const { Cell::new(false) }; THREADS],
            parked: [const { Cell::new(false) }; THREADS],
            has_parked: Cell::new(false),
            joins_barrier: Cell::new(false),
        }
    }

    /// Opens the barrier. Tells whether any thread was there.
    pub fn advance(&self, threads: usize) -> bool {
        self.is_first.set(!self.has_parked.get());
        if self.has_parked.get() {
            for (due, parked) in self.due.iter().zip(&self.parked[..threads]) {
                due.set(parked.take());
            }
        }
        self.has_parked.take()
    }

    /// After a failure, the next block begins anew.
    pub fn abandon(&self) {
        self.advance(THREADS);
        self.is_first.set(true);
    }

    pub fn parked_lanes(&self, warp: usize) -> u32 {
        if !self.has_parked.get() {
            return 0;
        }
        let lanes = self.parked[32 * warp..][..32].iter().rev();
        lanes.fold(0, |set, parked| set << 1 | u32::from(parked.get()))
    }

    /// Has the next loop, which must start at this parked thread, wait in its coroutine instead.
    pub fn unpark(&self, rank: usize) {
        self.parked[rank].set(false);
        self.joins_barrier.set(true);
    }
}

/// Pending once.
pub struct EndOfPhase(bool);

impl Future for EndOfPhase {
    type Output = ();

    #[inline(always)]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.0) {
            return Poll::Pending;
        }
        Poll::Ready(())
    }
}

#[inline(always)]
pub fn is_barrier(function: &impl Any) -> bool {
    function.type_id() == crate::sync_threads.type_id()
}

/// `(&object).is_whole_block()` finds a group's own method before the one for any reference.
pub trait MayBeBlock {
    #[inline(always)]
    fn is_whole_block(&self) -> bool {
        false
    }
}

impl<T> MayBeBlock for &T {}

#[inline(always)]
pub fn end_phase(is_barrier: bool, call: impl FnOnce()) -> EndOfPhase {
    if !is_barrier {
        call();
    }
    EndOfPhase(is_barrier)
}

/// As `run_threads`, up to each thread's next barrier. `slot` keeps the threads' futures.
#[inline(always)]
pub fn run_phase<Thread: Future<Output = ()>>(
    slot: &'static LocalKey<Slot>,
    new: impl Fn() -> Thread,
) {
    let threads = locate::<[Thread; THREADS]>(slot).cast::<Thread>();
    let (is_first, joins) =
        CURRENT.with(|now| (now.phase.is_first.get(), now.phase.joins_barrier.take()));
    if joins {
        // After a wait, the loop ends with this thread.
        block_count(false);
    }
    run_ranks(
        #[inline(always)]
        |rank| unsafe {
            let (rank, thread) = (rank % THREADS, threads.add(rank));
            if is_first && !joins {
                thread.write(new());
            } else if !joins && !CURRENT.with(|now| now.phase.due[rank].get()) {
                return;
            }
            let mut context = Context::from_waker(Waker::noop());
            if Pin::new_unchecked(&mut *thread)
                .poll(&mut context)
                .is_pending()
            {
                CURRENT.with(|now| {
                    now.phase.parked[rank].set(true);
                    now.phase.has_parked.set(true);
                });
            }
        },
    );
}

//! A coroutine that runs loops over threads, one after another.

use super::stack::Stack;
use super::{Reply, Stop, CURRENT};
use corosensei::{Coroutine, CoroutineResult, Yielder};
use std::cell::Cell;
use std::convert::Infallible;
use std::mem::ManuallyDrop;

/// A kernel's `run_threads`, with its arguments.
pub(super) type ThreadLoop = *const dyn Fn();

thread_local!(static THREAD_LOOP: Cell<Option<ThreadLoop>> = const { Cell::new(None) });

/// Says what this host thread's fibers run from now on.
pub(super) fn set_thread_loop(thread_loop: ThreadLoop) {
    THREAD_LOOP.set(Some(thread_loop));
}

pub(super) struct Fiber(ManuallyDrop<Coroutine<(), Stop, Infallible, Stack>>);

/// Boxed, so that handing a fiber to a lane moves one word.
#[allow(clippy::vec_box)]
pub(super) type IdleFibers = Vec<Box<Fiber>>;

impl Fiber {
    pub(super) fn new() -> Option<Box<Self>> {
        let coroutine = Coroutine::with_stack(Stack::take()?, |yielder, _| serve(yielder));
        Some(Box::new(Self(ManuallyDrop::new(coroutine))))
    }

    /// Ends the wait of the fiber's thread. If it has none, starts a loop at the current thread.
    #[inline(always)]
    pub(super) fn resume(&mut self, reply: Reply) -> Stop {
        CURRENT.with(|now| now.reply.set(reply));
        let CoroutineResult::Yield(stop) = self.0.resume(());
        stop
    }
}

fn serve(yielder: &Yielder<(), Stop>) -> Infallible {
    loop {
        CURRENT.with(|now| {
            now.yielder.set(yielder);
            now.has_waited.set(false);
        });
        if let Some(thread_loop) = THREAD_LOOP.get() {
            unsafe { (*thread_loop)() };
        }
        yielder.suspend(Stop::Finished);
    }
}

impl Drop for Fiber {
    fn drop(&mut self) {
        // A GPU runs no destructors for the threads of a kernel that fails.
        let stack = unsafe {
            self.0.force_reset();
            ManuallyDrop::take(&mut self.0).into_stack()
        };
        stack.give_back();
    }
}

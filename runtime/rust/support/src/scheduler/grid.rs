//! Shares the blocks of a grid among host threads.
//!
//! Blocks are handed out in order, so one that waits for an earlier block is never stuck. Where
//! blocks wait for later ones, more host threads are started, until each block has its own.

use super::block::BlockRunner;
use super::fiber::{set_thread_loop, ThreadLoop};
use super::CURRENT;
use crate::dim3::Dim3;
use crate::error::{self, Error, Outcome};
use crate::launching::Configuration;
use std::any::Any;
use std::cell::Cell;
use std::ffi::CStr;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

/// How long blocks spin, with none starting, before they are taken to wait for later blocks.
const PATIENCE: Duration = Duration::from_millis(10);

/// The host threads that run blocks. `RAYON_NUM_THREADS` sets their number.
pub fn worker_count() -> usize {
    rayon::current_num_threads()
}

/// How many blocks of a size can be under way at once.
pub fn most_resident_blocks(block: Dim3) -> u64 {
    let for_any_machine = ((1 << 18) / block.volume()).min(1024);
    for_any_machine.max(32 * worker_count() as u64)
}

pub(super) struct Grid {
    this: Weak<Grid>,
    name: &'static CStr,
    /// Valid while any block is unfinished.
    thread_loop: ThreadLoop,
    grid_dim: Dim3,
    pub(super) block_dim: Dim3,
    cooperative: bool,
    /// How many blocks a host thread takes at a time.
    batch: u64,
    next_block: AtomicU64,
    failed: AtomicBool,
    progress: Mutex<Progress>,
    progressed: Condvar,
}

// The threads of a kernel share its arguments, pointers included.
unsafe impl Send for Grid {}
unsafe impl Sync for Grid {}

#[derive(Default)]
struct Progress {
    unfinished: u64,
    at_barrier: u64,
    barriers_passed: u64,
    sleepers: u32,
    failure: Option<Failure>,
}

enum Failure {
    Code(Error),
    Panic(Box<dyn Any + Send>),
}

thread_local!(static RUNNER: Cell<Option<Box<BlockRunner>>> = const { Cell::new(None) });

/// Runs a kernel to its end. A panic in it goes on in the caller.
pub fn run_grid(name: &'static CStr, launch: &Configuration, thread_loop: &dyn Fn()) -> Outcome {
    let blocks = launch.grid.volume();
    let workers = if blocks > 1 { worker_count() as u64 } else { 1 };
    let may_be_resident = blocks == 1 || blocks <= most_resident_blocks(launch.block);
    let grid = Arc::new_cyclic(|this| Grid {
        this: this.clone(),
        name,
        thread_loop: unsafe { std::mem::transmute::<&dyn Fn(), ThreadLoop>(thread_loop) },
        grid_dim: launch.grid,
        block_dim: launch.block,
        cooperative: launch.cooperative,
        batch: if may_be_resident {
            1
        } else {
            (blocks / (workers * 64)).clamp(1, 32)
        },
        next_block: AtomicU64::new(0),
        failed: AtomicBool::new(false),
        progress: Mutex::new(Progress {
            unfinished: blocks,
            ..Progress::default()
        }),
        progressed: Condvar::new(),
    });
    // Nothing waits for a helper that comes too late to get a block.
    for _ in 1..workers.min(blocks) {
        let grid = Arc::clone(&grid);
        rayon::spawn(move || grid.work());
    }
    grid.work();
    let failure = grid.wait_until(|now| now.unfinished == 0).failure.take();
    match failure {
        None => Ok(()),
        Some(Failure::Code(code)) => Err(code),
        Some(Failure::Panic(payload)) => resume_unwind(payload),
    }
}

impl Grid {
    pub(super) fn kernel_name(&self) -> &str {
        let symbol = self.name.to_str().unwrap_or_default();
        symbol.rsplit_once('_').map_or(symbol, |(name, _)| name)
    }

    fn work(&self) {
        if self.unstarted() == 0 {
            return;
        }
        // An exit handler may launch a kernel after the thread-local has been destroyed.
        let kept = RUNNER.try_with(Cell::take).ok().flatten();
        let mut runner = kept.unwrap_or_default();
        set_thread_loop(self.thread_loop);
        CURRENT.with(|now| {
            now.grid_dim.set(self.grid_dim);
            now.block_dim.set(self.block_dim);
        });
        let mut taken = 0;
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.run_blocks(&mut runner, &mut taken)
        }));
        CURRENT.with(|now| now.yielder.set(std::ptr::null()));
        let failure = match outcome {
            Ok(outcome) => outcome.err().map(Failure::Code),
            Err(payload) => Some(Failure::Panic(payload)),
        };
        if failure.is_none() {
            let _ = RUNNER.try_with(|kept| kept.set(Some(runner)));
        } else {
            CURRENT.with(|now| now.phase.abandon());
        }
        self.leave(taken, failure);
    }

    fn run_blocks(&self, runner: &mut BlockRunner, taken: &mut u64) -> Outcome {
        let blocks = self.grid_dim.volume();
        let (width, height) = (u64::from(self.grid_dim.x), u64::from(self.grid_dim.y));
        loop {
            let first = self.next_block.fetch_add(self.batch, Relaxed);
            if first >= blocks {
                return Ok(());
            }
            let end = blocks.min(first + self.batch);
            *taken += end - first;
            for rank in first..end {
                let (x, row) = (rank % width, rank / width);
                let index = Dim3::new(x as u32, (row % height) as u32, (row / height) as u32);
                CURRENT.with(|now| now.block_idx.set(index));
                runner.run(self)?;
            }
            // The grid's barrier must not wait for a block that has ended.
            if self.cooperative {
                self.leave(std::mem::take(taken), None);
            }
        }
    }

    fn unstarted(&self) -> u64 {
        let started = self.next_block.load(Relaxed);
        self.grid_dim.volume().saturating_sub(started)
    }

    /// Counts a host thread's blocks as finished. A failure cancels those that have not started.
    fn leave(&self, taken: u64, failure: Option<Failure>) {
        let mut progress = self.progress.lock().unwrap();
        progress.unfinished -= taken;
        if let Some(failure) = failure {
            let blocks = self.grid_dim.volume();
            progress.unfinished -= blocks.saturating_sub(self.next_block.swap(blocks, Relaxed));
            progress.failure.get_or_insert(failure);
            self.failed.store(true, Relaxed);
        }
        self.announce(&mut progress);
    }

    /// Opens the barrier if every unfinished block is there, and wakes whoever waits.
    fn announce(&self, progress: &mut Progress) {
        let all_there = progress.at_barrier == progress.unfinished;
        if all_there {
            progress.at_barrier = 0;
            progress.barriers_passed += 1;
        }
        if progress.sleepers > 0 && (all_there || progress.failure.is_some()) {
            self.progressed.notify_all();
        }
    }

    fn wait_until(&self, done: impl Fn(&Progress) -> bool) -> MutexGuard<'_, Progress> {
        let mut progress = self.progress.lock().unwrap();
        // Most waits are shorter than going to sleep would take.
        for _ in 0..64 {
            if done(&progress) {
                return progress;
            }
            drop(progress);
            std::thread::yield_now();
            progress = self.progress.lock().unwrap();
        }
        progress.sleepers += 1;
        progress = self
            .progressed
            .wait_while(progress, |now| !done(now))
            .unwrap();
        progress.sleepers -= 1;
        progress
    }

    /// Waits for the other blocks, once all the threads of this one have come.
    pub(super) fn barrier(&self) -> Outcome {
        if !self.cooperative {
            let name = self.kernel_name();
            eprintln!("decuda: {name} synchronizes its grid, but its launch was not cooperative");
            return Err(error::LAUNCH_FAILURE);
        }
        self.add_workers(1)?;
        let mut progress = self.progress.lock().unwrap();
        let passed = progress.barriers_passed;
        progress.at_barrier += 1;
        self.announce(&mut progress);
        drop(progress);
        drop(self.wait_until(|now| now.barriers_passed > passed || now.failure.is_some()));
        self.check()
    }

    fn check(&self) -> Outcome {
        error::require(!self.failed.load(Relaxed), error::LAUNCH_FAILURE)
    }

    fn add_workers(&self, wanted: u64) -> Outcome {
        for _ in 0..wanted.min(self.unstarted()) {
            let grid = self.this.upgrade().ok_or(error::UNKNOWN)?;
            std::thread::Builder::new()
                .spawn(move || grid.work())
                .map_err(|_| error::LAUNCH_OUT_OF_RESOURCES)?;
        }
        Ok(())
    }
}

/// Watches a block whose threads spin on memory, which another block may have to write.
#[derive(Default)]
pub(super) struct Spinning {
    rounds: u64,
    /// How many blocks had not started, and since when.
    stall: Option<(u64, Instant)>,
}

impl Spinning {
    pub(super) fn step(&mut self, grid: &Grid) -> Outcome {
        self.rounds += 1;
        if !self.rounds.is_multiple_of(16) {
            return Ok(());
        }
        std::thread::yield_now();
        let (blocks, unstarted) = (grid.grid_dim.volume(), grid.unstarted());
        if unstarted > 0 && blocks <= most_resident_blocks(grid.block_dim) {
            match self.stall {
                Some((before, since)) if before == unstarted => {
                    if since.elapsed() > PATIENCE {
                        self.stall = None;
                        grid.add_workers(blocks - unstarted)?;
                    }
                }
                _ => self.stall = Some((unstarted, Instant::now())),
            }
        }
        grid.check()
    }
}

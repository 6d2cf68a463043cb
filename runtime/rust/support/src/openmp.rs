//! OpenMP's parallel loops and its run-time library.
//!
//! Only loops that never ask about their team run in parallel, so any code that asks is alone.

use crate::number::Number;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::LazyLock;
use std::time::Instant;

static WANTS_ONE_THREAD: AtomicBool = AtomicBool::new(false);

/// Kernels have threads of their own. These have the stack that OpenMP's usually do.
static TEAM: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let setting = std::env::var("OMP_NUM_THREADS").unwrap_or_default();
    let count = setting.split(',').next()?.trim().parse();
    let builder = ThreadPoolBuilder::new().stack_size(8 << 20);
    let team = builder.num_threads(count.unwrap_or(processor_count() as usize));
    team.build().ok()
});

/// The source's `#pragma omp` promises that threads may share this.
struct Shared<T>(T);

unsafe impl<T> Send for Shared<T> {}
unsafe impl<T> Sync for Shared<T> {}

impl<T: Copy> Shared<T> {
    fn get(&self) -> T {
        self.0
    }
}

/// Splits the rounds of a loop among the threads, and gives what `run` returns for each part, in
/// order. No part may touch what another one changes.
pub unsafe fn parallel_for<T: Number, R>(
    rounds: Range<T>,
    mut run: impl FnMut(Range<T>) -> R,
) -> Vec<R> {
    const PARTS_FOR_EACH_THREAD: usize = 4;
    let start: i128 = rounds.start.cast();
    let count = rounds.end.cast::<i128>() - start;
    let Some(team) = TEAM.as_ref().filter(|team| {
        count > 1 && team.current_num_threads() > 1 && !WANTS_ONE_THREAD.load(Relaxed)
    }) else {
        return vec![run(rounds)];
    };
    let parts = count.min((team.current_num_threads() * PARTS_FOR_EACH_THREAD) as i128);
    let bound = move |part: i128| T::from_integer(start + count * part / parts);
    let run = Shared(&raw mut run);
    let results: Vec<Shared<R>> = team.install(|| {
        (0..parts)
            .into_par_iter()
            .map(|part| Shared((*run.get())(bound(part)..bound(part + 1))))
            .collect()
    });
    results.into_iter().map(|result| result.0).collect()
}

pub fn wall_time() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn processor_count() -> i32 {
    std::thread::available_parallelism().map_or(1, |count| count.get() as i32)
}

pub fn thread_index() -> i32 {
    0
}

pub fn thread_count() -> i32 {
    1
}

/// OpenMP may give a team fewer threads than the program asks for.
pub fn request(count: i32) {
    WANTS_ONE_THREAD.store(count == 1, Relaxed);
}

pub fn allow_fewer(_setting: i32) {}

//! OpenMP's run-time library, for a team of one thread.

use std::sync::LazyLock;
use std::time::Instant;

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
pub fn request(_setting: i32) {}

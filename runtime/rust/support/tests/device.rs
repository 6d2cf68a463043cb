//! The device library on the CPU, against CUDA's documentation and independent computations.

mod device {
    mod arrays;
    mod atomics;
    mod bits;
    mod groups;
    mod math;
    mod warps;
}

use decuda::{block_dim, block_idx, error, kernel, launch, thread_idx, Dim3};
use std::sync::OnceLock;

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance * expected.abs(),
        "{actual:e} is not {expected:e}"
    );
}

/// What each thread of a row of blocks computes from its rank in the grid.
fn in_grid<T: Send + Sync>(
    blocks: u32,
    block: impl Into<Dim3>,
    compute: impl Fn(u32) -> T + Sync,
) -> Vec<T> {
    #[kernel]
    fn each_thread(action: &dyn Fn(u32)) {
        let (index, size) = (thread_idx(), block_dim());
        action(((block_idx().x * size.z + index.z) * size.y + index.y) * size.x + index.x);
    }

    let block = block.into();
    let slots = (0..u64::from(blocks) * block.volume()).map(|_| OnceLock::new());
    let results: Vec<_> = slots.collect();
    let action = |rank: u32| _ = results[rank as usize].set(compute(rank));
    unsafe { launch!(each_thread(&action), blocks, block) };
    assert_eq!(decuda::device::synchronize(), error::SUCCESS);
    let results = results.into_iter().map(OnceLock::into_inner);
    results
        .collect::<Option<_>>()
        .expect("a thread did not run")
}

/// Each thread of one block must compute what `expected` gives for its rank.
#[track_caller]
fn assert_threads<T: Send + Sync + PartialEq + std::fmt::Debug>(
    block: impl Into<Dim3>,
    compute: impl Fn(u32) -> T + Sync,
    expected: impl Fn(u32) -> T,
) {
    for (rank, result) in (0..).zip(in_grid(1, block, compute)) {
        assert_eq!(result, expected(rank), "in thread {rank}");
    }
}

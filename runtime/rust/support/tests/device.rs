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

/// A seeded source of operands, which favours the edges of each type.
struct Operands(u64);

impl Operands {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    }

    fn integer(&mut self) -> u64 {
        let run = self.bits() >> (self.bits() % 64) << (self.bits() % 48);
        [self.bits(), run, !run][self.bits() as usize % 3]
    }

    fn double(&mut self) -> f64 {
        const EDGES: [f64; 6] = [0.0, 1.0, 5e-324, f64::MAX, f64::INFINITY, f64::NAN];
        let size = match self.bits() % 8 {
            0 => EDGES[self.bits() as usize % EDGES.len()],
            1 | 2 => f64::from_bits(self.integer()),
            3 | 4 => f32::from_bits(self.integer() as u32).into(),
            _ => self.integer() as f64 / 65536.0,
        };
        [size, -size][self.bits() as usize % 2]
    }
}

/// Tells the zeros apart, but not the NaNs.
fn same(a: impl Into<f64>, b: impl Into<f64>) -> bool {
    let (a, b) = (a.into(), b.into());
    a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan()
}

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

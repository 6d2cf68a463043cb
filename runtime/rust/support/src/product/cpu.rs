//! The matrixmultiply crate, on all the threads that run kernels.

use super::{Matrices, Product};
use crate::backend::{self, Stream};
use matrixmultiply::CGemmOption::Standard;
use rayon::prelude::*;

/// Fewer multiplications than this are not worth another thread.
const LEAST_SHARE: i64 = 1 << 20;

struct Shared(Product);

// Each thread writes its own part of the result.
unsafe impl Sync for Shared {}

impl Matrices {
    /// From one row to the next, and from one column to the next.
    fn steps(&self) -> (isize, isize) {
        if self.is_transposed {
            (self.leading as isize, 1)
        } else {
            (1, self.leading as isize)
        }
    }

    unsafe fn at<T>(&self, batch: i64, row: i64, column: i64) -> *mut T {
        let (down, across) = self.steps();
        let within = row as isize * down + column as isize * across;
        let first = (batch * self.batch_step) as isize;
        self.data.cast::<T>().offset(first + within)
    }
}

impl Shared {
    /// One of `pieces` parts of a product, cut along its longer side.
    unsafe fn multiply_piece(&self, batch: i64, piece: i64, pieces: i64) {
        let p = &self.0;
        let cut = |size: i64| (size * piece / pieces, size * (piece + 1) / pieces);
        let ((top, bottom), (left, right)) = if p.m > p.n {
            (cut(p.m), (0, p.n))
        } else {
            ((0, p.m), cut(p.n))
        };
        let (a, b, c) = (p.a.steps(), p.b.steps(), p.c.steps());
        macro_rules! call {
            ($function:ident($($option:expr),*)) => {
                matrixmultiply::$function(
                    $($option,)*
                    (bottom - top) as usize, p.k as usize, (right - left) as usize,
                    *p.alpha.cast(),
                    p.a.at(batch, top, 0), a.0, a.1,
                    p.b.at(batch, 0, left), b.0, b.1,
                    *p.beta.cast(),
                    p.c.at(batch, top, left), c.0, c.1,
                )
            };
        }
        match (p.is_complex, p.is_double) {
            (false, false) => call!(sgemm()),
            (false, true) => call!(dgemm()),
            (true, false) => call!(cgemm(Standard, Standard)),
            (true, true) => call!(zgemm(Standard, Standard)),
        }
    }
}

pub fn is_available(_multiplications: i64) -> bool {
    backend::kernels_run_on_host()
}

/// Returns false if nothing was written.
pub unsafe fn multiply(stream: Stream, request: Product) -> bool {
    if backend::synchronize_stream(stream).is_err() {
        return false;
    }
    let Product { m, n, k, .. } = request;
    let threads_each = rayon::current_num_threads() as i64 / request.batches;
    let pieces = threads_each.min(m * n * k / LEAST_SHARE).max(1);
    let shared = Shared(request);
    (0..request.batches * pieces)
        .into_par_iter()
        .for_each(|index| shared.multiply_piece(index / pieces, index % pieces, pieces));
    true
}

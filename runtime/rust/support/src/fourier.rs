//! Fourier transforms on the CPU, in the rustfft crate.

use crate::backend::{self, Stream};
use rayon::prelude::*;
use rustfft::num_complex::Complex;
use rustfft::num_traits::Zero;
use rustfft::{Fft, FftDirection, FftNum, FftPlanner};
use std::ffi::c_void;
use std::slice;

/// Fewer numbers than this are not worth another thread.
const LEAST_SHARE: usize = 1 << 14;

/// A batch of unscaled transforms of packed complex numbers, in place or apart.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Transform {
    pub is_double: bool,
    pub is_inverse: bool,
    pub planes: i64,
    pub rows: i64,
    pub columns: i64,
    pub batches: i64,
    pub input: *const c_void,
    pub output: *mut c_void,
}

/// Memory is kept from one run to the next, since fresh pages cost as much as the transform.
struct Planned<T: FftNum> {
    planner: FftPlanner<T>,
    /// For each thread.
    scratch: Vec<Vec<Complex<T>>>,
    transposed: Vec<Complex<T>>,
}

enum Plan {
    Single(Planned<f32>),
    Double(Planned<f64>),
}

/// Transforms each row of `input` into `output`, or else each row of `output` in place.
fn transform_rows<T: FftNum>(
    fft: &dyn Fft<T>,
    input: Option<&[Complex<T>]>,
    output: &mut [Complex<T>],
    scratch: &mut [Vec<Complex<T>>],
) {
    let share = output.len().div_ceil(scratch.len()).max(LEAST_SHARE);
    let share = share.next_multiple_of(fft.len());
    let shares = output.par_chunks_mut(share).zip(scratch).enumerate();
    shares.for_each(|(index, (rows, room))| {
        let mut enlarge = |size: usize| room.resize(size.max(room.len()), Complex::zero());
        if let Some(input) = input {
            enlarge(fft.get_immutable_scratch_len());
            fft.process_immutable_with_scratch(&input[index * share..][..rows.len()], rows, room);
        } else {
            enlarge(fft.get_inplace_scratch_len());
            fft.process_with_scratch(rows, room);
        }
    });
}

impl<T: FftNum> Planned<T> {
    fn new() -> Self {
        Self {
            planner: FftPlanner::new(),
            scratch: vec![Vec::new(); rayon::current_num_threads()],
            transposed: Vec::new(),
        }
    }

    unsafe fn run(&mut self, request: &Transform) {
        let lengths = [request.columns, request.rows, request.planes].map(|size| size as usize);
        let points: usize = lengths.iter().product();
        let count = points * request.batches as usize;
        let mut input = (request.input != request.output)
            .then(|| slice::from_raw_parts(request.input.cast(), count));
        let mut current = slice::from_raw_parts_mut(request.output.cast(), count);
        let direction = if request.is_inverse {
            FftDirection::Inverse
        } else {
            FftDirection::Forward
        };
        if !lengths.contains(&points) {
            self.transposed.resize(count, Complex::zero());
        }
        let mut spare = self.transposed.as_mut_slice();
        // Each transposition makes rows of the next axis, and the last one restores the order.
        for length in lengths.into_iter().filter(|&length| length > 1) {
            let fft = self.planner.plan_fft(length, direction);
            transform_rows(&*fft, input.take(), current, &mut self.scratch);
            if length < points {
                let arrays = current.par_chunks(points).zip(spare.par_chunks_mut(points));
                arrays
                    .for_each(|(from, to)| transpose::transpose(from, to, length, points / length));
                std::mem::swap(&mut current, &mut spare);
            }
        }
        if current.as_ptr() != request.output.cast() {
            spare.copy_from_slice(current);
        }
    }
}

pub fn is_available(_numbers: i64) -> bool {
    #[cfg(feature = "cuda")]
    return false;
    #[cfg(not(feature = "cuda"))]
    backend::kernels_run_on_host()
}

/// Only if `is_available`. `*plan` starts as null. Returns false if nothing was written.
pub unsafe fn run(stream: Stream, plan: *mut *mut c_void, request: Transform) -> bool {
    // A library's work cannot be captured, and a kernel's can.
    if crate::stream::captures::is_capturing(stream) || backend::synchronize_stream(stream).is_err()
    {
        return false;
    }
    if (*plan).is_null() {
        let made = if request.is_double {
            Plan::Double(Planned::new())
        } else {
            Plan::Single(Planned::new())
        };
        *plan = Box::into_raw(Box::new(made)).cast();
    }
    match &mut *(*plan).cast::<Plan>() {
        Plan::Single(planned) => planned.run(&request),
        Plan::Double(planned) => planned.run(&request),
    }
    true
}

pub unsafe fn release(plan: *mut c_void) {
    drop(Box::from_raw(plan.cast::<Plan>()));
}

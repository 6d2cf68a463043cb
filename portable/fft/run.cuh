// Runs a planned transform, in the target's tuned library or else with portable
// kernels. Both work on packed complex numbers.
#pragma once

#include "copies.cuh"
#include "plan.cuh"

namespace decuda {
namespace fft {

enum { block_size = 256 };

inline unsigned blocks_for(size_t threads) {
  return unsigned((threads + block_size - 1) / block_size);
}

// The numbers of a transform under way. Each step moves them to the other
// buffer.
template <class Real> struct Pipeline {
  Complex<Real> *current, *spare;
  size_t count;
  cudaStream_t stream;

  void flip() {
    Complex<Real> *const filled = spare;
    spare = current;
    current = filled;
  }

  void run_passes(size_t length, size_t stride, const Complex<Real> *roots) {
    for (size_t done = 1; done < length;) {
      const size_t radix = next_radix(length / done);
      const Pass pass = {radix, length / done / radix, stride * done, done};
      if (radix == 4)
        pass_of_four<Real><<<blocks_for(count / 4), block_size, 0, stream>>>(
            current, spare, roots, pass, count / 4);
      else
        pass_of_any_radix<Real><<<blocks_for(count), block_size, 0, stream>>>(
            current, spare, roots, pass, count);
      flip();
      done *= radix;
    }
  }

  void weigh(Resizing axis, const Complex<Real> *weights) {
    count = count / axis.old_length * axis.new_length;
    weigh_points<Real><<<blocks_for(count), block_size, 0, stream>>>(
        current, spare, weights, axis, count);
    flip();
  }

  void transform_axis(size_t length, size_t stride, const void *table) {
    const Complex<Real> *roots = static_cast<const Complex<Real> *>(table);
    const size_t padded = pass_length(length);
    if (padded == length) {
      run_passes(length, stride, roots);
      return;
    }
    const Complex<Real> *chirp = roots + padded, *filter = chirp + length;
    weigh(Resizing{length, padded, stride, false}, chirp);
    run_passes(padded, stride, roots);
    weigh(Resizing{padded, padded, stride, false}, filter);
    // A forward transform, read backwards, is the inverse.
    run_passes(padded, stride, roots);
    weigh(Resizing{padded, length, stride, true}, chirp);
  }

  void resize(Rows rows) {
    if (rows.old_length == rows.new_length)
      return;
    count = count / rows.old_length * rows.new_length;
    resize_rows<Real><<<blocks_for(count), block_size, 0, stream>>>(
        current, spare, rows, count);
    flip();
  }
};

inline Arrays arrays_of(const Transform &transform, Layout layout, bool is_real,
                        int direction) {
  const Arrays arrays = {
      {transform.lengths[0], transform.lengths[1],
       is_real ? transform.lengths[2] : transform.spectrum_row()},
      layout,
      is_real ? 1 : 2,
      direction == CUFFT_FORWARD ? 1 : -1};
  return arrays;
}

inline bool suits_library(const Transform &transform) {
  return transform.points() > 1 &&
         decudaTunedHasTransform(transform.points() * transform.batch);
}

inline bool run_in_library(Plan *plan, const void *input, void *output,
                           bool is_inverse) {
  const Transform &transform = plan->transform;
  const decudaTunedTransform request = {transform.is_double(),
                                        is_inverse,
                                        transform.lengths[0],
                                        transform.lengths[1],
                                        transform.lengths[2],
                                        transform.batch,
                                        input,
                                        output};
  return decudaTunedRun(plan->stream, &plan->tuned, request);
}

// If the library declines, the numbers stay as they are.
template <class Real>
bool transform_in_library(Plan *plan, Pipeline<Real> *numbers) {
  const Transform &transform = plan->transform;
  const size_t row = transform.lengths[2], short_row = transform.spectrum_row();
  Pipeline<Real> whole = *numbers;
  if (transform.writes_reals())
    whole.resize(Rows{short_row, row, size_t(transform.lengths[1]),
                      size_t(transform.lengths[0])});
  if (!run_in_library(plan, whole.current, whole.current, false))
    return false;
  if (transform.reads_reals())
    whole.resize(Rows{row, short_row, 1, 1});
  *numbers = whole;
  return true;
}

// The other axes are transformed while rows are at their shortest.
template <class Real>
void transform_with_kernels(const Plan &plan, Pipeline<Real> *numbers) {
  const Transform &transform = plan.transform;
  const size_t row = transform.lengths[2], short_row = transform.spectrum_row();
  if (!transform.writes_reals()) {
    numbers->transform_axis(row, 1, plan.tables[2]);
    numbers->resize(Rows{row, short_row, 1, 1});
  }
  numbers->transform_axis(transform.lengths[1], short_row, plan.tables[1]);
  numbers->transform_axis(transform.lengths[0],
                          transform.lengths[1] * short_row, plan.tables[0]);
  if (transform.writes_reals()) {
    numbers->resize(Rows{short_row, row, 1, 1});
    numbers->transform_axis(row, 1, plan.tables[2]);
  }
}

// The arguments have been checked.
template <class Real>
void run(Plan *plan, const Real *input, Real *output, int direction) {
  const Transform &transform = plan->transform;
  const bool has_library = suits_library(transform);
  if (has_library && transform.is_packed_and_complex() &&
      run_in_library(plan, input, output, direction == CUFFT_INVERSE))
    return;

  // All input is read before any output is written, so the two may overlap.
  const bool in_place = input == output;
  const Arrays from = arrays_of(transform, transform.input_layout(in_place),
                                transform.reads_reals(), direction);
  const Arrays to = arrays_of(transform, transform.output_layout(in_place),
                              transform.writes_reals(), direction);
  Complex<Real> *const work = static_cast<Complex<Real> *>(
      plan->work_area ? plan->work_area : plan->own_work_area);
  Pipeline<Real> numbers = {work, work + buffer_length(transform),
                            size_t(transform.rows() * from.lengths[2]),
                            plan->stream};
  gather<Real><<<blocks_for(numbers.count), block_size, 0, plan->stream>>>(
      input, numbers.current, from, numbers.count);
  if (!has_library || !transform_in_library(plan, &numbers))
    transform_with_kernels(*plan, &numbers);
  scatter<Real><<<blocks_for(numbers.count), block_size, 0, plan->stream>>>(
      numbers.current, output, to, numbers.count);
}

} // namespace fft
} // namespace decuda

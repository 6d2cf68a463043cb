// A plan, with the memory that it needs.
#pragma once

#include "tables.cuh"
#include "transform.cuh"

#include <decuda_tuned.h>

namespace decuda {
namespace fft {

struct Plan {
  // A handle is created first, and told its transform later.
  bool is_made;
  Transform transform;
  cudaStream_t stream;
  // For each axis that has more than one point.
  void *tables[3];
  bool is_given_work_area;
  void *work_area, *own_work_area;
  // What the target's tuned library keeps.
  void *tuned;
};

// The work area is two buffers of this many complex numbers.
inline size_t buffer_length(const Transform &transform) {
  size_t most = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const size_t length = transform.lengths[axis];
    const size_t count =
        transform.rows() * (axis == 2 ? length : transform.spectrum_row());
    const size_t needed = count / length * pass_length(length);
    most = needed > most ? needed : most;
  }
  return most;
}

inline size_t work_size(const Transform &transform) {
  return 2 * buffer_length(transform) *
         (transform.is_double() ? sizeof(Complex<double>)
                                : sizeof(Complex<float>));
}

inline void release(void **memory) {
  if (*memory)
    cudaFree(*memory);
  *memory = nullptr;
}

inline void release_memory(Plan *plan) {
  for (int axis = 0; axis < 3; ++axis)
    release(&plan->tables[axis]);
  release(&plan->own_work_area);
  // Freeing the tables has waited for the plan's work.
  if (plan->tuned)
    decudaTunedRelease(plan->tuned);
  plan->tuned = nullptr;
}

inline bool allocate_memory(Plan *plan) {
  const Transform transform = plan->transform;
  if (!plan->is_given_work_area &&
      cudaMalloc(&plan->own_work_area, work_size(transform)) != cudaSuccess)
    return false;
  for (int axis = 0; axis < 3; ++axis) {
    const size_t length = transform.lengths[axis];
    if (length == 1)
      continue;
    plan->tables[axis] = transform.is_double() ? make_table<double>(length)
                                               : make_table<float>(length);
    if (!plan->tables[axis])
      return false;
  }
  return true;
}

} // namespace fft
} // namespace decuda

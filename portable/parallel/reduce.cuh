// Reductions with an operator that is associative and commutative.
//
// Each thread combines up to 16 values, and their results are reduced again. A
// thread's values lie as far apart as there are threads, so that neighbouring
// threads read neighbouring memory.
#pragma once

#include "policy.cuh"

namespace decuda {
namespace parallel {

enum { reduce_run = 16 };

__host__ __device__ inline ptrdiff_t reduce_threads(ptrdiff_t count) {
  return (count + reduce_run - 1) / reduce_run;
}

template <class T, class Source, class Op> struct reduce_step {
  Source source;
  Op op;
  ptrdiff_t count;
  T *results;

  __host__ __device__ void operator()(ptrdiff_t thread) {
    const ptrdiff_t threads = reduce_threads(count);
    T total = source(thread);
    // The same number of rounds for all lets a CPU run threads side by side.
    for (ptrdiff_t start = threads; start < count; start += threads) {
      if (start + thread < count) {
        T next = source(start + thread);
        total = op(total, next);
      }
    }
    results[thread] = total;
  }
};

template <class T, class Source, class Op>
__host__ __device__ T reduce(in_sequence, ptrdiff_t count, Source source,
                             T total, Op op) {
  for (ptrdiff_t i = 0; i < count; ++i) {
    T next = source(i);
    total = op(total, next);
  }
  return total;
}

template <class T, class Op> struct last_reduction {
  stored<T> source;
  Op op;
  ptrdiff_t count;
  T initial;

  __host__ __device__ T operator()(ptrdiff_t) {
    return parallel::reduce(in_sequence(), count, source, initial, op);
  }
};

template <class T, class Source, class Op>
T reduce(on_device where, ptrdiff_t count, Source source, T initial, Op op) {
  if (count <= 0)
    return initial;
  ptrdiff_t left = reduce_threads(count);
  const buffer<device_system, T> levels(where, left + left / 8 + 32);
  T *level = levels.elements;
  parallel::each(where, left,
                 reduce_step<T, Source, Op>{source, op, count, level});
  while (left > 4 * reduce_run) {
    parallel::each(
        where, reduce_threads(left),
        reduce_step<T, stored<T>, Op>{{level}, op, left, level + left});
    level += left;
    left = reduce_threads(left);
  }
  parallel::store(where, 1, last_reduction<T, Op>{{level}, op, left, initial},
                  level + left);
  return parallel::fetch(level + left, where.stream);
}

template <class Condition> struct index_if {
  Condition holds;
  ptrdiff_t otherwise;

  __host__ __device__ ptrdiff_t operator()(ptrdiff_t i) {
    return holds(i) ? i : otherwise;
  }
};

struct lower_index {
  __host__ __device__ ptrdiff_t operator()(ptrdiff_t a, ptrdiff_t b) const {
    return a < b ? a : b;
  }
};

// The lowest index for which the condition holds, or else the count.
template <class Condition>
__host__ __device__ ptrdiff_t find(in_sequence, ptrdiff_t count,
                                   Condition holds) {
  ptrdiff_t i = 0;
  while (i < count && !holds(i))
    ++i;
  return i;
}

template <class Condition>
ptrdiff_t find(on_device where, ptrdiff_t count, Condition holds) {
  return parallel::reduce(where, count, index_if<Condition>{holds, count},
                          count, lower_index());
}

} // namespace parallel
} // namespace decuda

// Scans with an associative operator.
//
// Each thread first adds up a run of values. Those sums are scanned in the same
// way, and each thread then goes over its run again, from the sum before it.
//
// A sink is called with an index, the value there, the sum of those before it,
// and the sum of both. At index 0 all three are the same.
#pragma once

#include "policy.cuh"

namespace decuda {
namespace parallel {

enum { scan_run = 32 };

// Passes on the values from `begin` up to `end`, which follow `sum`.
template <class T, class Source, class Op, class Sink>
__host__ __device__ T scan_from(T sum, ptrdiff_t begin, ptrdiff_t end,
                                Source &source, Op &op, Sink &sink) {
  for (ptrdiff_t i = begin; i < end; ++i) {
    T own = source(i);
    const T with_own = op(sum, own);
    sink(i, own, sum, with_own);
    sum = with_own;
  }
  return sum;
}

template <class T, class Source, class Op, class Sink>
__host__ __device__ T scan(in_sequence, ptrdiff_t count, Source source, Op op,
                           Sink sink) {
  const T first = source(0);
  sink(0, first, first, first);
  return parallel::scan_from(first, 1, count, source, op, sink);
}

template <class T, class Source, class Op> struct sum_of_run {
  Source source;
  Op op;
  ptrdiff_t count;

  __host__ __device__ T operator()(ptrdiff_t run) {
    const ptrdiff_t begin = run * scan_run;
    const ptrdiff_t end = begin + scan_run < count ? begin + scan_run : count;
    T sum = source(begin);
    for (ptrdiff_t i = begin + 1; i < end; ++i) {
      T own = source(i);
      sum = op(sum, own);
    }
    return sum;
  }
};

template <class T, class Source, class Op, class Sink> struct scan_step {
  Source source;
  Op op;
  Sink sink;
  ptrdiff_t count;
  // For each run, the sum up to its end.
  const T *sums;

  __host__ __device__ void operator()(ptrdiff_t run) {
    const ptrdiff_t begin = run * scan_run;
    const ptrdiff_t end = begin + scan_run < count ? begin + scan_run : count;
    if (run == 0)
      parallel::scan<T>(in_sequence(), end, source, op, sink);
    else
      parallel::scan_from(sums[run - 1], begin, end, source, op, sink);
  }
};

template <class T> struct keep_sums {
  T *sums;

  __host__ __device__ void operator()(ptrdiff_t i, const T &, const T &,
                                      const T &sum) const {
    sums[i] = sum;
  }
};

inline ptrdiff_t scan_runs(ptrdiff_t count) {
  return (count + scan_run - 1) / scan_run;
}

// In place. The later levels go behind the values.
template <class T, class Op>
void scan_level(on_device where, ptrdiff_t count, T *values, Op op) {
  if (count == 1)
    return;
  const ptrdiff_t runs = scan_runs(count);
  T *const sums = values + count;
  parallel::store(where, runs,
                  sum_of_run<T, stored<T>, Op>{{values}, op, count}, sums);
  parallel::scan_level(where, runs, sums, op);
  parallel::each(where, runs,
                 scan_step<T, stored<T>, Op, keep_sums<T>>{
                     {values}, op, {values}, count, sums});
}

// The result is the sum of all values, of which there must be one at least.
template <class T, class Source, class Op, class Sink>
T scan(on_device where, ptrdiff_t count, Source source, Op op, Sink sink) {
  const ptrdiff_t runs = scan_runs(count);
  const buffer<device_system, T> sums(where, 2 * runs + 16);
  parallel::store(where, runs, sum_of_run<T, Source, Op>{source, op, count},
                  sums.elements);
  parallel::scan_level(where, runs, sums.elements, op);
  parallel::each(
      where, runs,
      scan_step<T, Source, Op, Sink>{source, op, sink, count, sums.elements});
  return parallel::fetch(sums.elements + runs - 1, where.stream);
}

struct add_counts {
  __host__ __device__ ptrdiff_t operator()(ptrdiff_t a, ptrdiff_t b) const {
    return a + b;
  }
};

template <class Deliver> struct deliver_selected {
  Deliver deliver;

  __host__ __device__ void operator()(ptrdiff_t i, ptrdiff_t is_selected,
                                      ptrdiff_t, ptrdiff_t selected) {
    deliver(i, is_selected != 0, is_selected ? selected - 1 : i - selected);
  }
};

// Delivers each index with whether the condition holds there, and with its
// place among those that are alike. The result is for how many it holds.
template <class System, class Condition, class Deliver>
__host__ __device__ ptrdiff_t select(policy<System> where, ptrdiff_t count,
                                     Condition holds, Deliver deliver) {
  if (count <= 0)
    return 0;
  const snapshot<System, bool, Condition> flags(where, count, holds);
  return parallel::scan<ptrdiff_t>(where, count, flags.source, add_counts(),
                                   deliver_selected<Deliver>{deliver});
}

} // namespace parallel
} // namespace decuda

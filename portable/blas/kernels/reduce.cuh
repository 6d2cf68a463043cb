// Reductions of a vector to one number, always in the same order.
#pragma once

#include "job.cuh"
#include "matrix.cuh"

namespace decuda {
namespace algebra {

// A total starts as zeros, and takes others in with add.
template <class T> struct sum {
  T value;

  __device__ void add(sum other) { value = value + other.value; }
};

// The size that ranks first, and its position from 1.
template <class Real> struct best {
  Real size;
  int64_t position;

  __device__ void add(best other) {
    if (other.position != 0 &&
        (position == 0 || other.size > size ||
         (other.size == size && other.position < position))) {
      size = other.size;
      position = other.position;
    }
  }
};

// Squares are summed at three scales, so that none overflows or vanishes.
template <class Real> struct squares {
  Real of_tiny, of_middling, of_huge;

  // Powers of two: 2^48 and 2^88 for float, 2^480 and 2^580 for double.
  static __device__ Real bound() { return power(48, 480); }
  static __device__ Real scale() { return power(88, 580); }
  static __device__ Real power(int for_float, int for_double) {
    return ldexp((Real)1, sizeof(Real) == 4 ? for_float : for_double);
  }

  __device__ void include(Real x) {
    if (fabs(x) > bound())
      of_huge += (x / scale()) * (x / scale());
    else if (fabs(x) < 1 / bound())
      of_tiny += (x * scale()) * (x * scale());
    else
      of_middling += x * x;
  }
  __device__ void add(squares other) {
    of_tiny += other.of_tiny;
    of_middling += other.of_middling;
    of_huge += other.of_huge;
  }
  __device__ Real root() const {
    return hypot(hypot(sqrt(of_tiny) / scale(), sqrt(of_middling)),
                 sqrt(of_huge) * scale());
  }
};

// A tile is small enough for a CPU's cache, and a GPU's lanes read it side by
// side.
const int reduction_lanes = 32;
const int reduction_tile = 64 * reduction_lanes;

template <class Total, class Term>
Total *reduce_tiles(job &work, int64_t count, Term term) {
  const int64_t threads = parts_of(count, reduction_tile) * reduction_lanes;
  Total *totals = work.temporary<Total>(threads);
  work.for_each(threads, [=] __device__(int64_t thread) {
    const int64_t start = thread / reduction_lanes * reduction_tile;
    const int64_t end = lesser(start + reduction_tile, count);
    Total total = Total();
    for (int64_t i = start + thread % reduction_lanes; i < end;
         i += reduction_lanes)
      total.add(term(i));
    totals[thread] = total;
  });
  return totals;
}

template <class Total> struct stored_totals {
  const Total *totals;

  __device__ Total operator()(int64_t i) const { return totals[i]; }
};

// Adds up term(0) to term(count - 1). Then finish(total, to) stores so many
// bytes, which reach result as the pointer mode says.
template <class Total, class Term, class Finish>
void reduce(job &work, int64_t count, Term term, Finish finish, void *result,
            size_t bytes) {
  stored_totals<Total> left = {reduce_tiles<Total>(work, count, term)};
  count = parts_of(count, reduction_tile) * reduction_lanes;
  while (count > 8 * reduction_lanes) {
    left.totals = reduce_tiles<Total>(work, count, left);
    count = parts_of(count, reduction_tile) * reduction_lanes;
  }
  void *to = work.has_device_scalars ? result : work.temporary<char>(bytes);
  work.for_each(1, [=] __device__(int64_t) {
    Total total = Total();
    for (int64_t i = 0; i < count; ++i)
      total.add(left(i));
    finish(total, to);
  });
  if (!work.has_device_scalars)
    work.deliver(result, to, bytes);
}

template <class Kind> struct store_sum {
  int type;

  __device__ void operator()(sum<typename Kind::value> total, void *to) const {
    Kind::store(to, type, 0, total.value);
  }
};

template <class Kind> size_t size_of(int type) {
  return is_16_bit_float(type) ? 2 : sizeof(typename Kind::value);
}

template <class Kind, class Term>
void add_up(job &work, int64_t count, Term term, void *result, int type) {
  const store_sum<Kind> finish = {type};
  reduce<sum<typename Kind::value>>(work, count, term, finish, result,
                                    size_of<Kind>(type));
}

} // namespace algebra
} // namespace decuda

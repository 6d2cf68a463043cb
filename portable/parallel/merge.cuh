// Stable merges, and a merge sort.
//
// A thread writes a short run of the result. A binary search tells it how many
// of the elements before that run come from the first input.
#pragma once

#include "policy.cuh"

namespace decuda {
namespace parallel {

enum { merge_run = 16 };

// Inputs has the counts `first` and `second`, tells whether an element of the
// second `goes_before` one of the first, and `take`s one for a place.
template <class Inputs>
__host__ __device__ void merge_from(Inputs &inputs, ptrdiff_t begin) {
  ptrdiff_t a = begin > inputs.second ? begin - inputs.second : 0;
  ptrdiff_t high = begin < inputs.first ? begin : inputs.first;
  while (a < high) {
    const ptrdiff_t middle = a + (high - a) / 2;
    if (inputs.goes_before(begin - 1 - middle, middle))
      high = middle;
    else
      a = middle + 1;
  }
  const ptrdiff_t all = inputs.first + inputs.second;
  const ptrdiff_t end = begin + merge_run < all ? begin + merge_run : all;
  for (ptrdiff_t place = begin; place < end; ++place) {
    const ptrdiff_t b = place - a;
    const bool is_second =
        b < inputs.second && (a == inputs.first || inputs.goes_before(b, a));
    inputs.take(place, is_second, is_second ? b : a);
    a += !is_second;
  }
}

template <class Inputs> struct merge_step {
  Inputs inputs;

  __host__ __device__ void operator()(ptrdiff_t run) {
    parallel::merge_from(inputs, run * merge_run);
  }
};

__host__ __device__ inline ptrdiff_t merge_runs(ptrdiff_t count) {
  return (count + merge_run - 1) / merge_run;
}

template <class System, class Inputs>
__host__ __device__ void merge(policy<System> where, Inputs inputs) {
  parallel::each(where, merge_runs(inputs.first + inputs.second),
                 merge_step<Inputs>{inputs});
}

template <class T, class Less> struct insertion_step {
  T *elements;
  Less less;
  ptrdiff_t count;

  __host__ __device__ void operator()(ptrdiff_t run) {
    const ptrdiff_t begin = run * merge_run;
    for (ptrdiff_t i = begin + 1; i < begin + merge_run && i < count; ++i) {
      T next = elements[i];
      ptrdiff_t place = i;
      for (; place > begin && less(next, elements[place - 1]); --place)
        elements[place] = elements[place - 1];
      elements[place] = next;
    }
  }
};

// Merges each two sorted parts of this width.
template <class T, class Less> struct merge_sort_step {
  T *from, *to;
  Less less;
  ptrdiff_t count, width, first, second;

  __host__ __device__ bool goes_before(ptrdiff_t b, ptrdiff_t a) {
    return less(from[first + b], from[a]);
  }
  __host__ __device__ void take(ptrdiff_t place, bool is_second, ptrdiff_t i) {
    to[place] = from[is_second ? first + i : i];
  }

  __host__ __device__ void operator()(ptrdiff_t run) const {
    const ptrdiff_t start = run * merge_run & -(2 * width);
    const ptrdiff_t left = count - start, a = left < width ? left : width;
    merge_sort_step pair = {from + start,
                            to + start,
                            less,
                            count,
                            width,
                            a,
                            left - a < width ? left - a : width};
    parallel::merge_from(pair, run * merge_run - start);
  }
};

// The result is whichever of the two arrays ends up with the elements.
template <class System, class T, class Less>
T *merge_sort(policy<System> where, ptrdiff_t count, T *elements, T *spare,
              Less less) {
  parallel::each(where, merge_runs(count),
                 insertion_step<T, Less>{elements, less, count});
  for (ptrdiff_t width = merge_run; width < count; width *= 2) {
    parallel::each(
        where, merge_runs(count),
        merge_sort_step<T, Less>{elements, spare, less, count, width, 0, 0});
    T *const merged = spare;
    spare = elements;
    elements = merged;
  }
  return elements;
}

} // namespace parallel
} // namespace decuda

// A stable radix sort, from the lowest digit up.
//
// For each digit, every thread counts the digits in its run of elements. A scan
// of the counts, by digit and then by run, tells each where its elements go.
#pragma once

#include "radix_key.cuh"
#include "scan.cuh"

namespace decuda {
namespace parallel {

enum { radix_width = 6, radix_digits = 1 << radix_width, radix_run = 512 };

// T has a `key`. Without `to`, the step only counts.
template <class T> struct radix_step {
  const T *from;
  T *to;
  radix_order digit;
  ptrdiff_t count, runs;
  ptrdiff_t *places;

  __device__ void operator()(ptrdiff_t run) const {
    const ptrdiff_t begin = run * radix_run;
    const ptrdiff_t end = begin + radix_run < count ? begin + radix_run : count;
    ptrdiff_t next[radix_digits];
    for (int value = 0; value < radix_digits; ++value)
      next[value] = to ? places[value * runs + run] : 0;
    if (to) {
      for (ptrdiff_t i = begin; i < end; ++i)
        to[next[digit.bits(from[i].key)]++] = from[i];
      return;
    }
    for (ptrdiff_t i = begin; i < end; ++i)
      ++next[digit.bits(from[i].key)];
    for (int value = 0; value < radix_digits; ++value)
      places[value * runs + run] = next[value];
  }
};

struct keep_places {
  ptrdiff_t *places;

  __host__ __device__ void operator()(ptrdiff_t i, ptrdiff_t own, ptrdiff_t,
                                      ptrdiff_t sum) const {
    places[i] = sum - own;
  }
};

// The result is whichever of the two arrays ends up with the elements.
template <class T>
T *radix_sort(on_device where, ptrdiff_t count, T *elements, T *spare,
              radix_order order) {
  const ptrdiff_t runs = (count + radix_run - 1) / radix_run;
  const buffer<device_system, ptrdiff_t> counts(where, runs * radix_digits);
  ptrdiff_t *const places = counts.elements;
  for (int bit = order.begin; bit < order.end; bit += radix_width) {
    const radix_order digit = {
        bit, bit + radix_width < order.end ? bit + radix_width : order.end,
        order.descends};
    parallel::each(
        where, runs,
        radix_step<T>{elements, nullptr, digit, count, runs, places});
    parallel::scan<ptrdiff_t>(where, runs * radix_digits,
                              stored<ptrdiff_t>{places}, add_counts(),
                              keep_places{places});
    parallel::each(where, runs,
                   radix_step<T>{elements, spare, digit, count, runs, places});
    T *const sorted = spare;
    spare = elements;
    elements = sorted;
  }
  return elements;
}

} // namespace parallel
} // namespace decuda

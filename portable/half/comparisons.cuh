// Comparisons of 16-bit numbers and their pairs. The template argument lists
// the outcomes for which one holds, as in `if_less | if_unordered`.
#pragma once

#include "formats.cuh"

namespace decuda {

enum outcome { if_less = 1, if_equal = 2, if_greater = 4, if_unordered = 8 };

namespace inner {

template <int Outcomes> __host__ __device__ bool holds(float a, float b) {
  const int outcome = a < b    ? if_less
                      : a == b ? if_equal
                      : a > b  ? if_greater
                               : if_unordered;
  return (Outcomes & outcome) != 0;
}

} // namespace inner

template <int Outcomes, class A, class B>
__host__ __device__ bool half_compare(A a, B b) {
  typedef half_scalar<A, B> T;
  return inner::holds<Outcomes>(inner::as_float(T(a)), inner::as_float(T(b)));
}

// Each half of the result is all ones or all zeros.
template <int Outcomes, class Pair>
__host__ __device__ unsigned compare_halves_mask(Pair a, Pair b) {
  const bool low = half_compare<Outcomes>(inner::low_of(a), inner::low_of(b));
  const bool high =
      half_compare<Outcomes>(inner::high_of(a), inner::high_of(b));
  return (low ? 0x0000ffffu : 0) | (high ? 0xffff0000u : 0);
}

template <int Outcomes, class Pair>
__host__ __device__ bool both_halves_compare(Pair a, Pair b) {
  return compare_halves_mask<Outcomes>(a, b) == ~0u;
}

// Each half of the result is 1 or 0.
template <int Outcomes, class Pair>
__host__ __device__ Pair compare_halves(Pair first, Pair second) {
  return inner::each(
      [](float a, float b) { return inner::holds<Outcomes>(a, b) ? 1.f : 0.f; },
      first, second);
}

template <class T> __host__ __device__ bool half_is_nan(T x) {
  return half_compare<if_unordered>(x, x);
}

template <class Pair> __host__ __device__ Pair halves_are_nan(Pair x) {
  return compare_halves<if_unordered>(x, x);
}

// -1 or 1 for an infinity, and otherwise 0.
template <class T> __host__ __device__ int half_infinity_sign(T x) {
  const float value = inner::as_float(half_scalar<T>(x));
  return inner::is_finite(value) ? 0 : inner::three_way(value, 0.0f);
}

} // namespace decuda

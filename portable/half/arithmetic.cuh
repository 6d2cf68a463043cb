// Arithmetic on 16-bit numbers and their pairs. A suffix _sat means clamped to
// [0, 1], and _relu not negative. Float has more than twice the precision of
// either format, so that rounding a sum, product or quotient through it is
// harmless.
#pragma once

#include "formats.cuh"

namespace decuda {
namespace inner {

// Unlike fmaxf, this puts -0 below +0 on every machine.
__host__ __device__ inline float ordered_max(float a, float b) {
  return a != a || b > a || (b == a && is_negative(a)) ? b : a;
}

// No compiler can fuse an operation across this.
__host__ __device__ inline float settled(float x) {
  const volatile float stored = x;
  return stored;
}

} // namespace inner

#define DECUDA_BINARY(NAME, RESULT)                                            \
  template <class A, class B>                                                  \
  __host__ __device__ half_value<A, B> NAME(A first, B second) {               \
    return inner::each([](float a, float b) { return RESULT; },                \
                       half_value<A, B>(first), half_value<A, B>(second));     \
  }

DECUDA_BINARY(half_add, a + b)
DECUDA_BINARY(half_sub, a - b)
DECUDA_BINARY(half_mul, (a * b))
DECUDA_BINARY(half_div, a / b)
DECUDA_BINARY(half_add_rn, inner::settled(a + b))
DECUDA_BINARY(half_sub_rn, inner::settled(a - b))
DECUDA_BINARY(half_mul_rn, inner::settled((a * b)))
DECUDA_BINARY(half_add_sat, clamp_to_unit(a + b))
DECUDA_BINARY(half_sub_sat, clamp_to_unit(a - b))
DECUDA_BINARY(half_mul_sat, clamp_to_unit((a * b)))
DECUDA_BINARY(half_max, inner::ordered_max(a, b))
DECUDA_BINARY(half_min, -inner::ordered_max(-a, -b))
DECUDA_BINARY(half_max_nan, a != a || b != b ? a + b : inner::ordered_max(a, b))
DECUDA_BINARY(half_min_nan,
              a != a || b != b ? a + b : -inner::ordered_max(-a, -b))

#undef DECUDA_BINARY

// CUDA's half addition shares its name with the average of two integers.
__host__ __device__ inline int half_add(int a, int b) {
  return (a & b) + ((a ^ b) >> 1);
}

template <class T> __host__ __device__ half_value<T> half_abs(T x) {
  const half_value<T> value = x;
  return inner::each([](float a, float) { return fabsf(a); }, value, value);
}

template <class T> __host__ __device__ half_value<T> half_neg(T x) {
  const half_value<T> value = x;
  return inner::each([](float a, float) { return -a; }, value, value);
}

} // namespace decuda

// Math functions of 16-bit numbers and their pairs, computed in float.
#pragma once

#include "formats.cuh"

namespace decuda {

#define DECUDA_HALF_MATH(NAME, RESULT)                                         \
  template <class T> __device__ half_value<T> NAME(T argument) {               \
    const half_value<T> value = argument;                                      \
    return inner::each([](float x, float) { return RESULT; }, value, value);   \
  }

DECUDA_HALF_MATH(half_ceil, ceilf(x))
DECUDA_HALF_MATH(half_cos, cosf(x))
DECUDA_HALF_MATH(half_exp, expf(x))
DECUDA_HALF_MATH(half_exp10, exp10f(x))
DECUDA_HALF_MATH(half_exp2, exp2f(x))
DECUDA_HALF_MATH(half_floor, floorf(x))
DECUDA_HALF_MATH(half_log, logf(x))
DECUDA_HALF_MATH(half_log10, log10f(x))
DECUDA_HALF_MATH(half_log2, log2f(x))
DECUDA_HALF_MATH(half_rcp, 1 / x)
DECUDA_HALF_MATH(half_rint, rintf(x))
DECUDA_HALF_MATH(half_rsqrt, 1 / sqrtf(x))
DECUDA_HALF_MATH(half_sin, sinf(x))
DECUDA_HALF_MATH(half_sqrt, sqrtf(x))
DECUDA_HALF_MATH(half_tanh, tanhf(x))
DECUDA_HALF_MATH(half_trunc, truncf(x))

#undef DECUDA_HALF_MATH

} // namespace decuda

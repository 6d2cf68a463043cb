// Math functions of sycl::half, bfloat16 and their pairs, computed in float.
#pragma once

#include "half_formats.h"

namespace decuda {

#define DECUDA_HALF_MATH(NAME, RESULT)                                         \
  template <class T> detail::half_value<T> NAME(T value) {                     \
    return detail::map_halves([](float x) { return RESULT; }, value);          \
  }

DECUDA_HALF_MATH(half_ceil, sycl::ceil(x))
DECUDA_HALF_MATH(half_cos, sycl::cos(x))
DECUDA_HALF_MATH(half_exp, sycl::exp(x))
DECUDA_HALF_MATH(half_exp10, sycl::exp10(x))
DECUDA_HALF_MATH(half_exp2, sycl::exp2(x))
DECUDA_HALF_MATH(half_floor, sycl::floor(x))
DECUDA_HALF_MATH(half_log, sycl::log(x))
DECUDA_HALF_MATH(half_log10, sycl::log10(x))
DECUDA_HALF_MATH(half_log2, sycl::log2(x))
DECUDA_HALF_MATH(half_rint, sycl::rint(x))
DECUDA_HALF_MATH(half_sin, sycl::sin(x))
DECUDA_HALF_MATH(half_sqrt, sycl::sqrt(x))
DECUDA_HALF_MATH(half_tanh, sycl::tanh(x))
DECUDA_HALF_MATH(half_trunc, sycl::trunc(x))
DECUDA_HALF_MATH(half_rcp, 1 / x)
DECUDA_HALF_MATH(half_rsqrt, 1 / sycl::sqrt(x))

#undef DECUDA_HALF_MATH

} // namespace decuda

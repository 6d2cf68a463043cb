// Conversions with a rounding mode. Those to integers saturate, as CUDA's do.
#pragma once

#include "rounding.h"

namespace decuda {
namespace detail {

template <rounding Mode>
__host__ __device__ inline float round_to_whole(float x) {
  return Mode == to_nearest ? __builtin_rintf(x)
         : Mode == upward   ? __builtin_ceilf(x)
         : Mode == downward ? __builtin_floorf(x)
                            : __builtin_truncf(x);
}

template <rounding Mode>
__host__ __device__ inline double round_to_whole(double x) {
  return Mode == to_nearest ? __builtin_rint(x)
         : Mode == upward   ? __builtin_ceil(x)
         : Mode == downward ? __builtin_floor(x)
                            : __builtin_trunc(x);
}

template <class Integer, rounding Mode, class T>
__host__ __device__ inline Integer to_integer(T x) {
  using Unsigned = typename std::make_unsigned<Integer>::type;
  constexpr bool is_signed = std::is_signed<Integer>::value;
  constexpr Unsigned top_bit = Unsigned(1) << (8 * sizeof(Integer) - 1);
  constexpr Integer lowest = Integer(is_signed ? top_bit : 0);
  // NVIDIA GPUs turn NaN into the top bit where either type has 64 bits.
  if (x != x)
    return Integer(sizeof(T) == 8 || sizeof(Integer) == 8 ? top_bit : 0);
  const T whole = round_to_whole<Mode>(x);
  if (whole >= T(top_bit) * (is_signed ? 1 : 2))
    return Integer(~lowest);
  return whole <= T(lowest) ? lowest : static_cast<Integer>(whole);
}

template <class T, rounding Mode, class Integer>
__host__ __device__ inline T from_integer(Integer x) {
  const T nearest = static_cast<T>(x);
  return redirect<Mode>(nearest, side_of_integer(x, nearest));
}

} // namespace detail

#define DECUDA_TO_INTEGER(NAME, FROM, TO)                                      \
  template <rounding Mode = to_nearest>                                        \
  __host__ __device__ inline TO NAME(FROM x) {                                 \
    return detail::to_integer<TO, Mode>(x);                                    \
  }
#define DECUDA_FROM_INTEGER(NAME, FROM, TO)                                    \
  template <rounding Mode = to_nearest>                                        \
  __host__ __device__ inline TO NAME(FROM x) {                                 \
    return detail::from_integer<TO, Mode>(x);                                  \
  }

DECUDA_TO_INTEGER(float_to_int, float, int)
DECUDA_TO_INTEGER(float_to_uint, float, unsigned int)
DECUDA_TO_INTEGER(float_to_int64, float, long long)
DECUDA_TO_INTEGER(float_to_uint64, float, unsigned long long)
DECUDA_TO_INTEGER(double_to_int, double, int)
DECUDA_TO_INTEGER(double_to_uint, double, unsigned int)
DECUDA_TO_INTEGER(double_to_int64, double, long long)
DECUDA_TO_INTEGER(double_to_uint64, double, unsigned long long)
DECUDA_FROM_INTEGER(int_to_float, int, float)
DECUDA_FROM_INTEGER(uint_to_float, unsigned int, float)
DECUDA_FROM_INTEGER(int64_to_float, long long, float)
DECUDA_FROM_INTEGER(uint64_to_float, unsigned long long, float)
DECUDA_FROM_INTEGER(int64_to_double, long long, double)
DECUDA_FROM_INTEGER(uint64_to_double, unsigned long long, double)

#undef DECUDA_FROM_INTEGER
#undef DECUDA_TO_INTEGER

template <rounding Mode = to_nearest>
__host__ __device__ inline float double_to_float(double x) {
  const float nearest = static_cast<float>(x);
  return detail::redirect<Mode>(nearest, detail::three_way<double>(x, nearest));
}

// Clamps to [0, 1]; NaN becomes 0.
__host__ __device__ inline float clamp_to_unit(float x) {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}

} // namespace decuda

// Arithmetic rounded toward zero, upward or downward, which HIP lacks. The
// results are IEEE 754's, unless the program is built with -ffast-math.
#pragma once

#include "conversions.h"
#include "unfused.h"

#include <math.h>

namespace decuda {
namespace detail {

// significand * 2^exponent, with the significand's top bit at bit 125. Bit 0
// stands for all that was shifted out, which is enough to tell the sign.
struct wide_number {
  bool negative;
  int exponent;
  __uint128_t significand;
};

__host__ __device__ inline __uint128_t shift_sticky(__uint128_t bits,
                                                    int count) {
  if (count > 127)
    return bits != 0;
  return (bits >> count) | ((bits >> count << count) != bits);
}

__host__ __device__ inline wide_number normalized(bool negative, int exponent,
                                                  __uint128_t bits) {
  const int below_all_others = -10000;
  if (bits == 0)
    return {false, below_all_others, 0};
  const uint64_t high = uint64_t(bits >> 64);
  const int shift =
      (high ? __builtin_clzll(high) : 64 + __builtin_clzll(uint64_t(bits))) - 2;
  return {negative, exponent - shift,
          shift < 0 ? shift_sticky(bits, -shift) : bits << shift};
}

__host__ __device__ inline wide_number widen(double x) {
  const uint64_t bits = same_bits<uint64_t>(x), hidden = uint64_t(1) << 52;
  const int biased = int(bits >> 52) & 0x7ff;
  return normalized(bits >> 63, (biased ? biased : 1) - 1075,
                    (bits & (hidden - 1)) | (biased ? hidden : 0));
}

__host__ __device__ inline wide_number wide_product(double x, double y) {
  const wide_number a = widen(x), b = widen(y);
  const int padding = 125 - 52;
  return normalized(a.negative != b.negative,
                    a.exponent + b.exponent + 2 * padding,
                    (a.significand >> padding) * (b.significand >> padding));
}

__host__ __device__ inline wide_number wide_sum(wide_number x, wide_number y) {
  const bool x_is_larger = x.exponent != y.exponent
                               ? x.exponent > y.exponent
                               : x.significand > y.significand;
  const wide_number a = x_is_larger ? x : y, b = x_is_larger ? y : x;
  const __uint128_t aligned =
      shift_sticky(b.significand, a.exponent - b.exponent);
  return normalized(a.negative, a.exponent,
                    a.negative == b.negative ? a.significand + aligned
                                             : a.significand - aligned);
}

// The sign of the exact a * b + c - d, for finite arguments.
__host__ __device__ inline int sign_of_residual(double a, double b, double c,
                                                double d) {
  const wide_number sum =
      wide_sum(wide_sum(wide_product(a, b), widen(c)), widen(-d));
  return sum.significand == 0 ? 0 : sum.negative ? -1 : 1;
}

template <class T> __host__ __device__ inline bool is_finite(T x) {
  return __builtin_isfinite(x);
}

// An exact result that overflowed lies on zero's side of the infinity.
template <class T> __host__ __device__ inline int side_of_overflow(T infinity) {
  return infinity > 0 ? -1 : 1;
}

template <rounding Mode, class T>
__host__ __device__ inline T directed_add(T x, T y) {
  const bool x_is_larger = (x < 0 ? -x : x) > (y < 0 ? -y : y);
  const T a = opaque(x_is_larger ? x : y), b = opaque(x_is_larger ? y : x);
  const T sum = a + b;
  if (!is_finite(a) || !is_finite(b))
    return sum;
  if (!is_finite(sum))
    return redirect<Mode>(sum, side_of_overflow(sum));
  // Rounding downward, terms that cancel give -0.
  if (Mode == downward && sum == 0)
    return -opaque(-a - b);
  return redirect<Mode>(sum, three_way(b, sum - a));
}

} // namespace detail

template <rounding Mode>
__host__ __device__ inline double double_add(double a, double b) {
  return detail::directed_add<Mode>(a, b);
}

template <rounding Mode>
__host__ __device__ inline double double_sub(double a, double b) {
  return detail::directed_add<Mode>(a, -b);
}

template <rounding Mode>
__host__ __device__ inline double double_fma(double a, double b, double c) {
  using namespace detail;
  const double nearest = __builtin_fma(a, b, c);
  if (!is_finite(a) || !is_finite(b) || !is_finite(c))
    return nearest;
  if (!is_finite(nearest))
    return redirect<Mode>(nearest, side_of_overflow(nearest));
  const int side = sign_of_residual(a, b, c, nearest);
  if (Mode == downward && nearest == 0 && side == 0)
    return -opaque(__builtin_fma(-a, b, -c));
  return redirect<Mode>(nearest, side);
}

template <rounding Mode>
__host__ __device__ inline double double_mul(double a, double b) {
  // The zero that leaves the sign of a zero product alone.
  return double_fma<Mode>(a, b, Mode == downward ? 0.0 : -0.0);
}

template <rounding Mode>
__host__ __device__ inline double double_div(double a, double b) {
  using namespace detail;
  const double nearest = a / b;
  if (!is_finite(a) || !is_finite(b) || b == 0)
    return nearest;
  if (!is_finite(nearest))
    return redirect<Mode>(nearest, side_of_overflow(nearest));
  const int side = sign_of_residual(-nearest, b, a, 0);
  return redirect<Mode>(nearest, b < 0 ? -side : side);
}

template <rounding Mode>
__host__ __device__ inline double double_rcp(double x) {
  return double_div<Mode>(1, x);
}

template <rounding Mode>
__host__ __device__ inline double double_sqrt(double x) {
  const double nearest = ::sqrt(x);
  if (!detail::is_finite(nearest))
    return nearest;
  return detail::redirect<Mode>(
      nearest, detail::sign_of_residual(-nearest, nearest, x, 0));
}

template <rounding Mode>
__host__ __device__ inline float float_add(float a, float b) {
  return detail::directed_add<Mode>(a, b);
}

template <rounding Mode>
__host__ __device__ inline float float_sub(float a, float b) {
  return detail::directed_add<Mode>(a, -b);
}

// A product of floats is exact as a double. Their quotient or root as a double
// is a float only if it is exact.
template <rounding Mode>
__host__ __device__ inline float float_mul(float a, float b) {
  return double_to_float<Mode>(double(a) * b);
}

template <rounding Mode>
__host__ __device__ inline float float_fma(float a, float b, float c) {
  // Rounding twice is harmless only in a fixed direction.
  if (Mode == to_nearest)
    return __builtin_fmaf(a, b, c);
  return double_to_float<Mode>(double_add<Mode>(double(a) * b, c));
}

template <rounding Mode>
__host__ __device__ inline float float_div(float a, float b) {
  return double_to_float<Mode>(double(a) / b);
}

template <rounding Mode> __host__ __device__ inline float float_rcp(float x) {
  return float_div<Mode>(1, x);
}

template <rounding Mode> __host__ __device__ inline float float_sqrt(float x) {
  return double_to_float<Mode>(::sqrt(double(x)));
}

// The reciprocal square root, correctly rounded to nearest.
__host__ __device__ inline float frsqrt_rn(float x) {
  return static_cast<float>(1 / ::sqrt(double(x)));
}

} // namespace decuda

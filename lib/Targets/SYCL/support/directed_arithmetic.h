// Arithmetic rounded toward zero, upward or downward, which SYCL lacks. The
// results are IEEE 754's, unless the program is built with fast math.
#pragma once

#include "conversions.h"
#include "uint128.h"
#include "unfused.h"

namespace decuda {
namespace detail {

// significand * 2^exponent, with the significand's top bit at bit 125. Bit 0
// stands for all that was shifted out, which is enough to tell the sign.
struct wide_number {
  bool negative;
  int exponent;
  uint128 significand;
};

inline uint128 shift_sticky(uint128 bits, int count) {
  if (count > 127)
    return {0, bits != uint128()};
  const uint128 kept = bits >> count;
  return {kept.high, kept.low | ((kept << count) != bits)};
}

inline wide_number normalized(bool negative, int exponent, uint128 bits) {
  const int below_all_others = -10000;
  if (bits == uint128())
    return {false, below_all_others, {}};
  const int shift = leading_zeros(bits) - 2;
  return {negative, exponent - shift,
          shift < 0 ? shift_sticky(bits, -shift) : bits << shift};
}

inline wide_number widen(double x) {
  const uint64_t bits = sycl::bit_cast<uint64_t>(x), hidden = uint64_t(1) << 52;
  const int biased = int(bits >> 52) & 0x7ff;
  return normalized(bits >> 63, (biased ? biased : 1) - 1075,
                    {0, (bits & (hidden - 1)) | (biased ? hidden : 0)});
}

inline wide_number wide_product(double x, double y) {
  const wide_number a = widen(x), b = widen(y);
  const int padding = 125 - 52;
  return normalized(a.negative != b.negative,
                    a.exponent + b.exponent + 2 * padding,
                    full_product((a.significand >> padding).low,
                                 (b.significand >> padding).low));
}

inline wide_number wide_sum(wide_number x, wide_number y) {
  const bool x_is_larger = x.exponent != y.exponent
                               ? x.exponent > y.exponent
                               : x.significand > y.significand;
  const wide_number a = x_is_larger ? x : y, b = x_is_larger ? y : x;
  const uint128 aligned = shift_sticky(b.significand, a.exponent - b.exponent);
  return normalized(a.negative, a.exponent,
                    a.negative == b.negative ? a.significand + aligned
                                             : a.significand - aligned);
}

// The sign of the exact a * b + c - d, for finite arguments.
inline int sign_of_residual(double a, double b, double c, double d) {
  const wide_number sum =
      wide_sum(wide_sum(wide_product(a, b), widen(c)), widen(-d));
  return sum.significand == uint128() ? 0 : sum.negative ? -1 : 1;
}

// An exact result that overflowed lies on zero's side of the infinity.
template <class T> int side_of_overflow(T infinity) {
  return infinity > 0 ? -1 : 1;
}

template <rounding Mode, class T> T directed_add(T x, T y) {
  const bool x_is_larger = (x < 0 ? -x : x) > (y < 0 ? -y : y);
  const T a = x_is_larger ? x : y, b = x_is_larger ? y : x;
  const T sum = unfused_sum(a, b);
  if (!sycl::isfinite(a) || !sycl::isfinite(b))
    return sum;
  if (!sycl::isfinite(sum))
    return redirect<Mode>(sum, side_of_overflow(sum));
  // Rounding downward, terms that cancel give -0.
  if (Mode == downward && sum == 0)
    return -unfused_sum(-a, -b);
  return redirect<Mode>(sum, three_way(b, sum - a));
}

} // namespace detail

template <rounding Mode> double double_add(double a, double b) {
  return detail::directed_add<Mode>(a, b);
}

template <rounding Mode> double double_sub(double a, double b) {
  return detail::directed_add<Mode>(a, -b);
}

template <rounding Mode> double double_fma(double a, double b, double c) {
  using namespace detail;
  const double nearest = std::fma(a, b, c);
  if (!sycl::isfinite(a) || !sycl::isfinite(b) || !sycl::isfinite(c))
    return nearest;
  if (!sycl::isfinite(nearest))
    return redirect<Mode>(nearest, side_of_overflow(nearest));
  const int side = sign_of_residual(a, b, c, nearest);
  if (Mode == downward && nearest == 0 && side == 0)
    return -std::fma(-a, b, -c);
  return redirect<Mode>(nearest, side);
}

template <rounding Mode> double double_mul(double a, double b) {
  // The zero that leaves the sign of a zero product alone.
  return double_fma<Mode>(a, b, Mode == downward ? 0.0 : -0.0);
}

template <rounding Mode> double double_div(double a, double b) {
  using namespace detail;
  const double nearest = a / b;
  // With std::isfinite, icpx 2025.3 takes a negative subnormal b for zero.
  if (!sycl::isfinite(a) || !sycl::isfinite(b) || b == 0)
    return nearest;
  if (!sycl::isfinite(nearest))
    return redirect<Mode>(nearest, side_of_overflow(nearest));
  const int side = sign_of_residual(-nearest, b, a, 0);
  return redirect<Mode>(nearest, b < 0 ? -side : side);
}

template <rounding Mode> double double_rcp(double x) {
  return double_div<Mode>(1, x);
}

template <rounding Mode> double double_sqrt(double x) {
  const double nearest = std::sqrt(x);
  if (!sycl::isfinite(nearest))
    return nearest;
  return detail::redirect<Mode>(
      nearest, detail::sign_of_residual(-nearest, nearest, x, 0));
}

template <rounding Mode> float float_add(float a, float b) {
  return detail::directed_add<Mode>(a, b);
}

template <rounding Mode> float float_sub(float a, float b) {
  return detail::directed_add<Mode>(a, -b);
}

// A product of floats is exact as a double. Their quotient or root as a double
// is a float only if it is exact.
template <rounding Mode> float float_mul(float a, float b) {
  return double_to_float<Mode>(double(a) * b);
}

template <rounding Mode> float float_fma(float a, float b, float c) {
  // Rounding twice is harmless only in a fixed direction.
  if (Mode == to_nearest)
    return std::fma(a, b, c);
  return double_to_float<Mode>(double_add<Mode>(double(a) * b, c));
}

template <rounding Mode> float float_div(float a, float b) {
  return double_to_float<Mode>(double(a) / b);
}

template <rounding Mode> float float_rcp(float x) {
  return float_div<Mode>(1, x);
}

template <rounding Mode> float float_sqrt(float x) {
  return double_to_float<Mode>(std::sqrt(double(x)));
}

// The reciprocal square root, correctly rounded to nearest.
inline float frsqrt_rn(float x) {
  return static_cast<float>(1 / std::sqrt(double(x)));
}

} // namespace decuda

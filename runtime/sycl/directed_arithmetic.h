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

// A float never passes through a double, which some GPUs lack.
template <class T> wide_number widen(T x) {
  using layout = float_layout<T>;
  const uint64_t bits = sycl::bit_cast<typename layout::bits>(x);
  const uint64_t hidden = uint64_t(1) << layout::fraction_bits;
  const int biased =
      int(bits >> layout::fraction_bits) & (2 * layout::bias + 1);
  return normalized(bits >> (8 * sizeof(T) - 1),
                    (biased ? biased : 1) - layout::bias -
                        layout::fraction_bits,
                    {0, (bits & (hidden - 1)) | (biased ? hidden : 0)});
}

// Of two numbers of at most 53 bits.
inline wide_number wide_product(wide_number a, wide_number b) {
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

inline int sign_of(wide_number x) {
  return x.significand == uint128() ? 0 : x.negative ? -1 : 1;
}

// The sign of the exact a * b + c - d, for finite arguments.
template <class T> int sign_of_residual(T a, T b, T c, T d) {
  return sign_of(wide_sum(wide_sum(wide_product(widen(a), widen(b)), widen(c)),
                          widen(-d)));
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

template <rounding Mode, class T> T directed_sub(T a, T b) {
  return directed_add<Mode>(a, -b);
}

template <rounding Mode, class T> T directed_fma(T a, T b, T c) {
  const T nearest = std::fma(a, b, c);
  if (!sycl::isfinite(a) || !sycl::isfinite(b) || !sycl::isfinite(c))
    return nearest;
  if (!sycl::isfinite(nearest))
    return redirect<Mode>(nearest, side_of_overflow(nearest));
  const int side = sign_of_residual(a, b, c, nearest);
  if (Mode == downward && nearest == 0 && side == 0)
    return -std::fma(-a, b, -c);
  return redirect<Mode>(nearest, side);
}

template <rounding Mode, class T> T directed_mul(T a, T b) {
  // The zero that leaves the sign of a zero product alone.
  return directed_fma<Mode>(a, b, Mode == downward ? T(0) : -T(0));
}

template <rounding Mode, class T> T directed_div(T a, T b) {
  const T nearest = a / b;
  // With std::isfinite, icpx 2025.3 takes a negative subnormal b for zero.
  if (!sycl::isfinite(a) || !sycl::isfinite(b) || b == 0)
    return nearest;
  if (!sycl::isfinite(nearest))
    return redirect<Mode>(nearest, side_of_overflow(nearest));
  const int side = sign_of_residual(-nearest, b, a, T(0));
  return redirect<Mode>(nearest, b < 0 ? -side : side);
}

template <rounding Mode, class T> T directed_sqrt(T x) {
  const T nearest = std::sqrt(x);
  if (!sycl::isfinite(nearest))
    return nearest;
  return redirect<Mode>(nearest, sign_of_residual(-nearest, nearest, x, T(0)));
}

// Whether 1 / sqrt(x) is nearer to `above` than to its neighbour `below`.
inline bool is_nearer_above(float x, float below, float above) {
  const wide_number twice = wide_sum(widen(below), widen(above));
  return sign_of(wide_sum(wide_product(wide_product(twice, twice), widen(x)),
                          widen(-4.0f))) < 0;
}

} // namespace detail

#define DECUDA_DIRECTED(T)                                                     \
  template <rounding Mode> T T##_add(T a, T b) {                               \
    return detail::directed_add<Mode>(a, b);                                   \
  }                                                                            \
  template <rounding Mode> T T##_sub(T a, T b) {                               \
    return detail::directed_sub<Mode>(a, b);                                   \
  }                                                                            \
  template <rounding Mode> T T##_mul(T a, T b) {                               \
    return detail::directed_mul<Mode>(a, b);                                   \
  }                                                                            \
  template <rounding Mode> T T##_div(T a, T b) {                               \
    return detail::directed_div<Mode>(a, b);                                   \
  }                                                                            \
  template <rounding Mode> T T##_rcp(T x) {                                    \
    return detail::directed_div<Mode>(T(1), x);                                \
  }                                                                            \
  template <rounding Mode> T T##_sqrt(T x) {                                   \
    return detail::directed_sqrt<Mode>(x);                                     \
  }                                                                            \
  template <rounding Mode> T T##_fma(T a, T b, T c) {                          \
    return detail::directed_fma<Mode>(a, b, c);                                \
  }

DECUDA_DIRECTED(float)
DECUDA_DIRECTED(double)

#undef DECUDA_DIRECTED

// The reciprocal square root, correctly rounded to nearest.
inline float frsqrt_rn(float x) {
  using namespace detail;
  float root = 1 / std::sqrt(x);
  if (!sycl::isfinite(root) || root == 0)
    return root;
  while (is_nearer_above(x, root, redirect<upward>(root, 1)))
    root = redirect<upward>(root, 1);
  while (!is_nearer_above(x, redirect<downward>(root, -1), root))
    root = redirect<downward>(root, -1);
  return root;
}

} // namespace decuda

// Rounds numbers to the bits of a 16-bit format: half precision, which has 10
// fraction bits, or bfloat16, which has 7.
#pragma once

#include "rounding.h"

namespace decuda {
namespace detail {

constexpr uint16_t nan_bits = 0x7fff;

template <int FractionBits, rounding Mode, class T>
uint16_t round_to_16_bits(T x) {
  using from = float_layout<T>;
  constexpr int bias = (1 << (14 - FractionBits)) - 1;
  constexpr unsigned infinity = (2 * bias + 1) << FractionBits;
  const uint64_t bits = bit_cast<typename from::bits>(x),
                 hidden = uint64_t(1) << from::fraction_bits;
  const unsigned sign = unsigned(bits >> (8 * sizeof(T) - 16)) & 0x8000;
  const int biased = int(bits >> from::fraction_bits) & (2 * from::bias + 1);
  const int exponent = (biased ? biased : 1) - from::bias;
  const uint64_t fraction = bits & (hidden - 1);
  if (exponent > from::bias)
    return uint16_t(fraction ? nan_bits : sign | infinity);
  const bool outward = Mode == (sign ? downward : upward);
  if (exponent > bias)
    return uint16_t(sign |
                    (Mode == to_nearest || outward ? infinity : infinity - 1));

  const int subnormal_by = exponent < 1 - bias ? 1 - bias - exponent : 0;
  const int dropped =
      from::fraction_bits +
      (subnormal_by > FractionBits + 2 ? 2 : subnormal_by - FractionBits);
  const uint64_t significand = biased ? fraction | hidden : fraction;
  const uint64_t tie = uint64_t(1) << (dropped - 1),
                 rest = significand & (2 * tie - 1);
  // The hidden bit, and a carry out of the fraction, add to the exponent.
  const unsigned truncated =
      (unsigned(exponent + subnormal_by + bias - 1) << FractionBits) +
      unsigned(significand >> dropped);
  const bool up =
      Mode == to_nearest ? rest + (truncated & 1) > tie : outward && rest != 0;
  return uint16_t(sign | (truncated + up));
}

// A float that rounds to 16 bits as the integer itself would.
template <class Integer> float odd_float(Integer x) {
  const float nearest = static_cast<float>(x);
  if constexpr (sizeof x < 4)
    return nearest;
  else
    return round_to_odd(nearest, side_of_integer(x, nearest));
}

inline uint16_t nearest_bfloat16_bits(float x) {
  const uint32_t bits = bit_cast<uint32_t>(x);
  if ((bits & 0x7fffffff) > 0x7f800000)
    return nan_bits;
  return uint16_t((bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
}

} // namespace detail
} // namespace decuda

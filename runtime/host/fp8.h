// Rounds numbers to the 8-bit floating-point formats E4M3 and E5M2. The
// functions are constexpr, which makes them device functions too.
#pragma once

#include <stdint.h>

namespace decuda {

enum saturation { no_saturation, saturate_finite };
enum fp8_format { e4m3, e5m2 };

namespace detail {

constexpr uint64_t shift_to_nearest_even(uint64_t value, int shift) {
  return shift > 62 ? 0
                    : (value + (value >> shift & 1) +
                       (uint64_t(1) << (shift - 1)) - 1) >>
                          shift;
}

template <int FractionBits, int ExponentBits>
constexpr uint8_t narrow_to_fp8(uint64_t bits, saturation mode,
                                fp8_format format) {
  const int fraction_bits = format == e4m3 ? 3 : 2;
  const int bias = format == e4m3 ? 7 : 15;
  // E4M3 has no infinity, and overflows to NaN.
  const unsigned largest = format == e4m3 ? 0x7e : 0x7b;
  const uint64_t one = uint64_t(1) << FractionBits;
  const uint64_t infinity = ((uint64_t(1) << ExponentBits) - 1) * one;
  const uint64_t magnitude = bits & (infinity + one - 1);
  const unsigned sign = bits == magnitude ? 0 : 0x80;
  // CUDA keeps the sign and the payload of a double's NaN, but not of a
  // float's.
  if (magnitude > infinity)
    return FractionBits == 23
               ? 0x7f
               : sign | (format == e4m3 || magnitude & one / 4 ? 0x7f : 0x7e);

  const int exponent =
      int(magnitude >> FractionBits) - ((1 << (ExponentBits - 1)) - 1) + bias;
  const int shift = FractionBits - fraction_bits;
  const uint64_t rounded =
      exponent > 0
          ? shift_to_nearest_even(exponent * one + magnitude % one, shift)
          : shift_to_nearest_even(one + magnitude % one, shift + 1 - exponent);
  return sign | (rounded <= largest        ? rounded
                 : mode == saturate_finite ? largest
                                           : largest + 1);
}

} // namespace detail

constexpr uint8_t float_to_fp8(float x, saturation mode, fp8_format format) {
  return detail::narrow_to_fp8<23, 8>(__builtin_bit_cast(uint32_t, x), mode,
                                      format);
}

constexpr uint8_t double_to_fp8(double x, saturation mode, fp8_format format) {
  return detail::narrow_to_fp8<52, 11>(__builtin_bit_cast(uint64_t, x), mode,
                                       format);
}

} // namespace decuda

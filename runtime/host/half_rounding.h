// What the constructors and conversions of 16-bit numbers compute. Half
// precision has 10 fraction bits, and bfloat16 has 7.
#pragma once

#include "bit_cast.h"

#include <limits>
#include <stdint.h>

#ifdef __HIP__
#pragma clang force_cuda_host_device begin
#endif

namespace decuda {
namespace detail {

constexpr uint16_t nan_bits = 0x7fff;

template <int FractionBits> uint16_t round_to_16_bits(double x) {
  constexpr int bias = (1 << (14 - FractionBits)) - 1, lowest = 1024 - bias;
  constexpr uint64_t infinity = 0x8000 - (1 << FractionBits);
  const uint64_t bits = bit_cast<uint64_t>(x), size = bits << 1 >> 1;
  const int own = size >> 52 ? int(size >> 52) : 1;
  const int kept = own < lowest ? own : lowest;
  const int dropped = 52 - FractionBits + lowest - kept;
  const int shift = dropped < 63 ? dropped : 63;
  // The exponent now has the new bias, and a carry adds to it.
  const uint64_t rebiased = size - (uint64_t(kept - 1) << 52);
  const uint64_t rounded =
      (rebiased + (uint64_t(1) << (shift - 1)) - 1 + (rebiased >> shift & 1)) >>
      shift;
  return x != x ? nan_bits
                : uint16_t((bits >> 63 << 15) |
                           (rounded < infinity ? rounded : infinity));
}

inline uint16_t nearest_bfloat16_bits(float x) {
  const uint32_t bits = bit_cast<uint32_t>(x);
  if ((bits & 0x7fffffff) > 0x7f800000)
    return nan_bits;
  return uint16_t((bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
}

// A float that rounds to 16 bits as the integer itself would: its last bit
// stands for all that do not fit.
template <class Integer> float odd_float(Integer x) {
  const bool is_negative = float(x) < 0;
  uint64_t size = is_negative ? 0 - uint64_t(x) : uint64_t(x);
  float scale = is_negative ? -1 : 1;
  for (; size >> 24; scale *= 2)
    size = size >> 1 | (size & 1);
  return float(size) * scale;
}

// It saturates. NaN becomes the top bit of 64 bits, and else zero.
template <class Integer> Integer truncated(float x) {
  using limits = std::numeric_limits<Integer>;
  if (x != x)
    return Integer(sizeof(Integer) == 8 ? uint64_t(1) << 63 : 0);
  return x >= float((limits::max)())   ? (limits::max)()
         : x <= float((limits::min)()) ? (limits::min)()
                                       : Integer(x);
}

} // namespace detail
} // namespace decuda

#ifdef __HIP__
#pragma clang force_cuda_host_device end
#endif

// Between 16-bit numbers, floats and bits. Portable code builds on these.
#pragma once

#include "bfloat16.h"
#include "half.h"

namespace decuda {

inline half half_from_bits(unsigned short bits) {
  return detail::bit_cast<half>(bits);
}

inline unsigned short half_bits(half x) {
  return detail::bit_cast<unsigned short>(x);
}

inline half float_to_half(float x) {
  if constexpr (detail::has_native_half)
    return half(x);
  else
    return half_from_bits(detail::round_to_16_bits<10>(x));
}

inline float half_to_float(half x) { return x; }

inline bfloat16 bfloat16_from_bits(unsigned short bits) {
  return raw_bfloat16{bits};
}

inline unsigned short bfloat16_bits(bfloat16 x) { return raw_bfloat16(x).x; }

inline bfloat16 float_to_bfloat16(float x) { return x; }

inline float bfloat16_to_float(bfloat16 x) { return x; }

} // namespace decuda

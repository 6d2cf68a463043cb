// A bfloat16 number and a pair of them, with the layout, the conversions and
// the operators of CUDA's.
#pragma once

#include "half_class.h"
#include "half_number.h"
#include "half_pair.h"

namespace decuda {

// Argument-dependent lookup finds the operators here, and no other support
// function, which could hide one of the program's.
namespace bfloat16_types {

struct raw_bfloat16 {
  unsigned short x;
};

class bfloat16 : ::decuda_global_lookup {
  unsigned short bits;

public:
  bfloat16() = default;
  constexpr bfloat16(const raw_bfloat16 &raw) : bits(raw.x) {}
  bfloat16(float x) : bits(detail::nearest_bfloat16_bits(x)) {}
  bfloat16(double x) : bits(detail::round_to_16_bits<7>(x)) {}
  explicit bfloat16(half x) : bfloat16(float(x)) {}

  bfloat16 &operator=(const raw_bfloat16 &raw) {
    bits = raw.x;
    return *this;
  }
  volatile bfloat16 &operator=(const volatile raw_bfloat16 &raw) volatile {
    bits = raw.x;
    return *this;
  }
  volatile bfloat16 &operator=(const raw_bfloat16 &raw) volatile {
    bits = raw.x;
    return *this;
  }

  operator raw_bfloat16() const { return {bits}; }
  operator raw_bfloat16() const volatile { return {bits}; }
  operator float() const {
    return detail::bit_cast<float>(uint32_t(bits) << 16);
  }
  constexpr operator bool() const { return (bits & 0x7fff) != 0; }

  DECUDA_HALF_INTEGERS(bfloat16)
};

DECUDA_HALF_OPERATORS(bfloat16)

} // namespace bfloat16_types

using bfloat16_types::bfloat16;
using bfloat16_types::raw_bfloat16;
using bfloat16x2 = half_types::half_pair<bfloat16>;
using raw_bfloat16_pair = half_types::raw_pair<bfloat16>;

} // namespace decuda

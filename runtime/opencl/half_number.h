// A half-precision number for the host, with the layout, the conversions and
// the operators of CUDA's. OpenCL's cl_half is only an integer.
#pragma once

#include "half_class.h"
#include "vectors.h"

namespace decuda {
namespace detail {

constexpr bool has_native_half = false;

inline float float_from_half_bits(uint16_t bits) {
  const uint32_t magnitude = bits & 0x7fffu;
  const float size =
      magnitude >= 0x7c00 ? bit_cast<float>(magnitude << 13 | 0x7f800000)
      : magnitude >= 0x0400
          ? bit_cast<float>((magnitude << 13) + ((127 - 15) << 23))
          : float(magnitude) * 0x1p-24f;
  return bits & 0x8000 ? -size : size;
}

} // namespace detail

namespace bfloat16_types {
class bfloat16;
} // namespace bfloat16_types

// Argument-dependent lookup finds the operators here, and no other support
// function, which could hide one of the program's.
namespace half_number {

class half : ::decuda_global_lookup {
  unsigned short bits;

public:
  half() = default;
  half(float x) : half(double(x)) {}
  half(double x) : bits(detail::round_to_16_bits<10>(x)) {}
  template <class T, std::enable_if_t<
                         std::is_same_v<T, bfloat16_types::bfloat16>, int> = 0>
  explicit half(const T &x) : half(float(x)) {}

  operator float() const { return detail::float_from_half_bits(bits); }
  constexpr operator bool() const { return (bits & 0x7fff) != 0; }

  DECUDA_HALF_INTEGERS(half)
};

DECUDA_HALF_OPERATORS(half)

} // namespace half_number

using half_number::half;

} // namespace decuda

// Between 16-bit numbers, floats and bits, on the host too. Portable code
// builds on these.
#pragma once

#include "bfloat16.h"

namespace decuda {

__host__ __device__ inline __half half_from_bits(unsigned short bits) {
  return detail::bit_cast<__half>(bits);
}

__host__ __device__ inline unsigned short half_bits(__half x) {
  return detail::bit_cast<unsigned short>(x);
}

__host__ __device__ inline bfloat16 bfloat16_from_bits(unsigned short bits) {
  return raw_bfloat16{bits};
}

__host__ __device__ inline unsigned short bfloat16_bits(bfloat16 x) {
  return detail::bit_cast<unsigned short>(x);
}

__host__ __device__ inline bfloat16 float_to_bfloat16(float x) { return x; }

__host__ __device__ inline float bfloat16_to_float(bfloat16 x) { return x; }

} // namespace decuda

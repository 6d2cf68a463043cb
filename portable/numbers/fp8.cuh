// Rounds numbers to the 8-bit floating-point formats E4M3 and E5M2.
#pragma once

#include "rounding.cuh"

#include <cuda_fp8.h>

namespace decuda {

template <class T>
__host__ __device__ uint8_t to_fp8(T x, __nv_saturation_t mode,
                                   __nv_fp8_interpretation_t format) {
  const bool is_e4m3 = format == __NV_E4M3;
  const unsigned sign = inner::is_negative(x) ? 0x80 : 0;
  // CUDA keeps the sign and the payload of a double's NaN, but not of a
  // float's.
  if (x != x) {
    const bool has_payload =
        (inner::bits_of(x) >> (inner::layout<T>::fraction_bits - 2) & 1) != 0;
    return sizeof(T) == 4 ? 0x7f
                          : sign | (is_e4m3 || has_payload ? 0x7f : 0x7e);
  }
  // E4M3 has no infinity, and overflows to NaN.
  const unsigned largest = is_e4m3 ? 0x7e : 0x7b;
  const unsigned size = inner::narrowed(to_nearest, x, is_e4m3 ? 3 : 2,
                                        is_e4m3 ? 7 : 15, largest);
  return sign | (size > largest && mode == __NV_SATFINITE ? largest : size);
}

} // namespace decuda

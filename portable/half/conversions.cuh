// Conversions of 16-bit numbers with a rounding mode. Those to integers
// saturate.
#pragma once

#include "formats.cuh"

namespace decuda {
namespace inner {

// These give a number that rounds to 16 bits as the argument itself would.
__host__ __device__ inline float roundable(float x) { return x; }

__host__ __device__ inline double roundable(double x) { return x; }

template <class Integer> __host__ __device__ float roundable(Integer x) {
  const float nearest = float(x);
  return round_to_odd(nearest, side_of_integer(x, nearest));
}

template <class T, class Float>
__host__ __device__ T to_16_bits(rounding mode, Float x) {
  if (mode == to_nearest && sizeof(Float) == 4)
    return format<T>::nearest(float(x));
  if (x != x)
    return format<T>::from_bits(0x7fff);
  const unsigned infinity = 0x8000 - (1 << format<T>::fraction_bits);
  const unsigned size = narrowed(mode, x, format<T>::fraction_bits,
                                 format<T>::bias, infinity - 1);
  return format<T>::from_bits(is_negative(x) ? size | 0x8000 : size);
}

} // namespace inner

template <class From, rounding Mode = to_nearest>
__host__ __device__ __half half_from(From x) {
  return inner::to_16_bits<__half>(Mode, inner::roundable(x));
}

template <class From, rounding Mode = to_nearest>
__host__ __device__ __nv_bfloat16 bfloat16_from(From x) {
  return inner::to_16_bits<__nv_bfloat16>(Mode, inner::roundable(x));
}

template <class Integer, rounding Mode = to_nearest>
__host__ __device__ Integer half_to(__half x) {
  return inner::to_integer<Integer>(Mode, inner::as_float(x));
}

template <class Integer, rounding Mode = to_nearest>
__host__ __device__ Integer bfloat16_to(__nv_bfloat16 x) {
  return inner::to_integer<Integer>(Mode, inner::as_float(x));
}

} // namespace decuda

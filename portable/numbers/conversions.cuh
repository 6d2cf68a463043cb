// Conversions with a rounding mode. Those to integers saturate.
#pragma once

#include "rounding.cuh"

namespace decuda {

template <class Integer, rounding Mode = to_nearest>
__host__ __device__ Integer float_to(float x) {
  return inner::to_integer<Integer>(Mode, x);
}

template <class Integer, rounding Mode = to_nearest>
__host__ __device__ Integer double_to(double x) {
  return inner::to_integer<Integer>(Mode, x);
}

template <class Integer, rounding Mode>
__host__ __device__ float float_from(Integer x) {
  return inner::from_integer<float>(Mode, x);
}

template <class Integer, rounding Mode>
__host__ __device__ double double_from(Integer x) {
  return inner::from_integer<double>(Mode, x);
}

template <rounding Mode> __host__ __device__ float double_to_float(double x) {
  const float nearest = float(x);
  return inner::redirect(Mode, nearest, inner::three_way(x, double(nearest)));
}

__host__ __device__ inline int high_word(double x) {
  return int(inner::bits_of(x) >> 32);
}

__host__ __device__ inline int low_word(double x) {
  return int(inner::bits_of(x));
}

__host__ __device__ inline double double_from_words(int high, int low) {
  return __builtin_bit_cast(double,
                            uint64_t(unsigned(high)) << 32 | unsigned(low));
}

} // namespace decuda

// Integer arithmetic with the parameter and result types of CUDA's intrinsics.
#pragma once

#include <stdint.h>

namespace decuda {

template <class T> __host__ __device__ T average_down(T a, T b) {
  return (a & b) + ((a ^ b) >> 1);
}

template <class T> __host__ __device__ T average_up(T a, T b) {
  return (a | b) - ((a ^ b) >> 1);
}

// Of the low 24 bits. The targets' own mul24 leaves the others undefined.
template <class T> __host__ __device__ T multiply24(T a, T b) {
  const T x = T(unsigned(a) << 8) >> 8, y = T(unsigned(b) << 8) >> 8;
  return T(unsigned(x) * unsigned(y));
}

template <class T>
__host__ __device__ unsigned add_distance(T a, T b, unsigned sum) {
  return sum + (a < b ? unsigned(b) - unsigned(a) : unsigned(a) - unsigned(b));
}

} // namespace decuda

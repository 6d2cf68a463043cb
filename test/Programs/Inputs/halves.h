// Digests of 16-bit floats.
#pragma once

#include "arguments.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class T> __host__ __device__ T half_of(unsigned short bits);
template <> __host__ __device__ inline half half_of(unsigned short bits) {
  return __ushort_as_half(bits);
}
template <>
__host__ __device__ inline nv_bfloat16 half_of(unsigned short bits) {
  return __ushort_as_bfloat16(bits);
}

__host__ __device__ inline uint64_t bits_of(half x) {
  return bits_of(__half2float(x));
}

__host__ __device__ inline uint64_t bits_of(nv_bfloat16 x) {
  return bits_of(__bfloat162float(x));
}

__host__ __device__ inline uint64_t bits_of(half2 x) {
  return bits_of(__low2float(x)) * 3 + bits_of(__high2float(x));
}

__host__ __device__ inline uint64_t bits_of(nv_bfloat162 x) {
  return bits_of(x.x) * 3 + bits_of(x.y);
}

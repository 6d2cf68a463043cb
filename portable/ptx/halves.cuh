// PTX keeps 16-bit floats in registers of integers, alone or in pairs.
#pragma once

#ifdef __CUDACC__
#include "../half/fused.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace decuda {
namespace ptx {

__device__ inline unsigned pair(unsigned short low, unsigned short high) {
  return low | unsigned(high) << 16;
}

__device__ inline float from_f16(unsigned short bits) {
  return __half2float(__ushort_as_half(bits));
}

__device__ inline float from_bf16(unsigned short bits) {
  return __uint_as_float(unsigned(bits) << 16);
}

__device__ inline unsigned short to_f16(float x) {
  return __half_as_ushort(__float2half_rn(x));
}

__device__ inline unsigned short to_bf16(float x) {
  return __bfloat16_as_ushort(__float2bfloat16_rn(x));
}

// Rounding this to 16 bits is its only rounding.
__device__ inline float fma_16(float a, float b, float c) {
  return inner::fma_for_halves(a, b, c);
}

} // namespace ptx
} // namespace decuda
#endif

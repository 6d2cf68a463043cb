// Packs and unpacks pairs of 16-bit numbers.
#pragma once

#include "formats.cuh"

#include <vector_functions.h>

namespace decuda {

__host__ __device__ inline __half2 make_half_pair(__half low, __half high) {
  return __half2(low, high);
}

__host__ __device__ inline __half2 make_half_pair(__half both) {
  return __half2(both, both);
}

__host__ __device__ inline __half2 floats_to_half_pair(float low, float high) {
  return __half2(__float2half(low), __float2half(high));
}

__host__ __device__ inline __half2 floats_to_half_pair(float both) {
  return floats_to_half_pair(both, both);
}

__host__ __device__ inline __half2 floats_to_half_pair(float2 both) {
  return floats_to_half_pair(both.x, both.y);
}

__host__ __device__ inline __nv_bfloat162
make_bfloat16_pair(__nv_bfloat16 low, __nv_bfloat16 high) {
  return __nv_bfloat162(low, high);
}

__host__ __device__ inline __nv_bfloat162
make_bfloat16_pair(__nv_bfloat16 both) {
  return __nv_bfloat162(both, both);
}

__host__ __device__ inline __nv_bfloat162 floats_to_bfloat16_pair(float low,
                                                                  float high) {
  return __nv_bfloat162(__float2bfloat16(low), __float2bfloat16(high));
}

__host__ __device__ inline __nv_bfloat162 floats_to_bfloat16_pair(float both) {
  return floats_to_bfloat16_pair(both, both);
}

__host__ __device__ inline __nv_bfloat162 floats_to_bfloat16_pair(float2 both) {
  return floats_to_bfloat16_pair(both.x, both.y);
}

template <class Pair> __host__ __device__ half_scalar<Pair> low_value(Pair x) {
  return inner::low_of(x);
}

template <class Pair> __host__ __device__ half_scalar<Pair> high_value(Pair x) {
  return inner::high_of(x);
}

template <class Pair> __host__ __device__ float low_float(Pair x) {
  return inner::as_float(inner::low_of(x));
}

template <class Pair> __host__ __device__ float high_float(Pair x) {
  return inner::as_float(inner::high_of(x));
}

template <class Pair> __host__ __device__ float2 pair_to_float2(Pair x) {
  return make_float2(low_float(x), high_float(x));
}

template <class Pair> __host__ __device__ Pair low_halves(Pair a, Pair b) {
  return Pair(inner::low_of(a), inner::low_of(b));
}

template <class Pair> __host__ __device__ Pair low_halves(Pair x) {
  return low_halves(x, x);
}

template <class Pair> __host__ __device__ Pair high_halves(Pair a, Pair b) {
  return Pair(inner::high_of(a), inner::high_of(b));
}

template <class Pair> __host__ __device__ Pair high_halves(Pair x) {
  return high_halves(x, x);
}

template <class Pair> __host__ __device__ Pair swap_halves(Pair x) {
  return Pair(inner::high_of(x), inner::low_of(x));
}

} // namespace decuda

// The library's own header. Nothing here defines its functions.
#pragma once

__host__ __device__ int house_clamp(int x, int limit);
__host__ __device__ float house_clamp(float x, float limit);
template <int Factor> __device__ int house_scaled(int x);
__device__ int house_square(int x);
__device__ int house_warp_total(int x);

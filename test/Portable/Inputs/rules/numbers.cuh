// What the functions of house.h compute.
#pragma once

namespace mine {

template <class T> __host__ __device__ T clamp_to(T x, T limit) {
  return x < limit ? x : limit;
}

template <int Factor> __device__ int scaled(int x) { return Factor * x; }

// It uses a CUDA function that is portable itself.
inline __device__ int square(int x) { return __vabs2(x) * x; }

inline __device__ int warp_total(int x) {
  for (int step = 16; step > 0; step /= 2)
    x += __shfl_xor_sync(0xffffffff, x, step);
  return x;
}

} // namespace mine

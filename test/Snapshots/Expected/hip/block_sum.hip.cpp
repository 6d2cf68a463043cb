#include <hip/hip_runtime.h>
#include "decuda/warp_shuffle.h"

// A template with shared memory, a shuffle, and a barrier after an early return.
#define WARP 32

template <class T> __device__ T warp_sum(T value) {
  for (int step = WARP / 2; step > 0; step /= 2)
    value += decuda::shuffle_down_sync(0xffffffff, value, step);
  return value;
}

template <class T> __global__ void block_sum(const T *in, T *total, int warps) {
  __shared__ T sums[WARP];
  const int warp = threadIdx.x / WARP;
  if (warp >= warps)
    return;
  const T sum = warp_sum(in[threadIdx.x]);
  if (threadIdx.x % WARP == 0)
    sums[warp] = sum;
  __syncthreads();
  if (threadIdx.x < warps)
    atomicAdd(total, sums[threadIdx.x]);
}

void sum(const int *in, int *total, hipStream_t stream) {
  hipLaunchKernelGGL(block_sum, 1, 256, 0, stream, in, total, 5);
}

#pragma once

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>
#include <cuda_runtime.h>

#define DECUDA_ATOMICS(T)                                                      \
  __device__ T gpuAtomicAdd(T *, T);                                           \
  __device__ void gpuAtomicAddNoReturn(T *, T);                                \
  __device__ T gpuAtomicMax(T *, T);                                           \
  __device__ T gpuAtomicMin(T *, T);
// PyTorch adds these to CUDA's own overloads.
#define DECUDA_MORE_ATOMICS(T) DECUDA_ATOMICS(T) __device__ T atomicAdd(T *, T);

DECUDA_ATOMICS(int)
DECUDA_ATOMICS(float)
DECUDA_ATOMICS(double)
DECUDA_MORE_ATOMICS(bool)
DECUDA_MORE_ATOMICS(signed char)
DECUDA_MORE_ATOMICS(unsigned char)
DECUDA_MORE_ATOMICS(short)
DECUDA_MORE_ATOMICS(long)
#if __has_include(<c10/util/Half.h>)
DECUDA_MORE_ATOMICS(c10::Half)
DECUDA_MORE_ATOMICS(c10::BFloat16)
#endif

#undef DECUDA_ATOMICS
#undef DECUDA_MORE_ATOMICS

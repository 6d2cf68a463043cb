// Atomic functions, each for the device, the block and the system.
#pragma once

#define __DECUDA_ATOMIC(T, NAME, ...)                                          \
  __device__ T NAME(T *, __VA_ARGS__);                                         \
  __device__ T NAME##_block(T *, __VA_ARGS__);                                 \
  __device__ T NAME##_system(T *, __VA_ARGS__);
#define __DECUDA_ATOMIC_32(NAME)                                               \
  __DECUDA_ATOMIC(int, NAME, int)                                              \
  __DECUDA_ATOMIC(unsigned int, NAME, unsigned int)
#define __DECUDA_ATOMIC_64(NAME)                                               \
  __DECUDA_ATOMIC_32(NAME)                                                     \
  __DECUDA_ATOMIC(unsigned long long, NAME, unsigned long long)
#define __DECUDA_ATOMIC_SIGNED_64(NAME)                                        \
  __DECUDA_ATOMIC_64(NAME) __DECUDA_ATOMIC(long long, NAME, long long)

__DECUDA_ATOMIC_64(atomicAdd)
__DECUDA_ATOMIC(float, atomicAdd, float)
__DECUDA_ATOMIC_32(atomicSub)
__DECUDA_ATOMIC_64(atomicExch)
__DECUDA_ATOMIC(float, atomicExch, float)
__DECUDA_ATOMIC_SIGNED_64(atomicMin)
__DECUDA_ATOMIC_SIGNED_64(atomicMax)
__DECUDA_ATOMIC_SIGNED_64(atomicAnd)
__DECUDA_ATOMIC_SIGNED_64(atomicOr)
__DECUDA_ATOMIC_SIGNED_64(atomicXor)
__DECUDA_ATOMIC(unsigned int, atomicInc, unsigned int)
__DECUDA_ATOMIC(unsigned int, atomicDec, unsigned int)
__DECUDA_ATOMIC(int, atomicCAS, int, int)
__DECUDA_ATOMIC(unsigned int, atomicCAS, unsigned int, unsigned int)
__DECUDA_ATOMIC(unsigned long long, atomicCAS, unsigned long long,
                unsigned long long)

#undef __DECUDA_ATOMIC_SIGNED_64
#undef __DECUDA_ATOMIC_64
#undef __DECUDA_ATOMIC_32
#undef __DECUDA_ATOMIC

// Templates, because programs for older GPUs define them for themselves.
template <class = void> __device__ double atomicAdd(double *, double);
template <class = void> __device__ float2 atomicAdd(float2 *, float2);
template <class = void> __device__ float4 atomicAdd(float4 *, float4);
template <class = void>
__device__ unsigned short atomicCAS(unsigned short *, unsigned short,
                                    unsigned short);

__device__ double atomicAdd_block(double *, double);
__device__ double atomicAdd_system(double *, double);
__device__ float2 atomicAdd_block(float2 *, float2);
__device__ float2 atomicAdd_system(float2 *, float2);
__device__ float4 atomicAdd_block(float4 *, float4);
__device__ float4 atomicAdd_system(float4 *, float4);

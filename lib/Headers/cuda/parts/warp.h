// Warp functions, and the barriers that vote.
#pragma once

#define __DECUDA_SHUFFLE(T, name, Source)                                      \
  __device__ T name##_sync(unsigned int, T, Source, int = 32);                 \
  template <class = void> __device__ T name(T, Source, int = 32);

// The forms without a mask are templates, so that a program's own win.
#define __DECUDA_WARP_FUNCTIONS(T)                                             \
  __DECUDA_SHUFFLE(T, __shfl, int)                                             \
  __DECUDA_SHUFFLE(T, __shfl_up, unsigned int)                                 \
  __DECUDA_SHUFFLE(T, __shfl_down, unsigned int)                               \
  __DECUDA_SHUFFLE(T, __shfl_xor, int)                                         \
  __device__ unsigned int __match_any_sync(unsigned int, T);                   \
  __device__ unsigned int __match_all_sync(unsigned int, T, int *);

__DECUDA_WARP_FUNCTIONS(int)
__DECUDA_WARP_FUNCTIONS(unsigned int)
__DECUDA_WARP_FUNCTIONS(long)
__DECUDA_WARP_FUNCTIONS(unsigned long)
__DECUDA_WARP_FUNCTIONS(long long)
__DECUDA_WARP_FUNCTIONS(unsigned long long)
__DECUDA_WARP_FUNCTIONS(float)
__DECUDA_WARP_FUNCTIONS(double)

#undef __DECUDA_WARP_FUNCTIONS
#undef __DECUDA_SHUFFLE

__device__ unsigned int __activemask();
__device__ void __syncwarp(unsigned int mask = 0xffffffff);

__device__ unsigned int __ballot_sync(unsigned int mask, int predicate);
__device__ int __any_sync(unsigned int mask, int predicate);
__device__ int __all_sync(unsigned int mask, int predicate);
__device__ int __uni_sync(unsigned int mask, int predicate);

template <class = void> __device__ unsigned int __ballot(int predicate);
template <class = void> __device__ int __any(int predicate);
template <class = void> __device__ int __all(int predicate);

__device__ int __reduce_add_sync(unsigned int mask, int value);
__device__ unsigned int __reduce_add_sync(unsigned int mask,
                                          unsigned int value);
__device__ int __reduce_min_sync(unsigned int mask, int value);
__device__ unsigned int __reduce_min_sync(unsigned int mask,
                                          unsigned int value);
__device__ int __reduce_max_sync(unsigned int mask, int value);
__device__ unsigned int __reduce_max_sync(unsigned int mask,
                                          unsigned int value);
__device__ unsigned int __reduce_and_sync(unsigned int mask,
                                          unsigned int value);
__device__ unsigned int __reduce_or_sync(unsigned int mask, unsigned int value);
__device__ unsigned int __reduce_xor_sync(unsigned int mask,
                                          unsigned int value);

__device__ int __syncthreads_count(int predicate);
__device__ int __syncthreads_and(int predicate);
__device__ int __syncthreads_or(int predicate);
__device__ void __barrier_sync(unsigned int id);
__device__ void __barrier_sync_count(unsigned int id, unsigned int threads);

// The spellings of the first releases.
template <class = void> __device__ unsigned int ballot(bool predicate);
template <class = void> __device__ bool any(bool predicate);
template <class = void> __device__ bool all(bool predicate);
template <class = void> __device__ int syncthreads_count(bool predicate);
template <class = void> __device__ bool syncthreads_and(bool predicate);
template <class = void> __device__ bool syncthreads_or(bool predicate);

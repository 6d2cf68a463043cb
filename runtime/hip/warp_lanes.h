// Warps of 32 threads on wavefronts of 32 or 64. A wavefront of 64 holds two
// warps; everything here looks only at the caller's. The other warp and group
// headers reach the wavefront through this file alone.
#pragma once

#include "warp_size.h"
#include <hip/hip_runtime.h>
#include <type_traits>

// AMD's header has no device functions in plain C++. A CPU version of HIP does.
#if defined(__HIPCC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_RUNTIME_H)
#define DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {
namespace detail {

constexpr unsigned all_lanes = 0xffffffffu;

__device__ inline unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned wavefront_lane() {
#ifdef __AMDGCN__
  // The modulo tells the optimiser the range.
  return __lane_id() % unsigned(warpSize);
#else
  return rank_in_block() % unsigned(warpSize);
#endif
}

// Where the caller's warp starts in its wavefront: 0 or 32.
__device__ inline unsigned warp_offset() { return wavefront_lane() & 32u; }

// The lanes of the caller's warp that are here and pass true.
__device__ inline unsigned lanes_where(bool condition) {
  int predicate = condition;
#if defined(__AMDGCN__) && defined(__HIP_DEVICE_COMPILE__)
  // Older compilers reuse an equal ballot from outside the current branch,
  // where more lanes were active, unless they lose sight of the predicate.
  asm volatile("" : "+v"(predicate));
#endif
  return unsigned(__ballot(predicate) >> warp_offset());
}

// The value that a lane of the wavefront passes.
template <class T> __device__ inline T read_wavefront(T value, unsigned lane) {
  int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof(T));
  for (int &word : words)
    word = __shfl(word, int(lane));
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

// The value that a lane (0 to 31) of the caller's warp passes.
template <class T> __device__ inline T read_lane(T value, unsigned lane) {
  return detail::read_wavefront(value, warp_offset() | lane);
}

__device__ inline unsigned lane_count(unsigned lanes) {
  return __builtin_popcount(lanes);
}

// How many of the lanes come before this one.
__device__ inline unsigned rank_of_lane(unsigned lanes, unsigned lane) {
  return lane_count(lanes & ((1u << lane) - 1));
}

// The inverse of rank_of_lane.
__device__ inline unsigned lane_of_rank(unsigned lanes, unsigned rank) {
  unsigned lane = 0;
  for (unsigned step = warp_size / 2; step != 0; step /= 2)
    if (rank_of_lane(lanes, lane + step) <= rank)
      lane += step;
  return lane;
}

// The types for which CUDA overloads its warp functions.
struct overloads {
  __device__ static int pick(int);
  __device__ static unsigned pick(unsigned);
  __device__ static long pick(long);
  __device__ static unsigned long pick(unsigned long);
  __device__ static long long pick(long long);
  __device__ static unsigned long long pick(unsigned long long);
  __device__ static float pick(float);
  __device__ static double pick(double);

  // The 16-bit floating-point classes convert to float, but CUDA has overloads
  // for them too.
  template <class T, class = typename std::enable_if<!std::is_class<T>::value ||
                                                     sizeof(T) != 2>::type>
  __device__ static auto convert(T *value, int) -> decltype(pick(*value));
  template <class T> __device__ static T convert(T *, long);
};

// What a T becomes as an argument of those functions: int for a char, say.
template <class T>
using promoted = decltype(overloads::convert(static_cast<T *>(nullptr), 0));

} // namespace detail

// The caller's place in its warp, 0 to 31.
__device__ inline unsigned lane_id() { return detail::wavefront_lane() & 31u; }

// The lanes of the caller's warp that run this call together.
__device__ inline unsigned active_mask() { return detail::lanes_where(true); }

// Orders memory accesses among the lanes of a warp. They run in lockstep, so
// there is nobody to wait for, but the compiler must not move accesses across.
__device__ inline void sync_warp(unsigned /*mask*/ = detail::all_lanes) {
#ifdef __AMDGCN__
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
#else
  // On a CPU, lanes meet only in a warp function.
  __threadfence_block();
  active_mask();
#endif
}

} // namespace decuda

#endif

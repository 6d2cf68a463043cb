// HIP's warp functions and barriers. They work on the whole wavefront.
#pragma once

#include "../simulator.h"

inline unsigned __lane_id() { return simulator::laneId(); }
inline unsigned long long __ballot(int Predicate) {
  return simulator::ballot(Predicate != 0);
}
inline int __any(int Predicate) { return __ballot(Predicate) != 0; }
inline int __all(int Predicate) { return __ballot(!Predicate) == 0; }

inline int __shfl(int Value, int Lane, int Width = warpSize) {
  return simulator::permute(Value, Lane + (__lane_id() & -Width));
}

inline int __shfl_up(int Value, unsigned Delta, int Width = warpSize) {
  const unsigned Self = __lane_id();
  return __shfl(Value, Delta <= Self % Width ? Self - Delta : Self);
}

inline int __shfl_down(int Value, unsigned Delta, int Width = warpSize) {
  const unsigned Self = __lane_id();
  return __shfl(Value, int(Self % Width + Delta) < Width ? Self + Delta : Self);
}

inline int __shfl_xor(int Value, int Bits, int Width = warpSize) {
  const int Self = __lane_id();
  return __shfl(Value,
                (Self ^ Bits) <= (Self | (Width - 1)) ? Self ^ Bits : Self);
}

inline void __builtin_amdgcn_fence(int, const char *) {}
inline void __builtin_amdgcn_wave_barrier() { simulator::waveBarrier(); }
inline void __threadfence_block() {}
inline void __threadfence() {}
inline void __syncthreads() { simulator::barrier(); }

// As in ROCm's device library, thread 0 starts the sum and the first lane of
// each other wavefront adds to it, so those threads must not have returned.
inline int __syncthreads_count(int Predicate) {
  static int Sum;
  const int InWavefront = __builtin_popcountll(__ballot(Predicate));
  if (int(blockDim.x * blockDim.y * blockDim.z) <= warpSize)
    return InWavefront;
  const bool IsThread0 = threadIdx.x + threadIdx.y + threadIdx.z == 0;
  if (IsThread0)
    Sum = InWavefront;
  __syncthreads();
  if (!IsThread0 && __lane_id() == 0)
    Sum += InWavefront;
  __syncthreads();
  const int Result = Sum;
  __syncthreads();
  return Result;
}

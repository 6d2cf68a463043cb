// Calls and hints that change no result on an AMD GPU. Where HIP has them, it
// fails on arguments that CUDA accepts, so these succeed and do nothing.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

inline hipError_t start_profiler() { return hipSuccess; }
inline hipError_t stop_profiler() { return hipSuccess; }

// Managed memory is always visible to the host and to every stream.
inline hipError_t attach_memory(hipStream_t, const void *, size_t = 0,
                                unsigned = hipMemAttachSingle) {
  return hipSuccess;
}

// The flags only promise that a mapped resource is not read, or not written.
inline hipError_t set_map_flags(hipGraphicsResource_t, unsigned) {
  return hipSuccess;
}

// For GPUs without double precision, CUDA converted kernel arguments.
inline hipError_t keep_double(double *) { return hipSuccess; }

// Shared memory is not carved out of the L1 cache, so HIP ignores these.
constexpr int carveout_default = -1;
constexpr int carveout_max_l1 = 0;
constexpr int carveout_max_shared = 100;

} // namespace decuda

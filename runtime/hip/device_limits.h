// Device limits. HIP has only the stack and the heap, and ROCm 5.2 sets
// neither; the rest size things that AMD GPUs lack or that grow as needed.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

enum limit {
  limit_stack_size,
  limit_printf_fifo_size,
  limit_malloc_heap_size,
  limit_dev_runtime_sync_depth,
  limit_dev_runtime_pending_launch_count,
  limit_max_l2_fetch_granularity,
  limit_persisting_l2_cache_size,
};

// A limit that HIP lacks is only remembered, for all devices together. The
// first values are CUDA's defaults.
inline size_t &remembered_limit(limit which) {
  static size_t values[] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};
  return values[which];
}

inline hipError_t set_limit(limit which, size_t value) {
  if (which > limit_persisting_l2_cache_size)
    return hipErrorUnsupportedLimit;
#if HIP_VERSION >= 50300000
  if (which == limit_stack_size)
    return hipDeviceSetLimit(hipLimitStackSize, value);
  if (which == limit_malloc_heap_size)
    return hipDeviceSetLimit(hipLimitMallocHeapSize, value);
#endif
  remembered_limit(which) = value;
  return hipSuccess;
}

inline hipError_t get_limit(size_t *value, limit which) {
  if (!value)
    return hipErrorInvalidValue;
  if (which > limit_persisting_l2_cache_size)
    return hipErrorUnsupportedLimit;
#if HIP_VERSION >= 50300000
  if (which == limit_stack_size)
    return hipDeviceGetLimit(value, hipLimitStackSize);
  if (which == limit_malloc_heap_size)
    return hipDeviceGetLimit(value, hipLimitMallocHeapSize);
#endif
  *value = remembered_limit(which);
  return hipSuccess;
}

} // namespace decuda

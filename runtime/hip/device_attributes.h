// hipDeviceGetAttribute with warps of 32 threads, and with answers for the
// attributes that ROCm 5 names but refuses to report.
#pragma once

#include "device_properties.h"
#include "warp_size.h"

#include <hip/hip_runtime_api.h>

namespace decuda {

// Returns -1 for an attribute that HIP itself reports as CUDA does.
inline int derive_attribute(hipDeviceAttribute_t attribute,
                            const hipDeviceProp_t &device) {
  const extra_properties extra = more_properties(device);
  switch (attribute) {
  case hipDeviceAttributeWarpSize:
    return warp_size;
  case hipDeviceAttributeMaxRegistersPerMultiprocessor:
    return device.regsPerBlock;
  case hipDeviceAttributeMaxSurface1D:
    return device.maxTexture1D;
  case hipDeviceAttributeMaxTexture1DLinear:
    return device.maxTexture1DLinear;
  case hipDeviceAttributePciDomainID:
    return device.pciDomainID;
  case hipDeviceAttributeSharedMemPerBlockOptin:
    return static_cast<int>(device.sharedMemPerBlock);
  case hipDeviceAttributeSurfaceAlignment:
    return static_cast<int>(device.textureAlignment);
  case hipDeviceAttributeTccDriver:
    return device.tccDriver;
  case hipDeviceAttributeAccessPolicyMaxWindowSize:
    return extra.access_policy_max_window_size;
  case hipDeviceAttributeAsyncEngineCount:
    return extra.async_engine_count;
  case hipDeviceAttributeCanUseHostPointerForRegisteredMem:
    return extra.can_use_host_pointer_for_registered_mem;
  case hipDeviceAttributeComputePreemptionSupported:
    return extra.compute_preemption_supported;
  case hipDeviceAttributeDeviceOverlap:
    return extra.device_overlap;
  case hipDeviceAttributeGlobalL1CacheSupported:
    return extra.global_l1_cache_supported;
  case hipDeviceAttributeHostNativeAtomicSupported:
    return extra.host_native_atomic_supported;
  case hipDeviceAttributeLocalL1CacheSupported:
    return extra.local_l1_cache_supported;
  case hipDeviceAttributeMaxBlocksPerMultiProcessor:
    return extra.max_blocks_per_multi_processor;
  case hipDeviceAttributeMultiGpuBoardGroupID:
    return extra.multi_gpu_board_group_id;
  case hipDeviceAttributePersistingL2CacheMaxSize:
    return extra.persisting_l2_cache_max_size;
  case hipDeviceAttributeReservedSharedMemPerBlock:
    return static_cast<int>(extra.reserved_shared_mem_per_block);
  case hipDeviceAttributeSingleToDoublePrecisionPerfRatio:
    return extra.single_to_double_precision_perf_ratio;
  case hipDeviceAttributeStreamPrioritiesSupported:
    return extra.stream_priorities_supported;
  case hipDeviceAttributeUnifiedAddressing:
    return extra.unified_addressing;
  default:
    return -1;
  }
}

inline hipError_t
get_device_attribute(int *value, hipDeviceAttribute_t attribute, int device) {
  if (!value)
    return hipErrorInvalidValue;
  hipDeviceProp_t properties;
  const hipError_t status = hipGetDeviceProperties(&properties, device);
  if (status != hipSuccess)
    return status;
  const int derived = derive_attribute(attribute, properties);
  if (derived < 0)
    return hipDeviceGetAttribute(value, attribute, device);
  *value = derived;
  return hipSuccess;
}

} // namespace decuda

// Prefetching and advice for a location. HIP takes a device id instead.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

// hipMemLocationType has no value for the host before ROCm 7.1. Here any type
// but hipMemLocationTypeDevice means the host.
constexpr hipMemLocationType host_location = hipMemLocationTypeInvalid;

inline int device_id(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id
                                                   : hipCpuDeviceId;
}

inline hipError_t prefetch_async(const void *memory, size_t bytes, int device,
                                 hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(memory, bytes, device, stream);
}

inline hipError_t prefetch_async(const void *memory, size_t bytes,
                                 hipMemLocation location, unsigned /*flags*/,
                                 hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(memory, bytes, device_id(location), stream);
}

inline hipError_t advise(const void *memory, size_t bytes,
                         hipMemoryAdvise advice, int device) {
  return hipMemAdvise(memory, bytes, advice, device);
}

inline hipError_t advise(const void *memory, size_t bytes,
                         hipMemoryAdvise advice, hipMemLocation location) {
  return hipMemAdvise(memory, bytes, advice, device_id(location));
}

} // namespace decuda

// What a pointer points to. ROCm 5 names the fields differently, numbers the
// memory types differently, and fails on ordinary host memory.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

enum memory_type {
  unregistered_memory,
  host_memory,
  device_memory,
  managed_memory
};

struct pointer_attributes {
  memory_type type;
  int device;
  void *devicePointer;
  void *hostPointer;
  // As CUDA 10 had them: managed memory is device memory with isManaged set.
  memory_type memoryType;
  int isManaged;
};

inline memory_type type_of(const hipPointerAttribute_t &attributes) {
#if HIP_VERSION_MAJOR >= 6
  const hipMemoryType type = attributes.type;
#else
  const hipMemoryType type = attributes.memoryType;
#endif
  if (attributes.isManaged)
    return managed_memory;
  if (type == hipMemoryTypeHost)
    return host_memory;
  return type == hipMemoryTypeDevice ? device_memory : unregistered_memory;
}

inline hipError_t get_pointer_attributes(pointer_attributes *result,
                                         const void *pointer) {
  if (!result)
    return hipErrorInvalidValue;
  hipPointerAttribute_t found;
  const hipError_t status = hipPointerGetAttributes(&found, pointer);
  if (status == hipErrorInvalidValue) {
    // Memory that HIP does not know is an answer, not an error to leave behind.
    (void)hipGetLastError();
    *result = {unregistered_memory,
               hipInvalidDeviceId,
               nullptr,
               nullptr,
               unregistered_memory,
               0};
    return hipSuccess;
  }
  if (status != hipSuccess)
    return status;
  const memory_type type = type_of(found);
  const bool managed = type == managed_memory;
  *result = {type,
             found.device,
             found.devicePointer,
             found.hostPointer,
             managed ? device_memory : type,
             managed};
  return hipSuccess;
}

} // namespace decuda

// Initialises a device without making it the current one.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

constexpr unsigned init_device_flags_are_valid = 1;

inline hipError_t init_device(int device, unsigned device_flags,
                              unsigned flags) {
  int current = 0;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess)
    status = hipSetDevice(device);
  if (status != hipSuccess)
    return status;
  if (flags & init_device_flags_are_valid)
    status = hipSetDeviceFlags(device_flags);
  const hipError_t restored = hipSetDevice(current);
  return status != hipSuccess ? status : restored;
}

} // namespace decuda

// The driver API's devices, which have the runtime's numbers.
#pragma once

#include "attributes.cuh"
#include "results.cuh"

#include <stdio.h>

#define CUDAAPI
#define CUDA_CB

typedef int CUdevice;
#define CU_DEVICE_CPU (-1)
#define CU_DEVICE_INVALID (-2)

namespace decuda {
namespace driver {

// A texture in plain memory has no limit of its own, so these are those of the
// compute capability that every device reports. Any other attribute gives 0.
inline int texture_limit(CUdevice_attribute attribute) {
  switch (attribute) {
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH:
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH:
    return 131072;
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT:
    return 65536;
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH:
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT:
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH:
    return 16384;
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH:
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH:
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT:
    return 32768;
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS:
  case CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS:
    return 2048;
  default:
    return 0;
  }
}

inline CUresult describe(cudaDeviceProp *properties, CUdevice device) {
  return run([=] { return cudaGetDeviceProperties(properties, device); });
}

} // namespace driver
} // namespace decuda

inline CUresult cuDeviceGetCount(int *count) {
  return decuda::driver::run([=] { return cudaGetDeviceCount(count); });
}

inline CUresult cuInit(unsigned flags) {
  int count;
  return flags ? CUDA_ERROR_INVALID_VALUE : cuDeviceGetCount(&count);
}

inline CUresult cuDriverGetVersion(int *version) {
  return decuda::driver::run([=] { return cudaDriverGetVersion(version); });
}

inline CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  int count = 0;
  if (const CUresult failure = cuDeviceGetCount(&count))
    return failure;
  return ordinal >= 0 && ordinal < count
             ? decuda::driver::answer(device, ordinal)
             : CUDA_ERROR_INVALID_DEVICE;
}

inline CUresult cuDeviceGetName(char *name, int room, CUdevice device) {
  if (!name || room <= 0)
    return CUDA_ERROR_INVALID_VALUE;
  cudaDeviceProp properties;
  if (const CUresult failure = decuda::driver::describe(&properties, device))
    return failure;
  snprintf(name, room, "%s", properties.name);
  return CUDA_SUCCESS;
}

inline CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device) {
  cudaDeviceProp properties;
  if (const CUresult failure = decuda::driver::describe(&properties, device))
    return failure;
  return decuda::driver::answer(bytes, properties.totalGlobalMem);
}

inline CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute,
                                     CUdevice device) {
  if (const int limit = decuda::driver::texture_limit(attribute)) {
    const CUresult failure = cuDeviceGet(&device, device);
    return failure ? failure : decuda::driver::answer(value, limit);
  }
  return decuda::driver::run([=] {
    return cudaDeviceGetAttribute(value, cudaDeviceAttr(attribute), device);
  });
}

inline CUresult cuDeviceComputeCapability(int *major, int *minor,
                                          CUdevice device) {
  if (const CUresult failure = cuDeviceGetAttribute(
          major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device))
    return failure;
  return cuDeviceGetAttribute(
      minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
}

inline CUresult cuDeviceCanAccessPeer(int *can, CUdevice device,
                                      CUdevice peer) {
  return decuda::driver::run(
      [=] { return cudaDeviceCanAccessPeer(can, device, peer); });
}

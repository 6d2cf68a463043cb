// The driver API's allocations. A CUdeviceptr is the runtime's pointer, as a
// number.
#pragma once

#include "context_stack.cuh"
#include "streams.cuh"

typedef unsigned long long CUdeviceptr;

enum CUmemorytype {
  CU_MEMORYTYPE_HOST = 1,
  CU_MEMORYTYPE_DEVICE = 2,
  CU_MEMORYTYPE_UNIFIED = 4
};

enum CUmemAttach_flags {
  CU_MEM_ATTACH_GLOBAL = 1,
  CU_MEM_ATTACH_HOST = 2,
  CU_MEM_ATTACH_SINGLE = 4
};

#define CU_MEMHOSTALLOC_PORTABLE 1
#define CU_MEMHOSTALLOC_DEVICEMAP 2
#define CU_MEMHOSTALLOC_WRITECOMBINED 4
#define CU_MEMHOSTREGISTER_PORTABLE 1
#define CU_MEMHOSTREGISTER_DEVICEMAP 2

enum CUpointer_attribute {
  CU_POINTER_ATTRIBUTE_CONTEXT = 1,
  CU_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
  CU_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
  CU_POINTER_ATTRIBUTE_HOST_POINTER = 4,
  CU_POINTER_ATTRIBUTE_IS_MANAGED = 8,
  CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9
};

enum CUmem_advise {
  CU_MEM_ADVISE_SET_READ_MOSTLY = 1,
  CU_MEM_ADVISE_UNSET_READ_MOSTLY,
  CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
  CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION,
  CU_MEM_ADVISE_SET_ACCESSED_BY,
  CU_MEM_ADVISE_UNSET_ACCESSED_BY
};

enum CUmemLocationType {
  CU_MEM_LOCATION_TYPE_DEVICE = 1,
  CU_MEM_LOCATION_TYPE_HOST = 2
};

struct CUmemLocation {
  CUmemLocationType type;
  int id;
};

namespace decuda {
namespace driver {

inline char *pointer(CUdeviceptr address) { return (char *)address; }

// Calls `get` with the place for a pointer.
template <class Get> CUresult get_address(CUdeviceptr *address, Get get) {
  if (!address)
    return CUDA_ERROR_INVALID_VALUE;
  void *start = nullptr;
  const CUresult result = run([&] { return get(&start); });
  *address = (CUdeviceptr)start;
  return result;
}

inline cudaMemLocation runtime_location(CUmemLocation location) {
  cudaMemLocation same;
  same.type = cudaMemLocationType(location.type);
  same.id = location.id;
  return same;
}

inline CUmemLocation location_of(CUdevice device) {
  return device == CU_DEVICE_CPU
             ? CUmemLocation{CU_MEM_LOCATION_TYPE_HOST, 0}
             : CUmemLocation{CU_MEM_LOCATION_TYPE_DEVICE, device};
}

} // namespace driver
} // namespace decuda

inline CUresult cuMemAlloc(CUdeviceptr *address, size_t bytes) {
  if (bytes == 0)
    return CUDA_ERROR_INVALID_VALUE;
  return decuda::driver::get_address(
      address, [=](void **start) { return cudaMalloc(start, bytes); });
}

inline CUresult cuMemAllocPitch(CUdeviceptr *address, size_t *pitch,
                                size_t width, size_t height,
                                unsigned element_size) {
  if (element_size != 4 && element_size != 8 && element_size != 16)
    return CUDA_ERROR_INVALID_VALUE;
  return decuda::driver::get_address(address, [=](void **start) {
    return cudaMallocPitch(start, pitch, width, height);
  });
}

inline CUresult cuMemAllocManaged(CUdeviceptr *address, size_t bytes,
                                  unsigned flags) {
  if (bytes == 0)
    return CUDA_ERROR_INVALID_VALUE;
  return decuda::driver::get_address(address, [=](void **start) {
    return cudaMallocManaged(start, bytes, flags);
  });
}

inline CUresult cuMemAllocAsync(CUdeviceptr *address, size_t bytes,
                                CUstream stream) {
  return decuda::driver::get_address(address, [=](void **start) {
    return cudaMallocAsync(start, bytes, stream);
  });
}

inline CUresult cuMemHostGetDevicePointer(CUdeviceptr *address, void *host,
                                          unsigned flags) {
  return decuda::driver::get_address(address, [=](void **start) {
    return cudaHostGetDevicePointer(start, host, flags);
  });
}

inline CUresult cuMemFree(CUdeviceptr address) {
  return decuda::driver::run(
      [=] { return cudaFree(decuda::driver::pointer(address)); });
}

inline CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
  return decuda::driver::run(
      [=] { return cudaFreeAsync(decuda::driver::pointer(address), stream); });
}

inline CUresult cuMemGetInfo(size_t *unused, size_t *total) {
  return decuda::driver::run([=] { return cudaMemGetInfo(unused, total); });
}

inline CUresult cuMemHostAlloc(void **host, size_t bytes, unsigned flags) {
  return decuda::driver::run([=] { return cudaHostAlloc(host, bytes, flags); });
}

inline CUresult cuMemAllocHost(void **host, size_t bytes) {
  return decuda::driver::run([=] { return cudaHostAlloc(host, bytes, 0); });
}

inline CUresult cuMemFreeHost(void *host) {
  return decuda::driver::run([=] { return cudaFreeHost(host); });
}

inline CUresult cuMemHostGetFlags(unsigned *flags, void *host) {
  return decuda::driver::run([=] { return cudaHostGetFlags(flags, host); });
}

inline CUresult cuMemHostRegister(void *host, size_t bytes, unsigned flags) {
  return decuda::driver::run(
      [=] { return cudaHostRegister(host, bytes, flags); });
}

inline CUresult cuMemHostUnregister(void *host) {
  return decuda::driver::run([=] { return cudaHostUnregister(host); });
}

inline CUresult cuStreamAttachMemAsync(CUstream stream, CUdeviceptr address,
                                       size_t bytes, unsigned flags) {
  return decuda::driver::run([=] {
    return cudaStreamAttachMemAsync(stream, (void *)address, bytes, flags);
  });
}

inline CUresult cuMemAdvise(CUdeviceptr address, size_t bytes,
                            CUmem_advise advice, CUmemLocation location) {
  return decuda::driver::run([=] {
    return cudaMemAdvise(decuda::driver::pointer(address), bytes,
                         cudaMemoryAdvise(advice),
                         decuda::driver::runtime_location(location));
  });
}

inline CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t bytes,
                                   CUmemLocation location, unsigned flags,
                                   CUstream stream) {
  return decuda::driver::run([=] {
    return cudaMemPrefetchAsync(decuda::driver::pointer(address), bytes,
                                decuda::driver::runtime_location(location),
                                flags, stream);
  });
}

// These two have the forms from before CUDA 13.
inline CUresult cuMemAdvise(CUdeviceptr address, size_t bytes,
                            CUmem_advise advice, CUdevice device) {
  return cuMemAdvise(address, bytes, advice,
                     decuda::driver::location_of(device));
}

inline CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t bytes,
                                   CUdevice device, CUstream stream) {
  return cuMemPrefetchAsync(address, bytes, decuda::driver::location_of(device),
                            0, stream);
}

inline CUresult cuPointerGetAttribute(void *value,
                                      CUpointer_attribute attribute,
                                      CUdeviceptr address) {
  using namespace decuda::driver;
  cudaPointerAttributes found;
  if (const CUresult failure = run(
          [&] { return cudaPointerGetAttributes(&found, pointer(address)); }))
    return failure;
  if (found.type == cudaMemoryTypeUnregistered)
    return CUDA_ERROR_INVALID_VALUE;
  const CUcontext context = working_context();
  switch (attribute) {
  case CU_POINTER_ATTRIBUTE_CONTEXT:
    return answer((CUcontext *)value, context->device == found.device
                                          ? context
                                          : primary_context(found.device));
  case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
    return answer((CUmemorytype *)value, found.type == cudaMemoryTypeHost
                                             ? CU_MEMORYTYPE_HOST
                                             : CU_MEMORYTYPE_DEVICE);
  case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
    return answer((CUdeviceptr *)value, (CUdeviceptr)found.devicePointer);
  case CU_POINTER_ATTRIBUTE_HOST_POINTER:
    return found.hostPointer ? answer((void **)value, found.hostPointer)
                             : CUDA_ERROR_INVALID_VALUE;
  case CU_POINTER_ATTRIBUTE_IS_MANAGED:
    return answer((unsigned *)value,
                  unsigned(found.type == cudaMemoryTypeManaged));
  case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
    return answer((int *)value, found.device);
  default:
    return CUDA_ERROR_INVALID_VALUE;
  }
}

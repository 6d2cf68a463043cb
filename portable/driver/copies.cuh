// The driver API's copies. Arrays are not declared, so their fields stay null.
#pragma once

#include "memory.cuh"

struct CUDA_MEMCPY2D {
  size_t srcXInBytes, srcY;
  CUmemorytype srcMemoryType;
  const void *srcHost;
  CUdeviceptr srcDevice;
  void *srcArray;
  size_t srcPitch;
  size_t dstXInBytes, dstY;
  CUmemorytype dstMemoryType;
  void *dstHost;
  CUdeviceptr dstDevice;
  void *dstArray;
  size_t dstPitch;
  size_t WidthInBytes, Height;
};

struct CUDA_MEMCPY3D {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  CUmemorytype srcMemoryType;
  const void *srcHost;
  CUdeviceptr srcDevice;
  void *srcArray, *reserved0;
  size_t srcPitch, srcHeight;
  size_t dstXInBytes, dstY, dstZ, dstLOD;
  CUmemorytype dstMemoryType;
  void *dstHost;
  CUdeviceptr dstDevice;
  void *dstArray, *reserved1;
  size_t dstPitch, dstHeight;
  size_t WidthInBytes, Height, Depth;
};

namespace decuda {
namespace driver {

template <class Copy> char *source_of(const Copy &copy) {
  return copy.srcMemoryType == CU_MEMORYTYPE_HOST ? (char *)copy.srcHost
                                                  : pointer(copy.srcDevice);
}

template <class Copy> char *target_of(const Copy &copy) {
  return copy.dstMemoryType == CU_MEMORYTYPE_HOST ? (char *)copy.dstHost
                                                  : pointer(copy.dstDevice);
}

// A side that has one row or one slice need not tell the step to the next.
inline size_t step_or(size_t step, size_t least) { return step ? step : least; }

inline cudaMemcpy3DParms runtime_copy(const CUDA_MEMCPY3D &copy) {
  cudaMemcpy3DParms same = {};
  const size_t src_pitch =
      step_or(copy.srcPitch, copy.srcXInBytes + copy.WidthInBytes);
  same.srcPtr =
      make_cudaPitchedPtr(source_of(copy), src_pitch, src_pitch,
                          step_or(copy.srcHeight, copy.srcY + copy.Height));
  same.srcPos = make_cudaPos(copy.srcXInBytes, copy.srcY, copy.srcZ);
  const size_t dst_pitch =
      step_or(copy.dstPitch, copy.dstXInBytes + copy.WidthInBytes);
  same.dstPtr =
      make_cudaPitchedPtr(target_of(copy), dst_pitch, dst_pitch,
                          step_or(copy.dstHeight, copy.dstY + copy.Height));
  same.dstPos = make_cudaPos(copy.dstXInBytes, copy.dstY, copy.dstZ);
  same.extent = make_cudaExtent(copy.WidthInBytes, copy.Height, copy.Depth);
  same.kind = cudaMemcpyDefault;
  return same;
}

inline CUDA_MEMCPY3D one_slice(const CUDA_MEMCPY2D &copy) {
  CUDA_MEMCPY3D slice = {};
  slice.srcXInBytes = copy.srcXInBytes;
  slice.srcY = copy.srcY;
  slice.srcMemoryType = copy.srcMemoryType;
  slice.srcHost = copy.srcHost;
  slice.srcDevice = copy.srcDevice;
  slice.srcPitch = copy.srcPitch;
  slice.dstXInBytes = copy.dstXInBytes;
  slice.dstY = copy.dstY;
  slice.dstMemoryType = copy.dstMemoryType;
  slice.dstHost = copy.dstHost;
  slice.dstDevice = copy.dstDevice;
  slice.dstPitch = copy.dstPitch;
  slice.WidthInBytes = copy.WidthInBytes;
  slice.Height = copy.Height;
  slice.Depth = 1;
  return slice;
}

} // namespace driver
} // namespace decuda

inline CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t bytes) {
  return decuda::driver::run([=] {
    return cudaMemcpy((void *)to, (void *)from, bytes, cudaMemcpyDefault);
  });
}

inline CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes,
                              CUstream stream) {
  return decuda::driver::run([=] {
    return cudaMemcpyAsync((void *)to, (void *)from, bytes, cudaMemcpyDefault,
                           stream);
  });
}

inline CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t bytes) {
  return decuda::driver::run([=] {
    return cudaMemcpy((void *)to, from, bytes, cudaMemcpyHostToDevice);
  });
}

inline CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void *from,
                                  size_t bytes, CUstream stream) {
  return decuda::driver::run([=] {
    return cudaMemcpyAsync((void *)to, from, bytes, cudaMemcpyHostToDevice,
                           stream);
  });
}

inline CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t bytes) {
  return decuda::driver::run([=] {
    return cudaMemcpy(to, (void *)from, bytes, cudaMemcpyDeviceToHost);
  });
}

inline CUresult cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t bytes,
                                  CUstream stream) {
  return decuda::driver::run([=] {
    return cudaMemcpyAsync(to, (void *)from, bytes, cudaMemcpyDeviceToHost,
                           stream);
  });
}

inline CUresult cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t bytes) {
  return decuda::driver::run([=] {
    return cudaMemcpy((void *)to, (void *)from, bytes,
                      cudaMemcpyDeviceToDevice);
  });
}

inline CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from,
                                  size_t bytes, CUstream stream) {
  return decuda::driver::run([=] {
    return cudaMemcpyAsync((void *)to, (void *)from, bytes,
                           cudaMemcpyDeviceToDevice, stream);
  });
}

inline CUresult cuMemcpyPeer(CUdeviceptr to, CUcontext to_context,
                             CUdeviceptr from, CUcontext from_context,
                             size_t bytes) {
  if (!to_context || !from_context)
    return CUDA_ERROR_INVALID_CONTEXT;
  return decuda::driver::run([=] {
    return cudaMemcpyPeer((void *)to, to_context->device, (void *)from,
                          from_context->device, bytes);
  });
}

inline CUresult cuMemcpy3D(const CUDA_MEMCPY3D *copy) {
  if (!copy)
    return CUDA_ERROR_INVALID_VALUE;
  const cudaMemcpy3DParms same = decuda::driver::runtime_copy(*copy);
  return decuda::driver::run([&] { return cudaMemcpy3D(&same); });
}

inline CUresult cuMemcpy2D(const CUDA_MEMCPY2D *copy) {
  if (!copy)
    return CUDA_ERROR_INVALID_VALUE;
  const CUDA_MEMCPY3D slice = decuda::driver::one_slice(*copy);
  return cuMemcpy3D(&slice);
}

inline CUresult cuMemcpyPeerAsync(CUdeviceptr to, CUcontext to_context,
                                  CUdeviceptr from, CUcontext from_context,
                                  size_t bytes, CUstream stream) {
  if (!to_context || !from_context)
    return CUDA_ERROR_INVALID_CONTEXT;
  return decuda::driver::run([=] {
    return cudaMemcpyPeerAsync((void *)to, to_context->device, (void *)from,
                               from_context->device, bytes, stream);
  });
}

inline CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *copy, CUstream stream) {
  if (!copy)
    return CUDA_ERROR_INVALID_VALUE;
  const cudaMemcpy3DParms same = decuda::driver::runtime_copy(*copy);
  return decuda::driver::run([&] { return cudaMemcpy3DAsync(&same, stream); });
}

inline CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *copy, CUstream stream) {
  if (!copy)
    return CUDA_ERROR_INVALID_VALUE;
  const CUDA_MEMCPY3D slice = decuda::driver::one_slice(*copy);
  return cuMemcpy3DAsync(&slice, stream);
}

inline CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *copy) {
  return cuMemcpy2D(copy);
}

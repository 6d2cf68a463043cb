// The driver API's fills, whose elements have 1, 2 or 4 bytes.
#pragma once

#include "memory.cuh"

namespace decuda {
namespace driver {

// The runtime only sets bytes. So this sets the first element of each row, and
// doubles the part that is set until the rows are full.
inline cudaError_t fill_rows(char *start, size_t pitch, unsigned value,
                             size_t size, size_t bytes, size_t rows,
                             CUstream stream) {
  const unsigned repeated = (value & 0xff) * (0x01010101u >> (32 - 8 * size));
  if (value == repeated)
    return cudaMemset2DAsync(start, pitch, value & 0xff, bytes, rows, stream);
  cudaError_t status = cudaSuccess;
  for (size_t i = 0; i < size && status == cudaSuccess; ++i)
    status = cudaMemset2DAsync(start + i, pitch, value >> 8 * i & 0xff, 1, rows,
                               stream);
  for (size_t done = size; done < bytes && status == cudaSuccess; done *= 2)
    status = cudaMemcpy2DAsync(start + done, pitch, start, pitch,
                               done < bytes - done ? done : bytes - done, rows,
                               cudaMemcpyDefault, stream);
  return status;
}

inline CUresult fill(CUdeviceptr address, size_t pitch, unsigned value,
                     size_t size, size_t width, size_t rows, CUstream stream) {
  if (address % size != 0 ||
      (rows > 1 && (pitch % size != 0 || pitch < width * size)))
    return CUDA_ERROR_INVALID_VALUE;
  if (width == 0 || rows == 0)
    return CUDA_SUCCESS;
  return run([=] {
    return fill_rows(pointer(address), rows > 1 ? pitch : width * size, value,
                     size, width * size, rows, stream);
  });
}

// A fill with no stream has ended on return if the host can see the memory.
inline CUresult finished(CUresult started) {
  return started ? started : cuStreamSynchronize(nullptr);
}

} // namespace driver
} // namespace decuda

inline CUresult cuMemsetD8Async(CUdeviceptr address, unsigned char value,
                                size_t count, CUstream stream) {
  return decuda::driver::fill(address, 0, value, 1, count, 1, stream);
}

inline CUresult cuMemsetD8(CUdeviceptr address, unsigned char value,
                           size_t count) {
  return decuda::driver::finished(
      cuMemsetD8Async(address, value, count, nullptr));
}

inline CUresult cuMemsetD2D8Async(CUdeviceptr address, size_t pitch,
                                  unsigned char value, size_t width,
                                  size_t height, CUstream stream) {
  return decuda::driver::fill(address, pitch, value, 1, width, height, stream);
}

inline CUresult cuMemsetD2D8(CUdeviceptr address, size_t pitch,
                             unsigned char value, size_t width, size_t height) {
  return decuda::driver::finished(
      cuMemsetD2D8Async(address, pitch, value, width, height, nullptr));
}

inline CUresult cuMemsetD16Async(CUdeviceptr address, unsigned short value,
                                 size_t count, CUstream stream) {
  return decuda::driver::fill(address, 0, value, 2, count, 1, stream);
}

inline CUresult cuMemsetD16(CUdeviceptr address, unsigned short value,
                            size_t count) {
  return decuda::driver::finished(
      cuMemsetD16Async(address, value, count, nullptr));
}

inline CUresult cuMemsetD2D16Async(CUdeviceptr address, size_t pitch,
                                   unsigned short value, size_t width,
                                   size_t height, CUstream stream) {
  return decuda::driver::fill(address, pitch, value, 2, width, height, stream);
}

inline CUresult cuMemsetD2D16(CUdeviceptr address, size_t pitch,
                              unsigned short value, size_t width,
                              size_t height) {
  return decuda::driver::finished(
      cuMemsetD2D16Async(address, pitch, value, width, height, nullptr));
}

inline CUresult cuMemsetD32Async(CUdeviceptr address, unsigned value,
                                 size_t count, CUstream stream) {
  return decuda::driver::fill(address, 0, value, 4, count, 1, stream);
}

inline CUresult cuMemsetD32(CUdeviceptr address, unsigned value, size_t count) {
  return decuda::driver::finished(
      cuMemsetD32Async(address, value, count, nullptr));
}

inline CUresult cuMemsetD2D32Async(CUdeviceptr address, size_t pitch,
                                   unsigned value, size_t width, size_t height,
                                   CUstream stream) {
  return decuda::driver::fill(address, pitch, value, 4, width, height, stream);
}

inline CUresult cuMemsetD2D32(CUdeviceptr address, size_t pitch, unsigned value,
                              size_t width, size_t height) {
  return decuda::driver::finished(
      cuMemsetD2D32Async(address, pitch, value, width, height, nullptr));
}

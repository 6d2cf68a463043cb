// Copies of vectors and matrices between the host and the device.
#pragma once

#include "types.cuh"

#include <cuda_runtime.h>
#include <stdint.h>

namespace decuda {
namespace blas {

// A vector is one row, whose leading dimension is its step.
inline cublasStatus_t transfer(int64_t rows, int64_t columns, int64_t size,
                               const void *from, int64_t from_leading, void *to,
                               int64_t to_leading, const cudaStream_t *stream) {
  if (rows < 0 || columns < 0 || size <= 0 || from_leading <= 0 ||
      to_leading <= 0)
    return CUBLAS_STATUS_INVALID_VALUE;
  if (rows == 0 || columns == 0)
    return CUBLAS_STATUS_SUCCESS;
  const bool is_whole =
      columns == 1 || (from_leading == rows && to_leading == rows);
  const int64_t pieces = is_whole ? 1 : columns;
  const size_t bytes = rows * size * (is_whole ? columns : 1);
  cudaError_t error = cudaSuccess;
  for (int64_t i = 0; i < pieces && error == cudaSuccess; ++i) {
    char *target = (char *)to + i * to_leading * size;
    const char *source = (const char *)from + i * from_leading * size;
    if (stream)
      error =
          cudaMemcpyAsync(target, source, bytes, cudaMemcpyDefault, *stream);
    else
      error = cudaMemcpy(target, source, bytes, cudaMemcpyDefault);
  }
  return error == cudaSuccess ? CUBLAS_STATUS_SUCCESS
                              : CUBLAS_STATUS_MAPPING_ERROR;
}

} // namespace blas
} // namespace decuda

#define DECUDA_TRANSFERS(way, suffix, Int)                                     \
  inline cublasStatus_t cublas##way##Vector##suffix(                           \
      Int n, Int size, const void *x, Int incx, void *y, Int incy) {           \
    return decuda::blas::transfer(1, n, size, x, incx, y, incy, nullptr);      \
  }                                                                            \
  inline cublasStatus_t cublas##way##VectorAsync##suffix(                      \
      Int n, Int size, const void *x, Int incx, void *y, Int incy,             \
      cudaStream_t stream) {                                                   \
    return decuda::blas::transfer(1, n, size, x, incx, y, incy, &stream);      \
  }                                                                            \
  inline cublasStatus_t cublas##way##Matrix##suffix(                           \
      Int m, Int n, Int size, const void *a, Int lda, void *b, Int ldb) {      \
    return decuda::blas::transfer(m, n, size, a, lda, b, ldb, nullptr);        \
  }                                                                            \
  inline cublasStatus_t cublas##way##MatrixAsync##suffix(                      \
      Int m, Int n, Int size, const void *a, Int lda, void *b, Int ldb,        \
      cudaStream_t stream) {                                                   \
    return decuda::blas::transfer(m, n, size, a, lda, b, ldb, &stream);        \
  }

DECUDA_TRANSFERS(Set, , int)
DECUDA_TRANSFERS(Get, , int)
DECUDA_TRANSFERS(Set, _64, int64_t)
DECUDA_TRANSFERS(Get, _64, int64_t)

// The handle's life and settings.
#pragma once

#include "../routines/arguments.cuh"

inline cublasStatus_t cublasCreate(cublasHandle_t *handle) {
  if (!handle)
    return CUBLAS_STATUS_INVALID_VALUE;
  *handle = new cublasContext();
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasDestroy(cublasHandle_t handle) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  decuda::algebra::discard(handle->shared.idle);
  delete handle;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasGetVersion(cublasHandle_t, int *version) {
  if (!version)
    return CUBLAS_STATUS_INVALID_VALUE;
  *version = CUBLAS_VERSION;
  return CUBLAS_STATUS_SUCCESS;
}

// The handle allocates its own.
inline cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void *memory,
                                         size_t) {
  return decuda::blas::check(handle, (uintptr_t)memory % 256 == 0);
}

inline cublasStatus_t cublasSetStream(cublasHandle_t handle,
                                      cudaStream_t stream) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  handle->shared.stream = stream;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasGetStream(cublasHandle_t handle,
                                      cudaStream_t *stream) {
  if (handle && stream)
    *stream = handle->shared.stream;
  return decuda::blas::check(handle, stream != nullptr);
}

inline cublasStatus_t cublasSetPointerMode(cublasHandle_t handle,
                                           cublasPointerMode_t mode) {
  const bool is_valid = decuda::blas::is_either(mode);
  if (handle && is_valid)
    handle->shared.has_device_scalars = mode == CUBLAS_POINTER_MODE_DEVICE;
  return decuda::blas::check(handle, is_valid);
}

inline cublasStatus_t cublasGetPointerMode(cublasHandle_t handle,
                                           cublasPointerMode_t *mode) {
  if (handle && mode)
    *mode = handle->shared.has_device_scalars ? CUBLAS_POINTER_MODE_DEVICE
                                              : CUBLAS_POINTER_MODE_HOST;
  return decuda::blas::check(handle, mode != nullptr);
}

inline cublasStatus_t cublasSetMathMode(cublasHandle_t handle,
                                        cublasMath_t mode) {
  const bool is_valid =
      ((unsigned)mode &
       ~(unsigned)CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) <=
      (unsigned)CUBLAS_TF32_TENSOR_OP_MATH;
  if (handle && is_valid)
    handle->math = mode;
  return decuda::blas::check(handle, is_valid);
}

inline cublasStatus_t cublasGetMathMode(cublasHandle_t handle,
                                        cublasMath_t *mode) {
  if (handle && mode)
    *mode = handle->math;
  return decuda::blas::check(handle, mode != nullptr);
}

inline cublasStatus_t cublasSetAtomicsMode(cublasHandle_t handle,
                                           cublasAtomicsMode_t mode) {
  const bool is_valid = decuda::blas::is_either(mode);
  if (handle && is_valid)
    handle->atomics = mode;
  return decuda::blas::check(handle, is_valid);
}

inline cublasStatus_t cublasGetAtomicsMode(cublasHandle_t handle,
                                           cublasAtomicsMode_t *mode) {
  if (handle && mode)
    *mode = handle->atomics;
  return decuda::blas::check(handle, mode != nullptr);
}

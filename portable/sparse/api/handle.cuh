// The handle, and the descriptor of the older routines.
#pragma once

#include "../routines/creation.cuh"

inline cusparseStatus_t cusparseCreate(cusparseHandle_t *handle) {
  return decuda::sparse::create_empty(handle);
}

inline cusparseStatus_t cusparseDestroy(cusparseHandle_t handle) {
  if (handle)
    decuda::algebra::discard(handle->shared.idle);
  return decuda::sparse::destroy(handle);
}

inline cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle,
                                           int *version) {
  if (!handle || !version)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *version = CUSPARSE_VERSION;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSetStream(cusparseHandle_t handle,
                                          cudaStream_t stream) {
  if (!handle)
    return CUSPARSE_STATUS_INVALID_VALUE;
  handle->shared.stream = stream;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseGetStream(cusparseHandle_t handle,
                                          cudaStream_t *stream) {
  if (!handle || !stream)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *stream = handle->shared.stream;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle,
                                               cusparsePointerMode_t mode) {
  if (!handle || !decuda::sparse::is_either(mode))
    return CUSPARSE_STATUS_INVALID_VALUE;
  handle->shared.has_device_scalars = mode == CUSPARSE_POINTER_MODE_DEVICE;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle,
                                               cusparsePointerMode_t *mode) {
  if (!handle || !mode)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *mode = handle->shared.has_device_scalars ? CUSPARSE_POINTER_MODE_DEVICE
                                            : CUSPARSE_POINTER_MODE_HOST;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t *made) {
  return decuda::sparse::create_empty(made);
}

inline cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t a) {
  return decuda::sparse::destroy(a);
}

inline cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t a,
                                           cusparseMatrixType_t type) {
  if (!a || (unsigned)type > (unsigned)CUSPARSE_MATRIX_TYPE_TRIANGULAR)
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->type = type;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseMatrixType_t cusparseGetMatType(const cusparseMatDescr_t a) {
  return a->type;
}

inline cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t a,
                                               cusparseFillMode_t fill) {
  if (!a || !decuda::sparse::is_either(fill))
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->fill = fill;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseFillMode_t cusparseGetMatFillMode(const cusparseMatDescr_t a) {
  return a->fill;
}

inline cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t a,
                                               cusparseDiagType_t diagonal) {
  if (!a || !decuda::sparse::is_either(diagonal))
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->diagonal = diagonal;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseDiagType_t cusparseGetMatDiagType(const cusparseMatDescr_t a) {
  return a->diagonal;
}

inline cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t a,
                                                cusparseIndexBase_t base) {
  if (!a || !decuda::sparse::is_either(base))
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->base = base;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseIndexBase_t cusparseGetMatIndexBase(const cusparseMatDescr_t a) {
  return a->base;
}

// cuBLASLt's handle and descriptors, and its product.
#pragma once

#include "../routines/matmul.cuh"
#include "statuses.cuh"

inline cublasStatus_t cublasLtCreate(cublasLtHandle_t *handle) {
  if (!handle)
    return CUBLAS_STATUS_INVALID_VALUE;
  *handle = new cublasLtContext();
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  decuda::algebra::discard(handle->shared.idle);
  delete handle;
  return CUBLAS_STATUS_SUCCESS;
}

inline size_t cublasLtGetVersion() { return CUBLAS_VERSION; }

inline const char *cublasLtGetStatusName(cublasStatus_t status) {
  return cublasGetStatusName(status);
}

inline const char *cublasLtGetStatusString(cublasStatus_t status) {
  return cublasGetStatusString(status);
}

inline cublasStatus_t cublasLtMatrixLayoutInit(cublasLtMatrixLayout_t layout,
                                               cudaDataType type, uint64_t rows,
                                               uint64_t columns,
                                               int64_t leading) {
  if (!layout)
    return CUBLAS_STATUS_INVALID_VALUE;
  *layout = cublasLtMatrixLayoutOpaque_t();
  layout->type = type;
  layout->batches = 1;
  layout->rows = rows;
  layout->columns = columns;
  layout->leading = leading;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t
cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *layout, cudaDataType type,
                           uint64_t rows, uint64_t columns, int64_t leading) {
  if (!layout)
    return CUBLAS_STATUS_INVALID_VALUE;
  *layout = new cublasLtMatrixLayoutOpaque_t();
  return cublasLtMatrixLayoutInit(*layout, type, rows, columns, leading);
}

inline cublasStatus_t
cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t layout) {
  delete layout;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasLtMatmulDescInit(cublasLtMatmulDesc_t plan,
                                             cublasComputeType_t compute,
                                             cudaDataType scale_type) {
  if (!plan)
    return CUBLAS_STATUS_INVALID_VALUE;
  *plan = cublasLtMatmulDescOpaque_t();
  plan->compute = compute;
  plan->scale_type = scale_type;
  plan->epilogue = CUBLASLT_EPILOGUE_DEFAULT;
  plan->bias_type = -1;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *plan,
                                               cublasComputeType_t compute,
                                               cudaDataType scale_type) {
  if (!plan)
    return CUBLAS_STATUS_INVALID_VALUE;
  *plan = new cublasLtMatmulDescOpaque_t();
  return cublasLtMatmulDescInit(*plan, compute, scale_type);
}

inline cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t plan) {
  delete plan;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t
cublasLtMatmulPreferenceInit(cublasLtMatmulPreference_t wishes) {
  if (!wishes)
    return CUBLAS_STATUS_INVALID_VALUE;
  *wishes = cublasLtMatmulPreferenceOpaque_t();
  for (int i = 0; i < 4; ++i)
    wishes->alignments[i] = 256;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t
cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *wishes) {
  if (!wishes)
    return CUBLAS_STATUS_INVALID_VALUE;
  *wishes = new cublasLtMatmulPreferenceOpaque_t();
  return cublasLtMatmulPreferenceInit(*wishes);
}

inline cublasStatus_t
cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t wishes) {
  delete wishes;
  return CUBLAS_STATUS_SUCCESS;
}

// There is one algorithm, which needs no workspace from the caller.
inline cublasStatus_t cublasLtMatmulAlgoGetHeuristic(
    cublasLtHandle_t handle, cublasLtMatmulDesc_t plan,
    cublasLtMatrixLayout_t a, cublasLtMatrixLayout_t b,
    cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
    cublasLtMatmulPreference_t wishes, int wanted,
    cublasLtMatmulHeuristicResult_t results[], int *found) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  if (!wishes || wanted <= 0 || !results || !found)
    return CUBLAS_STATUS_INVALID_VALUE;
  const decuda::blas::matmul call = {plan, a, b, c, d};
  const cublasStatus_t status = call.status();
  *found = status == CUBLAS_STATUS_SUCCESS ? 1 : 0;
  for (int i = 0; i < wanted; ++i) {
    results[i] = cublasLtMatmulHeuristicResult_t();
    results[i].state =
        i < *found ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_SUPPORTED;
  }
  return status;
}

template <int = 0>
cublasStatus_t cublasLtMatmul(
    cublasLtHandle_t handle, cublasLtMatmulDesc_t plan, const void *alpha,
    const void *a, cublasLtMatrixLayout_t a_layout, const void *b,
    cublasLtMatrixLayout_t b_layout, const void *beta, const void *c,
    cublasLtMatrixLayout_t c_layout, void *d, cublasLtMatrixLayout_t d_layout,
    const cublasLtMatmulAlgo_t *, void *, size_t, cudaStream_t stream) {
  const decuda::blas::matmul call = {plan, a_layout, b_layout, c_layout,
                                     d_layout};
  return decuda::blas::run_matmul(handle, call, alpha, a, b, beta, c, d,
                                  stream);
}

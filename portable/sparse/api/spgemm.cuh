// The steps of a product of two sparse matrices.
#pragma once

#include "../routines/creation.cuh"
#include "../routines/products.cuh"

inline cusparseStatus_t
cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t *made) {
  return decuda::sparse::create_empty(made);
}

inline cusparseStatus_t
cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t state) {
  if (state) {
    cudaFree(state->found.offsets);
    cudaFree(state->found.columns);
  }
  return decuda::sparse::destroy(state);
}

template <int = 0>
cusparseStatus_t cusparseSpGEMM_workEstimation(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b,
    const void *, cusparseSpMatDescr_t c, cudaDataType, cusparseSpGEMMAlg_t,
    cusparseSpGEMMDescr_t state, size_t *bytes, void *buffer) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  return decuda::sparse::spgemm_count(call, bytes, buffer);
}

inline cusparseStatus_t
cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t state, int64_t *count) {
  if (!state || !count)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *count = state->found.terms;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpGEMM_estimateMemory(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b,
    const void *, cusparseSpMatDescr_t c, cudaDataType, cusparseSpGEMMAlg_t,
    cusparseSpGEMMDescr_t state, float, size_t *own_bytes, void *buffer,
    size_t *compute_bytes) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  return decuda::sparse::ask_for_buffer(call.status(),
                                        buffer ? compute_bytes : own_bytes);
}

template <int = 0>
cusparseStatus_t cusparseSpGEMM_compute(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b,
    const void *, cusparseSpMatDescr_t c, cudaDataType, cusparseSpGEMMAlg_t,
    cusparseSpGEMMDescr_t state, size_t *bytes, void *buffer) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  return decuda::sparse::spgemm_find(call, bytes, buffer);
}

template <int = 0>
cusparseStatus_t
cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t op_a,
                    cusparseOperation_t op_b, const void *alpha,
                    cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b,
                    const void *beta, cusparseSpMatDescr_t c, cudaDataType type,
                    cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t state) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  if (const cusparseStatus_t wrong = decuda::sparse::spgemm_store_pattern(call))
    return wrong;
  return decuda::sparse::spgemm_store_values(
      call, decuda::sparse::factors_at(alpha, beta, type));
}

template <int = 0>
cusparseStatus_t cusparseSpGEMMreuse_workEstimation(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b,
    cusparseSpMatDescr_t c, cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t state,
    size_t *bytes, void *buffer) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  return decuda::sparse::spgemm_count(call, bytes, buffer);
}

template <int = 0>
cusparseStatus_t
cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t op_a,
                        cusparseOperation_t op_b, cusparseConstSpMatDescr_t a,
                        cusparseConstSpMatDescr_t b, cusparseSpMatDescr_t c,
                        cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t state,
                        size_t *bytes, void *buffer, size_t *second_bytes,
                        void *, size_t *third_bytes, void *) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  decuda::sparse::ask_for_buffer(CUSPARSE_STATUS_SUCCESS, second_bytes);
  decuda::sparse::ask_for_buffer(CUSPARSE_STATUS_SUCCESS, third_bytes);
  return decuda::sparse::spgemm_find(call, bytes, buffer);
}

template <int = 0>
cusparseStatus_t
cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t op_a,
                         cusparseOperation_t op_b, cusparseConstSpMatDescr_t a,
                         cusparseConstSpMatDescr_t b, cusparseSpMatDescr_t c,
                         cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t state,
                         size_t *bytes, void *buffer) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  if (!buffer)
    return decuda::sparse::ask_for_buffer(call.status(), bytes);
  return decuda::sparse::spgemm_store_pattern(call);
}

template <int = 0>
cusparseStatus_t cusparseSpGEMMreuse_compute(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *alpha, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b,
    const void *beta, cusparseSpMatDescr_t c, cudaDataType type,
    cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t state) {
  const decuda::sparse::spgemm_call call = {handle, op_a, op_b, a, b, c, state};
  return decuda::sparse::spgemm_store_values(
      call, decuda::sparse::factors_at(alpha, beta, type));
}

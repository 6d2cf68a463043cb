// The products with dense vectors and matrices.
#pragma once

#include "../routines/products.cuh"
#include "../routines/vectors.cuh"

template <int = 0>
cusparseStatus_t cusparseGather(cusparseHandle_t handle,
                                cusparseConstDnVecDescr_t y,
                                cusparseSpVecDescr_t x) {
  return decuda::sparse::gather_vector(handle, y, x);
}

template <int = 0>
cusparseStatus_t cusparseScatter(cusparseHandle_t handle,
                                 cusparseConstSpVecDescr_t x,
                                 cusparseDnVecDescr_t y) {
  return decuda::sparse::scatter_vector(handle, x, y);
}

template <int = 0>
cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void *alpha,
                               cusparseConstSpVecDescr_t x, const void *beta,
                               cusparseDnVecDescr_t y) {
  return decuda::sparse::axpby(handle, alpha, x, beta, y);
}

inline cusparseStatus_t cusparseSpVV_bufferSize(
    cusparseHandle_t handle, cusparseOperation_t, cusparseConstSpVecDescr_t x,
    cusparseConstDnVecDescr_t y, const void *, cudaDataType, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_vectors(handle, x, y), bytes);
}

template <int = 0>
cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t op,
                              cusparseConstSpVecDescr_t x,
                              cusparseConstDnVecDescr_t y, void *result,
                              cudaDataType type, void *) {
  return decuda::sparse::spvv(handle, op, x, y, result, type);
}

inline cusparseStatus_t cusparseSpMV_preprocess(
    cusparseHandle_t handle, cusparseOperation_t op, const void *alpha,
    cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, const void *beta,
    cusparseDnVecDescr_t y, cudaDataType type, cusparseSpMVAlg_t, void *) {
  using namespace decuda::sparse;
  if (!handle || !a || !x || !y)
    return CUSPARSE_STATUS_INVALID_VALUE;
  return check_spmm(op, factors_at(alpha, beta, type), a, plain(x), plain(y));
}

inline cusparseStatus_t
cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t op,
                        const void *alpha, cusparseConstSpMatDescr_t a,
                        cusparseConstDnVecDescr_t x, const void *beta,
                        cusparseDnVecDescr_t y, cudaDataType type,
                        cusparseSpMVAlg_t algorithm, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      cusparseSpMV_preprocess(handle, op, alpha, a, x, beta, y, type, algorithm,
                              nullptr),
      bytes);
}

template <int = 0>
cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t op,
                              const void *alpha, cusparseConstSpMatDescr_t a,
                              cusparseConstDnVecDescr_t x, const void *beta,
                              cusparseDnVecDescr_t y, cudaDataType type,
                              cusparseSpMVAlg_t, void *) {
  using namespace decuda::sparse;
  if (!handle || !a || !x || !y)
    return CUSPARSE_STATUS_INVALID_VALUE;
  return spmm(handle, op, factors_at(alpha, beta, type), a, plain(x), plain(y));
}

inline cusparseStatus_t cusparseSpMM_preprocess(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b,
    const void *beta, cusparseDnMatDescr_t c, cudaDataType type,
    cusparseSpMMAlg_t, void *) {
  using namespace decuda::sparse;
  if (!handle || !a || !b || !c || !is_operation(op_b))
    return CUSPARSE_STATUS_INVALID_VALUE;
  return check_spmm(op_a, factors_at(alpha, beta, type), a, apply(op_b, b),
                    plain(c));
}

inline cusparseStatus_t cusparseSpMM_bufferSize(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b,
    const void *beta, cusparseDnMatDescr_t c, cudaDataType type,
    cusparseSpMMAlg_t algorithm, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      cusparseSpMM_preprocess(handle, op_a, op_b, alpha, a, b, beta, c, type,
                              algorithm, nullptr),
      bytes);
}

template <int = 0>
cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t op_a,
                              cusparseOperation_t op_b, const void *alpha,
                              cusparseConstSpMatDescr_t a,
                              cusparseConstDnMatDescr_t b, const void *beta,
                              cusparseDnMatDescr_t c, cudaDataType type,
                              cusparseSpMMAlg_t, void *) {
  using namespace decuda::sparse;
  if (!handle || !a || !b || !c || !is_operation(op_b))
    return CUSPARSE_STATUS_INVALID_VALUE;
  return spmm(handle, op_a, factors_at(alpha, beta, type), a, apply(op_b, b),
              plain(c));
}

inline cusparseStatus_t cusparseSDDMM_preprocess(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *alpha, cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b,
    const void *beta, cusparseSpMatDescr_t c, cudaDataType type,
    cusparseSDDMMAlg_t, void *) {
  using namespace decuda::sparse;
  if (!handle || !a || !b || !c || !is_operation(op_a) || !is_operation(op_b))
    return CUSPARSE_STATUS_INVALID_VALUE;
  return check_sddmm(factors_at(alpha, beta, type), apply(op_a, a),
                     apply(op_b, b), c);
}

inline cusparseStatus_t cusparseSDDMM_bufferSize(
    cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
    const void *alpha, cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b,
    const void *beta, cusparseSpMatDescr_t c, cudaDataType type,
    cusparseSDDMMAlg_t algorithm, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      cusparseSDDMM_preprocess(handle, op_a, op_b, alpha, a, b, beta, c, type,
                               algorithm, nullptr),
      bytes);
}

template <int = 0>
cusparseStatus_t
cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t op_a,
              cusparseOperation_t op_b, const void *alpha,
              cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b,
              const void *beta, cusparseSpMatDescr_t c, cudaDataType type,
              cusparseSDDMMAlg_t, void *) {
  using namespace decuda::sparse;
  if (!handle || !a || !b || !c || !is_operation(op_a) || !is_operation(op_b))
    return CUSPARSE_STATUS_INVALID_VALUE;
  return sddmm(handle, factors_at(alpha, beta, type), apply(op_a, a),
               apply(op_b, b), c);
}

// The descriptors of dense vectors and matrices.
#pragma once

#include "../routines/creation.cuh"

inline cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t *made,
                                            int64_t size, void *values,
                                            cudaDataType type) {
  const cusparseDnVecDescr x = {size, values, type};
  return decuda::sparse::create(made, x, size >= 0);
}

inline cusparseStatus_t
cusparseCreateConstDnVec(cusparseConstDnVecDescr_t *made, int64_t size,
                         const void *values, cudaDataType type) {
  return cusparseCreateDnVec((cusparseDnVecDescr_t *)made, size, (void *)values,
                             type);
}

inline cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t x, int64_t *size,
                                         void **values, cudaDataType *type) {
  if (!x)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(size, x->size);
  decuda::sparse::tell(values, x->values);
  decuda::sparse::tell(type, x->type);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t x,
                                              int64_t *size,
                                              const void **values,
                                              cudaDataType *type) {
  return cusparseDnVecGet((cusparseDnVecDescr_t)x, size, (void **)values, type);
}

inline cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t x,
                                               void **values) {
  if (!x || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = x->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t x,
                                                    const void **values) {
  if (!x || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = x->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t x,
                                               void *values) {
  if (!x)
    return CUSPARSE_STATUS_INVALID_VALUE;
  x->values = values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t x) {
  return decuda::sparse::destroy(x);
}

inline cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t *made,
                                            int64_t m, int64_t n,
                                            int64_t leading, void *values,
                                            cudaDataType type,
                                            cusparseOrder_t order) {
  const cusparseDnMatDescr a = {m, n, leading, values, type, order, 1, 0};
  const bool is_by_rows = order == CUSPARSE_ORDER_ROW;
  return decuda::sparse::create(
      made, a,
      m >= 0 && n >= 0 && leading >= (is_by_rows ? n : m) &&
          (is_by_rows || order == CUSPARSE_ORDER_COL));
}

inline cusparseStatus_t
cusparseCreateConstDnMat(cusparseConstDnMatDescr_t *made, int64_t m, int64_t n,
                         int64_t leading, const void *values, cudaDataType type,
                         cusparseOrder_t order) {
  return cusparseCreateDnMat((cusparseDnMatDescr_t *)made, m, n, leading,
                             (void *)values, type, order);
}

inline cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t a, int64_t *m,
                                         int64_t *n, int64_t *leading,
                                         void **values, cudaDataType *type,
                                         cusparseOrder_t *order) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(m, a->rows);
  decuda::sparse::tell(n, a->columns);
  decuda::sparse::tell(leading, a->leading);
  decuda::sparse::tell(values, a->values);
  decuda::sparse::tell(type, a->type);
  decuda::sparse::tell(order, a->order);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t
cusparseConstDnMatGet(cusparseConstDnMatDescr_t a, int64_t *m, int64_t *n,
                      int64_t *leading, const void **values, cudaDataType *type,
                      cusparseOrder_t *order) {
  return cusparseDnMatGet((cusparseDnMatDescr_t)a, m, n, leading,
                          (void **)values, type, order);
}

inline cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t a,
                                               void **values) {
  if (!a || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = a->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t a,
                                                    const void **values) {
  if (!a || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = a->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t a,
                                               void *values) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->values = values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t a) {
  return decuda::sparse::destroy(a);
}

inline cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t a,
                                                     int batches,
                                                     int64_t step) {
  if (!a || batches < 1 || step < 0)
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->batches = batches;
  a->batch_step = step;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t
cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t a, int *batches,
                             int64_t *step) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(batches, a->batches);
  decuda::sparse::tell(step, a->batch_step);
  return CUSPARSE_STATUS_SUCCESS;
}

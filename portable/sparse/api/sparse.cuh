// The descriptors of sparse vectors and matrices.
#pragma once

#include "../routines/creation.cuh"

inline cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t *made,
                                            int64_t size, int64_t count,
                                            void *positions, void *values,
                                            cusparseIndexType_t index_type,
                                            cusparseIndexBase_t base,
                                            cudaDataType type) {
  if (const cusparseStatus_t wrong =
          decuda::sparse::check_indices(index_type, base))
    return wrong;
  const cusparseSpVecDescr x = {
      size, count, decuda::sparse::indices_at(positions, index_type, base),
      values, type};
  return decuda::sparse::create(made, x,
                                size >= 0 && count >= 0 && count <= size);
}

inline cusparseStatus_t
cusparseCreateConstSpVec(cusparseConstSpVecDescr_t *made, int64_t size,
                         int64_t count, const void *positions,
                         const void *values, cusparseIndexType_t index_type,
                         cusparseIndexBase_t base, cudaDataType type) {
  return cusparseCreateSpVec((cusparseSpVecDescr_t *)made, size, count,
                             (void *)positions, (void *)values, index_type,
                             base, type);
}

inline cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t x, int64_t *size,
                                         int64_t *count, void **positions,
                                         void **values,
                                         cusparseIndexType_t *index_type,
                                         cusparseIndexBase_t *base,
                                         cudaDataType *type) {
  if (!x)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(size, x->size);
  decuda::sparse::tell(count, x->count);
  decuda::sparse::tell(positions, x->positions.data);
  decuda::sparse::tell(values, x->values);
  decuda::sparse::tell(index_type, decuda::sparse::type_of(x->positions));
  decuda::sparse::tell(base, x->positions.base);
  decuda::sparse::tell(type, x->type);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t
cusparseConstSpVecGet(cusparseConstSpVecDescr_t x, int64_t *size,
                      int64_t *count, const void **positions,
                      const void **values, cusparseIndexType_t *index_type,
                      cusparseIndexBase_t *base, cudaDataType *type) {
  return cusparseSpVecGet((cusparseSpVecDescr_t)x, size, count,
                          (void **)positions, (void **)values, index_type, base,
                          type);
}

inline cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t x,
                                               void **values) {
  if (!x || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = x->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t x,
                                                    const void **values) {
  if (!x || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = x->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t x,
                                               void *values) {
  if (!x)
    return CUSPARSE_STATUS_INVALID_VALUE;
  x->values = values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t x) {
  return decuda::sparse::destroy(x);
}

inline cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t x,
                                                  cusparseIndexBase_t *base) {
  if (!x)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(base, x->positions.base);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t
cusparseCreateCsr(cusparseSpMatDescr_t *made, int64_t m, int64_t n,
                  int64_t count, void *offsets, void *columns, void *values,
                  cusparseIndexType_t offset_type,
                  cusparseIndexType_t index_type, cusparseIndexBase_t base,
                  cudaDataType type) {
  return decuda::sparse::create_sparse(made, CUSPARSE_FORMAT_CSR, m, n, count,
                                       offsets, columns, values, offset_type,
                                       index_type, base, type);
}

inline cusparseStatus_t
cusparseCreateConstCsr(cusparseConstSpMatDescr_t *made, int64_t m, int64_t n,
                       int64_t count, const void *offsets, const void *columns,
                       const void *values, cusparseIndexType_t offset_type,
                       cusparseIndexType_t index_type, cusparseIndexBase_t base,
                       cudaDataType type) {
  return cusparseCreateCsr((cusparseSpMatDescr_t *)made, m, n, count,
                           (void *)offsets, (void *)columns, (void *)values,
                           offset_type, index_type, base, type);
}

inline cusparseStatus_t
cusparseCsrGet(cusparseSpMatDescr_t a, int64_t *m, int64_t *n, int64_t *count,
               void **offsets, void **columns, void **values,
               cusparseIndexType_t *offset_type,
               cusparseIndexType_t *index_type, cusparseIndexBase_t *base,
               cudaDataType *type) {
  return decuda::sparse::read_sparse(a, CUSPARSE_FORMAT_CSR, m, n, count,
                                     offsets, columns, values, offset_type,
                                     index_type, base, type);
}

inline cusparseStatus_t
cusparseConstCsrGet(cusparseConstSpMatDescr_t a, int64_t *m, int64_t *n,
                    int64_t *count, const void **offsets, const void **columns,
                    const void **values, cusparseIndexType_t *offset_type,
                    cusparseIndexType_t *index_type, cusparseIndexBase_t *base,
                    cudaDataType *type) {
  return cusparseCsrGet((cusparseSpMatDescr_t)a, m, n, count, (void **)offsets,
                        (void **)columns, (void **)values, offset_type,
                        index_type, base, type);
}

inline cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t a,
                                               void *offsets, void *columns,
                                               void *values) {
  return decuda::sparse::set_arrays(a, CUSPARSE_FORMAT_CSR, offsets, columns,
                                    values);
}

inline cusparseStatus_t
cusparseCreateCsc(cusparseSpMatDescr_t *made, int64_t m, int64_t n,
                  int64_t count, void *offsets, void *rows, void *values,
                  cusparseIndexType_t offset_type,
                  cusparseIndexType_t index_type, cusparseIndexBase_t base,
                  cudaDataType type) {
  return decuda::sparse::create_sparse(made, CUSPARSE_FORMAT_CSC, m, n, count,
                                       offsets, rows, values, offset_type,
                                       index_type, base, type);
}

inline cusparseStatus_t
cusparseCreateConstCsc(cusparseConstSpMatDescr_t *made, int64_t m, int64_t n,
                       int64_t count, const void *offsets, const void *rows,
                       const void *values, cusparseIndexType_t offset_type,
                       cusparseIndexType_t index_type, cusparseIndexBase_t base,
                       cudaDataType type) {
  return cusparseCreateCsc((cusparseSpMatDescr_t *)made, m, n, count,
                           (void *)offsets, (void *)rows, (void *)values,
                           offset_type, index_type, base, type);
}

inline cusparseStatus_t
cusparseCscGet(cusparseSpMatDescr_t a, int64_t *m, int64_t *n, int64_t *count,
               void **offsets, void **rows, void **values,
               cusparseIndexType_t *offset_type,
               cusparseIndexType_t *index_type, cusparseIndexBase_t *base,
               cudaDataType *type) {
  return decuda::sparse::read_sparse(a, CUSPARSE_FORMAT_CSC, m, n, count,
                                     offsets, rows, values, offset_type,
                                     index_type, base, type);
}

inline cusparseStatus_t
cusparseConstCscGet(cusparseConstSpMatDescr_t a, int64_t *m, int64_t *n,
                    int64_t *count, const void **offsets, const void **rows,
                    const void **values, cusparseIndexType_t *offset_type,
                    cusparseIndexType_t *index_type, cusparseIndexBase_t *base,
                    cudaDataType *type) {
  return cusparseCscGet((cusparseSpMatDescr_t)a, m, n, count, (void **)offsets,
                        (void **)rows, (void **)values, offset_type, index_type,
                        base, type);
}

inline cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t a,
                                               void *offsets, void *rows,
                                               void *values) {
  return decuda::sparse::set_arrays(a, CUSPARSE_FORMAT_CSC, rows, offsets,
                                    values);
}

inline cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t *made, int64_t m,
                                          int64_t n, int64_t count, void *rows,
                                          void *columns, void *values,
                                          cusparseIndexType_t index_type,
                                          cusparseIndexBase_t base,
                                          cudaDataType type) {
  return decuda::sparse::create_sparse(made, CUSPARSE_FORMAT_COO, m, n, count,
                                       rows, columns, values, index_type,
                                       index_type, base, type);
}

inline cusparseStatus_t
cusparseCreateConstCoo(cusparseConstSpMatDescr_t *made, int64_t m, int64_t n,
                       int64_t count, const void *rows, const void *columns,
                       const void *values, cusparseIndexType_t index_type,
                       cusparseIndexBase_t base, cudaDataType type) {
  return cusparseCreateCoo((cusparseSpMatDescr_t *)made, m, n, count,
                           (void *)rows, (void *)columns, (void *)values,
                           index_type, base, type);
}

inline cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t a, int64_t *m,
                                       int64_t *n, int64_t *count, void **rows,
                                       void **columns, void **values,
                                       cusparseIndexType_t *index_type,
                                       cusparseIndexBase_t *base,
                                       cudaDataType *type) {
  return decuda::sparse::read_sparse(a, CUSPARSE_FORMAT_COO, m, n, count, rows,
                                     columns, values, index_type, index_type,
                                     base, type);
}

inline cusparseStatus_t
cusparseConstCooGet(cusparseConstSpMatDescr_t a, int64_t *m, int64_t *n,
                    int64_t *count, const void **rows, const void **columns,
                    const void **values, cusparseIndexType_t *index_type,
                    cusparseIndexBase_t *base, cudaDataType *type) {
  return cusparseCooGet((cusparseSpMatDescr_t)a, m, n, count, (void **)rows,
                        (void **)columns, (void **)values, index_type, base,
                        type);
}

inline cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t a,
                                               void *rows, void *columns,
                                               void *values) {
  return decuda::sparse::set_arrays(a, CUSPARSE_FORMAT_COO, rows, columns,
                                    values);
}

inline cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t a,
                                               void **values) {
  if (!a || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = a->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t a,
                                                    const void **values) {
  if (!a || !values)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *values = a->values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t a,
                                               void *values) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->values = values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t a) {
  return decuda::sparse::destroy(a);
}

inline cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t a,
                                                   int batches,
                                                   int64_t offsets_step,
                                                   int64_t entries_step) {
  return decuda::sparse::set_batches(a, CUSPARSE_FORMAT_CSR, batches,
                                     offsets_step, entries_step);
}

inline cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t a,
                                                   int batches, int64_t step) {
  return decuda::sparse::set_batches(a, CUSPARSE_FORMAT_COO, batches, 0, step);
}

inline cusparseStatus_t
cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t a, int *batches) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(batches, a->batches);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t a,
                                               cusparseFormat_t *format) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(format, decuda::sparse::format_of(a));
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t a,
                                                  cusparseIndexBase_t *base) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(base, a->shape.rows.stored.base);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t a,
                                             int64_t *m, int64_t *n,
                                             int64_t *count) {
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  decuda::sparse::tell(m, a->shape.rows.size);
  decuda::sparse::tell(n, a->shape.columns.size);
  decuda::sparse::tell(count, a->shape.count);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t a,
                                                  cusparseSpMatAttribute_t name,
                                                  void *value, size_t size) {
  if (!a || !value || size != sizeof(int) || !decuda::sparse::is_either(name) ||
      !decuda::sparse::is_either(*(int *)value))
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (name == CUSPARSE_SPMAT_FILL_MODE)
    a->fill = *(cusparseFillMode_t *)value;
  else
    a->diagonal = *(cusparseDiagType_t *)value;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t a,
                                                  cusparseSpMatAttribute_t name,
                                                  void *value, size_t size) {
  if (!a || !value || size != sizeof(int) || !decuda::sparse::is_either(name))
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (name == CUSPARSE_SPMAT_FILL_MODE)
    *(cusparseFillMode_t *)value = a->fill;
  else
    *(cusparseDiagType_t *)value = a->diagonal;
  return CUSPARSE_STATUS_SUCCESS;
}

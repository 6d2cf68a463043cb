// The conversions among formats, and sorting.
#pragma once

#include "../routines/conversions.cuh"

inline cusparseStatus_t cusparseSparseToDense_bufferSize(
    cusparseHandle_t handle, cusparseConstSpMatDescr_t a,
    cusparseDnMatDescr_t dense, cusparseSparseToDenseAlg_t, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_alike(handle, a, dense), bytes);
}

template <int = 0>
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle,
                                       cusparseConstSpMatDescr_t a,
                                       cusparseDnMatDescr_t dense,
                                       cusparseSparseToDenseAlg_t, void *) {
  return decuda::sparse::to_dense(handle, a, dense);
}

inline cusparseStatus_t cusparseDenseToSparse_bufferSize(
    cusparseHandle_t handle, cusparseConstDnMatDescr_t dense,
    cusparseSpMatDescr_t a, cusparseDenseToSparseAlg_t, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_alike(handle, a, dense), bytes);
}

template <int = 0>
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle,
                                                cusparseConstDnMatDescr_t dense,
                                                cusparseSpMatDescr_t a,
                                                cusparseDenseToSparseAlg_t,
                                                void *) {
  return decuda::sparse::from_dense(handle, dense, a, false);
}

template <int = 0>
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle,
                                               cusparseConstDnMatDescr_t dense,
                                               cusparseSpMatDescr_t a,
                                               cusparseDenseToSparseAlg_t,
                                               void *) {
  return decuda::sparse::from_dense(handle, dense, a, true);
}

template <int = 0>
cusparseStatus_t cusparseSnnz(cusparseHandle_t handle,
                              cusparseDirection_t direction, int m, int n,
                              const cusparseMatDescr_t, const float *a,
                              int leading, int *sizes, int *total) {
  return decuda::sparse::count_nonzeros(
      handle, direction, m, n,
      decuda::algebra::by_columns(a, leading, CUDA_R_32F), sizes, total);
}

template <int = 0>
cusparseStatus_t cusparseDnnz(cusparseHandle_t handle,
                              cusparseDirection_t direction, int m, int n,
                              const cusparseMatDescr_t, const double *a,
                              int leading, int *sizes, int *total) {
  return decuda::sparse::count_nonzeros(
      handle, direction, m, n,
      decuda::algebra::by_columns(a, leading, CUDA_R_64F), sizes, total);
}

template <int = 0>
cusparseStatus_t cusparseCnnz(cusparseHandle_t handle,
                              cusparseDirection_t direction, int m, int n,
                              const cusparseMatDescr_t, const cuComplex *a,
                              int leading, int *sizes, int *total) {
  return decuda::sparse::count_nonzeros(
      handle, direction, m, n,
      decuda::algebra::by_columns(a, leading, CUDA_C_32F), sizes, total);
}

template <int = 0>
cusparseStatus_t
cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m,
             int n, const cusparseMatDescr_t, const cuDoubleComplex *a,
             int leading, int *sizes, int *total) {
  return decuda::sparse::count_nonzeros(
      handle, direction, m, n,
      decuda::algebra::by_columns(a, leading, CUDA_C_64F), sizes, total);
}

template <int = 0>
cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int *rows,
                                  int count, int m, int *offsets,
                                  cusparseIndexBase_t base) {
  using namespace decuda::sparse;
  return compress_rows(handle, narrow(rows, base), count, m,
                       narrow(offsets, base));
}

template <int = 0>
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int *offsets,
                                  int count, int m, int *rows,
                                  cusparseIndexBase_t base) {
  using namespace decuda::sparse;
  return list_rows(handle, compressed(narrow(offsets, base), m), count,
                   narrow(rows, base));
}

inline cusparseStatus_t cusparseCsr2cscEx2_bufferSize(
    cusparseHandle_t handle, int m, int n, int count, const void *, const int *,
    const int *, void *, int *, int *, cudaDataType, cusparseAction_t,
    cusparseIndexBase_t, cusparseCsr2CscAlg_t, size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_sizes(handle, m, n, count), bytes);
}

template <int = 0>
cusparseStatus_t
cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int count,
                   const void *values, const int *offsets, const int *columns,
                   void *new_values, int *new_offsets, int *rows,
                   cudaDataType type, cusparseAction_t action,
                   cusparseIndexBase_t base, cusparseCsr2CscAlg_t, void *) {
  using namespace decuda::sparse;
  if (check_sizes(handle, m, n, count) || !is_either(action) ||
      !is_either(base))
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (raw(values, type).size == 0)
    return refuse("this type in a conversion");
  const pattern a = {compressed(narrow(offsets, base), m),
                     listed(narrow(columns, base), n), count};
  return transpose(
      handle, a, raw(values, type), narrow(new_offsets, base),
      narrow(rows, base),
      raw(action == CUSPARSE_ACTION_NUMERIC ? new_values : nullptr, type));
}

template <int = 0>
cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle,
                                                   int count,
                                                   int *permutation) {
  using namespace decuda::sparse;
  return list_rows(handle, listed(indices(), count), count,
                   narrow(permutation));
}

inline cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle,
                                                       int m, int n, int count,
                                                       const int *, const int *,
                                                       size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_sizes(handle, m, n, count), bytes);
}

inline cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle,
                                                       int m, int n, int count,
                                                       const int *, const int *,
                                                       size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_sizes(handle, m, n, count), bytes);
}

inline cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle,
                                                       int m, int n, int count,
                                                       const int *, const int *,
                                                       size_t *bytes) {
  return decuda::sparse::ask_for_buffer(
      decuda::sparse::check_sizes(handle, m, n, count), bytes);
}

template <int = 0>
cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n,
                                       int count, int *rows, int *columns,
                                       int *permutation, void *) {
  using namespace decuda::sparse;
  return sort_entries(handle, listed(narrow(rows), m), n, count, columns,
                      permutation);
}

template <int = 0>
cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n,
                                          int count, int *rows, int *columns,
                                          int *permutation, void *) {
  using namespace decuda::sparse;
  return sort_entries(handle, listed(narrow(columns), n), m, count, rows,
                      permutation);
}

template <int = 0>
cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n,
                                  int count, const cusparseMatDescr_t a,
                                  const int *offsets, int *columns,
                                  int *permutation, void *) {
  using namespace decuda::sparse;
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  return sort_entries(handle, compressed(narrow(offsets, a->base), m), n, count,
                      columns, permutation);
}

template <int = 0>
cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int m, int n,
                                  int count, const cusparseMatDescr_t a,
                                  const int *offsets, int *rows,
                                  int *permutation, void *) {
  using namespace decuda::sparse;
  if (!a)
    return CUSPARSE_STATUS_INVALID_VALUE;
  return sort_entries(handle, compressed(narrow(offsets, a->base), n), m, count,
                      rows, permutation);
}

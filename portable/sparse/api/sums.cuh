// The steps of a sum of two sparse matrices.
#pragma once

#include "../routines/sums.cuh"

template <int = 0>
cusparseStatus_t cusparseXcsrgeam2Nnz(
    cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t a, int,
    const int *a_offsets, const int *a_columns, const cusparseMatDescr_t b, int,
    const int *b_offsets, const int *b_columns, const cusparseMatDescr_t c,
    int *c_offsets, int *total, void *) {
  using namespace decuda::sparse;
  return count_sum(handle, m, n, described(a, a_offsets, a_columns),
                   described(b, b_offsets, b_columns),
                   described(c, c_offsets, nullptr), total);
}

#define DECUDA_SPARSE_SUM(name, T)                                             \
  template <int = 0>                                                           \
  cusparseStatus_t name##_bufferSizeExt(                                       \
      cusparseHandle_t handle, int m, int n, const T *,                        \
      const cusparseMatDescr_t a, int, const T *, const int *a_offsets,        \
      const int *a_columns, const T *, const cusparseMatDescr_t b, int,        \
      const T *, const int *b_offsets, const int *b_columns,                   \
      const cusparseMatDescr_t c, const T *, const int *c_offsets,             \
      const int *c_columns, size_t *bytes) {                                   \
    using namespace decuda::sparse;                                            \
    return ask_for_buffer(check_sum(handle, m, n,                              \
                                    described(a, a_offsets, a_columns),        \
                                    described(b, b_offsets, b_columns),        \
                                    described(c, c_offsets, c_columns)),       \
                          bytes);                                              \
  }                                                                            \
  template <int = 0>                                                           \
  cusparseStatus_t name(cusparseHandle_t handle, int m, int n, const T *alpha, \
                        const cusparseMatDescr_t a, int, const T *a_values,    \
                        const int *a_offsets, const int *a_columns,            \
                        const T *beta, const cusparseMatDescr_t b, int,        \
                        const T *b_values, const int *b_offsets,               \
                        const int *b_columns, const cusparseMatDescr_t c,      \
                        T *c_values, int *c_offsets, int *c_columns, void *) { \
    using namespace decuda::sparse;                                            \
    return add_csr<kind_of<T>>(                                                \
        handle, m, n, alpha, described(a, a_offsets, a_columns), a_values,     \
        beta, described(b, b_offsets, b_columns), b_values,                    \
        described(c, c_offsets, c_columns), c_values);                         \
  }

DECUDA_SPARSE_SUM(cusparseScsrgeam2, float)
DECUDA_SPARSE_SUM(cusparseDcsrgeam2, double)
DECUDA_SPARSE_SUM(cusparseCcsrgeam2, cuComplex)
DECUDA_SPARSE_SUM(cusparseZcsrgeam2, cuDoubleComplex)

// The solvers of tridiagonal systems.
#pragma once

#include "../routines/tridiagonal.cuh"

#define DECUDA_GTSV(name, T)                                                   \
  template <int = 0>                                                           \
  cusparseStatus_t name##_bufferSizeExt(cusparseHandle_t handle, int m, int n, \
                                        const T *, const T *, const T *,       \
                                        const T *, int, size_t *bytes) {       \
    return decuda::sparse::ask_for_buffer(                                     \
        decuda::sparse::check(handle && m >= 0 && n >= 0), bytes);             \
  }                                                                            \
  template <int = 0>                                                           \
  cusparseStatus_t name(cusparseHandle_t handle, int m, int n, const T *below, \
                        const T *middle, const T *above, T *b, int ldb,        \
                        void *) {                                              \
    return decuda::sparse::gtsv<decuda::algebra::kind_of<T>>(                  \
        handle, m, n, below, middle, above, 0, b, ldb);                        \
  }

DECUDA_GTSV(cusparseSgtsv2, float)
DECUDA_GTSV(cusparseDgtsv2, double)
DECUDA_GTSV(cusparseCgtsv2, cuComplex)
DECUDA_GTSV(cusparseZgtsv2, cuDoubleComplex)
DECUDA_GTSV(cusparseSgtsv2_nopivot, float)
DECUDA_GTSV(cusparseDgtsv2_nopivot, double)
DECUDA_GTSV(cusparseCgtsv2_nopivot, cuComplex)
DECUDA_GTSV(cusparseZgtsv2_nopivot, cuDoubleComplex)

#define DECUDA_GTSV_BATCH(name, T)                                             \
  template <int = 0>                                                           \
  cusparseStatus_t name##_bufferSizeExt(                                       \
      cusparseHandle_t handle, int m, const T *, const T *, const T *,         \
      const T *, int batches, int, size_t *bytes) {                            \
    return decuda::sparse::ask_for_buffer(                                     \
        decuda::sparse::check(handle && m >= 0 && batches >= 0), bytes);       \
  }                                                                            \
  template <int = 0>                                                           \
  cusparseStatus_t name(cusparseHandle_t handle, int m, const T *below,        \
                        const T *middle, const T *above, T *x, int batches,    \
                        int step, void *) {                                    \
    return decuda::sparse::gtsv<decuda::algebra::kind_of<T>>(                  \
        handle, m, batches, below, middle, above, step, x, step);              \
  }

DECUDA_GTSV_BATCH(cusparseSgtsv2StridedBatch, float)
DECUDA_GTSV_BATCH(cusparseDgtsv2StridedBatch, double)
DECUDA_GTSV_BATCH(cusparseCgtsv2StridedBatch, cuComplex)
DECUDA_GTSV_BATCH(cusparseZgtsv2StridedBatch, cuDoubleComplex)

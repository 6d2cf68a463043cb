// The steps of incomplete LU and Cholesky factorizations.
#pragma once

#include "../routines/creation.cuh"
#include "../routines/solvers.cuh"

struct csrilu02Info {
  decuda::sparse::factorization state;
};

typedef csrilu02Info *csrilu02Info_t;

inline cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t *made) {
  return decuda::sparse::create_empty(made);
}

inline cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info) {
  return decuda::sparse::destroy(info);
}

inline cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle,
                                                    csrilu02Info_t info,
                                                    int *position) {
  return decuda::sparse::zero_pivot(handle, info ? &info->state : nullptr,
                                    position);
}

struct csric02Info {
  decuda::sparse::factorization state;
};

typedef csric02Info *csric02Info_t;

inline cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t *made) {
  return decuda::sparse::create_empty(made);
}

inline cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t info) {
  return decuda::sparse::destroy(info);
}

inline cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle,
                                                   csric02Info_t info,
                                                   int *position) {
  return decuda::sparse::zero_pivot(handle, info ? &info->state : nullptr,
                                    position);
}

#define DECUDA_FACTORIZATION(name, T, Info, is_cholesky)                       \
  template <int = 0>                                                           \
  cusparseStatus_t name##_bufferSize(                                          \
      cusparseHandle_t handle, int m, int count, const cusparseMatDescr_t a,   \
      T *, const int *offsets, const int *columns, Info info, int *bytes) {    \
    const decuda::sparse::factor_call call = {                                 \
        handle, m, count, decuda::sparse::described(a, offsets, columns),      \
        info ? &info->state : nullptr};                                        \
    return decuda::sparse::ask_for_buffer(call.status(), bytes);               \
  }                                                                            \
  template <int = 0>                                                           \
  cusparseStatus_t name##_analysis(cusparseHandle_t handle, int m, int count,  \
                                   const cusparseMatDescr_t a, const T *,      \
                                   const int *offsets, const int *columns,     \
                                   Info info, cusparseSolvePolicy_t, void *) { \
    const decuda::sparse::factor_call call = {                                 \
        handle, m, count, decuda::sparse::described(a, offsets, columns),      \
        info ? &info->state : nullptr};                                        \
    return decuda::sparse::analyze_factors(call);                              \
  }                                                                            \
  template <int = 0>                                                           \
  cusparseStatus_t name(cusparseHandle_t handle, int m, int count,             \
                        const cusparseMatDescr_t a, T *values,                 \
                        const int *offsets, const int *columns, Info info,     \
                        cusparseSolvePolicy_t, void *) {                       \
    const decuda::sparse::factor_call call = {                                 \
        handle, m, count, decuda::sparse::described(a, offsets, columns),      \
        info ? &info->state : nullptr};                                        \
    return decuda::sparse::factorize<decuda::algebra::kind_of<T>::value,       \
                                     is_cholesky>(call, values);               \
  }

DECUDA_FACTORIZATION(cusparseScsrilu02, float, csrilu02Info_t, false)
DECUDA_FACTORIZATION(cusparseDcsrilu02, double, csrilu02Info_t, false)
DECUDA_FACTORIZATION(cusparseCcsrilu02, cuComplex, csrilu02Info_t, false)
DECUDA_FACTORIZATION(cusparseZcsrilu02, cuDoubleComplex, csrilu02Info_t, false)
DECUDA_FACTORIZATION(cusparseScsric02, float, csric02Info_t, true)
DECUDA_FACTORIZATION(cusparseDcsric02, double, csric02Info_t, true)
DECUDA_FACTORIZATION(cusparseCcsric02, cuComplex, csric02Info_t, true)
DECUDA_FACTORIZATION(cusparseZcsric02, cuDoubleComplex, csric02Info_t, true)

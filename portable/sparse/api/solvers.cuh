// The steps of triangular solves.
#pragma once

#include "../routines/creation.cuh"
#include "../routines/solvers.cuh"

struct cusparseSpSVDescr {
  decuda::sparse::schedule steps;
};

typedef cusparseSpSVDescr *cusparseSpSVDescr_t;

inline cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *made) {
  return decuda::sparse::create_empty(made);
}

inline cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t state) {
  return decuda::sparse::destroy(state);
}

inline cusparseStatus_t
cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t op,
                        const void *, cusparseConstSpMatDescr_t a,
                        cusparseConstDnVecDescr_t, cusparseDnVecDescr_t,
                        cudaDataType type, cusparseSpSVAlg_t,
                        cusparseSpSVDescr_t state, size_t *bytes) {
  using namespace decuda::sparse;
  if (!state)
    return CUSPARSE_STATUS_INVALID_VALUE;
  const solve_call call = {handle, op, a, type, &state->steps};
  return ask_for_buffer(call.status(), bytes);
}

template <int = 0>
cusparseStatus_t
cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t op,
                      const void *, cusparseConstSpMatDescr_t a,
                      cusparseConstDnVecDescr_t, cusparseDnVecDescr_t,
                      cudaDataType type, cusparseSpSVAlg_t,
                      cusparseSpSVDescr_t state, void *) {
  using namespace decuda::sparse;
  if (!state)
    return CUSPARSE_STATUS_INVALID_VALUE;
  const solve_call call = {handle, op, a, type, &state->steps};
  return analyze_solve(call);
}

template <int = 0>
cusparseStatus_t
cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t op,
                   const void *alpha, cusparseConstSpMatDescr_t a,
                   cusparseConstDnVecDescr_t b, cusparseDnVecDescr_t x,
                   cudaDataType type, cusparseSpSVAlg_t,
                   cusparseSpSVDescr_t state) {
  using namespace decuda::sparse;
  if (!state || !b || !x)
    return CUSPARSE_STATUS_INVALID_VALUE;
  const solve_call call = {handle, op, a, type, &state->steps};
  return run_solve(call, alpha, plain(b), plain(x));
}

struct cusparseSpSMDescr {
  decuda::sparse::schedule steps;
};

typedef cusparseSpSMDescr *cusparseSpSMDescr_t;

inline cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t *made) {
  return decuda::sparse::create_empty(made);
}

inline cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t state) {
  return decuda::sparse::destroy(state);
}

inline cusparseStatus_t cusparseSpSM_bufferSize(
    cusparseHandle_t handle, cusparseOperation_t op, cusparseOperation_t,
    const void *, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t,
    cusparseDnMatDescr_t, cudaDataType type, cusparseSpSMAlg_t,
    cusparseSpSMDescr_t state, size_t *bytes) {
  using namespace decuda::sparse;
  if (!state)
    return CUSPARSE_STATUS_INVALID_VALUE;
  const solve_call call = {handle, op, a, type, &state->steps};
  return ask_for_buffer(call.status(), bytes);
}

template <int = 0>
cusparseStatus_t
cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t op,
                      cusparseOperation_t, const void *,
                      cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t,
                      cusparseDnMatDescr_t, cudaDataType type,
                      cusparseSpSMAlg_t, cusparseSpSMDescr_t state, void *) {
  using namespace decuda::sparse;
  if (!state)
    return CUSPARSE_STATUS_INVALID_VALUE;
  const solve_call call = {handle, op, a, type, &state->steps};
  return analyze_solve(call);
}

template <int = 0>
cusparseStatus_t
cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t op,
                   cusparseOperation_t op_b, const void *alpha,
                   cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b,
                   cusparseDnMatDescr_t x, cudaDataType type, cusparseSpSMAlg_t,
                   cusparseSpSMDescr_t state) {
  using namespace decuda::sparse;
  if (!state || !b || !x || !is_operation(op_b))
    return CUSPARSE_STATUS_INVALID_VALUE;
  const solve_call call = {handle, op, a, type, &state->steps};
  return run_solve(call, alpha, apply(op_b, b), plain(x));
}

// The routines that solve triangular systems, and factorize incompletely.
#pragma once

#include "../kernels/triangular.cuh"
#include "descriptors.cuh"

namespace decuda {
namespace sparse {

struct factorization {
  schedule steps;
  // In device memory: the first row with a zero pivot, or else the row count.
  void *first_zero;
  int base;

  factorization() : first_zero(nullptr), base(0) {}
  ~factorization() {
    if (first_zero)
      cudaFree(first_zero);
  }
};

// What each step of a solve is given.
struct solve_call {
  cusparseHandle_t handle;
  int op;
  cusparseConstSpMatDescr_t a;
  int type;
  schedule *steps;

  bool is_lower() const {
    return (a->fill == CUSPARSE_FILL_MODE_LOWER) ==
           (op == CUSPARSE_OPERATION_NON_TRANSPOSE);
  }

  cusparseStatus_t status() const {
    if (!handle || !a || !steps || !is_operation(op) ||
        a->shape.rows.size != a->shape.columns.size)
      return CUSPARSE_STATUS_INVALID_VALUE;
    if (!is_full_precision(type) || a->type != type || a->batches != 1)
      return refuse("these types, or batches, in a triangular solve");
    return CUSPARSE_STATUS_SUCCESS;
  }
};

template <int = 0> cusparseStatus_t analyze_solve(solve_call call) {
  if (const cusparseStatus_t wrong = call.status())
    return wrong;
  if (!has_arrays(call.a))
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&call.handle->shared);
  const pattern shape = apply(call.op, call.a).shape;
  plan(work, shape.rows.size, shape.count, rows_of(work, shape),
       call.is_lower(), call.steps);
  return status_of(work);
}

template <class Kind>
cusparseStatus_t solve_as(solve_call call, const void *alpha, dense_operand b,
                          dense_operand x) {
  job work(&call.handle->shared);
  const sparse_operand a = apply(call.op, call.a);
  solve(work, call.steps, x.columns, rows_of(work, a.shape), a.values,
        call.is_lower(), call.a->diagonal == CUSPARSE_DIAG_TYPE_UNIT,
        work.scalar_at<Kind>(alpha), b.view, x.view);
  return status_of(work);
}

template <int = 0>
cusparseStatus_t run_solve(solve_call call, const void *alpha, dense_operand b,
                           dense_operand x) {
  if (const cusparseStatus_t wrong = call.status())
    return wrong;
  const int64_t m = call.a->shape.rows.size;
  if (!alpha || !call.steps->order || call.steps->size != m || b.rows != m ||
      x.rows != m || b.columns != x.columns)
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (b.view.type != call.type || x.view.type != call.type || x.batches != 1)
    return refuse("these types, or batches, in a triangular solve");
  if (b.view.data == x.view.data && b.view.row_step != x.view.row_step)
    return refuse("a triangular solve that transposes in place");
  return DECUDA_FOR_TYPE(call.type, solve_as, call, alpha, b, x);
}

// What each step of a factorization is given.
struct factor_call {
  cusparseHandle_t handle;
  int m, count;
  described_csr a;
  factorization *state;

  cusparseStatus_t status() const {
    if (!handle || !state || m < 0 || count < 0)
      return CUSPARSE_STATUS_INVALID_VALUE;
    return check_general(a.description);
  }
};

template <int = 0> void forget_pivots(job &work, factor_call call) {
  int *first_zero = (int *)call.state->first_zero;
  const int m = call.m;
  work.for_each(1, [=] __device__(int64_t) { *first_zero = m; });
  find_missing_pivot(work, m, call.a.rows(), first_zero);
}

template <int = 0> cusparseStatus_t analyze_factors(factor_call call) {
  if (const cusparseStatus_t wrong = call.status())
    return wrong;
  job work(&call.handle->shared);
  call.state->base = call.a.description->base;
  work.reallocate(&call.state->first_zero, sizeof(int));
  forget_pivots(work, call);
  plan(work, call.m, call.count, call.a.rows(), true, &call.state->steps);
  return status_of(work);
}

template <class T, bool IsCholesky>
cusparseStatus_t factorize(factor_call call, void *values) {
  if (const cusparseStatus_t wrong = call.status())
    return wrong;
  const schedule *steps = &call.state->steps;
  if (!steps->order || steps->size != call.m)
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&call.handle->shared);
  forget_pivots(work, call);
  int *first_zero = (int *)call.state->first_zero;
  if (IsCholesky)
    factor_incomplete_cholesky(work, steps, call.a.rows(), (T *)values,
                               first_zero);
  else
    factor_incomplete_lu(work, steps, call.a.rows(), (T *)values, first_zero);
  return status_of(work);
}

inline cusparseStatus_t zero_pivot(cusparseHandle_t handle,
                                   const factorization *state, int *position) {
  if (!handle || !state || !state->first_zero || !position)
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  int row = 0;
  work.copy(&row, state->first_zero, sizeof row, cudaMemcpyDeviceToHost);
  row = row < state->steps.size ? row + state->base : -1;
  if (work.has_device_scalars)
    work.copy(position, &row, sizeof row, cudaMemcpyHostToDevice);
  else
    *position = row;
  return work.result == done && row >= 0 ? CUSPARSE_STATUS_ZERO_PIVOT
                                         : status_of(work);
}

} // namespace sparse
} // namespace decuda

// The routines for a matrix and vectors. A vector's leading dimension is its
// step.
#pragma once

#include "../kernels/matrices.cuh"
#include "../kernels/triangular.cuh"
#include "../kernels/vectors.cuh"
#include "arguments.cuh"

namespace decuda {
namespace blas {

template <class Kind>
cublasStatus_t gemv(cublasHandle_t handle, int op, int64_t m, int64_t n,
                    const void *alpha, operand a, operand x, const void *beta,
                    operand y, int64_t batches) {
  if (const cublasStatus_t wrong =
          check(handle, is_operation(op) && m >= 0 && n >= 0 && batches >= 0 &&
                            spans(a.leading, m) && x.leading != 0 &&
                            y.leading != 0 && alpha && beta))
    return wrong;
  if (m == 0 || n == 0)
    return CUBLAS_STATUS_SUCCESS;
  job work(&handle->shared);
  const int64_t rows = op == CUBLAS_OP_N ? m : n, columns = m + n - rows;
  const blend<Kind> store = blend_into(
      y.vector(rows), work.scalar_at<Kind>(alpha), work.scalar_at<Kind>(beta));
  const int64_t terms = store.alpha.is_known_zero() ? 0 : columns;
  const product p = {
      rows, 1, terms, batches, apply(op, a.view()), x.vector(columns)};
  multiply_directly<Kind>(work, p, store);
  return status_of(work);
}

template <class Kind>
cublasStatus_t structured_mv(cublasHandle_t handle, bool is_valid, int64_t rows,
                             int64_t columns, const void *alpha, structured a,
                             operand x, const void *beta, operand y) {
  if (const cublasStatus_t wrong =
          check(handle,
                is_valid && x.leading != 0 && y.leading != 0 && alpha && beta))
    return wrong;
  job work(&handle->shared);
  if (columns > 0)
    multiply_vector(work, rows, columns, a, x.vector(columns),
                    blend_into(y.vector(rows), work.scalar_at<Kind>(alpha),
                               work.scalar_at<Kind>(beta)));
  return status_of(work);
}

template <class Kind>
cublasStatus_t gbmv(cublasHandle_t handle, int op, int64_t m, int64_t n,
                    int64_t below, int64_t above, const void *alpha, operand a,
                    operand x, const void *beta, operand y) {
  const bool is_valid = is_operation(op) && m >= 0 && n >= 0 && below >= 0 &&
                        above >= 0 && a.leading > below + above;
  const int64_t rows = op == CUBLAS_OP_N ? m : n;
  return structured_mv<Kind>(handle, is_valid, rows, m + n - rows, alpha,
                             apply(op, banded(a.data, a.leading, below, above)),
                             x, beta, y);
}

template <class Kind>
cublasStatus_t symv(cublasHandle_t handle, const void *alpha, stored_half a,
                    operand x, const void *beta, operand y) {
  return structured_mv<Kind>(handle, a.is_valid, a.size, a.size, alpha, a.view,
                             x, beta, y);
}

template <class Kind>
cublasStatus_t trmv(cublasHandle_t handle, stored_half a, operand x) {
  if (const cublasStatus_t wrong = check(handle, a.is_valid && x.leading != 0))
    return wrong;
  job work(&handle->shared);
  const int64_t n = a.size;
  const matrix old = vector_of(work.temporary<typename Kind::value>(n), n, 1);
  algebra::copy<Kind>(work, n, x.vector(n), old);
  multiply_vector(
      work, n, n, a.view, old,
      blend_into(x.vector(n), constant<Kind>(1), constant<Kind>(0)));
  return status_of(work);
}

template <class Kind>
cublasStatus_t trsv(cublasHandle_t handle, stored_half a, operand x) {
  if (const cublasStatus_t wrong = check(handle, a.is_valid && x.leading != 0))
    return wrong;
  job work(&handle->shared);
  solve_triangular<Kind>(work, a.size, 1, 1, a.view, x.vector(a.size));
  return status_of(work);
}

// For banded and packed triangles, which have no dense blocks.
template <class Kind>
cublasStatus_t tbsv(cublasHandle_t handle, stored_half a, operand x) {
  if (const cublasStatus_t wrong = check(handle, a.is_valid && x.leading != 0))
    return wrong;
  job work(&handle->shared);
  substitute<Kind>(work, a.size, 1, 1, a.view, x.vector(a.size));
  return status_of(work);
}

template <class Kind>
cublasStatus_t ger(cublasHandle_t handle, int64_t m, int64_t n,
                   const void *alpha, operand x, operand y, bool is_conjugated,
                   operand a) {
  if (const cublasStatus_t wrong =
          check(handle, m >= 0 && n >= 0 && x.leading != 0 && y.leading != 0 &&
                            spans(a.leading, m) && alpha))
    return wrong;
  job work(&handle->shared);
  add_outer_product(work, m, n, work.scalar_at<Kind>(alpha), x.vector(m),
                    y.vector(n).conjugated(is_conjugated), false,
                    within(a.view(), m, n));
  return status_of(work);
}

// An update of rank 1, for which y is x, or of rank 2.
template <class Kind>
cublasStatus_t syr(cublasHandle_t handle, int rank, const void *alpha,
                   operand x, operand y, stored_half a) {
  if (const cublasStatus_t wrong = check(handle, a.is_valid && x.leading != 0 &&
                                                     y.leading != 0 && alpha))
    return wrong;
  job work(&handle->shared);
  const int64_t n = a.size;
  const bool is_hermitian = a.view.mirror == hermitian;
  add_outer_product(
      work, n, n,
      work.scalar_at<Kind>(alpha, CUDA_R_32F, is_hermitian && rank == 1),
      x.vector(n), y.vector(n).conjugated(is_hermitian), rank == 2, a.view);
  return status_of(work);
}

template <class Kind>
cublasStatus_t repack(cublasHandle_t handle, stored_half from, stored_half to) {
  if (const cublasStatus_t wrong = check(handle, from.is_valid && to.is_valid))
    return wrong;
  job work(&handle->shared);
  copy_triangle<Kind>(work, from.size, from.view, to.view);
  return status_of(work);
}

} // namespace blas
} // namespace decuda

// The routines that factorize batches of small matrices, and use the factors.
#pragma once

#include "../kernels/factorize.cuh"
#include "arguments.cuh"

namespace decuda {
namespace blas {

// Stores the negated position of the first wrong argument, if there is one.
inline cublasStatus_t blame(cublasHandle_t handle, int *info, int position) {
  if (handle && info)
    *info = -position;
  return check(handle, info && position == 0);
}

template <class Kind>
cublasStatus_t getrf(cublasHandle_t handle, int n, operand a, int *pivots,
                     int *infos, int batches) {
  if (const cublasStatus_t wrong =
          check(handle, n >= 0 && batches >= 0 && spans(a.leading, n)))
    return wrong;
  job work(&handle->shared);
  const matrix all = a.view();
  work.for_each(batches, [=] __device__(int64_t batch) {
    factor_lu<Kind>(all.member(batch), n, pivots ? pivots + batch * n : pivots);
    if (infos)
      infos[batch] = first_zero_pivot<Kind>(all.member(batch), n);
  });
  return status_of(work);
}

template <class Kind>
cublasStatus_t getrs(cublasHandle_t handle, int op, int n, int columns,
                     operand a, const int *pivots, operand b, int *info,
                     int batches) {
  if (const cublasStatus_t wrong = blame(handle, info,
                                         !is_operation(op)      ? 1
                                         : n < 0                ? 2
                                         : columns < 0          ? 3
                                         : !spans(a.leading, n) ? 5
                                         : !spans(b.leading, n) ? 8
                                         : batches < 0          ? 10
                                                                : 0))
    return wrong;
  job work(&handle->shared);
  const matrix factors = a.view().conjugated(op == CUBLAS_OP_C), x = b.view();
  const bool is_transposed = op != CUBLAS_OP_N;
  work.for_each((int64_t)columns * batches, [=] __device__(int64_t thread) {
    const int64_t batch = thread / columns;
    solve_lu<Kind>(factors.member(batch), n,
                   pivots ? pivots + batch * n : pivots, is_transposed,
                   x.member(batch).from(0, thread % columns));
  });
  return status_of(work);
}

template <class Kind>
void invert(job &work, int n, matrix factors, const int *pivots,
            matrix inverses, int *infos, int batches) {
  work.for_each((int64_t)n * batches, [=] __device__(int64_t thread) {
    const int64_t batch = thread / n, j = thread % n;
    const matrix x = inverses.member(batch).from(0, j);
    for (int i = 0; i < n; ++i)
      x.put<Kind>(i, 0, number<typename Kind::value>(i == j ? 1 : 0));
    solve_lu<Kind>(factors.member(batch), n,
                   pivots ? pivots + batch * n : pivots, false, x);
    if (j == 0 && infos)
      infos[batch] = first_zero_pivot<Kind>(factors.member(batch), n);
  });
}

template <class Kind>
cublasStatus_t getri(cublasHandle_t handle, int n, operand a, const int *pivots,
                     operand c, int *infos, int batches) {
  if (const cublasStatus_t wrong =
          check(handle, n >= 0 && batches >= 0 && spans(a.leading, n) &&
                            spans(c.leading, n)))
    return wrong;
  job work(&handle->shared);
  invert<Kind>(work, n, a.view(), pivots, c.view(), infos, batches);
  return status_of(work);
}

template <class Kind>
cublasStatus_t matinv(cublasHandle_t handle, int n, operand a, operand c,
                      int *infos, int batches) {
  if (const cublasStatus_t wrong =
          check(handle, n >= 0 && n <= 32 && batches >= 0 &&
                            spans(a.leading, n) && spans(c.leading, n)))
    return wrong;
  job work(&handle->shared);
  const int64_t rows = (int64_t)n * batches;
  const matrix given = a.view();
  const matrix factors =
      by_columns(work.temporary<typename Kind::value>(rows * n), n)
          .batched(n * n);
  int *pivots = work.temporary<int>(rows);
  work.for_each(batches, [=] __device__(int64_t batch) {
    const matrix from = given.member(batch), to = factors.member(batch);
    for (int j = 0; j < n; ++j)
      for (int i = 0; i < n; ++i)
        to.put<Kind>(i, j, from.at<Kind>(i, j));
    factor_lu<Kind>(to, n, pivots + batch * n);
  });
  invert<Kind>(work, n, factors, pivots, c.view(), infos, batches);
  return status_of(work);
}

template <class Kind>
cublasStatus_t geqrf(cublasHandle_t handle, int m, int n, operand a,
                     operand taus, int *info, int batches) {
  if (const cublasStatus_t wrong = blame(handle, info,
                                         m < 0                  ? 1
                                         : n < 0                ? 2
                                         : !spans(a.leading, m) ? 4
                                         : batches < 0          ? 7
                                                                : 0))
    return wrong;
  job work(&handle->shared);
  const matrix all = a.view(), scales = taus.view();
  work.for_each(batches, [=] __device__(int64_t batch) {
    const matrix one = all.member(batch), tau = scales.member(batch);
    for (int l = 0; l < m && l < n; ++l)
      tau.put<Kind>(l, 0,
                    clear_first_column<Kind>(one.from(l, l), m - l, n - l));
  });
  return status_of(work);
}

template <class Kind>
cublasStatus_t gels(cublasHandle_t handle, int op, int m, int n, int columns,
                    operand a, operand c, int *info, int *infos, int batches) {
  if (const cublasStatus_t wrong = blame(handle, info,
                                         !is_operation(op)      ? 1
                                         : m < 0                ? 2
                                         : n < 0                ? 3
                                         : columns < 0          ? 4
                                         : !spans(a.leading, m) ? 6
                                         : !spans(c.leading, m) ? 8
                                         : batches < 0          ? 11
                                                                : 0))
    return wrong;
  if (op != CUBLAS_OP_N || m < n)
    return refuse("transposed or underdetermined least squares");
  job work(&handle->shared);
  const matrix systems = a.view(), sides = c.view();
  work.for_each(batches, [=] __device__(int64_t batch) {
    const int zero_pivot = solve_least_squares<Kind>(
        systems.member(batch), m, n, sides.member(batch), columns);
    if (infos)
      infos[batch] = zero_pivot;
  });
  return status_of(work);
}

} // namespace blas
} // namespace decuda

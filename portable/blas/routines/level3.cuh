// The routines for several matrices.
#pragma once

#include "../kernels/matrices.cuh"
#include "../kernels/triangular.cuh"
#include "arguments.cuh"

namespace decuda {
namespace blas {

// With a factor of zero, the matrices need not exist.
template <class Kind> void update(job &work, product p, blend<Kind> store) {
  if (store.alpha.is_known_zero())
    p.k = 0;
  multiply<Kind>(work, p, store);
}

template <class Kind>
cublasStatus_t gemm(cublasHandle_t handle, int op_a, int op_b, int64_t m,
                    int64_t n, int64_t k, const void *alpha, operand a,
                    operand b, const void *beta, operand c, int64_t batches,
                    int scale_type = CUDA_R_32F) {
  if (const cublasStatus_t wrong =
          check(handle,
                spans(a.leading, op_a, m, k) && spans(b.leading, op_b, k, n) &&
                    spans(c.leading, m) && batches >= 0 && alpha && beta))
    return wrong;
  job work(&handle->shared);
  const product p = {
      m, n, k, batches, apply(op_a, a.view()), apply(op_b, b.view())};
  update(work, p,
         blend_into(c.view(), work.scalar_at<Kind>(alpha, scale_type),
                    work.scalar_at<Kind>(beta, scale_type)));
  return status_of(work);
}

inline product from_side(int side, int64_t m, int64_t n, matrix square,
                         matrix b) {
  const product left = {m, n, m, 1, square, b}, right = {m, n, n, 1, b, square};
  return side == CUBLAS_SIDE_LEFT ? left : right;
}

template <class Kind>
cublasStatus_t symm(cublasHandle_t handle, int side, int64_t m, int64_t n,
                    const void *alpha, stored_half a, operand b,
                    const void *beta, operand c) {
  if (const cublasStatus_t wrong =
          check(handle, is_either(side) && a.is_valid && m >= 0 && n >= 0 &&
                            spans(b.leading, m) && spans(c.leading, m) &&
                            alpha && beta))
    return wrong;
  job work(&handle->shared);
  const blend<Kind> store = blend_into(c.view(), work.scalar_at<Kind>(alpha),
                                       work.scalar_at<Kind>(beta));
  const int64_t size = store.alpha.is_known_zero() ? 0 : a.size;
  const matrix square = expand<Kind>(work, size, size, a.view);
  update(work, from_side(side, m, n, square, b.view()), store);
  return status_of(work);
}

template <class Kind>
cublasStatus_t trmm(cublasHandle_t handle, int side, int64_t m, int64_t n,
                    const void *alpha, stored_half a, operand b, operand c) {
  if (const cublasStatus_t wrong = check(
          handle, is_either(side) && a.is_valid && m >= 0 && n >= 0 &&
                      spans(b.leading, m) && spans(c.leading, m) && alpha))
    return wrong;
  job work(&handle->shared);
  const blend<Kind> store =
      blend_into(c.view(), work.scalar_at<Kind>(alpha), constant<Kind>(0));
  const int64_t size = store.alpha.is_known_zero() ? 0 : a.size;
  const matrix square = expand<Kind>(work, size, size, a.view);
  matrix other = b.view();
  if (b.data == c.data)
    other = expand<Kind>(work, m, n, within(other, m, n));
  update(work, from_side(side, m, n, square, other), store);
  return status_of(work);
}

template <class Kind>
cublasStatus_t trsm(cublasHandle_t handle, int side, int64_t m, int64_t n,
                    const void *alpha, stored_half a, operand b,
                    int64_t batches) {
  if (const cublasStatus_t wrong =
          check(handle, is_either(side) && a.is_valid && m >= 0 && n >= 0 &&
                            spans(b.leading, m) && batches >= 0 && alpha))
    return wrong;
  job work(&handle->shared);
  const scalar<Kind> factor = work.scalar_at<Kind>(alpha);
  add_matrices(work, m, n, batches, factor, b.view(), constant<Kind>(0),
               b.view(), b.view());
  // X * A = B is the transpose of a system with A on the left.
  const bool is_right = side == CUBLAS_SIDE_RIGHT;
  a.view.is_transposed = a.view.is_transposed != is_right;
  if (!factor.is_known_zero())
    solve_triangular<Kind>(work, a.size, is_right ? m : n, batches, a.view,
                           b.view().transposed(is_right));
  return status_of(work);
}

enum rank_update { with_itself, with_other, with_other_both_ways };

// Adds alpha * a * b' to one half of c.
template <class Kind>
cublasStatus_t syrk(cublasHandle_t handle, rank_update form, int op, int64_t k,
                    const void *alpha, operand a, operand b, const void *beta,
                    stored_half c) {
  const int64_t n = c.size;
  const bool is_hermitian = c.view.mirror == hermitian;
  const bool suits = !traits<typename Kind::value>::is_complex ||
                     op != (is_hermitian ? CUBLAS_OP_T : CUBLAS_OP_C);
  if (const cublasStatus_t wrong =
          check(handle, c.is_valid && suits && spans(a.leading, op, n, k) &&
                            spans(b.leading, op, n, k) && alpha && beta))
    return wrong;
  job work(&handle->shared);
  blend<Kind> store =
      blend_into(c.view.stored,
                 work.scalar_at<Kind>(alpha, CUDA_R_32F,
                                      is_hermitian && form == with_itself),
                 work.scalar_at<Kind>(beta, CUDA_R_32F, is_hermitian));
  store.part = c.view.above == 0 ? lower_triangle : upper_triangle;
  store.has_real_diagonal = is_hermitian;
  const matrix left = apply(op, a.view()), right = apply(op, b.view());
  const product first = {n, n,    k,
                         1, left, right.transposed().conjugated(is_hermitian)};
  update(work, first, store);
  if (form == with_other_both_ways) {
    const product second = {
        n, n, k, 1, right, left.transposed().conjugated(is_hermitian)};
    store.alpha.is_conjugated = is_hermitian;
    store.beta = constant<Kind>(1);
    update(work, second, store);
  }
  return status_of(work);
}

// Whether a term of geam can be read while c is written.
inline bool is_apart_or_same(int op, operand term, operand c) {
  return term.data != c.data ||
         (op == CUBLAS_OP_N && term.leading == c.leading);
}

template <class Kind>
cublasStatus_t geam(cublasHandle_t handle, int op_a, int op_b, int64_t m,
                    int64_t n, const void *alpha, operand a, const void *beta,
                    operand b, operand c) {
  if (const cublasStatus_t wrong =
          check(handle,
                spans(a.leading, op_a, m, n) && spans(b.leading, op_b, m, n) &&
                    spans(c.leading, m) && is_apart_or_same(op_a, a, c) &&
                    is_apart_or_same(op_b, b, c) && alpha && beta))
    return wrong;
  job work(&handle->shared);
  add_matrices(work, m, n, 1, work.scalar_at<Kind>(alpha),
               apply(op_a, a.view()), work.scalar_at<Kind>(beta),
               apply(op_b, b.view()), c.view());
  return status_of(work);
}

template <class Kind>
cublasStatus_t dgmm(cublasHandle_t handle, int side, int64_t m, int64_t n,
                    operand a, operand x, operand c) {
  if (const cublasStatus_t wrong =
          check(handle, is_either(side) && m >= 0 && n >= 0 &&
                            spans(a.leading, m) && spans(c.leading, m)))
    return wrong;
  job work(&handle->shared);
  const bool is_right = side == CUBLAS_SIDE_RIGHT;
  multiply_elements<Kind>(work, m, n, a.view(),
                          x.vector(is_right ? n : m).transposed(is_right),
                          c.view());
  return status_of(work);
}

} // namespace blas
} // namespace decuda

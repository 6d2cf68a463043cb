// The routines for vectors. An operand's leading dimension is its step.
#pragma once

#include "../kernels/rotations.cuh"
#include "../kernels/vectors.cuh"
#include "arguments.cuh"

namespace decuda {
namespace blas {

// Routines that take one vector see none if its step is not positive.
inline int64_t size_alone(int64_t n, operand x) {
  return n > 0 && x.leading > 0 ? n : 0;
}

template <class Kind>
cublasStatus_t scal(cublasHandle_t handle, int64_t n, const void *alpha,
                    bool is_alpha_real, operand x) {
  if (const cublasStatus_t wrong = check(handle, alpha != nullptr))
    return wrong;
  job work(&handle->shared);
  scale(work, size_alone(n, x),
        work.scalar_at<Kind>(alpha, CUDA_R_32F, is_alpha_real), x.vector(n));
  return status_of(work);
}

template <class Kind>
cublasStatus_t axpy(cublasHandle_t handle, int64_t n, const void *alpha,
                    operand x, operand y) {
  if (const cublasStatus_t wrong = check(handle, alpha != nullptr))
    return wrong;
  job work(&handle->shared);
  add_multiple(work, n, work.scalar_at<Kind>(alpha), x.vector(n), y.vector(n));
  return status_of(work);
}

template <class Kind>
cublasStatus_t copy_vector(cublasHandle_t handle, int64_t n, operand x,
                           operand y) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  job work(&handle->shared);
  algebra::copy<Kind>(work, n, x.vector(n), y.vector(n));
  return status_of(work);
}

template <class Kind>
cublasStatus_t swap_vectors(cublasHandle_t handle, int64_t n, operand x,
                            operand y) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  job work(&handle->shared);
  algebra::exchange<Kind>(work, n, x.vector(n), y.vector(n));
  return status_of(work);
}

template <class Kind>
cublasStatus_t dot(cublasHandle_t handle, int64_t n, operand x,
                   bool is_conjugated, operand y, void *result) {
  if (const cublasStatus_t wrong = check(handle, result != nullptr))
    return wrong;
  job work(&handle->shared);
  dot_product<Kind>(work, greater(n, 0), x.vector(n).conjugated(is_conjugated),
                    y.vector(n), result, x.type);
  return status_of(work);
}

template <class Kind>
cublasStatus_t nrm2(cublasHandle_t handle, int64_t n, operand x, void *result) {
  if (const cublasStatus_t wrong = check(handle, result != nullptr))
    return wrong;
  job work(&handle->shared);
  length<Kind>(work, size_alone(n, x), x.vector(n), result);
  return status_of(work);
}

template <class Kind>
cublasStatus_t asum(cublasHandle_t handle, int64_t n, operand x, void *result) {
  if (const cublasStatus_t wrong = check(handle, result != nullptr))
    return wrong;
  job work(&handle->shared);
  sum_magnitudes<Kind>(work, size_alone(n, x), x.vector(n), result);
  return status_of(work);
}

template <class Kind, class Index>
cublasStatus_t extreme(cublasHandle_t handle, int64_t n, operand x,
                       bool is_least, Index *result) {
  if (const cublasStatus_t wrong = check(handle, result != nullptr))
    return wrong;
  job work(&handle->shared);
  find_extreme<Kind>(work, size_alone(n, x), x.vector(n), is_least, result);
  return status_of(work);
}

template <class Kind>
cublasStatus_t rot(cublasHandle_t handle, int64_t n, operand x, operand y,
                   const void *c, const void *s, bool is_sine_real) {
  if (const cublasStatus_t wrong = check(handle, c && s))
    return wrong;
  job work(&handle->shared);
  algebra::rotate(work, n, x.vector(n), y.vector(n),
                  work.scalar_at<Kind>(c, x.type, true),
                  work.scalar_at<Kind>(s, x.type, is_sine_real));
  return status_of(work);
}

template <class T, class Real>
cublasStatus_t rotg(cublasHandle_t handle, T *a, T *b, Real *c, T *s) {
  if (const cublasStatus_t wrong = check(handle, a && b && c && s))
    return wrong;
  job work(&handle->shared);
  if (work.has_device_scalars)
    work.for_each(1, [=] __device__(int64_t) { find_rotation(a, b, c, s); });
  else
    find_rotation(a, b, c, s);
  return status_of(work);
}

template <class Real>
cublasStatus_t rotm(cublasHandle_t handle, int64_t n, Real *x, int64_t incx,
                    Real *y, int64_t incy, const Real *parameters) {
  if (const cublasStatus_t wrong = check(handle, parameters != nullptr))
    return wrong;
  job work(&handle->shared);
  rotate_modified(work, n, x, incx, y, incy, parameters);
  return status_of(work);
}

template <class Real>
cublasStatus_t rotmg(cublasHandle_t handle, Real *d1, Real *d2, Real *x1,
                     const Real *y1, Real *parameters) {
  if (const cublasStatus_t wrong =
          check(handle, d1 && d2 && x1 && y1 && parameters))
    return wrong;
  job work(&handle->shared);
  if (work.has_device_scalars)
    work.for_each(1, [=] __device__(int64_t) {
      find_modified_rotation(d1, d2, x1, *y1, parameters);
    });
  else
    find_modified_rotation(d1, d2, x1, *y1, parameters);
  return status_of(work);
}

} // namespace blas
} // namespace decuda

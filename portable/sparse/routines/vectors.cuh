// The routines for a sparse vector and a dense one.
#pragma once

#include "../../blas/kernels/reduce.cuh"
#include "../kernels/ordering.cuh"
#include "descriptors.cuh"

namespace decuda {
namespace sparse {

inline cusparseStatus_t check_vectors(cusparseHandle_t handle,
                                      cusparseConstSpVecDescr_t x,
                                      cusparseConstDnVecDescr_t y) {
  if (!handle || !x || !y || x->size != y->size)
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (x->type != y->type || raw(x->values, x->type).size == 0)
    return refuse("vectors of these types");
  return CUSPARSE_STATUS_SUCCESS;
}

template <int = 0>
cusparseStatus_t gather_vector(cusparseHandle_t handle,
                               cusparseConstDnVecDescr_t y,
                               cusparseConstSpVecDescr_t x) {
  if (const cusparseStatus_t wrong = check_vectors(handle, x, y))
    return wrong;
  job work(&handle->shared);
  gather(work, x->count, raw(y->values, y->type), x->positions,
         raw(x->values, x->type));
  return status_of(work);
}

template <int = 0>
cusparseStatus_t scatter_vector(cusparseHandle_t handle,
                                cusparseConstSpVecDescr_t x,
                                cusparseConstDnVecDescr_t y) {
  if (const cusparseStatus_t wrong = check_vectors(handle, x, y))
    return wrong;
  job work(&handle->shared);
  const raw_values from = raw(x->values, x->type), to = raw(y->values, y->type);
  const indices positions = x->positions;
  work.for_each(x->count, [=] __device__(int64_t i) {
    to.put(positions.at(i), from, i);
  });
  return status_of(work);
}

template <class Kind>
cusparseStatus_t axpby_as(cusparseHandle_t handle, const void *alpha,
                          cusparseConstSpVecDescr_t x, const void *beta,
                          cusparseConstDnVecDescr_t y) {
  job work(&handle->shared);
  const matrix from = by_columns(x->values, 0, x->type), to = plain(y).view;
  const indices positions = x->positions;
  const scalar<Kind> factor = work.scalar_at<Kind>(alpha);
  const scalar<Kind> weight = work.scalar_at<Kind>(beta);
  work.for_each(y->size, [=] __device__(int64_t i) {
    const typename Kind::value by = weight.get();
    to.put<Kind>(i, 0, is_zero(by) ? by : by * to.at<Kind>(i));
  });
  work.for_each(x->count, [=] __device__(int64_t i) {
    const int64_t at = positions.at(i);
    to.put<Kind>(at, 0, to.at<Kind>(at) + factor.get() * from.at<Kind>(i));
  });
  return status_of(work);
}

template <int = 0>
cusparseStatus_t axpby(cusparseHandle_t handle, const void *alpha,
                       cusparseConstSpVecDescr_t x, const void *beta,
                       cusparseConstDnVecDescr_t y) {
  if (const cusparseStatus_t wrong = check_vectors(handle, x, y))
    return wrong;
  if (!alpha || !beta)
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (!is_full_precision(widened(x->type)))
    return refuse("vectors of these types");
  return DECUDA_FOR_TYPE(x->type, axpby_as, handle, alpha, x, beta, y);
}

template <class Kind>
cusparseStatus_t spvv_as(cusparseHandle_t handle, int op,
                         cusparseConstSpVecDescr_t x,
                         cusparseConstDnVecDescr_t y, void *result, int type) {
  typedef sum<typename Kind::value> total;
  job work(&handle->shared);
  const matrix first =
      by_columns(x->values, 0, x->type)
          .conjugated(op == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE);
  const matrix second = plain(y).view;
  const indices positions = x->positions;
  const auto term = [=] __device__(int64_t i) -> total {
    const total product = {first.at<Kind>(i) *
                           second.at<Kind>(positions.at(i))};
    return product;
  };
  add_up<Kind>(work, x->count, term, result, type);
  return status_of(work);
}

template <int = 0>
cusparseStatus_t spvv(cusparseHandle_t handle, int op,
                      cusparseConstSpVecDescr_t x, cusparseConstDnVecDescr_t y,
                      void *result, int type) {
  if (const cusparseStatus_t wrong = check_vectors(handle, x, y))
    return wrong;
  if (!result || !is_operation(op))
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (type == CUDA_R_32I && x->type == CUDA_R_8I)
    return spvv_as<any_int>(handle, op, x, y, result, type);
  if (!computes(type, x->type, y->type, type))
    return refuse("vectors of these types");
  return DECUDA_FOR_TYPE(type, spvv_as, handle, op, x, y, result, type);
}

} // namespace sparse
} // namespace decuda

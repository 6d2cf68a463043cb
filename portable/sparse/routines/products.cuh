// The routines that multiply.
#pragma once

#include "../kernels/products.cuh"
#include "descriptors.cuh"

struct cusparseSpGEMMDescr {
  decuda::sparse::product_pattern found;
};

typedef cusparseSpGEMMDescr *cusparseSpGEMMDescr_t;

namespace decuda {
namespace sparse {

// The factors of a call, and the type in which it computes.
struct factors {
  const void *alpha, *beta;
  int type;
};

inline factors factors_at(const void *alpha, const void *beta, int type) {
  const factors made = {alpha, beta, type};
  return made;
}

template <class Kind> blend<Kind> blend_by(job &work, factors by, matrix c) {
  return blend_into(c, work.scalar_at<Kind>(by.alpha, by.type),
                    work.scalar_at<Kind>(by.beta, by.type));
}

inline bool suits_batch(int batches, int of_result) {
  return batches == 1 || batches == of_result;
}

template <class Kind>
cusparseStatus_t spmm_as(cusparseHandle_t handle, int op, factors by,
                         cusparseConstSpMatDescr_t a, dense_operand b,
                         dense_operand c) {
  job work(&handle->shared);
  for (int batch = 0; batch < c.batches; ++batch) {
    const sparse_operand one = apply(op, a, batch);
    work.blocks_in_use = 0;
    multiply_dense(work, c.rows, c.columns, rows_of(work, one.shape),
                   one.values, b.in_batch(batch),
                   blend_by<Kind>(work, by, c.in_batch(batch)));
  }
  return status_of(work);
}

inline cusparseStatus_t check_spmm(int op, factors by,
                                   cusparseConstSpMatDescr_t a, dense_operand b,
                                   dense_operand c) {
  const pattern shape = apply(op, a).shape;
  if (!is_operation(op) || !by.alpha || !by.beta || shape.rows.size != c.rows ||
      shape.columns.size != b.rows || b.columns != c.columns ||
      !suits_batch(a->batches, c.batches) || !suits_batch(b.batches, c.batches))
    return CUSPARSE_STATUS_INVALID_VALUE;
  const bool is_integer = by.type == CUDA_R_32I && c.view.type == CUDA_R_32I &&
                          a->type == CUDA_R_8I && b.view.type == CUDA_R_8I;
  if (!is_integer && !computes(by.type, a->type, b.view.type, c.view.type))
    return refuse("these types in a product");
  return CUSPARSE_STATUS_SUCCESS;
}

template <int = 0>
cusparseStatus_t spmm(cusparseHandle_t handle, int op, factors by,
                      cusparseConstSpMatDescr_t a, dense_operand b,
                      dense_operand c) {
  if (const cusparseStatus_t wrong = check_spmm(op, by, a, b, c))
    return wrong;
  if (!has_arrays(a))
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (by.type == CUDA_R_32I)
    return spmm_as<any_int>(handle, op, by, a, b, c);
  return DECUDA_FOR_TYPE(by.type, spmm_as, handle, op, by, a, b, c);
}

template <class Kind>
cusparseStatus_t sddmm_as(cusparseHandle_t handle, factors by, dense_operand a,
                          dense_operand b, cusparseConstSpMatDescr_t c) {
  job work(&handle->shared);
  for (int batch = 0; batch < c->batches; ++batch) {
    const sparse_operand one = plain(c, batch);
    multiply_sampled(work, a.columns, a.in_batch(batch), b.in_batch(batch),
                     one.shape, blend_by<Kind>(work, by, one.values));
  }
  return status_of(work);
}

inline cusparseStatus_t check_sddmm(factors by, dense_operand a,
                                    dense_operand b,
                                    cusparseConstSpMatDescr_t c) {
  if (!by.alpha || !by.beta || a.rows != c->shape.rows.size ||
      a.columns != b.rows || b.columns != c->shape.columns.size ||
      !suits_batch(a.batches, c->batches) ||
      !suits_batch(b.batches, c->batches))
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (!computes(by.type, a.view.type, b.view.type, c->type))
    return refuse("these types in a sampled product");
  return CUSPARSE_STATUS_SUCCESS;
}

template <int = 0>
cusparseStatus_t sddmm(cusparseHandle_t handle, factors by, dense_operand a,
                       dense_operand b, cusparseConstSpMatDescr_t c) {
  if (const cusparseStatus_t wrong = check_sddmm(by, a, b, c))
    return wrong;
  if (!has_arrays(c))
    return CUSPARSE_STATUS_INVALID_VALUE;
  return DECUDA_FOR_TYPE(by.type, sddmm_as, handle, by, a, b, c);
}

// What each step of a product of sparse matrices is given.
struct spgemm_call {
  cusparseHandle_t handle;
  int op_a, op_b;
  cusparseConstSpMatDescr_t a, b;
  cusparseSpMatDescr_t c;
  cusparseSpGEMMDescr_t state;

  cusparseStatus_t status() const {
    if (!handle || !a || !b || !c || !state || !has_arrays(a) || !has_arrays(b))
      return CUSPARSE_STATUS_INVALID_VALUE;
    if (op_a != CUSPARSE_OPERATION_NON_TRANSPOSE || op_b != op_a ||
        !is_csr(a) || !is_csr(b) || !is_csr(c))
      return refuse("SpGEMM of anything but plain CSR");
    if (a->type != c->type || !computes(a->type, a->type, b->type, c->type))
      return refuse("these types in SpGEMM");
    return check(a->shape.rows.size == c->shape.rows.size &&
                 a->shape.columns.size == b->shape.rows.size &&
                 b->shape.columns.size == c->shape.columns.size);
  }
};

// This and the next step only answer the query while there is no buffer.
template <int = 0>
cusparseStatus_t spgemm_count(spgemm_call call, size_t *bytes, void *buffer) {
  if (!buffer || call.status())
    return ask_for_buffer(call.status(), bytes);
  job work(&call.handle->shared);
  const int64_t m = call.c->shape.rows.size;
  const by_rows a = rows_of(work, call.a->shape);
  const by_rows b = rows_of(work, call.b->shape);
  call.state->found.terms = total_of(work, count_terms(work, m, a, b), m);
  return status_of(work);
}

template <int = 0>
cusparseStatus_t spgemm_find(spgemm_call call, size_t *bytes, void *buffer) {
  if (!buffer || call.status())
    return ask_for_buffer(call.status(), bytes);
  job work(&call.handle->shared);
  const by_rows a = rows_of(work, call.a->shape);
  const by_rows b = rows_of(work, call.b->shape);
  find_product_pattern(work, call.c->shape.rows.size, a, b, &call.state->found);
  if (!call.c->shape.rows.stored.is_wide &&
      call.state->found.count >= INT32_MAX)
    return CUSPARSE_STATUS_INSUFFICIENT_RESOURCES;
  call.c->shape.count = call.state->found.count;
  return status_of(work);
}

inline cusparseStatus_t check_found(spgemm_call call) {
  if (const cusparseStatus_t wrong = call.status())
    return wrong;
  return check(call.state->found.columns && has_arrays(call.c) &&
               call.c->shape.count == call.state->found.count);
}

template <int = 0> cusparseStatus_t spgemm_store_pattern(spgemm_call call) {
  if (const cusparseStatus_t wrong = check_found(call))
    return wrong;
  job work(&call.handle->shared);
  const product_pattern found = call.state->found;
  const pattern c = call.c->shape;
  if (c.rows.stored.data)
    copy_indices(work, c.rows.size + 1, wide(found.offsets), c.rows.stored);
  copy_indices(work, c.count, wide(found.columns), c.columns.stored);
  return status_of(work);
}

template <class Kind> cusparseStatus_t spgemm_as(spgemm_call call, factors by) {
  job work(&call.handle->shared);
  const by_rows a = rows_of(work, call.a->shape);
  const by_rows b = rows_of(work, call.b->shape);
  multiply_sparse(work, call.c->shape.rows.size, a, plain(call.a).values, b,
                  plain(call.b).values, call.state->found,
                  blend_by<Kind>(work, by, plain(call.c).values));
  return status_of(work);
}

template <int = 0>
cusparseStatus_t spgemm_store_values(spgemm_call call, factors by) {
  if (const cusparseStatus_t wrong = check_found(call))
    return wrong;
  if (!by.alpha || !by.beta)
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (!computes(by.type, call.a->type, call.b->type, call.c->type))
    return refuse("these types in SpGEMM");
  return DECUDA_FOR_TYPE(by.type, spgemm_as, call, by);
}

} // namespace sparse
} // namespace decuda

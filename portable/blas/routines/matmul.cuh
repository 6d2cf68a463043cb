// cuBLASLt's descriptors, and the product that they describe.
#pragma once

#include "../api/lt_types.cuh"
#include "../kernels/epilogue.cuh"
#include "mixed.cuh"

// Programs cast a handle of cuBLAS to this, so both begin alike.
struct cublasLtContext {
  decuda::algebra::context shared;
};

// Each field has the size of its attribute.
struct cublasLtMatrixLayoutOpaque_t {
  int type, order, batches;
  int64_t rows, columns, leading, batch_step;
};

struct cublasLtMatmulDescOpaque_t {
  int compute, scale_type, pointer_mode, op_a, op_b, epilogue, bias_type;
  void *bias, *inputs;
  int64_t bias_batch_step, inputs_leading, inputs_batch_step;
};

struct cublasLtMatmulPreferenceOpaque_t {
  uint64_t workspace_bytes;
  uint32_t search_mode, alignments[4];
};

typedef cublasLtContext *cublasLtHandle_t;
typedef cublasLtMatrixLayoutOpaque_t *cublasLtMatrixLayout_t;
typedef cublasLtMatmulDescOpaque_t *cublasLtMatmulDesc_t;
typedef cublasLtMatmulPreferenceOpaque_t *cublasLtMatmulPreference_t;

namespace decuda {
namespace blas {

inline bool has_shape(cublasLtMatrixLayout_t layout, int op, int64_t rows,
                      int64_t columns, int batches) {
  const bool is_plain = op == CUBLAS_OP_N;
  return is_operation(op) && rows >= 0 && columns >= 0 &&
         layout->rows == (is_plain ? rows : columns) &&
         layout->columns == (is_plain ? columns : rows) &&
         layout->leading >= (layout->order == CUBLASLT_ORDER_ROW
                                 ? layout->columns
                                 : layout->rows) &&
         (layout->batches == batches || layout->batches == 1);
}

inline matrix view_of(const void *data, cublasLtMatrixLayout_t layout) {
  return by_columns(data, layout->leading, layout->type)
      .transposed(layout->order == CUBLASLT_ORDER_ROW)
      .batched(layout->batches == 1 ? 0 : layout->batch_step);
}

// The bits of a cublasLtEpilogue_t.
enum epilogue_step {
  applies_relu = 2,
  adds_bias = 4,
  sums_result = 16,
  applies_gelu = 32,
  applies_gelu_gradient = 64,
  has_inputs = 128,
  sums_a = 256,
  sums_b = 512,
  uses_bias = adds_bias | sums_result | sums_a | sums_b,
};

inline bool is_epilogue(int steps) {
  const int forward = steps & ~adds_bias;
  return steps == CUBLASLT_EPILOGUE_DEFAULT || steps == adds_bias ||
         forward == applies_relu || (forward & ~has_inputs) == applies_gelu ||
         (steps & ~sums_result) == CUBLASLT_EPILOGUE_DGELU || steps == sums_a ||
         steps == sums_b;
}

struct matmul {
  cublasLtMatmulDesc_t plan;
  cublasLtMatrixLayout_t a, b, c, d;

  int64_t terms() const {
    return plan->op_a == CUBLAS_OP_N ? a->columns : a->rows;
  }
  int bias_type() const {
    return plan->bias_type < 0 ? d->type : plan->bias_type;
  }

  bool has_known_types() const {
    const int precision = precision_of(plan->compute);
    return multiplies(precision, a->type, b->type, c->type) &&
           d->type == c->type &&
           plan->scale_type ==
               (real_type(c->type) != c->type ? c->type : precision);
  }

  cublasStatus_t status() const {
    if (!plan || !a || !b || !c || !d)
      return CUBLAS_STATUS_INVALID_VALUE;
    const int64_t m = d->rows, n = d->columns;
    if (d->batches < 1 || !has_shape(a, plan->op_a, m, terms(), d->batches) ||
        !has_shape(b, plan->op_b, terms(), n, d->batches) ||
        !has_shape(c, CUBLAS_OP_N, m, n, d->batches) ||
        !has_shape(d, CUBLAS_OP_N, m, n, d->batches))
      return CUBLAS_STATUS_INVALID_VALUE;
    if (!has_known_types())
      return refuse("these types in a product of matrices");
    if (!is_either(a->order | b->order | c->order | d->order))
      return refuse("tiled orders of elements");
    if (!is_either(plan->pointer_mode))
      return refuse("vectors as alpha and beta");
    if (plan->epilogue != CUBLASLT_EPILOGUE_DEFAULT &&
        (!is_epilogue(plan->epilogue) || widened(d->type) != CUDA_R_32F ||
         widened(bias_type()) != CUDA_R_32F))
      return refuse("this epilogue for these types");
    return CUBLAS_STATUS_SUCCESS;
  }
};

template <class Kind>
cublasStatus_t plain_matmul(job &work, product p, const void *alpha,
                            const void *beta, int scale_type, matrix c,
                            matrix d) {
  blend<Kind> store = blend_into(c, work.scalar_at<Kind>(alpha, scale_type),
                                 work.scalar_at<Kind>(beta, scale_type));
  store.d = d;
  update(work, p, store);
  return status_of(work);
}

template <int = 0>
void layer_matmul(job &work, matmul call, product p, blend<any_float> first,
                  matrix d) {
  const cublasLtMatmulDesc_t plan = call.plan;
  const int steps = plan->epilogue;
  const matrix bias = vector_of(plan->bias, 1, 1, call.bias_type())
                          .batched(plan->bias_batch_step);
  epilogue store = {first, bias,
                    by_columns(plan->inputs, plan->inputs_leading, d.type)
                        .batched(plan->inputs_batch_step),
                    d, no_activation};
  if (!(steps & adds_bias))
    store.bias.data = nullptr;
  if (!(steps & has_inputs))
    store.inputs.data = nullptr;
  store.function = steps & applies_relu            ? rectifier
                   : steps & applies_gelu          ? gelu
                   : steps & applies_gelu_gradient ? gelu_gradient
                                                   : no_activation;
  multiply<any_float>(work, p, store);
  if (steps & sums_result)
    sum_rows<any_float>(work, p.m, p.n, p.batches, d, bias);
  else if (steps & sums_a)
    sum_rows<any_float>(work, p.m, p.k, p.batches, p.a, bias);
  else if (steps & sums_b)
    sum_rows<any_float>(work, p.n, p.k, p.batches, p.b.transposed(), bias);
}

template <int = 0>
cublasStatus_t run_matmul(cublasLtHandle_t handle, matmul call,
                          const void *alpha, const void *a, const void *b,
                          const void *beta, const void *c, void *d,
                          cudaStream_t stream) {
  if (!handle)
    return CUBLAS_STATUS_NOT_INITIALIZED;
  if (const cublasStatus_t wrong = call.status())
    return wrong;
  const cublasLtMatmulDesc_t plan = call.plan;
  if (!alpha || !beta || ((plan->epilogue & uses_bias) && !plan->bias) ||
      ((plan->epilogue & has_inputs) &&
       (!plan->inputs || plan->inputs_leading < call.d->rows)))
    return CUBLAS_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  work.stream = stream;
  work.has_device_scalars = plan->pointer_mode == CUBLASLT_POINTER_MODE_DEVICE;
  const product p = {call.d->rows,
                     call.d->columns,
                     call.terms(),
                     call.d->batches,
                     apply(plan->op_a, view_of(a, call.a)),
                     apply(plan->op_b, view_of(b, call.b))};
  const matrix from = view_of(c, call.c), to = view_of(d, call.d);
  const int scale_type = plan->scale_type;
  if (to.type == CUDA_R_32I)
    return plain_matmul<any_int>(work, p, alpha, beta, scale_type, from, to);
  if (plan->epilogue == CUBLASLT_EPILOGUE_DEFAULT)
    return DECUDA_FOR_TYPE(to.type, plain_matmul, work, p, alpha, beta,
                           scale_type, from, to);
  layer_matmul(work, call, p,
               blend_into(from, work.scalar_at<any_float>(alpha, scale_type),
                          work.scalar_at<any_float>(beta, scale_type)),
               to);
  return status_of(work);
}

} // namespace blas
} // namespace decuda

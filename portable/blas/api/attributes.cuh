// Sets and gets the attributes of cuBLASLt's descriptors.
#pragma once

#include "../routines/matmul.cuh"

#include <string.h>

namespace decuda {
namespace blas {

// Its address is null for an attribute that we do not know.
struct attribute {
  void *address;
  size_t size;
};

template <class T> attribute attribute_at(T *field) {
  const attribute made = {(void *)field, sizeof(T)};
  return made;
}

inline attribute attribute_of(cublasLtMatrixLayout_t layout, int name) {
  switch (name) {
  case CUBLASLT_MATRIX_LAYOUT_TYPE:
    return attribute_at(&layout->type);
  case CUBLASLT_MATRIX_LAYOUT_ORDER:
    return attribute_at(&layout->order);
  case CUBLASLT_MATRIX_LAYOUT_ROWS:
    return attribute_at(&layout->rows);
  case CUBLASLT_MATRIX_LAYOUT_COLS:
    return attribute_at(&layout->columns);
  case CUBLASLT_MATRIX_LAYOUT_LD:
    return attribute_at(&layout->leading);
  case CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT:
    return attribute_at(&layout->batches);
  case CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET:
    return attribute_at(&layout->batch_step);
  default:
    return attribute();
  }
}

inline attribute attribute_of(cublasLtMatmulDesc_t plan, int name) {
  switch (name) {
  case CUBLASLT_MATMUL_DESC_COMPUTE_TYPE:
    return attribute_at(&plan->compute);
  case CUBLASLT_MATMUL_DESC_SCALE_TYPE:
    return attribute_at(&plan->scale_type);
  case CUBLASLT_MATMUL_DESC_POINTER_MODE:
    return attribute_at(&plan->pointer_mode);
  case CUBLASLT_MATMUL_DESC_TRANSA:
    return attribute_at(&plan->op_a);
  case CUBLASLT_MATMUL_DESC_TRANSB:
    return attribute_at(&plan->op_b);
  case CUBLASLT_MATMUL_DESC_EPILOGUE:
    return attribute_at(&plan->epilogue);
  case CUBLASLT_MATMUL_DESC_BIAS_POINTER:
    return attribute_at(&plan->bias);
  case CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE:
    return attribute_at(&plan->bias_batch_step);
  case CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE:
    return attribute_at(&plan->bias_type);
  case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER:
    return attribute_at(&plan->inputs);
  case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD:
    return attribute_at(&plan->inputs_leading);
  case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE:
    return attribute_at(&plan->inputs_batch_step);
  default:
    return attribute();
  }
}

inline attribute attribute_of(cublasLtMatmulPreference_t wishes, int name) {
  switch (name) {
  case CUBLASLT_MATMUL_PREF_SEARCH_MODE:
    return attribute_at(&wishes->search_mode);
  case CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES:
    return attribute_at(&wishes->workspace_bytes);
  case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES:
    return attribute_at(&wishes->alignments[0]);
  case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES:
    return attribute_at(&wishes->alignments[1]);
  case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES:
    return attribute_at(&wishes->alignments[2]);
  case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES:
    return attribute_at(&wishes->alignments[3]);
  default:
    return attribute();
  }
}

template <class Descriptor>
cublasStatus_t set_field(Descriptor *owner, int name, const void *from,
                         size_t size) {
  if (!owner || !from)
    return CUBLAS_STATUS_INVALID_VALUE;
  const attribute field = attribute_of(owner, name);
  if (!field.address)
    return refuse("this attribute");
  if (size != field.size)
    return CUBLAS_STATUS_INVALID_VALUE;
  memcpy(field.address, from, size);
  return CUBLAS_STATUS_SUCCESS;
}

// A size of 0 asks for the attribute's size.
template <class Descriptor>
cublasStatus_t get_field(Descriptor *owner, int name, void *to, size_t size,
                         size_t *written) {
  if (!owner || (size == 0 ? !written : !to))
    return CUBLAS_STATUS_INVALID_VALUE;
  const attribute field = attribute_of(owner, name);
  if (!field.address)
    return refuse("this attribute");
  if (size != 0 && size != field.size)
    return CUBLAS_STATUS_INVALID_VALUE;
  if (size != 0)
    memcpy(to, field.address, size);
  if (written)
    *written = field.size;
  return CUBLAS_STATUS_SUCCESS;
}

} // namespace blas
} // namespace decuda

inline cublasStatus_t
cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t owner,
                                 cublasLtMatrixLayoutAttribute_t name,
                                 const void *from, size_t size) {
  return decuda::blas::set_field(owner, name, from, size);
}

inline cublasStatus_t
cublasLtMatrixLayoutGetAttribute(cublasLtMatrixLayout_t owner,
                                 cublasLtMatrixLayoutAttribute_t name, void *to,
                                 size_t size, size_t *written) {
  return decuda::blas::get_field(owner, name, to, size, written);
}

inline cublasStatus_t
cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t owner,
                               cublasLtMatmulDescAttributes_t name,
                               const void *from, size_t size) {
  return decuda::blas::set_field(owner, name, from, size);
}

inline cublasStatus_t
cublasLtMatmulDescGetAttribute(cublasLtMatmulDesc_t owner,
                               cublasLtMatmulDescAttributes_t name, void *to,
                               size_t size, size_t *written) {
  return decuda::blas::get_field(owner, name, to, size, written);
}

inline cublasStatus_t
cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t owner,
                                     cublasLtMatmulPreferenceAttributes_t name,
                                     const void *from, size_t size) {
  return decuda::blas::set_field(owner, name, from, size);
}

inline cublasStatus_t
cublasLtMatmulPreferenceGetAttribute(cublasLtMatmulPreference_t owner,
                                     cublasLtMatmulPreferenceAttributes_t name,
                                     void *to, size_t size, size_t *written) {
  return decuda::blas::get_field(owner, name, to, size, written);
}

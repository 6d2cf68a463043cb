// The routines that learn their types at run time.
#pragma once

#include "level1.cuh"
#include "level3.cuh"

namespace decuda {
namespace blas {

// Whether vectors of this type are computed in that one.
inline bool computes(int execution, int type) {
  return is_full_precision(execution) && widened(type) == execution;
}

inline int real_type(int type) {
  return type == CUDA_C_32F   ? (int)CUDA_R_32F
         : type == CUDA_C_64F ? (int)CUDA_R_64F
                              : type;
}

template <int = 0>
cublasStatus_t dot_ex(cublasHandle_t handle, int64_t n, operand x,
                      bool is_conjugated, operand y, void *result,
                      int result_type, int execution) {
  if (!computes(execution, x.type) || y.type != x.type || result_type != x.type)
    return refuse("these types in a dot product");
  return DECUDA_FOR_TYPE(execution, dot, handle, n, x, is_conjugated, y,
                         result);
}

template <int = 0>
cublasStatus_t nrm2_ex(cublasHandle_t handle, int64_t n, operand x,
                       void *result, int result_type, int execution) {
  if (!computes(real_type(execution), real_type(x.type)) ||
      result_type != real_type(x.type))
    return refuse("these types in a norm");
  return DECUDA_FOR_TYPE(x.type, nrm2, handle, n, x, result);
}

template <int = 0>
cublasStatus_t axpy_ex(cublasHandle_t handle, int64_t n, const void *alpha,
                       int alpha_type, operand x, operand y, int execution) {
  if (!computes(execution, x.type) || y.type != x.type ||
      alpha_type != execution)
    return refuse("these types in axpy");
  return DECUDA_FOR_TYPE(execution, axpy, handle, n, alpha, x, y);
}

template <int = 0>
cublasStatus_t scal_ex(cublasHandle_t handle, int64_t n, const void *alpha,
                       int alpha_type, operand x, int execution) {
  if (!computes(execution, x.type) ||
      (alpha_type != execution && alpha_type != real_type(execution)))
    return refuse("these types in scal");
  return DECUDA_FOR_TYPE(execution, scal, handle, n, alpha,
                         alpha_type != execution, x);
}

template <int = 0>
cublasStatus_t rot_ex(cublasHandle_t handle, int64_t n, operand x, operand y,
                      const void *c, const void *s, int angle_type,
                      int execution) {
  if (!computes(execution, x.type) || y.type != x.type ||
      (angle_type != x.type && angle_type != real_type(x.type)))
    return refuse("these types in a rotation");
  return DECUDA_FOR_TYPE(execution, rot, handle, n, x, y, c, s,
                         angle_type != x.type);
}

// The real data type that a compute type stands for. Before CUDA 11, calls gave
// a data type in its place.
inline int precision_of(int compute) {
  switch (compute) {
  case CUBLAS_COMPUTE_16F:
  case CUBLAS_COMPUTE_16F_PEDANTIC:
    return CUDA_R_16F;
  case CUBLAS_COMPUTE_32F:
  case CUBLAS_COMPUTE_32F_PEDANTIC:
  case CUBLAS_COMPUTE_32F_FAST_16F:
  case CUBLAS_COMPUTE_32F_FAST_16BF:
  case CUBLAS_COMPUTE_32F_FAST_TF32:
    return CUDA_R_32F;
  case CUBLAS_COMPUTE_64F:
  case CUBLAS_COMPUTE_64F_PEDANTIC:
    return CUDA_R_64F;
  case CUBLAS_COMPUTE_32I:
  case CUBLAS_COMPUTE_32I_PEDANTIC:
    return CUDA_R_32I;
  default:
    return real_type(compute);
  }
}

inline bool multiplies(int precision, int a, int b, int c) {
  if (a != b)
    return false;
  if (precision == CUDA_R_32I)
    return a == CUDA_R_8I && c == CUDA_R_32I;
  if (precision == CUDA_R_16F)
    return a == CUDA_R_16F && c == CUDA_R_16F;
  if (precision == CUDA_R_32F && (is_16_bit_float(a) || a == CUDA_R_8I))
    return c == CUDA_R_32F || (c == a && a != CUDA_R_8I);
  return c == a && is_full_precision(a) && real_type(a) == precision;
}

template <int = 0>
cublasStatus_t gemm_ex(cublasHandle_t handle, int op_a, int op_b, int64_t m,
                       int64_t n, int64_t k, const void *alpha, operand a,
                       operand b, const void *beta, operand c, int64_t batches,
                       int compute) {
  const int precision = precision_of(compute);
  if (!multiplies(precision, a.type, b.type, c.type))
    return refuse("these types in a product of matrices");
  if (precision == CUDA_R_32I)
    return gemm<any_int>(handle, op_a, op_b, m, n, k, alpha, a, b, beta, c,
                         batches, precision);
  return DECUDA_FOR_TYPE(c.type, gemm, handle, op_a, op_b, m, n, k, alpha, a, b,
                         beta, c, batches, precision);
}

template <int = 0>
cublasStatus_t sgemm_ex(cublasHandle_t handle, int op_a, int op_b, int64_t m,
                        int64_t n, int64_t k, const void *alpha, operand a,
                        operand b, const void *beta, operand c) {
  if (!multiplies(CUDA_R_32F, a.type, b.type, c.type) || c.type == CUDA_C_32F)
    return refuse("these types in a product of matrices");
  return gemm<any_float>(handle, op_a, op_b, m, n, k, alpha, a, b, beta, c, 1);
}

} // namespace blas
} // namespace decuda

// The names of the routines that learn their types at run time.
#pragma once

#include "../routines/mixed.cuh"
#include "forms.cuh"

#define DECUDA_DOT_EX(name, Int, is_conjugated)                                \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, const void *x, cudaDataType x_type,       \
       Int incx, const void *y, cudaDataType y_type, Int incy, void *result,   \
       cudaDataType result_type, cudaDataType execution),                      \
      dot_ex(handle, n, single(x, incx, x_type), is_conjugated,                \
             single(y, incy, y_type), result, result_type, execution))
DECUDA_ONE(DECUDA_DOT_EX, cublasDotEx, false)
DECUDA_ONE(DECUDA_DOT_EX, cublasDotcEx, true)

#define DECUDA_NRM2_EX(name, Int, T)                                           \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, const T *x,                    \
                  cudaDataType x_type, Int incx, T *result,                    \
                  cudaDataType result_type, cudaDataType execution),           \
                 nrm2_ex(handle, n, single(x, incx, x_type), result,           \
                         result_type, execution))
DECUDA_ONE(DECUDA_NRM2_EX, cublasNrm2Ex, void)

#define DECUDA_AXPY_EX(name, Int, T)                                           \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, const T *alpha, cudaDataType alpha_type,  \
       const T *x, cudaDataType x_type, Int incx, T *y, cudaDataType y_type,   \
       Int incy, cudaDataType execution),                                      \
      axpy_ex(handle, n, alpha, alpha_type, single(x, incx, x_type),           \
              single(y, incy, y_type), execution))
DECUDA_ONE(DECUDA_AXPY_EX, cublasAxpyEx, void)

#define DECUDA_SCAL_EX(name, Int, T)                                           \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, const T *alpha,                \
                  cudaDataType alpha_type, T *x, cudaDataType x_type,          \
                  Int incx, cudaDataType execution),                           \
                 scal_ex(handle, n, alpha, alpha_type,                         \
                         single(x, incx, x_type), execution))
DECUDA_ONE(DECUDA_SCAL_EX, cublasScalEx, void)

#define DECUDA_ROT_EX(name, Int, T)                                            \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, T * x, cudaDataType x_type,    \
                  Int incx, T * y, cudaDataType y_type, Int incy, const T *c,  \
                  const T *s, cudaDataType angle_type,                         \
                  cudaDataType execution),                                     \
                 rot_ex(handle, n, single(x, incx, x_type),                    \
                        single(y, incy, y_type), c, s, angle_type, execution))
DECUDA_ONE(DECUDA_ROT_EX, cublasRotEx, void)

#define DECUDA_SGEMM_EX(name, Int, T)                                          \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, Int k, const T *alpha, const void *a,                     \
       cudaDataType a_type, Int lda, const void *b, cudaDataType b_type,       \
       Int ldb, const T *beta, void *c, cudaDataType c_type, Int ldc),         \
      sgemm_ex(handle, op_a, op_b, m, n, k, alpha, single(a, lda, a_type),     \
               single(b, ldb, b_type), beta, single(c, ldc, c_type)))
DECUDA_ONE(DECUDA_SGEMM_EX, cublasSgemmEx, float)

#define DECUDA_GEMM_EX(name, Int, Compute)                                     \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op_a,               \
                  cublasOperation_t op_b, Int m, Int n, Int k,                 \
                  const void *alpha, const void *a, cudaDataType a_type,       \
                  Int lda, const void *b, cudaDataType b_type, Int ldb,        \
                  const void *beta, void *c, cudaDataType c_type, Int ldc,     \
                  Compute compute, cublasGemmAlgo_t),                          \
                 gemm_ex(handle, op_a, op_b, m, n, k, alpha,                   \
                         single(a, lda, a_type), single(b, ldb, b_type), beta, \
                         single(c, ldc, c_type), 1, compute))
DECUDA_ONE(DECUDA_GEMM_EX, cublasGemmEx, cublasComputeType_t)
DECUDA_ONE(DECUDA_GEMM_EX, cublasGemmEx, cudaDataType)

#define DECUDA_GEMM_BATCHED_EX(name, Int, Compute)                             \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op_a,               \
                  cublasOperation_t op_b, Int m, Int n, Int k,                 \
                  const void *alpha, const void *const a[],                    \
                  cudaDataType a_type, Int lda, const void *const b[],         \
                  cudaDataType b_type, Int ldb, const void *beta,              \
                  void *const c[], cudaDataType c_type, Int ldc, Int batches,  \
                  Compute compute, cublasGemmAlgo_t),                          \
                 gemm_ex(handle, op_a, op_b, m, n, k, alpha,                   \
                         listed(a, lda, a_type), listed(b, ldb, b_type), beta, \
                         listed(c, ldc, c_type), batches, compute))
DECUDA_ONE(DECUDA_GEMM_BATCHED_EX, cublasGemmBatchedEx, cublasComputeType_t)
DECUDA_ONE(DECUDA_GEMM_BATCHED_EX, cublasGemmBatchedEx, cudaDataType)

#define DECUDA_GEMM_STRIDED_EX(name, Int, Compute)                             \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, Int k, const void *alpha, const void *a,                  \
       cudaDataType a_type, Int lda, long long a_step, const void *b,          \
       cudaDataType b_type, Int ldb, long long b_step, const void *beta,       \
       void *c, cudaDataType c_type, Int ldc, long long c_step, Int batches,   \
       Compute compute, cublasGemmAlgo_t),                                     \
      gemm_ex(handle, op_a, op_b, m, n, k, alpha,                              \
              strided(a, lda, a_step, a_type),                                 \
              strided(b, ldb, b_step, b_type), beta,                           \
              strided(c, ldc, c_step, c_type), batches, compute))
DECUDA_ONE(DECUDA_GEMM_STRIDED_EX, cublasGemmStridedBatchedEx,
           cublasComputeType_t)
DECUDA_ONE(DECUDA_GEMM_STRIDED_EX, cublasGemmStridedBatchedEx, cudaDataType)

// Products of __half matrices, which hipBLAS before ROCm 5.5 takes as integers.
#pragma once

// A build that turns off the code which uses them needs no hipBLAS.
#if __has_include(<hipblas/hipblas.h>)
#include <hip/hip_fp16.h>
#include <hipblas/hipblas.h>

namespace decuda {
namespace detail {

inline hipblasHalf *blas_half(const __half *values) {
  return reinterpret_cast<hipblasHalf *>(const_cast<__half *>(values));
}

inline hipblasHalf *const *blas_half(const __half *const *matrices) {
  return reinterpret_cast<hipblasHalf *const *>(
      const_cast<__half *const *>(matrices));
}

} // namespace detail

inline hipblasStatus_t half_gemm(hipblasHandle_t handle,
                                 hipblasOperation_t op_a,
                                 hipblasOperation_t op_b, int m, int n, int k,
                                 const __half *alpha, const __half *a, int lda,
                                 const __half *b, int ldb, const __half *beta,
                                 __half *c, int ldc) {
  using detail::blas_half;
  return hipblasHgemm(handle, op_a, op_b, m, n, k, blas_half(alpha),
                      blas_half(a), lda, blas_half(b), ldb, blas_half(beta),
                      blas_half(c), ldc);
}

inline hipblasStatus_t
half_gemm_batched(hipblasHandle_t handle, hipblasOperation_t op_a,
                  hipblasOperation_t op_b, int m, int n, int k,
                  const __half *alpha, const __half *const *a, int lda,
                  const __half *const *b, int ldb, const __half *beta,
                  __half *const *c, int ldc, int count) {
  using detail::blas_half;
  return hipblasHgemmBatched(handle, op_a, op_b, m, n, k, blas_half(alpha),
                             blas_half(a), lda, blas_half(b), ldb,
                             blas_half(beta), blas_half(c), ldc, count);
}

inline hipblasStatus_t half_gemm_strided_batched(
    hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
    int m, int n, int k, const __half *alpha, const __half *a, int lda,
    long long stride_a, const __half *b, int ldb, long long stride_b,
    const __half *beta, __half *c, int ldc, long long stride_c, int count) {
  using detail::blas_half;
  return hipblasHgemmStridedBatched(
      handle, op_a, op_b, m, n, k, blas_half(alpha), blas_half(a), lda,
      stride_a, blas_half(b), ldb, stride_b, blas_half(beta), blas_half(c), ldc,
      stride_c, count);
}

} // namespace decuda

#endif

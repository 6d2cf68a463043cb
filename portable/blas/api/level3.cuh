// The names of the routines for several matrices.
#pragma once

#include "../routines/level3.cuh"
#include "forms.cuh"

#define DECUDA_GEMM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, Int k, const T *alpha, const T *a, Int lda, const T *b,   \
       Int ldb, const T *beta, T *c, Int ldc),                                 \
      gemm<kind_of<T>>(handle, op_a, op_b, m, n, k, alpha, single(a, lda),     \
                       single(b, ldb), beta, single(c, ldc), 1))
DECUDA_ALL(DECUDA_GEMM, gemm)
DECUDA_COMPLEX(DECUDA_GEMM, gemm3m)

#define DECUDA_GEMM_BATCHED(name, Int, T, Real)                                \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op_a,               \
                  cublasOperation_t op_b, Int m, Int n, Int k, const T *alpha, \
                  const T *const a[], Int lda, const T *const b[], Int ldb,    \
                  const T *beta, T *const c[], Int ldc, Int batches),          \
                 gemm<kind_of<T>>(handle, op_a, op_b, m, n, k, alpha,          \
                                  listed(a, lda), listed(b, ldb), beta,        \
                                  listed(c, ldc), batches))
DECUDA_ALL(DECUDA_GEMM_BATCHED, gemmBatched)
DECUDA_ONE(DECUDA_GEMM_BATCHED, cublasCgemm3mBatched, cuComplex, float)

#define DECUDA_GEMM_STRIDED(name, Int, T, Real)                                \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, Int k, const T *alpha, const T *a, Int lda,               \
       long long a_step, const T *b, Int ldb, long long b_step, const T *beta, \
       T *c, Int ldc, long long c_step, Int batches),                          \
      gemm<kind_of<T>>(handle, op_a, op_b, m, n, k, alpha,                     \
                       strided(a, lda, a_step), strided(b, ldb, b_step), beta, \
                       strided(c, ldc, c_step), batches))
DECUDA_ALL(DECUDA_GEMM_STRIDED, gemmStridedBatched)
DECUDA_ONE(DECUDA_GEMM_STRIDED, cublasCgemm3mStridedBatched, cuComplex, float)

#define DECUDA_HGEMM(name, Int, T)                                             \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, Int k, const T *alpha, const T *a, Int lda, const T *b,   \
       Int ldb, const T *beta, T *c, Int ldc),                                 \
      gemm<any_float>(handle, op_a, op_b, m, n, k, alpha,                      \
                      single(a, lda, CUDA_R_16F), single(b, ldb, CUDA_R_16F),  \
                      beta, single(c, ldc, CUDA_R_16F), 1, CUDA_R_16F))
DECUDA_ONE(DECUDA_HGEMM, cublasHgemm, __half)

#define DECUDA_HGEMM_BATCHED(name, Int, T)                                     \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, Int k, const T *alpha, const T *const a[], Int lda,       \
       const T *const b[], Int ldb, const T *beta, T *const c[], Int ldc,      \
       Int batches),                                                           \
      gemm<any_float>(handle, op_a, op_b, m, n, k, alpha,                      \
                      listed(a, lda, CUDA_R_16F), listed(b, ldb, CUDA_R_16F),  \
                      beta, listed(c, ldc, CUDA_R_16F), batches, CUDA_R_16F))
DECUDA_ONE(DECUDA_HGEMM_BATCHED, cublasHgemmBatched, __half)

#define DECUDA_HGEMM_STRIDED(name, Int, T)                                     \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op_a,               \
                  cublasOperation_t op_b, Int m, Int n, Int k, const T *alpha, \
                  const T *a, Int lda, long long a_step, const T *b, Int ldb,  \
                  long long b_step, const T *beta, T *c, Int ldc,              \
                  long long c_step, Int batches),                              \
                 gemm<any_float>(handle, op_a, op_b, m, n, k, alpha,           \
                                 strided(a, lda, a_step, CUDA_R_16F),          \
                                 strided(b, ldb, b_step, CUDA_R_16F), beta,    \
                                 strided(c, ldc, c_step, CUDA_R_16F), batches, \
                                 CUDA_R_16F))
DECUDA_ONE(DECUDA_HGEMM_STRIDED, cublasHgemmStridedBatched, __half)

#define DECUDA_SYMM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t fill,    \
       Int m, Int n, const T *alpha, const T *a, Int lda, const T *b, Int ldb, \
       const T *beta, T *c, Int ldc),                                          \
      symm<kind_of<T>>(                                                        \
          handle, side, m, n, alpha,                                           \
          mirrored(symmetric,                                                  \
                   in_full(fill, side == CUBLAS_SIDE_LEFT ? m : n, a, lda)),   \
          single(b, ldb), beta, single(c, ldc)))
DECUDA_ALL(DECUDA_SYMM, symm)

#define DECUDA_HEMM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t fill,    \
       Int m, Int n, const T *alpha, const T *a, Int lda, const T *b, Int ldb, \
       const T *beta, T *c, Int ldc),                                          \
      symm<kind_of<T>>(                                                        \
          handle, side, m, n, alpha,                                           \
          mirrored(hermitian,                                                  \
                   in_full(fill, side == CUBLAS_SIDE_LEFT ? m : n, a, lda)),   \
          single(b, ldb), beta, single(c, ldc)))
DECUDA_COMPLEX(DECUDA_HEMM, hemm)

#define DECUDA_TRMM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t fill,    \
       cublasOperation_t op, cublasDiagType_t diagonal, Int m, Int n,          \
       const T *alpha, const T *a, Int lda, const T *b, Int ldb, T *c,         \
       Int ldc),                                                               \
      trmm<kind_of<T>>(                                                        \
          handle, side, m, n, alpha,                                           \
          triangular(op, diagonal,                                             \
                     in_full(fill, side == CUBLAS_SIDE_LEFT ? m : n, a, lda)), \
          single(b, ldb), single(c, ldc)))
DECUDA_ALL(DECUDA_TRMM, trmm)

#define DECUDA_TRSM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t fill,    \
       cublasOperation_t op, cublasDiagType_t diagonal, Int m, Int n,          \
       const T *alpha, const T *a, Int lda, T *b, Int ldb),                    \
      trsm<kind_of<T>>(                                                        \
          handle, side, m, n, alpha,                                           \
          triangular(op, diagonal,                                             \
                     in_full(fill, side == CUBLAS_SIDE_LEFT ? m : n, a, lda)), \
          single(b, ldb), 1))
DECUDA_ALL(DECUDA_TRSM, trsm)

#define DECUDA_TRSM_BATCHED(name, Int, T, Real)                                \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t fill,    \
       cublasOperation_t op, cublasDiagType_t diagonal, Int m, Int n,          \
       const T *alpha, const T *const a[], Int lda, T *const b[], Int ldb,     \
       Int batches),                                                           \
      trsm<kind_of<T>>(                                                        \
          handle, side, m, n, alpha,                                           \
          triangular(op, diagonal,                                             \
                     in_full(fill, side == CUBLAS_SIDE_LEFT ? m : n,           \
                             listed(a, lda))),                                 \
          listed(b, ldb), batches))
DECUDA_ALL(DECUDA_TRSM_BATCHED, trsmBatched)

#define DECUDA_SYRK(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       Int n, Int k, const T *alpha, const T *a, Int lda, const T *beta, T *c, \
       Int ldc),                                                               \
      syrk<kind_of<T>>(handle, with_itself, op, k, alpha, single(a, lda),      \
                       single(a, lda), beta,                                   \
                       mirrored(symmetric, in_full(fill, n, c, ldc))))
DECUDA_ALL(DECUDA_SYRK, syrk)

#define DECUDA_HERK(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       Int n, Int k, const Real *alpha, const T *a, Int lda, const Real *beta, \
       T *c, Int ldc),                                                         \
      syrk<kind_of<T>>(handle, with_itself, op, k, alpha, single(a, lda),      \
                       single(a, lda), beta,                                   \
                       mirrored(hermitian, in_full(fill, n, c, ldc))))
DECUDA_COMPLEX(DECUDA_HERK, herk)

#define DECUDA_SYRKX(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       Int n, Int k, const T *alpha, const T *a, Int lda, const T *b, Int ldb, \
       const T *beta, T *c, Int ldc),                                          \
      syrk<kind_of<T>>(handle, with_other, op, k, alpha, single(a, lda),       \
                       single(b, ldb), beta,                                   \
                       mirrored(symmetric, in_full(fill, n, c, ldc))))
DECUDA_ALL(DECUDA_SYRKX, syrkx)

#define DECUDA_HERKX(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       Int n, Int k, const T *alpha, const T *a, Int lda, const T *b, Int ldb, \
       const Real *beta, T *c, Int ldc),                                       \
      syrk<kind_of<T>>(handle, with_other, op, k, alpha, single(a, lda),       \
                       single(b, ldb), beta,                                   \
                       mirrored(hermitian, in_full(fill, n, c, ldc))))
DECUDA_COMPLEX(DECUDA_HERKX, herkx)

#define DECUDA_SYR2K(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       Int n, Int k, const T *alpha, const T *a, Int lda, const T *b, Int ldb, \
       const T *beta, T *c, Int ldc),                                          \
      syrk<kind_of<T>>(handle, with_other_both_ways, op, k, alpha,             \
                       single(a, lda), single(b, ldb), beta,                   \
                       mirrored(symmetric, in_full(fill, n, c, ldc))))
DECUDA_ALL(DECUDA_SYR2K, syr2k)

#define DECUDA_HER2K(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       Int n, Int k, const T *alpha, const T *a, Int lda, const T *b, Int ldb, \
       const Real *beta, T *c, Int ldc),                                       \
      syrk<kind_of<T>>(handle, with_other_both_ways, op, k, alpha,             \
                       single(a, lda), single(b, ldb), beta,                   \
                       mirrored(hermitian, in_full(fill, n, c, ldc))))
DECUDA_COMPLEX(DECUDA_HER2K, her2k)

#define DECUDA_GEAM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b,  \
       Int m, Int n, const T *alpha, const T *a, Int lda, const T *beta,       \
       const T *b, Int ldb, T *c, Int ldc),                                    \
      geam<kind_of<T>>(handle, op_a, op_b, m, n, alpha, single(a, lda), beta,  \
                       single(b, ldb), single(c, ldc)))
DECUDA_ALL(DECUDA_GEAM, geam)

#define DECUDA_DGMM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasSideMode_t side, Int m, Int n,  \
                  const T *a, Int lda, const T *x, Int incx, T *c, Int ldc),   \
                 dgmm<kind_of<T>>(handle, side, m, n, single(a, lda),          \
                                  single(x, incx), single(c, ldc)))
DECUDA_ALL(DECUDA_DGMM, dgmm)

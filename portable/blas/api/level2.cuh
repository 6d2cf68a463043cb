// The names of the routines for a matrix and vectors.
#pragma once

#include "../routines/level2.cuh"
#include "forms.cuh"

#define DECUDA_GEMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op, Int m, Int n,   \
                  const T *alpha, const T *a, Int lda, const T *x, Int incx,   \
                  const T *beta, T *y, Int incy),                              \
                 gemv<kind_of<T>>(handle, op, m, n, alpha, single(a, lda),     \
                                  single(x, incx), beta, single(y, incy), 1))
DECUDA_ALL(DECUDA_GEMV, gemv)

#define DECUDA_GEMV_BATCHED(name, Int, T, Real)                                \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasOperation_t op, Int m, Int n,              \
       const T *alpha, const T *const a[], Int lda, const T *const x[],        \
       Int incx, const T *beta, T *const y[], Int incy, Int batches),          \
      gemv<kind_of<T>>(handle, op, m, n, alpha, listed(a, lda),                \
                       listed(x, incx), beta, listed(y, incy), batches))
DECUDA_ALL(DECUDA_GEMV_BATCHED, gemvBatched)

#define DECUDA_GEMV_STRIDED(name, Int, T, Real)                                \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op, Int m, Int n,   \
                  const T *alpha, const T *a, Int lda, long long a_step,       \
                  const T *x, Int incx, long long x_step, const T *beta, T *y, \
                  Int incy, long long y_step, Int batches),                    \
                 gemv<kind_of<T>>(handle, op, m, n, alpha,                     \
                                  strided(a, lda, a_step),                     \
                                  strided(x, incx, x_step), beta,              \
                                  strided(y, incy, y_step), batches))
DECUDA_ALL(DECUDA_GEMV_STRIDED, gemvStridedBatched)

#define DECUDA_GBMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op, Int m, Int n,   \
                  Int below, Int above, const T *alpha, const T *a, Int lda,   \
                  const T *x, Int incx, const T *beta, T *y, Int incy),        \
                 gbmv<kind_of<T>>(handle, op, m, n, below, above, alpha,       \
                                  single(a, lda), single(x, incx), beta,       \
                                  single(y, incy)))
DECUDA_ALL(DECUDA_GBMV, gbmv)

#define DECUDA_SYMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const T *alpha,    \
       const T *a, Int lda, const T *x, Int incx, const T *beta, T *y,         \
       Int incy),                                                              \
      symv<kind_of<T>>(handle, alpha,                                          \
                       mirrored(symmetric, in_full(fill, n, a, lda)),          \
                       single(x, incx), beta, single(y, incy)))
DECUDA_ALL(DECUDA_SYMV, symv)

#define DECUDA_HEMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const T *alpha,    \
       const T *a, Int lda, const T *x, Int incx, const T *beta, T *y,         \
       Int incy),                                                              \
      symv<kind_of<T>>(handle, alpha,                                          \
                       mirrored(hermitian, in_full(fill, n, a, lda)),          \
                       single(x, incx), beta, single(y, incy)))
DECUDA_COMPLEX(DECUDA_HEMV, hemv)

#define DECUDA_HBMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, Int k,             \
       const T *alpha, const T *a, Int lda, const T *x, Int incx,              \
       const T *beta, T *y, Int incy),                                         \
      symv<kind_of<T>>(handle, alpha,                                          \
                       mirrored(hermitian, in_band(fill, n, k, a, lda)),       \
                       single(x, incx), beta, single(y, incy)))
DECUDA_REAL(DECUDA_HBMV, sbmv)
DECUDA_COMPLEX(DECUDA_HBMV, hbmv)

#define DECUDA_HPMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasFillMode_t fill, Int n,         \
                  const T *alpha, const T *a, const T *x, Int incx,            \
                  const T *beta, T *y, Int incy),                              \
                 symv<kind_of<T>>(handle, alpha,                               \
                                  mirrored(hermitian, in_pack(fill, n, a)),    \
                                  single(x, incx), beta, single(y, incy)))
DECUDA_REAL(DECUDA_HPMV, spmv)
DECUDA_COMPLEX(DECUDA_HPMV, hpmv)

#define DECUDA_TRMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       cublasDiagType_t diagonal, Int n, const T *a, Int lda, T *x, Int incx), \
      trmv<kind_of<T>>(handle,                                                 \
                       triangular(op, diagonal, in_full(fill, n, a, lda)),     \
                       single(x, incx)))
DECUDA_ALL(DECUDA_TRMV, trmv)

#define DECUDA_TBMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       cublasDiagType_t diagonal, Int n, Int k, const T *a, Int lda, T *x,     \
       Int incx),                                                              \
      trmv<kind_of<T>>(handle,                                                 \
                       triangular(op, diagonal, in_band(fill, n, k, a, lda)),  \
                       single(x, incx)))
DECUDA_ALL(DECUDA_TBMV, tbmv)

#define DECUDA_TPMV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       cublasDiagType_t diagonal, Int n, const T *a, T *x, Int incx),          \
      trmv<kind_of<T>>(handle, triangular(op, diagonal, in_pack(fill, n, a)),  \
                       single(x, incx)))
DECUDA_ALL(DECUDA_TPMV, tpmv)

#define DECUDA_TRSV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       cublasDiagType_t diagonal, Int n, const T *a, Int lda, T *x, Int incx), \
      trsv<kind_of<T>>(handle,                                                 \
                       triangular(op, diagonal, in_full(fill, n, a, lda)),     \
                       single(x, incx)))
DECUDA_ALL(DECUDA_TRSV, trsv)

#define DECUDA_TBSV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       cublasDiagType_t diagonal, Int n, Int k, const T *a, Int lda, T *x,     \
       Int incx),                                                              \
      tbsv<kind_of<T>>(handle,                                                 \
                       triangular(op, diagonal, in_band(fill, n, k, a, lda)),  \
                       single(x, incx)))
DECUDA_ALL(DECUDA_TBSV, tbsv)

#define DECUDA_TPSV(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, cublasOperation_t op,     \
       cublasDiagType_t diagonal, Int n, const T *a, T *x, Int incx),          \
      tbsv<kind_of<T>>(handle, triangular(op, diagonal, in_pack(fill, n, a)),  \
                       single(x, incx)))
DECUDA_ALL(DECUDA_TPSV, tpsv)

#define DECUDA_GER(name, Int, T, Real)                                         \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int m, Int n, const T *alpha,         \
                  const T *x, Int incx, const T *y, Int incy, T *a, Int lda),  \
                 ger<kind_of<T>>(handle, m, n, alpha, single(x, incx),         \
                                 single(y, incy), false, single(a, lda)))
DECUDA_REAL(DECUDA_GER, ger)
DECUDA_COMPLEX(DECUDA_GER, geru)

#define DECUDA_GERC(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int m, Int n, const T *alpha,         \
                  const T *x, Int incx, const T *y, Int incy, T *a, Int lda),  \
                 ger<kind_of<T>>(handle, m, n, alpha, single(x, incx),         \
                                 single(y, incy), true, single(a, lda)))
DECUDA_COMPLEX(DECUDA_GERC, gerc)

#define DECUDA_SYR(name, Int, T, Real)                                         \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const T *alpha,    \
       const T *x, Int incx, T *a, Int lda),                                   \
      syr<kind_of<T>>(handle, 1, alpha, single(x, incx), single(x, incx),      \
                      mirrored(symmetric, in_full(fill, n, a, lda))))
DECUDA_ALL(DECUDA_SYR, syr)

#define DECUDA_SYR2(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const T *alpha,    \
       const T *x, Int incx, const T *y, Int incy, T *a, Int lda),             \
      syr<kind_of<T>>(handle, 2, alpha, single(x, incx), single(y, incy),      \
                      mirrored(symmetric, in_full(fill, n, a, lda))))
DECUDA_ALL(DECUDA_SYR2, syr2)

#define DECUDA_HER(name, Int, T, Real)                                         \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const Real *alpha, \
       const T *x, Int incx, T *a, Int lda),                                   \
      syr<kind_of<T>>(handle, 1, alpha, single(x, incx), single(x, incx),      \
                      mirrored(hermitian, in_full(fill, n, a, lda))))
DECUDA_COMPLEX(DECUDA_HER, her)

#define DECUDA_HER2(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const T *alpha,    \
       const T *x, Int incx, const T *y, Int incy, T *a, Int lda),             \
      syr<kind_of<T>>(handle, 2, alpha, single(x, incx), single(y, incy),      \
                      mirrored(hermitian, in_full(fill, n, a, lda))))
DECUDA_COMPLEX(DECUDA_HER2, her2)

#define DECUDA_HPR(name, Int, T, Real)                                         \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasFillMode_t fill, Int n,         \
                  const Real *alpha, const T *x, Int incx, T *a),              \
                 syr<kind_of<T>>(handle, 1, alpha, single(x, incx),            \
                                 single(x, incx),                              \
                                 mirrored(hermitian, in_pack(fill, n, a))))
DECUDA_REAL(DECUDA_HPR, spr)
DECUDA_COMPLEX(DECUDA_HPR, hpr)

#define DECUDA_HPR2(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, cublasFillMode_t fill, Int n, const T *alpha,    \
       const T *x, Int incx, const T *y, Int incy, T *a),                      \
      syr<kind_of<T>>(handle, 2, alpha, single(x, incx), single(y, incy),      \
                      mirrored(hermitian, in_pack(fill, n, a))))
DECUDA_REAL(DECUDA_HPR2, spr2)
DECUDA_COMPLEX(DECUDA_HPR2, hpr2)

#define DECUDA_TPTTR(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasFillMode_t fill, Int n,         \
                  const T *from, T *to, Int leading),                          \
                 repack<kind_of<T>>(handle, in_pack(fill, n, from),            \
                                    in_full(fill, n, to, leading)))
DECUDA_ALL(DECUDA_TPTTR, tpttr)

#define DECUDA_TRTTP(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasFillMode_t fill, Int n,         \
                  const T *from, Int leading, T *to),                          \
                 repack<kind_of<T>>(handle, in_full(fill, n, from, leading),   \
                                    in_pack(fill, n, to)))
DECUDA_ALL(DECUDA_TRTTP, trttp)

// The names of the routines that factorize batches of small matrices.
#pragma once

#include "../routines/factorizations.cuh"
#include "forms.cuh"

#define DECUDA_GETRF(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, T *const a[], Int lda, int *pivots,       \
       int *infos, Int batches),                                               \
      getrf<kind_of<T>>(handle, n, listed(a, lda), pivots, infos, batches))
DECUDA_ALL(DECUDA_GETRF, getrfBatched)

#define DECUDA_GETRS(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op, Int n,          \
                  Int columns, const T *const a[], Int lda, const int *pivots, \
                  T *const b[], Int ldb, int *info, Int batches),              \
                 getrs<kind_of<T>>(handle, op, n, columns, listed(a, lda),     \
                                   pivots, listed(b, ldb), info, batches))
DECUDA_ALL(DECUDA_GETRS, getrsBatched)

#define DECUDA_GETRI(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, const T *const a[], Int lda,   \
                  const int *pivots, T *const c[], Int ldc, int *infos,        \
                  Int batches),                                                \
                 getri<kind_of<T>>(handle, n, listed(a, lda), pivots,          \
                                   listed(c, ldc), infos, batches))
DECUDA_ALL(DECUDA_GETRI, getriBatched)

#define DECUDA_MATINV(name, Int, T, Real)                                      \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, const T *const a[], Int lda,   \
                  T *const c[], Int ldc, int *infos, Int batches),             \
                 matinv<kind_of<T>>(handle, n, listed(a, lda), listed(c, ldc), \
                                    infos, batches))
DECUDA_ALL(DECUDA_MATINV, matinvBatched)

#define DECUDA_GEQRF(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int m, Int n, T *const a[], Int lda,  \
                  T *const taus[], int *info, Int batches),                    \
                 geqrf<kind_of<T>>(handle, m, n, listed(a, lda),               \
                                   listed(taus, 1), info, batches))
DECUDA_ALL(DECUDA_GEQRF, geqrfBatched)

#define DECUDA_GELS(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, cublasOperation_t op, Int m, Int n,   \
                  Int columns, T *const a[], Int lda, T *const c[], Int ldc,   \
                  int *info, int *infos, Int batches),                         \
                 gels<kind_of<T>>(handle, op, m, n, columns, listed(a, lda),   \
                                  listed(c, ldc), info, infos, batches))
DECUDA_ALL(DECUDA_GELS, gelsBatched)

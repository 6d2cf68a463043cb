// The names of the routines for vectors.
#pragma once

#include "../routines/level1.cuh"
#include "forms.cuh"

#define DECUDA_SCAL(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name, (cublasHandle_t handle, Int n, const T *alpha, T *x, Int incx),    \
      scal<kind_of<T>>(handle, n, alpha, false, single(x, incx)))
DECUDA_ALL(DECUDA_SCAL, scal)

#define DECUDA_SCAL_BY_REAL(name, Int, T, Real)                                \
  DECUDA_ROUTINE(                                                              \
      name, (cublasHandle_t handle, Int n, const Real *alpha, T *x, Int incx), \
      scal<kind_of<T>>(handle, n, alpha, true, single(x, incx)))
DECUDA_ONE(DECUDA_SCAL_BY_REAL, cublasCsscal, cuComplex, float)
DECUDA_ONE(DECUDA_SCAL_BY_REAL, cublasZdscal, cuDoubleComplex, double)

#define DECUDA_AXPY(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, const T *alpha, const T *x, Int incx,     \
       T *y, Int incy),                                                        \
      axpy<kind_of<T>>(handle, n, alpha, single(x, incx), single(y, incy)))
DECUDA_ALL(DECUDA_AXPY, axpy)

#define DECUDA_COPY(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, const T *x, Int incx, T *y, Int incy),    \
      copy_vector<kind_of<T>>(handle, n, single(x, incx), single(y, incy)))
DECUDA_ALL(DECUDA_COPY, copy)

#define DECUDA_SWAP(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name, (cublasHandle_t handle, Int n, T * x, Int incx, T * y, Int incy),  \
      swap_vectors<kind_of<T>>(handle, n, single(x, incx), single(y, incy)))
DECUDA_ALL(DECUDA_SWAP, swap)

#define DECUDA_DOT(name, Int, T, Real)                                         \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, const T *x, Int incx,          \
                  const T *y, Int incy, T *result),                            \
                 dot<kind_of<T>>(handle, n, single(x, incx), false,            \
                                 single(y, incy), result))
DECUDA_REAL(DECUDA_DOT, dot)
DECUDA_COMPLEX(DECUDA_DOT, dotu)

#define DECUDA_DOTC(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, const T *x, Int incx,          \
                  const T *y, Int incy, T *result),                            \
                 dot<kind_of<T>>(handle, n, single(x, incx), true,             \
                                 single(y, incy), result))
DECUDA_COMPLEX(DECUDA_DOTC, dotc)

#define DECUDA_NRM2(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, const T *x, Int incx, Real *result),      \
      nrm2<kind_of<T>>(handle, n, single(x, incx), result))
DECUDA_REAL(DECUDA_NRM2, nrm2)
DECUDA_ONE(DECUDA_NRM2, cublasScnrm2, cuComplex, float)
DECUDA_ONE(DECUDA_NRM2, cublasDznrm2, cuDoubleComplex, double)

#define DECUDA_ASUM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name,                                                                    \
      (cublasHandle_t handle, Int n, const T *x, Int incx, Real *result),      \
      asum<kind_of<T>>(handle, n, single(x, incx), result))
DECUDA_REAL(DECUDA_ASUM, asum)
DECUDA_ONE(DECUDA_ASUM, cublasScasum, cuComplex, float)
DECUDA_ONE(DECUDA_ASUM, cublasDzasum, cuDoubleComplex, double)

#define DECUDA_AMAX(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name, (cublasHandle_t handle, Int n, const T *x, Int incx, Int *result), \
      extreme<kind_of<T>>(handle, n, single(x, incx), false, result))
DECUDA_ONE(DECUDA_AMAX, cublasIsamax, float, float)
DECUDA_ONE(DECUDA_AMAX, cublasIdamax, double, double)
DECUDA_ONE(DECUDA_AMAX, cublasIcamax, cuComplex, float)
DECUDA_ONE(DECUDA_AMAX, cublasIzamax, cuDoubleComplex, double)

#define DECUDA_AMIN(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(                                                              \
      name, (cublasHandle_t handle, Int n, const T *x, Int incx, Int *result), \
      extreme<kind_of<T>>(handle, n, single(x, incx), true, result))
DECUDA_ONE(DECUDA_AMIN, cublasIsamin, float, float)
DECUDA_ONE(DECUDA_AMIN, cublasIdamin, double, double)
DECUDA_ONE(DECUDA_AMIN, cublasIcamin, cuComplex, float)
DECUDA_ONE(DECUDA_AMIN, cublasIzamin, cuDoubleComplex, double)

#define DECUDA_ROT(name, Int, T, Real)                                         \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, T * x, Int incx, T * y,        \
                  Int incy, const Real *c, const T *s),                        \
                 rot<kind_of<T>>(handle, n, single(x, incx), single(y, incy),  \
                                 c, s, false))
DECUDA_ALL(DECUDA_ROT, rot)

#define DECUDA_ROT_BY_REAL(name, Int, T, Real)                                 \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, T * x, Int incx, T * y,        \
                  Int incy, const Real *c, const Real *s),                     \
                 rot<kind_of<T>>(handle, n, single(x, incx), single(y, incy),  \
                                 c, s, true))
DECUDA_ONE(DECUDA_ROT_BY_REAL, cublasCsrot, cuComplex, float)
DECUDA_ONE(DECUDA_ROT_BY_REAL, cublasZdrot, cuDoubleComplex, double)

#define DECUDA_ROTM(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, Int n, T * x, Int incx, T * y,        \
                  Int incy, const T *parameters),                              \
                 rotm(handle, n, x, incx, y, incy, parameters))
DECUDA_REAL(DECUDA_ROTM, rotm)

#define DECUDA_ROTG(name, Int, T, Real)                                        \
  DECUDA_ROUTINE(name, (cublasHandle_t handle, T * a, T * b, Real * c, T * s), \
                 rotg(handle, (kind_of<T>::value *)a, (kind_of<T>::value *)b,  \
                      c, (kind_of<T>::value *)s))
DECUDA_ALL(DECUDA_ROTG, rotg)

#define DECUDA_ROTMG(name, Int, T, Real)                                       \
  DECUDA_ROUTINE(name,                                                         \
                 (cublasHandle_t handle, T * d1, T * d2, T * x1, const T *y1,  \
                  T *parameters),                                              \
                 rotmg(handle, d1, d2, x1, y1, parameters))
DECUDA_REAL(DECUDA_ROTMG, rotmg)

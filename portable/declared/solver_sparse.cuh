// Declares the sparse routines of cuSOLVER that hipSOLVER has too.
#pragma once

#include "../blas/cublas.cuh"
#include "../sparse/cusparse.cuh"
#include "solver_types.cuh"

typedef struct cusolverSpContext *cusolverSpHandle_t;

#define DECUDA_SOLVE(Name, T, R)                                               \
  cusolverStatus_t cusolverSp##Name(                                           \
      cusolverSpHandle_t, int, int, cusparseMatDescr_t, const T *,             \
      const int *, const int *, const T *, R, int, T *, int *)

extern "C" {
cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t *);
cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t);
cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t, cudaStream_t);
DECUDA_SOLVE(Scsrlsvchol, float, float);
DECUDA_SOLVE(Dcsrlsvchol, double, double);
DECUDA_SOLVE(ScsrlsvcholHost, float, float);
DECUDA_SOLVE(DcsrlsvcholHost, double, double);
DECUDA_SOLVE(Scsrlsvqr, float, float);
DECUDA_SOLVE(Dcsrlsvqr, double, double);
DECUDA_SOLVE(Ccsrlsvqr, cuComplex, float);
DECUDA_SOLVE(Zcsrlsvqr, cuDoubleComplex, double);
}

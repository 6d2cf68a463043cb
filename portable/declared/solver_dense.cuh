// Declares the dense routines of cuSOLVER that hipSOLVER has too.
#pragma once

#include "../blas/cublas.cuh"
#include "solver_types.cuh"

#include <stdio.h>

typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct cusolverDnParams *cusolverDnParams_t;
typedef struct syevjInfo *syevjInfo_t;
typedef struct gesvdjInfo *gesvdjInfo_t;
typedef enum { CUSOLVERDN_GETRF } cusolverDnFunction_t;

#define DECUDA_ROUTINE(Name, ...)                                              \
  cusolverStatus_t cusolverDn##Name(cusolverDnHandle_t, __VA_ARGS__)

// P is the letter of the element type T, whose real type is R. OR and SY are
// the syllables by which LAPACK tells real matrices from complex ones.
#define DECUDA_LINEAR(P, T)                                                    \
  DECUDA_ROUTINE(P##getrf_bufferSize, int, int, T *, int, int *);              \
  DECUDA_ROUTINE(P##getrf, int, int, T *, int, T *, int *, int *);             \
  DECUDA_ROUTINE(P##getrs, cublasOperation_t, int, int, const T *, int,        \
                 const int *, T *, int, int *);                                \
  DECUDA_ROUTINE(P##potrf_bufferSize, cublasFillMode_t, int, T *, int, int *); \
  DECUDA_ROUTINE(P##potrf, cublasFillMode_t, int, T *, int, T *, int, int *);  \
  DECUDA_ROUTINE(P##potri_bufferSize, cublasFillMode_t, int, T *, int, int *); \
  DECUDA_ROUTINE(P##potri, cublasFillMode_t, int, T *, int, T *, int, int *);  \
  DECUDA_ROUTINE(P##potrs, cublasFillMode_t, int, int, const T *, int, T *,    \
                 int, int *);                                                  \
  DECUDA_ROUTINE(P##potrfBatched, cublasFillMode_t, int, T **, int, int *,     \
                 int);                                                         \
  DECUDA_ROUTINE(P##potrsBatched, cublasFillMode_t, int, int, T **, int, T **, \
                 int, int *, int);                                             \
  DECUDA_ROUTINE(P##sytrf_bufferSize, int, T *, int, int *);                   \
  DECUDA_ROUTINE(P##sytrf, cublasFillMode_t, int, T *, int, int *, T *, int,   \
                 int *);                                                       \
  DECUDA_ROUTINE(P##P##gesv_bufferSize, int, int, T *, int, int *, T *, int,   \
                 T *, int, void *, size_t *);                                  \
  DECUDA_ROUTINE(P##P##gesv, int, int, T *, int, int *, T *, int, T *, int,    \
                 void *, size_t, int *, int *);                                \
  DECUDA_ROUTINE(P##P##gels_bufferSize, int, int, int, T *, int, T *, int,     \
                 T *, int, void *, size_t *);                                  \
  DECUDA_ROUTINE(P##P##gels, int, int, int, T *, int, T *, int, T *, int,      \
                 void *, size_t, int *, int *);

#define DECUDA_ORTHOGONAL(P, T, OR)                                            \
  DECUDA_ROUTINE(P##geqrf_bufferSize, int, int, T *, int, int *);              \
  DECUDA_ROUTINE(P##geqrf, int, int, T *, int, T *, T *, int, int *);          \
  DECUDA_ROUTINE(P##OR##gqr_bufferSize, int, int, int, const T *, int,         \
                 const T *, int *);                                            \
  DECUDA_ROUTINE(P##OR##gqr, int, int, int, T *, int, const T *, T *, int,     \
                 int *);                                                       \
  DECUDA_ROUTINE(P##OR##gbr_bufferSize, cublasSideMode_t, int, int, int,       \
                 const T *, int, const T *, int *);                            \
  DECUDA_ROUTINE(P##OR##gbr, cublasSideMode_t, int, int, int, T *, int,        \
                 const T *, T *, int, int *);                                  \
  DECUDA_ROUTINE(P##OR##gtr_bufferSize, cublasFillMode_t, int, const T *, int, \
                 const T *, int *);                                            \
  DECUDA_ROUTINE(P##OR##gtr, cublasFillMode_t, int, T *, int, const T *, T *,  \
                 int, int *);                                                  \
  DECUDA_ROUTINE(P##OR##mqr_bufferSize, cublasSideMode_t, cublasOperation_t,   \
                 int, int, int, const T *, int, const T *, const T *, int,     \
                 int *);                                                       \
  DECUDA_ROUTINE(P##OR##mqr, cublasSideMode_t, cublasOperation_t, int, int,    \
                 int, const T *, int, const T *, T *, int, T *, int, int *);   \
  DECUDA_ROUTINE(P##OR##mtr_bufferSize, cublasSideMode_t, cublasFillMode_t,    \
                 cublasOperation_t, int, int, const T *, int, const T *,       \
                 const T *, int, int *);                                       \
  DECUDA_ROUTINE(P##OR##mtr, cublasSideMode_t, cublasFillMode_t,               \
                 cublasOperation_t, int, int, T *, int, T *, T *, int, T *,    \
                 int, int *);

#define DECUDA_SINGULAR(P, T, R)                                               \
  DECUDA_ROUTINE(P##gebrd_bufferSize, int, int, int *);                        \
  DECUDA_ROUTINE(P##gebrd, int, int, T *, int, R *, R *, T *, T *, T *, int,   \
                 int *);                                                       \
  DECUDA_ROUTINE(P##gesvd_bufferSize, int, int, int *);                        \
  DECUDA_ROUTINE(P##gesvd, signed char, signed char, int, int, T *, int, R *,  \
                 T *, int, T *, int, T *, int, R *, int *);                    \
  DECUDA_ROUTINE(P##gesvdj_bufferSize, cusolverEigMode_t, int, int, int,       \
                 const T *, int, const R *, const T *, int, const T *, int,    \
                 int *, gesvdjInfo_t);                                         \
  DECUDA_ROUTINE(P##gesvdj, cusolverEigMode_t, int, int, int, T *, int, R *,   \
                 T *, int, T *, int, T *, int, int *, gesvdjInfo_t);           \
  DECUDA_ROUTINE(P##gesvdjBatched_bufferSize, cusolverEigMode_t, int, int,     \
                 const T *, int, const R *, const T *, int, const T *, int,    \
                 int *, gesvdjInfo_t, int);                                    \
  DECUDA_ROUTINE(P##gesvdjBatched, cusolverEigMode_t, int, int, T *, int, R *, \
                 T *, int, T *, int, T *, int, int *, gesvdjInfo_t, int);      \
  DECUDA_ROUTINE(P##gesvdaStridedBatched_bufferSize, cusolverEigMode_t, int,   \
                 int, int, const T *, int, long long, const R *, long long,    \
                 const T *, int, long long, const T *, int, long long, int *,  \
                 int);                                                         \
  DECUDA_ROUTINE(P##gesvdaStridedBatched, cusolverEigMode_t, int, int, int,    \
                 const T *, int, long long, R *, long long, T *, int,          \
                 long long, T *, int, long long, T *, int, int *, double *,    \
                 int);

#define DECUDA_EIGEN(P, T, R, SY)                                              \
  DECUDA_ROUTINE(P##SY##trd_bufferSize, cublasFillMode_t, int, const T *, int, \
                 const R *, const R *, const T *, int *);                      \
  DECUDA_ROUTINE(P##SY##trd, cublasFillMode_t, int, T *, int, R *, R *, T *,   \
                 T *, int, int *);                                             \
  DECUDA_ROUTINE(P##SY##evd_bufferSize, cusolverEigMode_t, cublasFillMode_t,   \
                 int, const T *, int, const R *, int *);                       \
  DECUDA_ROUTINE(P##SY##evd, cusolverEigMode_t, cublasFillMode_t, int, T *,    \
                 int, R *, T *, int, int *);                                   \
  DECUDA_ROUTINE(P##SY##evdx_bufferSize, cusolverEigMode_t,                    \
                 cusolverEigRange_t, cublasFillMode_t, int, const T *, int, R, \
                 R, int, int, int *, const R *, int *);                        \
  DECUDA_ROUTINE(P##SY##evdx, cusolverEigMode_t, cusolverEigRange_t,           \
                 cublasFillMode_t, int, T *, int, R, R, int, int, int *, R *,  \
                 T *, int, int *);                                             \
  DECUDA_ROUTINE(P##SY##evj_bufferSize, cusolverEigMode_t, cublasFillMode_t,   \
                 int, const T *, int, const R *, int *, syevjInfo_t);          \
  DECUDA_ROUTINE(P##SY##evj, cusolverEigMode_t, cublasFillMode_t, int, T *,    \
                 int, R *, T *, int, int *, syevjInfo_t);                      \
  DECUDA_ROUTINE(P##SY##gvd_bufferSize, cusolverEigType_t, cusolverEigMode_t,  \
                 cublasFillMode_t, int, const T *, int, const T *, int,        \
                 const R *, int *);                                            \
  DECUDA_ROUTINE(P##SY##gvd, cusolverEigType_t, cusolverEigMode_t,             \
                 cublasFillMode_t, int, T *, int, T *, int, R *, T *, int,     \
                 int *);                                                       \
  DECUDA_ROUTINE(P##SY##gvdx_bufferSize, cusolverEigType_t, cusolverEigMode_t, \
                 cusolverEigRange_t, cublasFillMode_t, int, const T *, int,    \
                 const T *, int, R, R, int, int, int *, const R *, int *);     \
  DECUDA_ROUTINE(P##SY##gvdx, cusolverEigType_t, cusolverEigMode_t,            \
                 cusolverEigRange_t, cublasFillMode_t, int, T *, int, T *,     \
                 int, R, R, int, int, int *, R *, T *, int, int *);            \
  DECUDA_ROUTINE(P##SY##gvj_bufferSize, cusolverEigType_t, cusolverEigMode_t,  \
                 cublasFillMode_t, int, const T *, int, const T *, int,        \
                 const R *, int *, syevjInfo_t);                               \
  DECUDA_ROUTINE(P##SY##gvj, cusolverEigType_t, cusolverEigMode_t,             \
                 cublasFillMode_t, int, T *, int, T *, int, R *, T *, int,     \
                 int *, syevjInfo_t);                                          \
  DECUDA_ROUTINE(P##SY##evjBatched_bufferSize, cusolverEigMode_t,              \
                 cublasFillMode_t, int, const T *, int, const R *, int *,      \
                 syevjInfo_t, int);                                            \
  DECUDA_ROUTINE(P##SY##evjBatched, cusolverEigMode_t, cublasFillMode_t, int,  \
                 T *, int, R *, T *, int, int *, syevjInfo_t, int);

#define DECUDA_PRECISION(P, T, R, OR, SY)                                      \
  DECUDA_LINEAR(P, T)                                                          \
  DECUDA_ORTHOGONAL(P, T, OR)                                                  \
  DECUDA_SINGULAR(P, T, R)                                                     \
  DECUDA_EIGEN(P, T, R, SY)

#define DECUDA_JACOBI(Title, name)                                             \
  cusolverStatus_t cusolverDnCreate##Title##Info(name##Info_t *);              \
  cusolverStatus_t cusolverDnDestroy##Title##Info(name##Info_t);               \
  cusolverStatus_t cusolverDnX##name##SetTolerance(name##Info_t, double);      \
  cusolverStatus_t cusolverDnX##name##SetMaxSweeps(name##Info_t, int);         \
  cusolverStatus_t cusolverDnX##name##SetSortEig(name##Info_t, int);           \
  DECUDA_ROUTINE(X##name##GetResidual, name##Info_t, double *);                \
  DECUDA_ROUTINE(X##name##GetSweeps, name##Info_t, int *);

extern "C" {
cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t *);
cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t);
DECUDA_ROUTINE(SetStream, cudaStream_t);
DECUDA_ROUTINE(GetStream, cudaStream_t *);

DECUDA_JACOBI(Syevj, syevj)
DECUDA_JACOBI(Gesvdj, gesvdj)
DECUDA_PRECISION(S, float, float, or, sy)
DECUDA_PRECISION(D, double, double, or, sy)
DECUDA_PRECISION(C, cuComplex, float, un, he)
DECUDA_PRECISION(Z, cuDoubleComplex, double, un, he)

cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t *);
cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t);
cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t,
                                         cusolverDnFunction_t,
                                         cusolverAlgMode_t);
DECUDA_ROUTINE(Xgetrf_bufferSize, cusolverDnParams_t, int64_t, int64_t,
               cudaDataType, const void *, int64_t, cudaDataType, size_t *,
               size_t *);
DECUDA_ROUTINE(Xgetrf, cusolverDnParams_t, int64_t, int64_t, cudaDataType,
               void *, int64_t, int64_t *, cudaDataType, void *, size_t, void *,
               size_t, int *);
DECUDA_ROUTINE(Xgetrs, cusolverDnParams_t, cublasOperation_t, int64_t, int64_t,
               cudaDataType, const void *, int64_t, const int64_t *,
               cudaDataType, void *, int64_t, int *);
DECUDA_ROUTINE(Xgeqrf_bufferSize, cusolverDnParams_t, int64_t, int64_t,
               cudaDataType, const void *, int64_t, cudaDataType, const void *,
               cudaDataType, size_t *, size_t *);
DECUDA_ROUTINE(Xgeqrf, cusolverDnParams_t, int64_t, int64_t, cudaDataType,
               void *, int64_t, cudaDataType, void *, cudaDataType, void *,
               size_t, void *, size_t, int *);
DECUDA_ROUTINE(Xpotrf_bufferSize, cusolverDnParams_t, cublasFillMode_t, int64_t,
               cudaDataType, const void *, int64_t, cudaDataType, size_t *,
               size_t *);
DECUDA_ROUTINE(Xpotrf, cusolverDnParams_t, cublasFillMode_t, int64_t,
               cudaDataType, void *, int64_t, cudaDataType, void *, size_t,
               void *, size_t, int *);
DECUDA_ROUTINE(Xpotrs, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t,
               cudaDataType, const void *, int64_t, cudaDataType, void *,
               int64_t, int *);
}

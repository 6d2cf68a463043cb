// cuFFT's functions. Those that launch kernels are templates, so that a program
// has only the kernels that it uses.
#pragma once

#include "calls.cuh"

inline cufftResult cufftCreate(cufftHandle *handle) {
  if (!handle)
    return CUFFT_INVALID_VALUE;
  *handle = decuda::fft::handles().create();
  return CUFFT_SUCCESS;
}

inline cufftResult cufftDestroy(cufftHandle handle) {
  return decuda::fft::destroy(handle);
}

inline cufftResult cufftPlan1d(cufftHandle *handle, int nx, cufftType type,
                               int batch) {
  return decuda::fft::create_and_make(
      handle, decuda::fft::request_packed(1, 1, nx, type, batch));
}

inline cufftResult cufftPlan2d(cufftHandle *handle, int nx, int ny,
                               cufftType type) {
  return decuda::fft::create_and_make(
      handle, decuda::fft::request_packed(1, nx, ny, type, 1));
}

inline cufftResult cufftPlan3d(cufftHandle *handle, int nx, int ny, int nz,
                               cufftType type) {
  return decuda::fft::create_and_make(
      handle, decuda::fft::request_packed(nx, ny, nz, type, 1));
}

inline cufftResult cufftPlanMany(cufftHandle *handle, int rank, int *n,
                                 int *inembed, int istride, int idist,
                                 int *onembed, int ostride, int odist,
                                 cufftType type, int batch) {
  return decuda::fft::create_and_make(
      handle, decuda::fft::request_many(rank, n, inembed, istride, idist,
                                        onembed, ostride, odist, type, batch));
}

inline cufftResult cufftMakePlan1d(cufftHandle handle, int nx, cufftType type,
                                   int batch, size_t *size) {
  return decuda::fft::make(
      handle, decuda::fft::request_packed(1, 1, nx, type, batch), size);
}

inline cufftResult cufftMakePlan2d(cufftHandle handle, int nx, int ny,
                                   cufftType type, size_t *size) {
  return decuda::fft::make(
      handle, decuda::fft::request_packed(1, nx, ny, type, 1), size);
}

inline cufftResult cufftMakePlan3d(cufftHandle handle, int nx, int ny, int nz,
                                   cufftType type, size_t *size) {
  return decuda::fft::make(
      handle, decuda::fft::request_packed(nx, ny, nz, type, 1), size);
}

inline cufftResult cufftMakePlanMany(cufftHandle handle, int rank, int *n,
                                     int *inembed, int istride, int idist,
                                     int *onembed, int ostride, int odist,
                                     cufftType type, int batch, size_t *size) {
  return decuda::fft::make(handle,
                           decuda::fft::request_many(rank, n, inembed, istride,
                                                     idist, onembed, ostride,
                                                     odist, type, batch),
                           size);
}

inline cufftResult cufftMakePlanMany64(cufftHandle handle, int rank,
                                       long long *n, long long *inembed,
                                       long long istride, long long idist,
                                       long long *onembed, long long ostride,
                                       long long odist, cufftType type,
                                       long long batch, size_t *size) {
  return decuda::fft::make(handle,
                           decuda::fft::request_many(rank, n, inembed, istride,
                                                     idist, onembed, ostride,
                                                     odist, type, batch),
                           size);
}

inline cufftResult cufftEstimate1d(int nx, cufftType type, int batch,
                                   size_t *size) {
  return decuda::fft::estimate(
      decuda::fft::request_packed(1, 1, nx, type, batch), size);
}

inline cufftResult cufftEstimate2d(int nx, int ny, cufftType type,
                                   size_t *size) {
  return decuda::fft::estimate(decuda::fft::request_packed(1, nx, ny, type, 1),
                               size);
}

inline cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type,
                                   size_t *size) {
  return decuda::fft::estimate(decuda::fft::request_packed(nx, ny, nz, type, 1),
                               size);
}

inline cufftResult cufftEstimateMany(int rank, int *n, int *inembed,
                                     int istride, int idist, int *onembed,
                                     int ostride, int odist, cufftType type,
                                     int batch, size_t *size) {
  return decuda::fft::estimate(
      decuda::fft::request_many(rank, n, inembed, istride, idist, onembed,
                                ostride, odist, type, batch),
      size);
}

inline cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type,
                                  int batch, size_t *size) {
  return decuda::fft::get_size(
      handle, decuda::fft::request_packed(1, 1, nx, type, batch), size);
}

inline cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny,
                                  cufftType type, size_t *size) {
  return decuda::fft::get_size(
      handle, decuda::fft::request_packed(1, nx, ny, type, 1), size);
}

inline cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz,
                                  cufftType type, size_t *size) {
  return decuda::fft::get_size(
      handle, decuda::fft::request_packed(nx, ny, nz, type, 1), size);
}

inline cufftResult cufftGetSizeMany(cufftHandle handle, int rank, int *n,
                                    int *inembed, int istride, int idist,
                                    int *onembed, int ostride, int odist,
                                    cufftType type, int batch, size_t *size) {
  return decuda::fft::get_size(
      handle,
      decuda::fft::request_many(rank, n, inembed, istride, idist, onembed,
                                ostride, odist, type, batch),
      size);
}

inline cufftResult cufftGetSizeMany64(cufftHandle handle, int rank,
                                      long long *n, long long *inembed,
                                      long long istride, long long idist,
                                      long long *onembed, long long ostride,
                                      long long odist, cufftType type,
                                      long long batch, size_t *size) {
  return decuda::fft::get_size(
      handle,
      decuda::fft::request_many(rank, n, inembed, istride, idist, onembed,
                                ostride, odist, type, batch),
      size);
}

inline cufftResult cufftGetSize(cufftHandle handle, size_t *size) {
  const decuda::fft::Plan *plan = decuda::fft::find_plan(handle);
  if (!plan || !plan->is_made)
    return CUFFT_INVALID_PLAN;
  return decuda::fft::estimate(
      decuda::fft::Request{CUFFT_SUCCESS, plan->transform}, size);
}

inline cufftResult cufftSetAutoAllocation(cufftHandle handle, int allocates) {
  decuda::fft::Plan *plan = decuda::fft::find_plan(handle);
  if (!plan)
    return CUFFT_INVALID_PLAN;
  plan->is_given_work_area = allocates == 0;
  return CUFFT_SUCCESS;
}

inline cufftResult cufftSetWorkArea(cufftHandle handle, void *work_area) {
  decuda::fft::Plan *plan = decuda::fft::find_plan(handle);
  if (!plan)
    return CUFFT_INVALID_PLAN;
  if (work_area)
    decuda::fft::release(&plan->own_work_area);
  plan->work_area = work_area;
  return CUFFT_SUCCESS;
}

inline cufftResult cufftSetStream(cufftHandle handle, cudaStream_t stream) {
  decuda::fft::Plan *plan = decuda::fft::find_plan(handle);
  if (!plan)
    return CUFFT_INVALID_PLAN;
  plan->stream = stream;
  return CUFFT_SUCCESS;
}

inline cufftResult cufftGetVersion(int *version) {
  if (version)
    *version = CUFFT_VERSION;
  return CUFFT_SUCCESS;
}

template <class Real = float>
cufftResult cufftExecC2C(cufftHandle handle, cufftComplex *input,
                         cufftComplex *output, int direction) {
  return decuda::fft::execute<Real>(handle, CUFFT_C2C, input, output,
                                    direction);
}

template <class Real = float>
cufftResult cufftExecR2C(cufftHandle handle, cufftReal *input,
                         cufftComplex *output) {
  return decuda::fft::execute<Real>(handle, CUFFT_R2C, input, output,
                                    CUFFT_FORWARD);
}

template <class Real = float>
cufftResult cufftExecC2R(cufftHandle handle, cufftComplex *input,
                         cufftReal *output) {
  return decuda::fft::execute<Real>(handle, CUFFT_C2R, input, output,
                                    CUFFT_INVERSE);
}

template <class Real = double>
cufftResult cufftExecZ2Z(cufftHandle handle, cufftDoubleComplex *input,
                         cufftDoubleComplex *output, int direction) {
  return decuda::fft::execute<Real>(handle, CUFFT_Z2Z, input, output,
                                    direction);
}

template <class Real = double>
cufftResult cufftExecD2Z(cufftHandle handle, cufftDoubleReal *input,
                         cufftDoubleComplex *output) {
  return decuda::fft::execute<Real>(handle, CUFFT_D2Z, input, output,
                                    CUFFT_FORWARD);
}

template <class Real = double>
cufftResult cufftExecZ2D(cufftHandle handle, cufftDoubleComplex *input,
                         cufftDoubleReal *output) {
  return decuda::fft::execute<Real>(handle, CUFFT_Z2D, input, output,
                                    CUFFT_INVERSE);
}

// The part of cufftXt.h that names a plan's types as CUDA's data types.
#pragma once

#include "fft.cuh"

#ifdef __cplusplus
extern "C++" {

namespace decuda {
namespace fft {

inline Request request_typed(int rank, const long long *n,
                             const long long *inembed, long long istride,
                             long long idist, cudaDataType input_type,
                             const long long *onembed, long long ostride,
                             long long odist, cudaDataType output_type,
                             long long batch, cudaDataType execution_type) {
  const bool is_double = execution_type == CUDA_C_64F;
  const cudaDataType real_type = is_double ? CUDA_R_64F : CUDA_R_32F;
  const cufftType type =
      input_type == real_type    ? (is_double ? CUFFT_D2Z : CUFFT_R2C)
      : output_type == real_type ? (is_double ? CUFFT_Z2D : CUFFT_C2R)
                                 : (is_double ? CUFFT_Z2Z : CUFFT_C2C);
  Request request = request_many(rank, n, inembed, istride, idist, onembed,
                                 ostride, odist, type, batch);
  const bool do_types_agree =
      input_type == execution_type
          ? output_type == execution_type || output_type == real_type
          : input_type == real_type && output_type == execution_type;
  // As on a GPU that lacks half precision.
  if (execution_type == CUDA_C_16F || execution_type == CUDA_C_16BF)
    request.status = CUFFT_NOT_SUPPORTED;
  else if (!do_types_agree || (!is_double && execution_type != CUDA_C_32F))
    request.status = CUFFT_INVALID_TYPE;
  return request;
}

} // namespace fft
} // namespace decuda

inline cufftResult
cufftXtMakePlanMany(cufftHandle handle, int rank, long long *n,
                    long long *inembed, long long istride, long long idist,
                    cudaDataType input_type, long long *onembed,
                    long long ostride, long long odist,
                    cudaDataType output_type, long long batch, size_t *size,
                    cudaDataType execution_type) {
  return decuda::fft::make(
      handle,
      decuda::fft::request_typed(rank, n, inembed, istride, idist, input_type,
                                 onembed, ostride, odist, output_type, batch,
                                 execution_type),
      size);
}

inline cufftResult
cufftXtGetSizeMany(cufftHandle handle, int rank, long long *n,
                   long long *inembed, long long istride, long long idist,
                   cudaDataType input_type, long long *onembed,
                   long long ostride, long long odist, cudaDataType output_type,
                   long long batch, size_t *size, cudaDataType execution_type) {
  return decuda::fft::get_size(
      handle,
      decuda::fft::request_typed(rank, n, inembed, istride, idist, input_type,
                                 onembed, ostride, odist, output_type, batch,
                                 execution_type),
      size);
}

template <class Single = float, class Double = double>
cufftResult cufftXtExec(cufftHandle handle, void *input, void *output,
                        int direction) {
  const decuda::fft::Plan *plan = decuda::fft::find_plan(handle);
  if (!plan)
    return CUFFT_INVALID_PLAN;
  const decuda::fft::Transform &transform = plan->transform;
  if (transform.reads_reals())
    direction = CUFFT_FORWARD;
  else if (transform.writes_reals())
    direction = CUFFT_INVERSE;
  return transform.is_double()
             ? decuda::fft::execute<Double>(handle, transform.type, input,
                                            output, direction)
             : decuda::fft::execute<Single>(handle, transform.type, input,
                                            output, direction);
}

} // extern "C++"
#endif

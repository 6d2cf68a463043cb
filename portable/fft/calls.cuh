// What cuFFT's functions share, with the statuses that they give.
#pragma once

#include "handles.cuh"
#include "run.cuh"

namespace decuda {
namespace fft {

inline cufftResult estimate(const Request &request, size_t *size) {
  if (request.status != CUFFT_SUCCESS)
    return request.status;
  if (!size)
    return CUFFT_INVALID_VALUE;
  *size = work_size(request.transform);
  return CUFFT_SUCCESS;
}

inline cufftResult get_size(cufftHandle handle, const Request &request,
                            size_t *size) {
  return find_plan(handle) ? estimate(request, size) : CUFFT_INVALID_PLAN;
}

inline cufftResult make(cufftHandle handle, const Request &request,
                        size_t *size) {
  Plan *plan = find_plan(handle);
  if (!plan || plan->is_made)
    return CUFFT_INVALID_PLAN;
  if (request.status != CUFFT_SUCCESS)
    return request.status;
  plan->transform = request.transform;
  if (!allocate_memory(plan)) {
    release_memory(plan);
    return CUFFT_ALLOC_FAILED;
  }
  plan->is_made = true;
  if (size)
    *size = work_size(plan->transform);
  return CUFFT_SUCCESS;
}

inline cufftResult destroy(cufftHandle handle) {
  Plan *plan = find_plan(handle);
  if (!plan)
    return CUFFT_INVALID_PLAN;
  release_memory(plan);
  handles().remove(handle);
  return CUFFT_SUCCESS;
}

inline cufftResult create_and_make(cufftHandle *handle,
                                   const Request &request) {
  if (!handle)
    return CUFFT_INVALID_VALUE;
  *handle = handles().create();
  const cufftResult status = make(*handle, request, nullptr);
  if (status != CUFFT_SUCCESS)
    destroy(*handle);
  return status;
}

template <class Real>
cufftResult execute(cufftHandle handle, cufftType type, const void *input,
                    void *output, int direction) {
  Plan *plan = find_plan(handle);
  if (!plan || !plan->is_made || plan->transform.type != type)
    return CUFFT_INVALID_PLAN;
  if (!input || !output ||
      (direction != CUFFT_FORWARD && direction != CUFFT_INVERSE))
    return CUFFT_INVALID_VALUE;
  if (!plan->work_area && !plan->own_work_area)
    return CUFFT_NO_WORKSPACE;
  run(plan, static_cast<const Real *>(input), static_cast<Real *>(output),
      direction);
  return CUFFT_SUCCESS;
}

} // namespace fft
} // namespace decuda

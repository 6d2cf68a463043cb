// The calls of the driver API that HIP lacks, or has with another meaning.
#pragma once

#include <hip/hip_runtime_api.h>

// HIP has deprecated its contexts, but has nothing in their place.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

namespace decuda {

inline hipError_t get_error_name(hipError_t error, const char **name) {
  *name = hipGetErrorName(error);
  return hipSuccess;
}

inline hipError_t get_error_string(hipError_t error, const char **text) {
  *text = hipGetErrorString(error);
  return hipSuccess;
}

struct context_parameters {};

// hipCtxCreate stacks the context without making its device the current one.
inline hipError_t create_context(hipCtx_t *context, unsigned flags,
                                 hipDevice_t device) {
  const hipError_t status = hipCtxCreate(context, flags, device);
  return status == hipSuccess ? hipCtxSetCurrent(*context) : status;
}

inline hipError_t create_context(hipCtx_t *context, const context_parameters *,
                                 unsigned flags, hipDevice_t device) {
  return create_context(context, flags, device);
}

namespace detail {

// Only a push makes the top of the stack current.
inline hipError_t resume_context(hipError_t status) {
  hipCtx_t top = nullptr;
  if (status != hipSuccess)
    return status;
  if (hipCtxPopCurrent(&top) == hipSuccess)
    return hipCtxPushCurrent(top);
  // An empty stack is no error of the program's.
  static_cast<void>(hipGetLastError());
  return hipSuccess;
}

inline hipError_t device_of(hipCtx_t context, int *device) {
  int current = 0;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess)
    status = hipCtxPushCurrent(context);
  if (status != hipSuccess)
    return status;
  status = hipGetDevice(device);
  static_cast<void>(hipCtxPopCurrent(&context));
  return status == hipSuccess ? hipSetDevice(current) : status;
}

} // namespace detail

inline hipError_t pop_context(hipCtx_t *context) {
  hipCtx_t unwanted = nullptr;
  return detail::resume_context(
      hipCtxPopCurrent(context ? context : &unwanted));
}

inline hipError_t destroy_context(hipCtx_t context) {
  return detail::resume_context(hipCtxDestroy(context));
}

// HIP's own forms for contexts succeed and do nothing.
inline hipError_t enable_peer_access(hipCtx_t peer, unsigned flags) {
  int device = 0;
  const hipError_t status = detail::device_of(peer, &device);
  return status == hipSuccess ? hipDeviceEnablePeerAccess(device, flags)
                              : status;
}

inline hipError_t disable_peer_access(hipCtx_t peer) {
  int device = 0;
  const hipError_t status = detail::device_of(peer, &device);
  return status == hipSuccess ? hipDeviceDisablePeerAccess(device) : status;
}

} // namespace decuda

#pragma clang diagnostic pop

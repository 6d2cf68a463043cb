// hipLaunchHostFunc, which ROCm declares from 5.2 but defines only from 5.5.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

inline hipError_t launch_host_function(hipStream_t stream, hipHostFn_t function,
                                       void *data) {
#if HIP_VERSION >= 50500000
  return hipLaunchHostFunc(stream, function, data);
#else
  if (!function)
    return hipErrorInvalidValue;
  // A callback is not captured into a graph; it would run once, too early.
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  if (stream && hipStreamIsCapturing(stream, &capture) == hipSuccess &&
      capture != hipStreamCaptureStatusNone)
    return hipErrorStreamCaptureUnsupported;

  struct pending_call {
    hipHostFn_t function;
    void *data;

    static void run(hipStream_t, hipError_t status, void *self) {
      const pending_call call = *static_cast<pending_call *>(self);
      delete static_cast<pending_call *>(self);
      if (status == hipSuccess)
        call.function(call.data);
    }
  };
  pending_call *call = new pending_call{function, data};
  const hipError_t status =
      hipStreamAddCallback(stream, pending_call::run, call, 0);
  if (status != hipSuccess)
    delete call;
  return status;
#endif
}

} // namespace decuda

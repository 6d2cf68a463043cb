// What a program prints for an error code: the same as it did with CUDA.
#pragma once

#include "error.h"

namespace decuda {
namespace detail {

struct error_text {
  const char *name, *description;
};

// Covers the codes that the support code returns, and the commonest others.
constexpr error_text describe(error code) {
  switch (code) {
  case success:
    return {"cudaSuccess", "no error"};
  case error_invalid_value:
    return {"cudaErrorInvalidValue", "invalid argument"};
  case error_memory_allocation:
    return {"cudaErrorMemoryAllocation", "out of memory"};
  case error_initialization_error:
    return {"cudaErrorInitializationError", "initialization error"};
  case error_runtime_unloading:
    return {"cudaErrorCudartUnloading", "driver shutting down"};
  case error_invalid_configuration:
    return {"cudaErrorInvalidConfiguration", "invalid configuration argument"};
  case error_invalid_pitch_value:
    return {"cudaErrorInvalidPitchValue", "invalid pitch argument"};
  case error_invalid_symbol:
    return {"cudaErrorInvalidSymbol", "invalid device symbol"};
  case error_invalid_device_pointer:
    return {"cudaErrorInvalidDevicePointer", "invalid device pointer"};
  case error_invalid_texture:
    return {"cudaErrorInvalidTexture", "invalid texture reference"};
  case error_invalid_channel_descriptor:
    return {"cudaErrorInvalidChannelDescriptor", "invalid channel descriptor"};
  case error_invalid_filter_setting:
    return {"cudaErrorInvalidFilterSetting",
            "linear filtering not supported for non-float type"};
  case error_invalid_surface:
    return {"cudaErrorInvalidSurface", "invalid surface reference"};
  case error_invalid_memcpy_direction:
    return {"cudaErrorInvalidMemcpyDirection",
            "invalid copy direction for memcpy"};
  case error_invalid_device_function:
    return {"cudaErrorInvalidDeviceFunction", "invalid device function"};
  case error_no_device:
    return {"cudaErrorNoDevice", "no device is detected"};
  case error_invalid_device:
    return {"cudaErrorInvalidDevice", "invalid device ordinal"};
  case error_no_kernel_image_for_device:
    return {"cudaErrorNoKernelImageForDevice",
            "no kernel image is available for execution on the device"};
  case error_unsupported_limit:
    return {"cudaErrorUnsupportedLimit",
            "limit is not supported on this architecture"};
  case error_peer_access_unsupported:
    return {"cudaErrorPeerAccessUnsupported",
            "peer access is not supported between these two devices"};
  case error_invalid_resource_handle:
    return {"cudaErrorInvalidResourceHandle", "invalid resource handle"};
  case error_not_ready:
    return {"cudaErrorNotReady", "device not ready"};
  case error_illegal_address:
    return {"cudaErrorIllegalAddress",
            "an illegal memory access was encountered"};
  case error_launch_out_of_resources:
    return {"cudaErrorLaunchOutOfResources",
            "too many resources requested for launch"};
  case error_peer_access_already_enabled:
    return {"cudaErrorPeerAccessAlreadyEnabled",
            "peer access is already enabled"};
  case error_peer_access_not_enabled:
    return {"cudaErrorPeerAccessNotEnabled",
            "peer access has not been enabled"};
  case error_assert:
    return {"cudaErrorAssert", "device-side assert triggered"};
  case error_host_memory_already_registered:
    return {"cudaErrorHostMemoryAlreadyRegistered",
            "part or all of the requested memory range is already mapped"};
  case error_host_memory_not_registered:
    return {"cudaErrorHostMemoryNotRegistered",
            "pointer does not correspond to a registered memory region"};
  case error_launch_failure:
    return {"cudaErrorLaunchFailure", "unspecified launch failure"};
  case error_not_supported:
    return {"cudaErrorNotSupported", "operation not supported"};
  case error_illegal_state:
    return {"cudaErrorIllegalState",
            "the operation cannot be performed in the present state"};
  case error_cooperative_launch_too_large:
    return {"cudaErrorCooperativeLaunchTooLarge",
            "too many blocks in cooperative launch"};
  case error_stream_capture_unsupported:
    return {"cudaErrorStreamCaptureUnsupported",
            "operation not permitted when stream is capturing"};
  case error_stream_capture_invalidated:
    return {"cudaErrorStreamCaptureInvalidated",
            "operation failed due to a previous error during capture"};
  case error_stream_capture_merge:
    return {"cudaErrorStreamCaptureMerge",
            "operation would result in a merge of separate capture sequences"};
  case error_stream_capture_unmatched:
    return {"cudaErrorStreamCaptureUnmatched",
            "capture was not ended in the same stream as it began"};
  case error_stream_capture_unjoined:
    return {"cudaErrorStreamCaptureUnjoined",
            "capturing stream has unjoined work"};
  case error_stream_capture_isolation:
    return {"cudaErrorStreamCaptureIsolation",
            "dependency created on uncaptured work in another stream"};
  case error_stream_capture_implicit:
    return {"cudaErrorStreamCaptureImplicit",
            "operation would make the legacy stream depend on a capturing "
            "blocking stream"};
  case error_captured_event:
    return {"cudaErrorCapturedEvent", "operation not permitted on an event "
                                      "last recorded in a capturing stream"};
  case error_stream_capture_wrong_thread:
    return {"cudaErrorStreamCaptureWrongThread",
            "attempt to terminate a thread-local capture sequence from another "
            "thread"};
  case error_graph_exec_update_failure:
    return {"cudaErrorGraphExecUpdateFailure",
            "the graph update was not performed because it included changes "
            "which violated constraints specific to instantiated graph update"};
  case error_unknown:
    return {"cudaErrorUnknown", "unknown error"};
  default:
    return {"unrecognized error code", "unrecognized error code"};
  }
}

} // namespace detail

constexpr const char *error_name(error code) {
  return detail::describe(code).name;
}

constexpr const char *error_string(error code) {
  return detail::describe(code).description;
}

} // namespace decuda

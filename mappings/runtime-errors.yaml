# Error codes and the functions that report them.
schema: 1
family: errors
defaults:
  is: [host-only]
functions:
  cudaGetErrorName:
    hip:
      name: hipGetErrorName
      cases:
        - &case_cudaGetErrorName {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
    sycl+opencl: {name: decuda::error_name, include: decuda/error_text.h}
    rust: decuda::error::name
  cudaGetErrorString:
    hip: {name: hipGetErrorString, cases: [*case_cudaGetErrorName]}
    sycl+opencl: {name: decuda::error_string, include: decuda/error_text.h}
    rust: decuda::error::description
  cudaGetLastError:
    hip: {name: hipGetLastError, cases: [*case_cudaGetErrorName]}
    sycl:
      name: decuda::take_last_error
      include: decuda/error.h
      cases:
        - &case_cudaGetLastError {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: decuda::take_last_error
      include: decuda/error.h
      cases:
        - &case_cudaGetLastError_ {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    rust:
      name: decuda::error::take_last
      cases:
        - &case_cudaGetLastError__ {when: {side: device}, unsupported: "The Rust runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaPeekAtLastError:
    hip: {name: hipPeekAtLastError, cases: [*case_cudaGetErrorName]}
    sycl: {name: decuda::peek_last_error, include: decuda/error.h, cases: [*case_cudaGetLastError]}
    opencl: {name: decuda::peek_last_error, include: decuda/error.h, cases: [*case_cudaGetLastError_]}
    rust: {name: decuda::error::peek_last, cases: [*case_cudaGetLastError__]}
types:
  cudaError:
    hip: hipError_t
    sycl+opencl: {name: decuda::error, include: decuda/error.h}
    rust: decuda::error::Error
  cudaError_t:
    hip: hipError_t
    sycl+opencl: {name: decuda::error, include: decuda/error.h}
    rust: decuda::error::Error
constants:
  cudaSuccess:
    hip: hipSuccess
    sycl+opencl: {name: decuda::success, include: decuda/error.h}
    rust: decuda::error::SUCCESS
  cudaErrorInvalidValue:
    hip: hipErrorInvalidValue
    sycl+opencl: {name: decuda::error_invalid_value, include: decuda/error.h}
    rust: decuda::error::INVALID_VALUE
  cudaErrorMemoryAllocation:
    hip: hipErrorOutOfMemory
    sycl+opencl: {name: decuda::error_memory_allocation, include: decuda/error.h}
    rust: decuda::error::MEMORY_ALLOCATION
  cudaErrorInitializationError:
    hip: hipErrorNotInitialized
    sycl+opencl: {name: decuda::error_initialization_error, include: decuda/error.h}
    rust: decuda::error::INITIALIZATION_ERROR
  cudaErrorCudartUnloading:
    hip: hipErrorDeinitialized
    sycl+opencl: {name: decuda::error_runtime_unloading, include: decuda/error.h}
    rust: decuda::error::RUNTIME_UNLOADING
  cudaErrorProfilerDisabled:
    hip: hipErrorProfilerDisabled
    sycl+opencl: {name: decuda::error_profiler_disabled, include: decuda/error.h}
    rust: decuda::error::PROFILER_DISABLED
  cudaErrorProfilerNotInitialized:
    hip: hipErrorProfilerNotInitialized
    sycl+opencl: {name: decuda::error_profiler_not_initialized, include: decuda/error.h}
    rust: decuda::error::PROFILER_NOT_INITIALIZED
  cudaErrorProfilerAlreadyStarted:
    hip: hipErrorProfilerAlreadyStarted
    sycl+opencl: {name: decuda::error_profiler_already_started, include: decuda/error.h}
    rust: decuda::error::PROFILER_ALREADY_STARTED
  cudaErrorProfilerAlreadyStopped:
    hip: hipErrorProfilerAlreadyStopped
    sycl+opencl: {name: decuda::error_profiler_already_stopped, include: decuda/error.h}
    rust: decuda::error::PROFILER_ALREADY_STOPPED
  cudaErrorInvalidConfiguration:
    hip: hipErrorInvalidConfiguration
    sycl+opencl: {name: decuda::error_invalid_configuration, include: decuda/error.h}
    rust: decuda::error::INVALID_CONFIGURATION
  cudaErrorInvalidPitchValue:
    hip: hipErrorInvalidPitchValue
    sycl+opencl: {name: decuda::error_invalid_pitch_value, include: decuda/error.h}
    rust: decuda::error::INVALID_PITCH_VALUE
  cudaErrorInvalidSymbol:
    hip: hipErrorInvalidSymbol
    sycl+opencl: {name: decuda::error_invalid_symbol, include: decuda/error.h}
    rust: decuda::error::INVALID_SYMBOL
  cudaErrorInvalidHostPointer:
    hip:
      name: decuda::error_invalid_host_pointer
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_host_pointer, include: decuda/error.h}
    rust: decuda::error::INVALID_HOST_POINTER
  cudaErrorInvalidDevicePointer:
    hip: hipErrorInvalidDevicePointer
    sycl+opencl: {name: decuda::error_invalid_device_pointer, include: decuda/error.h}
    rust: decuda::error::INVALID_DEVICE_POINTER
  cudaErrorInvalidTexture:
    hip:
      name: decuda::error_invalid_texture
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_texture, include: decuda/error.h}
    rust: decuda::error::INVALID_TEXTURE
  cudaErrorInvalidTextureBinding:
    hip:
      name: decuda::error_invalid_texture_binding
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_texture_binding, include: decuda/error.h}
    rust: decuda::error::INVALID_TEXTURE_BINDING
  cudaErrorInvalidChannelDescriptor:
    hip:
      name: decuda::error_invalid_channel_descriptor
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_channel_descriptor, include: decuda/error.h}
    rust: decuda::error::INVALID_CHANNEL_DESCRIPTOR
  cudaErrorInvalidMemcpyDirection:
    hip: hipErrorInvalidMemcpyDirection
    sycl+opencl: {name: decuda::error_invalid_memcpy_direction, include: decuda/error.h}
    rust: decuda::error::INVALID_MEMCPY_DIRECTION
  cudaErrorAddressOfConstant:
    hip:
      name: decuda::error_address_of_constant
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_address_of_constant, include: decuda/error.h}
    rust: decuda::error::ADDRESS_OF_CONSTANT
  cudaErrorTextureFetchFailed:
    hip:
      name: decuda::error_texture_fetch_failed
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_texture_fetch_failed, include: decuda/error.h}
    rust: decuda::error::TEXTURE_FETCH_FAILED
  cudaErrorTextureNotBound:
    hip:
      name: decuda::error_texture_not_bound
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_texture_not_bound, include: decuda/error.h}
    rust: decuda::error::TEXTURE_NOT_BOUND
  cudaErrorSynchronizationError:
    hip:
      name: decuda::error_synchronization_error
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_synchronization_error, include: decuda/error.h}
    rust: decuda::error::SYNCHRONIZATION_ERROR
  cudaErrorInvalidFilterSetting:
    hip:
      name: decuda::error_invalid_filter_setting
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_filter_setting, include: decuda/error.h}
    rust: decuda::error::INVALID_FILTER_SETTING
  cudaErrorInvalidNormSetting:
    hip:
      name: decuda::error_invalid_norm_setting
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_norm_setting, include: decuda/error.h}
    rust: decuda::error::INVALID_NORM_SETTING
  cudaErrorMixedDeviceExecution:
    hip:
      name: decuda::error_mixed_device_execution
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mixed_device_execution, include: decuda/error.h}
    rust: decuda::error::MIXED_DEVICE_EXECUTION
  cudaErrorNotYetImplemented:
    hip:
      name: decuda::error_not_yet_implemented
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_not_yet_implemented, include: decuda/error.h}
    rust: decuda::error::NOT_YET_IMPLEMENTED
  cudaErrorMemoryValueTooLarge:
    hip:
      name: decuda::error_memory_value_too_large
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_memory_value_too_large, include: decuda/error.h}
    rust: decuda::error::MEMORY_VALUE_TOO_LARGE
  cudaErrorStubLibrary:
    hip:
      name: decuda::error_stub_library
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_stub_library, include: decuda/error.h}
    rust: decuda::error::STUB_LIBRARY
  cudaErrorInsufficientDriver:
    hip: hipErrorInsufficientDriver
    sycl+opencl: {name: decuda::error_insufficient_driver, include: decuda/error.h}
    rust: decuda::error::INSUFFICIENT_DRIVER
  cudaErrorCallRequiresNewerDriver:
    hip:
      name: decuda::error_call_requires_newer_driver
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_call_requires_newer_driver, include: decuda/error.h}
    rust: decuda::error::CALL_REQUIRES_NEWER_DRIVER
  cudaErrorInvalidSurface:
    hip:
      name: decuda::error_invalid_surface
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_surface, include: decuda/error.h}
    rust: decuda::error::INVALID_SURFACE
  cudaErrorDuplicateVariableName:
    hip:
      name: decuda::error_duplicate_variable_name
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_duplicate_variable_name, include: decuda/error.h}
    rust: decuda::error::DUPLICATE_VARIABLE_NAME
  cudaErrorDuplicateTextureName:
    hip:
      name: decuda::error_duplicate_texture_name
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_duplicate_texture_name, include: decuda/error.h}
    rust: decuda::error::DUPLICATE_TEXTURE_NAME
  cudaErrorDuplicateSurfaceName:
    hip:
      name: decuda::error_duplicate_surface_name
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_duplicate_surface_name, include: decuda/error.h}
    rust: decuda::error::DUPLICATE_SURFACE_NAME
  cudaErrorDevicesUnavailable:
    hip:
      name: decuda::error_devices_unavailable
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_devices_unavailable, include: decuda/error.h}
    rust: decuda::error::DEVICES_UNAVAILABLE
  cudaErrorIncompatibleDriverContext:
    hip:
      name: decuda::error_incompatible_driver_context
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_incompatible_driver_context, include: decuda/error.h}
    rust: decuda::error::INCOMPATIBLE_DRIVER_CONTEXT
  cudaErrorMissingConfiguration:
    hip: hipErrorMissingConfiguration
    sycl+opencl: {name: decuda::error_missing_configuration, include: decuda/error.h}
    rust: decuda::error::MISSING_CONFIGURATION
  cudaErrorPriorLaunchFailure:
    hip: hipErrorPriorLaunchFailure
    sycl+opencl: {name: decuda::error_prior_launch_failure, include: decuda/error.h}
    rust: decuda::error::PRIOR_LAUNCH_FAILURE
  cudaErrorLaunchMaxDepthExceeded:
    hip:
      name: decuda::error_launch_max_depth_exceeded
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_launch_max_depth_exceeded, include: decuda/error.h}
    rust: decuda::error::LAUNCH_MAX_DEPTH_EXCEEDED
  cudaErrorLaunchFileScopedTex:
    hip:
      name: decuda::error_launch_file_scoped_tex
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_launch_file_scoped_tex, include: decuda/error.h}
    rust: decuda::error::LAUNCH_FILE_SCOPED_TEX
  cudaErrorLaunchFileScopedSurf:
    hip:
      name: decuda::error_launch_file_scoped_surf
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_launch_file_scoped_surf, include: decuda/error.h}
    rust: decuda::error::LAUNCH_FILE_SCOPED_SURF
  cudaErrorSyncDepthExceeded:
    hip:
      name: decuda::error_sync_depth_exceeded
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_sync_depth_exceeded, include: decuda/error.h}
    rust: decuda::error::SYNC_DEPTH_EXCEEDED
  cudaErrorLaunchPendingCountExceeded:
    hip:
      name: decuda::error_launch_pending_count_exceeded
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_launch_pending_count_exceeded, include: decuda/error.h}
    rust: decuda::error::LAUNCH_PENDING_COUNT_EXCEEDED
  cudaErrorInvalidDeviceFunction:
    hip: hipErrorInvalidDeviceFunction
    sycl+opencl: {name: decuda::error_invalid_device_function, include: decuda/error.h}
    rust: decuda::error::INVALID_DEVICE_FUNCTION
  cudaErrorNoDevice:
    hip: hipErrorNoDevice
    sycl+opencl: {name: decuda::error_no_device, include: decuda/error.h}
    rust: decuda::error::NO_DEVICE
  cudaErrorInvalidDevice:
    hip: hipErrorInvalidDevice
    sycl+opencl: {name: decuda::error_invalid_device, include: decuda/error.h}
    rust: decuda::error::INVALID_DEVICE
  cudaErrorDeviceNotLicensed:
    hip:
      name: decuda::error_device_not_licensed
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_device_not_licensed, include: decuda/error.h}
    rust: decuda::error::DEVICE_NOT_LICENSED
  cudaErrorSoftwareValidityNotEstablished:
    hip:
      name: decuda::error_software_validity_not_established
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_software_validity_not_established, include: decuda/error.h}
    rust: decuda::error::SOFTWARE_VALIDITY_NOT_ESTABLISHED
  cudaErrorStartupFailure:
    hip:
      name: decuda::error_startup_failure
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_startup_failure, include: decuda/error.h}
    rust: decuda::error::STARTUP_FAILURE
  cudaErrorInvalidKernelImage:
    hip: hipErrorInvalidImage
    sycl+opencl: {name: decuda::error_invalid_kernel_image, include: decuda/error.h}
    rust: decuda::error::INVALID_KERNEL_IMAGE
  cudaErrorDeviceUninitialized:
    hip: hipErrorInvalidContext
    sycl+opencl: {name: decuda::error_device_uninitialized, include: decuda/error.h}
    rust: decuda::error::DEVICE_UNINITIALIZED
  cudaErrorMapBufferObjectFailed:
    hip: hipErrorMapFailed
    sycl+opencl: {name: decuda::error_map_buffer_object_failed, include: decuda/error.h}
    rust: decuda::error::MAP_BUFFER_OBJECT_FAILED
  cudaErrorUnmapBufferObjectFailed:
    hip: hipErrorUnmapFailed
    sycl+opencl: {name: decuda::error_unmap_buffer_object_failed, include: decuda/error.h}
    rust: decuda::error::UNMAP_BUFFER_OBJECT_FAILED
  cudaErrorArrayIsMapped:
    hip: hipErrorArrayIsMapped
    sycl+opencl: {name: decuda::error_array_is_mapped, include: decuda/error.h}
    rust: decuda::error::ARRAY_IS_MAPPED
  cudaErrorAlreadyMapped:
    hip: hipErrorAlreadyMapped
    sycl+opencl: {name: decuda::error_already_mapped, include: decuda/error.h}
    rust: decuda::error::ALREADY_MAPPED
  cudaErrorNoKernelImageForDevice:
    hip: hipErrorNoBinaryForGpu
    sycl+opencl: {name: decuda::error_no_kernel_image_for_device, include: decuda/error.h}
    rust: decuda::error::NO_KERNEL_IMAGE_FOR_DEVICE
  cudaErrorAlreadyAcquired:
    hip: hipErrorAlreadyAcquired
    sycl+opencl: {name: decuda::error_already_acquired, include: decuda/error.h}
    rust: decuda::error::ALREADY_ACQUIRED
  cudaErrorNotMapped:
    hip: hipErrorNotMapped
    sycl+opencl: {name: decuda::error_not_mapped, include: decuda/error.h}
    rust: decuda::error::NOT_MAPPED
  cudaErrorNotMappedAsArray:
    hip: hipErrorNotMappedAsArray
    sycl+opencl: {name: decuda::error_not_mapped_as_array, include: decuda/error.h}
    rust: decuda::error::NOT_MAPPED_AS_ARRAY
  cudaErrorNotMappedAsPointer:
    hip: hipErrorNotMappedAsPointer
    sycl+opencl: {name: decuda::error_not_mapped_as_pointer, include: decuda/error.h}
    rust: decuda::error::NOT_MAPPED_AS_POINTER
  cudaErrorECCUncorrectable:
    hip: hipErrorECCNotCorrectable
    sycl+opencl: {name: decuda::error_ecc_uncorrectable, include: decuda/error.h}
    rust: decuda::error::ECC_UNCORRECTABLE
  cudaErrorUnsupportedLimit:
    hip: hipErrorUnsupportedLimit
    sycl+opencl: {name: decuda::error_unsupported_limit, include: decuda/error.h}
    rust: decuda::error::UNSUPPORTED_LIMIT
  cudaErrorDeviceAlreadyInUse:
    hip: hipErrorContextAlreadyInUse
    sycl+opencl: {name: decuda::error_device_already_in_use, include: decuda/error.h}
    rust: decuda::error::DEVICE_ALREADY_IN_USE
  cudaErrorPeerAccessUnsupported:
    hip: hipErrorPeerAccessUnsupported
    sycl+opencl: {name: decuda::error_peer_access_unsupported, include: decuda/error.h}
    rust: decuda::error::PEER_ACCESS_UNSUPPORTED
  cudaErrorInvalidPtx:
    hip: hipErrorInvalidKernelFile
    sycl+opencl: {name: decuda::error_invalid_ptx, include: decuda/error.h}
    rust: decuda::error::INVALID_PTX
  cudaErrorInvalidGraphicsContext:
    hip: hipErrorInvalidGraphicsContext
    sycl+opencl: {name: decuda::error_invalid_graphics_context, include: decuda/error.h}
    rust: decuda::error::INVALID_GRAPHICS_CONTEXT
  cudaErrorNvlinkUncorrectable:
    hip:
      name: decuda::error_nvlink_uncorrectable
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_nvlink_uncorrectable, include: decuda/error.h}
    rust: decuda::error::NVLINK_UNCORRECTABLE
  cudaErrorJitCompilerNotFound:
    hip:
      name: decuda::error_jit_compiler_not_found
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_jit_compiler_not_found, include: decuda/error.h}
    rust: decuda::error::JIT_COMPILER_NOT_FOUND
  cudaErrorUnsupportedPtxVersion:
    hip:
      name: decuda::error_unsupported_ptx_version
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_unsupported_ptx_version, include: decuda/error.h}
    rust: decuda::error::UNSUPPORTED_PTX_VERSION
  cudaErrorJitCompilationDisabled:
    hip:
      name: decuda::error_jit_compilation_disabled
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_jit_compilation_disabled, include: decuda/error.h}
    rust: decuda::error::JIT_COMPILATION_DISABLED
  cudaErrorUnsupportedExecAffinity:
    hip:
      name: decuda::error_unsupported_exec_affinity
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_unsupported_exec_affinity, include: decuda/error.h}
    rust: decuda::error::UNSUPPORTED_EXEC_AFFINITY
  cudaErrorUnsupportedDevSideSync:
    hip:
      name: decuda::error_unsupported_dev_side_sync
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl: {name: decuda::error_unsupported_dev_side_sync, include: decuda/error.h, cases: [*case_cudaGetLastError]}
    opencl: {name: decuda::error_unsupported_dev_side_sync, include: decuda/error.h, cases: [*case_cudaGetLastError_]}
    rust: decuda::error::UNSUPPORTED_DEV_SIDE_SYNC
  cudaErrorContained:
    hip:
      name: decuda::error_contained
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_contained, include: decuda/error.h}
    rust: decuda::error::CONTAINED
  cudaErrorInvalidSource:
    hip: hipErrorInvalidSource
    sycl+opencl: {name: decuda::error_invalid_source, include: decuda/error.h}
    rust: decuda::error::INVALID_SOURCE
  cudaErrorFileNotFound:
    hip: hipErrorFileNotFound
    sycl+opencl: {name: decuda::error_file_not_found, include: decuda/error.h}
    rust: decuda::error::FILE_NOT_FOUND
  cudaErrorSharedObjectSymbolNotFound:
    hip: hipErrorSharedObjectSymbolNotFound
    sycl+opencl: {name: decuda::error_shared_object_symbol_not_found, include: decuda/error.h}
    rust: decuda::error::SHARED_OBJECT_SYMBOL_NOT_FOUND
  cudaErrorSharedObjectInitFailed:
    hip: hipErrorSharedObjectInitFailed
    sycl+opencl: {name: decuda::error_shared_object_init_failed, include: decuda/error.h}
    rust: decuda::error::SHARED_OBJECT_INIT_FAILED
  cudaErrorOperatingSystem:
    hip: hipErrorOperatingSystem
    sycl+opencl: {name: decuda::error_operating_system, include: decuda/error.h}
    rust: decuda::error::OPERATING_SYSTEM
  cudaErrorInvalidResourceHandle:
    hip: hipErrorInvalidHandle
    sycl+opencl: {name: decuda::error_invalid_resource_handle, include: decuda/error.h}
    rust: decuda::error::INVALID_RESOURCE_HANDLE
  cudaErrorIllegalState:
    hip: hipErrorIllegalState
    sycl+opencl: {name: decuda::error_illegal_state, include: decuda/error.h}
    rust: decuda::error::ILLEGAL_STATE
  cudaErrorLossyQuery:
    hip:
      name: decuda::error_lossy_query
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_lossy_query, include: decuda/error.h}
    rust: decuda::error::LOSSY_QUERY
  cudaErrorSymbolNotFound:
    hip: hipErrorNotFound
    sycl+opencl: {name: decuda::error_symbol_not_found, include: decuda/error.h}
    rust: decuda::error::SYMBOL_NOT_FOUND
  cudaErrorNotReady:
    hip: hipErrorNotReady
    sycl+opencl: {name: decuda::error_not_ready, include: decuda/error.h}
    rust: decuda::error::NOT_READY
  cudaErrorIllegalAddress:
    hip: hipErrorIllegalAddress
    sycl+opencl: {name: decuda::error_illegal_address, include: decuda/error.h}
    rust: decuda::error::ILLEGAL_ADDRESS
  cudaErrorLaunchOutOfResources:
    hip: hipErrorLaunchOutOfResources
    sycl+opencl: {name: decuda::error_launch_out_of_resources, include: decuda/error.h}
    rust: decuda::error::LAUNCH_OUT_OF_RESOURCES
  cudaErrorLaunchTimeout:
    hip: hipErrorLaunchTimeOut
    sycl+opencl: {name: decuda::error_launch_timeout, include: decuda/error.h}
    rust: decuda::error::LAUNCH_TIMEOUT
  cudaErrorLaunchIncompatibleTexturing:
    hip:
      name: decuda::error_launch_incompatible_texturing
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_launch_incompatible_texturing, include: decuda/error.h}
    rust: decuda::error::LAUNCH_INCOMPATIBLE_TEXTURING
  cudaErrorPeerAccessAlreadyEnabled:
    hip: hipErrorPeerAccessAlreadyEnabled
    sycl+opencl: {name: decuda::error_peer_access_already_enabled, include: decuda/error.h}
    rust: decuda::error::PEER_ACCESS_ALREADY_ENABLED
  cudaErrorPeerAccessNotEnabled:
    hip: hipErrorPeerAccessNotEnabled
    sycl+opencl: {name: decuda::error_peer_access_not_enabled, include: decuda/error.h}
    rust: decuda::error::PEER_ACCESS_NOT_ENABLED
  cudaErrorSetOnActiveProcess:
    hip: hipErrorSetOnActiveProcess
    sycl+opencl: {name: decuda::error_set_on_active_process, include: decuda/error.h}
    rust: decuda::error::SET_ON_ACTIVE_PROCESS
  cudaErrorContextIsDestroyed:
    hip: hipErrorContextIsDestroyed
    sycl+opencl: {name: decuda::error_context_is_destroyed, include: decuda/error.h}
    rust: decuda::error::CONTEXT_IS_DESTROYED
  cudaErrorAssert:
    hip: hipErrorAssert
    sycl:
      name: decuda::error_assert
      include: decuda/error.h
      caveat: "A failed assertion in a SYCL kernel ends the program, and gives no error code"
      hint: "Have the kernel set a flag in USM, and test that"
    opencl: {name: decuda::error_assert, include: decuda/error.h}
    rust: decuda::error::ASSERT
  cudaErrorTooManyPeers:
    hip:
      name: decuda::error_too_many_peers
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_too_many_peers, include: decuda/error.h}
    rust: decuda::error::TOO_MANY_PEERS
  cudaErrorHostMemoryAlreadyRegistered:
    hip: hipErrorHostMemoryAlreadyRegistered
    sycl+opencl: {name: decuda::error_host_memory_already_registered, include: decuda/error.h}
    rust: decuda::error::HOST_MEMORY_ALREADY_REGISTERED
  cudaErrorHostMemoryNotRegistered:
    hip: hipErrorHostMemoryNotRegistered
    sycl+opencl: {name: decuda::error_host_memory_not_registered, include: decuda/error.h}
    rust: decuda::error::HOST_MEMORY_NOT_REGISTERED
  cudaErrorHardwareStackError:
    hip:
      name: decuda::error_hardware_stack_error
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_hardware_stack_error, include: decuda/error.h}
    rust: decuda::error::HARDWARE_STACK_ERROR
  cudaErrorIllegalInstruction:
    hip:
      name: decuda::error_illegal_instruction
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_illegal_instruction, include: decuda/error.h}
    rust: decuda::error::ILLEGAL_INSTRUCTION
  cudaErrorMisalignedAddress:
    hip:
      name: decuda::error_misaligned_address
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_misaligned_address, include: decuda/error.h}
    rust: decuda::error::MISALIGNED_ADDRESS
  cudaErrorInvalidAddressSpace:
    hip:
      name: decuda::error_invalid_address_space
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_address_space, include: decuda/error.h}
    rust: decuda::error::INVALID_ADDRESS_SPACE
  cudaErrorInvalidPc:
    hip:
      name: decuda::error_invalid_pc
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_pc, include: decuda/error.h}
    rust: decuda::error::INVALID_PC
  cudaErrorLaunchFailure:
    hip: hipErrorLaunchFailure
    sycl+opencl: {name: decuda::error_launch_failure, include: decuda/error.h}
    rust: decuda::error::LAUNCH_FAILURE
  cudaErrorCooperativeLaunchTooLarge:
    hip: hipErrorCooperativeLaunchTooLarge
    sycl+opencl: {name: decuda::error_cooperative_launch_too_large, include: decuda/error.h}
    rust: decuda::error::COOPERATIVE_LAUNCH_TOO_LARGE
  cudaErrorTensorMemoryLeak:
    hip:
      name: decuda::error_tensor_memory_leak
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_tensor_memory_leak, include: decuda/error.h}
    rust: decuda::error::TENSOR_MEMORY_LEAK
  cudaErrorNotPermitted:
    hip:
      name: decuda::error_not_permitted
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_not_permitted, include: decuda/error.h}
    rust: decuda::error::NOT_PERMITTED
  cudaErrorNotSupported:
    hip: hipErrorNotSupported
    sycl+opencl: {name: decuda::error_not_supported, include: decuda/error.h}
    rust: decuda::error::NOT_SUPPORTED
  cudaErrorSystemNotReady:
    hip:
      name: decuda::error_system_not_ready
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_system_not_ready, include: decuda/error.h}
    rust: decuda::error::SYSTEM_NOT_READY
  cudaErrorSystemDriverMismatch:
    hip:
      name: decuda::error_system_driver_mismatch
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_system_driver_mismatch, include: decuda/error.h}
    rust: decuda::error::SYSTEM_DRIVER_MISMATCH
  cudaErrorCompatNotSupportedOnDevice:
    hip:
      name: decuda::error_compat_not_supported_on_device
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_compat_not_supported_on_device, include: decuda/error.h}
    rust: decuda::error::COMPAT_NOT_SUPPORTED_ON_DEVICE
  cudaErrorMpsConnectionFailed:
    hip:
      name: decuda::error_mps_connection_failed
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mps_connection_failed, include: decuda/error.h}
    rust: decuda::error::MPS_CONNECTION_FAILED
  cudaErrorMpsRpcFailure:
    hip:
      name: decuda::error_mps_rpc_failure
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mps_rpc_failure, include: decuda/error.h}
    rust: decuda::error::MPS_RPC_FAILURE
  cudaErrorMpsServerNotReady:
    hip:
      name: decuda::error_mps_server_not_ready
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mps_server_not_ready, include: decuda/error.h}
    rust: decuda::error::MPS_SERVER_NOT_READY
  cudaErrorMpsMaxClientsReached:
    hip:
      name: decuda::error_mps_max_clients_reached
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mps_max_clients_reached, include: decuda/error.h}
    rust: decuda::error::MPS_MAX_CLIENTS_REACHED
  cudaErrorMpsMaxConnectionsReached:
    hip:
      name: decuda::error_mps_max_connections_reached
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mps_max_connections_reached, include: decuda/error.h}
    rust: decuda::error::MPS_MAX_CONNECTIONS_REACHED
  cudaErrorMpsClientTerminated:
    hip:
      name: decuda::error_mps_client_terminated
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_mps_client_terminated, include: decuda/error.h}
    rust: decuda::error::MPS_CLIENT_TERMINATED
  cudaErrorCdpNotSupported:
    hip:
      name: decuda::error_cdp_not_supported
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_cdp_not_supported, include: decuda/error.h}
    rust: decuda::error::CDP_NOT_SUPPORTED
  cudaErrorCdpVersionMismatch:
    hip:
      name: decuda::error_cdp_version_mismatch
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_cdp_version_mismatch, include: decuda/error.h}
    rust: decuda::error::CDP_VERSION_MISMATCH
  cudaErrorStreamCaptureUnsupported:
    hip: hipErrorStreamCaptureUnsupported
    sycl+opencl: {name: decuda::error_stream_capture_unsupported, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_UNSUPPORTED
  cudaErrorStreamCaptureInvalidated:
    hip: hipErrorStreamCaptureInvalidated
    sycl+opencl: {name: decuda::error_stream_capture_invalidated, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_INVALIDATED
  cudaErrorStreamCaptureMerge:
    hip: hipErrorStreamCaptureMerge
    sycl+opencl: {name: decuda::error_stream_capture_merge, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_MERGE
  cudaErrorStreamCaptureUnmatched:
    hip: hipErrorStreamCaptureUnmatched
    sycl+opencl: {name: decuda::error_stream_capture_unmatched, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_UNMATCHED
  cudaErrorStreamCaptureUnjoined:
    hip: hipErrorStreamCaptureUnjoined
    sycl+opencl: {name: decuda::error_stream_capture_unjoined, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_UNJOINED
  cudaErrorStreamCaptureIsolation:
    hip: hipErrorStreamCaptureIsolation
    sycl+opencl: {name: decuda::error_stream_capture_isolation, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_ISOLATION
  cudaErrorStreamCaptureImplicit:
    hip: hipErrorStreamCaptureImplicit
    sycl+opencl: {name: decuda::error_stream_capture_implicit, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_IMPLICIT
  cudaErrorCapturedEvent:
    hip: hipErrorCapturedEvent
    sycl+opencl: {name: decuda::error_captured_event, include: decuda/error.h}
    rust: decuda::error::CAPTURED_EVENT
  cudaErrorStreamCaptureWrongThread:
    hip: hipErrorStreamCaptureWrongThread
    sycl+opencl: {name: decuda::error_stream_capture_wrong_thread, include: decuda/error.h}
    rust: decuda::error::STREAM_CAPTURE_WRONG_THREAD
  cudaErrorTimeout:
    hip:
      name: decuda::error_timeout
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_timeout, include: decuda/error.h}
    rust: decuda::error::TIMEOUT
  cudaErrorGraphExecUpdateFailure:
    hip: hipErrorGraphExecUpdateFailure
    sycl+opencl: {name: decuda::error_graph_exec_update_failure, include: decuda/error.h}
    rust: decuda::error::GRAPH_EXEC_UPDATE_FAILURE
  cudaErrorExternalDevice:
    hip:
      name: decuda::error_external_device
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_external_device, include: decuda/error.h}
    rust: decuda::error::EXTERNAL_DEVICE
  cudaErrorInvalidClusterSize:
    hip:
      name: decuda::error_invalid_cluster_size
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_cluster_size, include: decuda/error.h}
    rust: decuda::error::INVALID_CLUSTER_SIZE
  cudaErrorFunctionNotLoaded:
    hip:
      name: decuda::error_function_not_loaded
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_function_not_loaded, include: decuda/error.h}
    rust: decuda::error::FUNCTION_NOT_LOADED
  cudaErrorInvalidResourceType:
    hip:
      name: decuda::error_invalid_resource_type
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_resource_type, include: decuda/error.h}
    rust: decuda::error::INVALID_RESOURCE_TYPE
  cudaErrorInvalidResourceConfiguration:
    hip:
      name: decuda::error_invalid_resource_configuration
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_invalid_resource_configuration, include: decuda/error.h}
    rust: decuda::error::INVALID_RESOURCE_CONFIGURATION
  cudaErrorUnknown:
    hip: hipErrorUnknown
    sycl+opencl: {name: decuda::error_unknown, include: decuda/error.h}
    rust: decuda::error::UNKNOWN
  cudaErrorApiFailureBase:
    hip:
      name: decuda::error_api_failure_base
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
    sycl+opencl: {name: decuda::error_api_failure_base, include: decuda/error.h}
    rust: decuda::error::API_FAILURE_BASE

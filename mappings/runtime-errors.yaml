# Error codes and the functions that report them.
schema: 1
family: errors

functions:
  cudaGetErrorName:
    hip: {name: hipGetErrorName, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
    sycl: {name: "decuda::error_name", include: decuda/error_text.h}
    opencl: {name: "decuda::error_name", include: decuda/error_text.h}
  cudaGetErrorString:
    hip: {name: hipGetErrorString, cases: [*host_only]}
    sycl: {name: "decuda::error_string", include: decuda/error_text.h}
    opencl: {name: "decuda::error_string", include: decuda/error_text.h}
  cudaGetLastError:
    hip: {name: hipGetLastError, cases: [*host_only]}
    sycl:
      name: "decuda::take_last_error"
      include: decuda/error.h
      cases:
        - &sycl_host_only {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: "decuda::take_last_error"
      include: decuda/error.h
      cases:
        - &opencl_cudaGetLastError_case {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaPeekAtLastError:
    hip: {name: hipPeekAtLastError, cases: [*host_only]}
    sycl: {name: "decuda::peek_last_error", include: decuda/error.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::peek_last_error", include: decuda/error.h, cases: [*opencl_cudaGetLastError_case]}

types:
  cudaError:
    hip: hipError_t
    sycl: {name: "decuda::error", include: decuda/error.h}
    opencl: {name: "decuda::error", include: decuda/error.h}
  cudaError_t:
    hip: hipError_t
    sycl: {name: "decuda::error", include: decuda/error.h}
    opencl: {name: "decuda::error", include: decuda/error.h}

constants:
  cudaSuccess:
    hip: hipSuccess
    sycl: {name: "decuda::success", include: decuda/error.h}
    opencl: {name: "decuda::success", include: decuda/error.h}
  cudaErrorInvalidValue:
    hip: hipErrorInvalidValue
    sycl: {name: "decuda::error_invalid_value", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_value", include: decuda/error.h}
  cudaErrorMemoryAllocation:
    hip: hipErrorOutOfMemory
    sycl: {name: "decuda::error_memory_allocation", include: decuda/error.h}
    opencl: {name: "decuda::error_memory_allocation", include: decuda/error.h}
  cudaErrorInitializationError:
    hip: hipErrorNotInitialized
    sycl: {name: "decuda::error_initialization_error", include: decuda/error.h}
    opencl: {name: "decuda::error_initialization_error", include: decuda/error.h}
  cudaErrorCudartUnloading:
    hip: hipErrorDeinitialized
    sycl: {name: "decuda::error_runtime_unloading", include: decuda/error.h}
    opencl: {name: "decuda::error_runtime_unloading", include: decuda/error.h}
  cudaErrorProfilerDisabled:
    hip: hipErrorProfilerDisabled
    sycl: {name: "decuda::error_profiler_disabled", include: decuda/error.h}
    opencl: {name: "decuda::error_profiler_disabled", include: decuda/error.h}
  cudaErrorProfilerNotInitialized:
    hip: hipErrorProfilerNotInitialized
    sycl: {name: "decuda::error_profiler_not_initialized", include: decuda/error.h}
    opencl: {name: "decuda::error_profiler_not_initialized", include: decuda/error.h}
  cudaErrorProfilerAlreadyStarted:
    hip: hipErrorProfilerAlreadyStarted
    sycl: {name: "decuda::error_profiler_already_started", include: decuda/error.h}
    opencl: {name: "decuda::error_profiler_already_started", include: decuda/error.h}
  cudaErrorProfilerAlreadyStopped:
    hip: hipErrorProfilerAlreadyStopped
    sycl: {name: "decuda::error_profiler_already_stopped", include: decuda/error.h}
    opencl: {name: "decuda::error_profiler_already_stopped", include: decuda/error.h}
  cudaErrorInvalidConfiguration:
    hip: hipErrorInvalidConfiguration
    sycl: {name: "decuda::error_invalid_configuration", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_configuration", include: decuda/error.h}
  cudaErrorInvalidPitchValue:
    hip: hipErrorInvalidPitchValue
    sycl: {name: "decuda::error_invalid_pitch_value", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_pitch_value", include: decuda/error.h}
  cudaErrorInvalidSymbol:
    hip: hipErrorInvalidSymbol
    sycl: {name: "decuda::error_invalid_symbol", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_symbol", include: decuda/error.h}
  cudaErrorInvalidHostPointer:
    hip: {name: "decuda::error_invalid_host_pointer", include: decuda/error_codes.h, note: &never_reported "HIP has no such error; a failure of this kind comes as another code"}
    sycl: {name: "decuda::error_invalid_host_pointer", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_host_pointer", include: decuda/error.h}
  cudaErrorInvalidDevicePointer:
    hip: hipErrorInvalidDevicePointer
    sycl: {name: "decuda::error_invalid_device_pointer", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_device_pointer", include: decuda/error.h}
  cudaErrorInvalidTexture:
    hip: {name: "decuda::error_invalid_texture", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_texture", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_texture", include: decuda/error.h}
  cudaErrorInvalidTextureBinding:
    hip: {name: "decuda::error_invalid_texture_binding", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_texture_binding", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_texture_binding", include: decuda/error.h}
  cudaErrorInvalidChannelDescriptor:
    hip: {name: "decuda::error_invalid_channel_descriptor", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_channel_descriptor", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_channel_descriptor", include: decuda/error.h}
  cudaErrorInvalidMemcpyDirection:
    hip: hipErrorInvalidMemcpyDirection
    sycl: {name: "decuda::error_invalid_memcpy_direction", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_memcpy_direction", include: decuda/error.h}
  cudaErrorAddressOfConstant:
    hip: {name: "decuda::error_address_of_constant", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_address_of_constant", include: decuda/error.h}
    opencl: {name: "decuda::error_address_of_constant", include: decuda/error.h}
  cudaErrorTextureFetchFailed:
    hip: {name: "decuda::error_texture_fetch_failed", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_texture_fetch_failed", include: decuda/error.h}
    opencl: {name: "decuda::error_texture_fetch_failed", include: decuda/error.h}
  cudaErrorTextureNotBound:
    hip: {name: "decuda::error_texture_not_bound", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_texture_not_bound", include: decuda/error.h}
    opencl: {name: "decuda::error_texture_not_bound", include: decuda/error.h}
  cudaErrorSynchronizationError:
    hip: {name: "decuda::error_synchronization_error", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_synchronization_error", include: decuda/error.h}
    opencl: {name: "decuda::error_synchronization_error", include: decuda/error.h}
  cudaErrorInvalidFilterSetting:
    hip: {name: "decuda::error_invalid_filter_setting", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_filter_setting", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_filter_setting", include: decuda/error.h}
  cudaErrorInvalidNormSetting:
    hip: {name: "decuda::error_invalid_norm_setting", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_norm_setting", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_norm_setting", include: decuda/error.h}
  cudaErrorMixedDeviceExecution:
    hip: {name: "decuda::error_mixed_device_execution", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mixed_device_execution", include: decuda/error.h}
    opencl: {name: "decuda::error_mixed_device_execution", include: decuda/error.h}
  cudaErrorNotYetImplemented:
    hip: {name: "decuda::error_not_yet_implemented", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_not_yet_implemented", include: decuda/error.h}
    opencl: {name: "decuda::error_not_yet_implemented", include: decuda/error.h}
  cudaErrorMemoryValueTooLarge:
    hip: {name: "decuda::error_memory_value_too_large", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_memory_value_too_large", include: decuda/error.h}
    opencl: {name: "decuda::error_memory_value_too_large", include: decuda/error.h}
  cudaErrorStubLibrary:
    hip: {name: "decuda::error_stub_library", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_stub_library", include: decuda/error.h}
    opencl: {name: "decuda::error_stub_library", include: decuda/error.h}
  cudaErrorInsufficientDriver:
    hip: hipErrorInsufficientDriver
    sycl: {name: "decuda::error_insufficient_driver", include: decuda/error.h}
    opencl: {name: "decuda::error_insufficient_driver", include: decuda/error.h}
  cudaErrorCallRequiresNewerDriver:
    hip: {name: "decuda::error_call_requires_newer_driver", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_call_requires_newer_driver", include: decuda/error.h}
    opencl: {name: "decuda::error_call_requires_newer_driver", include: decuda/error.h}
  cudaErrorInvalidSurface:
    hip: {name: "decuda::error_invalid_surface", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_surface", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_surface", include: decuda/error.h}
  cudaErrorDuplicateVariableName:
    hip: {name: "decuda::error_duplicate_variable_name", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_duplicate_variable_name", include: decuda/error.h}
    opencl: {name: "decuda::error_duplicate_variable_name", include: decuda/error.h}
  cudaErrorDuplicateTextureName:
    hip: {name: "decuda::error_duplicate_texture_name", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_duplicate_texture_name", include: decuda/error.h}
    opencl: {name: "decuda::error_duplicate_texture_name", include: decuda/error.h}
  cudaErrorDuplicateSurfaceName:
    hip: {name: "decuda::error_duplicate_surface_name", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_duplicate_surface_name", include: decuda/error.h}
    opencl: {name: "decuda::error_duplicate_surface_name", include: decuda/error.h}
  cudaErrorDevicesUnavailable:
    hip: {name: "decuda::error_devices_unavailable", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_devices_unavailable", include: decuda/error.h}
    opencl: {name: "decuda::error_devices_unavailable", include: decuda/error.h}
  cudaErrorIncompatibleDriverContext:
    hip: {name: "decuda::error_incompatible_driver_context", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_incompatible_driver_context", include: decuda/error.h}
    opencl: {name: "decuda::error_incompatible_driver_context", include: decuda/error.h}
  cudaErrorMissingConfiguration:
    hip: hipErrorMissingConfiguration
    sycl: {name: "decuda::error_missing_configuration", include: decuda/error.h}
    opencl: {name: "decuda::error_missing_configuration", include: decuda/error.h}
  cudaErrorPriorLaunchFailure:
    hip: hipErrorPriorLaunchFailure
    sycl: {name: "decuda::error_prior_launch_failure", include: decuda/error.h}
    opencl: {name: "decuda::error_prior_launch_failure", include: decuda/error.h}
  cudaErrorLaunchMaxDepthExceeded:
    hip: {name: "decuda::error_launch_max_depth_exceeded", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_launch_max_depth_exceeded", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_max_depth_exceeded", include: decuda/error.h}
  cudaErrorLaunchFileScopedTex:
    hip: {name: "decuda::error_launch_file_scoped_tex", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_launch_file_scoped_tex", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_file_scoped_tex", include: decuda/error.h}
  cudaErrorLaunchFileScopedSurf:
    hip: {name: "decuda::error_launch_file_scoped_surf", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_launch_file_scoped_surf", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_file_scoped_surf", include: decuda/error.h}
  cudaErrorSyncDepthExceeded:
    hip: {name: "decuda::error_sync_depth_exceeded", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_sync_depth_exceeded", include: decuda/error.h}
    opencl: {name: "decuda::error_sync_depth_exceeded", include: decuda/error.h}
  cudaErrorLaunchPendingCountExceeded:
    hip: {name: "decuda::error_launch_pending_count_exceeded", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_launch_pending_count_exceeded", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_pending_count_exceeded", include: decuda/error.h}
  cudaErrorInvalidDeviceFunction:
    hip: hipErrorInvalidDeviceFunction
    sycl: {name: "decuda::error_invalid_device_function", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_device_function", include: decuda/error.h}
  cudaErrorNoDevice:
    hip: hipErrorNoDevice
    sycl: {name: "decuda::error_no_device", include: decuda/error.h}
    opencl: {name: "decuda::error_no_device", include: decuda/error.h}
  cudaErrorInvalidDevice:
    hip: hipErrorInvalidDevice
    sycl: {name: "decuda::error_invalid_device", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_device", include: decuda/error.h}
  cudaErrorDeviceNotLicensed:
    hip: {name: "decuda::error_device_not_licensed", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_device_not_licensed", include: decuda/error.h}
    opencl: {name: "decuda::error_device_not_licensed", include: decuda/error.h}
  cudaErrorSoftwareValidityNotEstablished:
    hip: {name: "decuda::error_software_validity_not_established", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_software_validity_not_established", include: decuda/error.h}
    opencl: {name: "decuda::error_software_validity_not_established", include: decuda/error.h}
  cudaErrorStartupFailure:
    hip: {name: "decuda::error_startup_failure", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_startup_failure", include: decuda/error.h}
    opencl: {name: "decuda::error_startup_failure", include: decuda/error.h}
  cudaErrorInvalidKernelImage:
    hip: hipErrorInvalidImage
    sycl: {name: "decuda::error_invalid_kernel_image", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_kernel_image", include: decuda/error.h}
  cudaErrorDeviceUninitialized:
    hip: hipErrorInvalidContext
    sycl: {name: "decuda::error_device_uninitialized", include: decuda/error.h}
    opencl: {name: "decuda::error_device_uninitialized", include: decuda/error.h}
  cudaErrorMapBufferObjectFailed:
    hip: hipErrorMapFailed
    sycl: {name: "decuda::error_map_buffer_object_failed", include: decuda/error.h}
    opencl: {name: "decuda::error_map_buffer_object_failed", include: decuda/error.h}
  cudaErrorUnmapBufferObjectFailed:
    hip: hipErrorUnmapFailed
    sycl: {name: "decuda::error_unmap_buffer_object_failed", include: decuda/error.h}
    opencl: {name: "decuda::error_unmap_buffer_object_failed", include: decuda/error.h}
  cudaErrorArrayIsMapped:
    hip: hipErrorArrayIsMapped
    sycl: {name: "decuda::error_array_is_mapped", include: decuda/error.h}
    opencl: {name: "decuda::error_array_is_mapped", include: decuda/error.h}
  cudaErrorAlreadyMapped:
    hip: hipErrorAlreadyMapped
    sycl: {name: "decuda::error_already_mapped", include: decuda/error.h}
    opencl: {name: "decuda::error_already_mapped", include: decuda/error.h}
  cudaErrorNoKernelImageForDevice:
    hip: hipErrorNoBinaryForGpu
    sycl: {name: "decuda::error_no_kernel_image_for_device", include: decuda/error.h}
    opencl: {name: "decuda::error_no_kernel_image_for_device", include: decuda/error.h}
  cudaErrorAlreadyAcquired:
    hip: hipErrorAlreadyAcquired
    sycl: {name: "decuda::error_already_acquired", include: decuda/error.h}
    opencl: {name: "decuda::error_already_acquired", include: decuda/error.h}
  cudaErrorNotMapped:
    hip: hipErrorNotMapped
    sycl: {name: "decuda::error_not_mapped", include: decuda/error.h}
    opencl: {name: "decuda::error_not_mapped", include: decuda/error.h}
  cudaErrorNotMappedAsArray:
    hip: hipErrorNotMappedAsArray
    sycl: {name: "decuda::error_not_mapped_as_array", include: decuda/error.h}
    opencl: {name: "decuda::error_not_mapped_as_array", include: decuda/error.h}
  cudaErrorNotMappedAsPointer:
    hip: hipErrorNotMappedAsPointer
    sycl: {name: "decuda::error_not_mapped_as_pointer", include: decuda/error.h}
    opencl: {name: "decuda::error_not_mapped_as_pointer", include: decuda/error.h}
  cudaErrorECCUncorrectable:
    hip: hipErrorECCNotCorrectable
    sycl: {name: "decuda::error_ecc_uncorrectable", include: decuda/error.h}
    opencl: {name: "decuda::error_ecc_uncorrectable", include: decuda/error.h}
  cudaErrorUnsupportedLimit:
    hip: hipErrorUnsupportedLimit
    sycl: {name: "decuda::error_unsupported_limit", include: decuda/error.h}
    opencl: {name: "decuda::error_unsupported_limit", include: decuda/error.h}
  cudaErrorDeviceAlreadyInUse:
    hip: hipErrorContextAlreadyInUse
    sycl: {name: "decuda::error_device_already_in_use", include: decuda/error.h}
    opencl: {name: "decuda::error_device_already_in_use", include: decuda/error.h}
  cudaErrorPeerAccessUnsupported:
    hip: hipErrorPeerAccessUnsupported
    sycl: {name: "decuda::error_peer_access_unsupported", include: decuda/error.h}
    opencl: {name: "decuda::error_peer_access_unsupported", include: decuda/error.h}
  cudaErrorInvalidPtx:
    hip: hipErrorInvalidKernelFile
    sycl: {name: "decuda::error_invalid_ptx", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_ptx", include: decuda/error.h}
  cudaErrorInvalidGraphicsContext:
    hip: hipErrorInvalidGraphicsContext
    sycl: {name: "decuda::error_invalid_graphics_context", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_graphics_context", include: decuda/error.h}
  cudaErrorNvlinkUncorrectable:
    hip: {name: "decuda::error_nvlink_uncorrectable", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_nvlink_uncorrectable", include: decuda/error.h}
    opencl: {name: "decuda::error_nvlink_uncorrectable", include: decuda/error.h}
  cudaErrorJitCompilerNotFound:
    hip: {name: "decuda::error_jit_compiler_not_found", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_jit_compiler_not_found", include: decuda/error.h}
    opencl: {name: "decuda::error_jit_compiler_not_found", include: decuda/error.h}
  cudaErrorUnsupportedPtxVersion:
    hip: {name: "decuda::error_unsupported_ptx_version", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_unsupported_ptx_version", include: decuda/error.h}
    opencl: {name: "decuda::error_unsupported_ptx_version", include: decuda/error.h}
  cudaErrorJitCompilationDisabled:
    hip: {name: "decuda::error_jit_compilation_disabled", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_jit_compilation_disabled", include: decuda/error.h}
    opencl: {name: "decuda::error_jit_compilation_disabled", include: decuda/error.h}
  cudaErrorUnsupportedExecAffinity:
    hip: {name: "decuda::error_unsupported_exec_affinity", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_unsupported_exec_affinity", include: decuda/error.h}
    opencl: {name: "decuda::error_unsupported_exec_affinity", include: decuda/error.h}
  cudaErrorUnsupportedDevSideSync:
    hip: {name: "decuda::error_unsupported_dev_side_sync", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_unsupported_dev_side_sync", include: decuda/error.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::error_unsupported_dev_side_sync", include: decuda/error.h, cases: [*opencl_cudaGetLastError_case]}
  cudaErrorContained:
    hip: {name: "decuda::error_contained", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_contained", include: decuda/error.h}
    opencl: {name: "decuda::error_contained", include: decuda/error.h}
  cudaErrorInvalidSource:
    hip: hipErrorInvalidSource
    sycl: {name: "decuda::error_invalid_source", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_source", include: decuda/error.h}
  cudaErrorFileNotFound:
    hip: hipErrorFileNotFound
    sycl: {name: "decuda::error_file_not_found", include: decuda/error.h}
    opencl: {name: "decuda::error_file_not_found", include: decuda/error.h}
  cudaErrorSharedObjectSymbolNotFound:
    hip: hipErrorSharedObjectSymbolNotFound
    sycl: {name: "decuda::error_shared_object_symbol_not_found", include: decuda/error.h}
    opencl: {name: "decuda::error_shared_object_symbol_not_found", include: decuda/error.h}
  cudaErrorSharedObjectInitFailed:
    hip: hipErrorSharedObjectInitFailed
    sycl: {name: "decuda::error_shared_object_init_failed", include: decuda/error.h}
    opencl: {name: "decuda::error_shared_object_init_failed", include: decuda/error.h}
  cudaErrorOperatingSystem:
    hip: hipErrorOperatingSystem
    sycl: {name: "decuda::error_operating_system", include: decuda/error.h}
    opencl: {name: "decuda::error_operating_system", include: decuda/error.h}
  cudaErrorInvalidResourceHandle:
    hip: hipErrorInvalidHandle
    sycl: {name: "decuda::error_invalid_resource_handle", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_resource_handle", include: decuda/error.h}
  cudaErrorIllegalState:
    hip: hipErrorIllegalState
    sycl: {name: "decuda::error_illegal_state", include: decuda/error.h}
    opencl: {name: "decuda::error_illegal_state", include: decuda/error.h}
  cudaErrorLossyQuery:
    hip: {name: "decuda::error_lossy_query", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_lossy_query", include: decuda/error.h}
    opencl: {name: "decuda::error_lossy_query", include: decuda/error.h}
  cudaErrorSymbolNotFound:
    hip: hipErrorNotFound
    sycl: {name: "decuda::error_symbol_not_found", include: decuda/error.h}
    opencl: {name: "decuda::error_symbol_not_found", include: decuda/error.h}
  cudaErrorNotReady:
    hip: hipErrorNotReady
    sycl: {name: "decuda::error_not_ready", include: decuda/error.h}
    opencl: {name: "decuda::error_not_ready", include: decuda/error.h}
  cudaErrorIllegalAddress:
    hip: hipErrorIllegalAddress
    sycl: {name: "decuda::error_illegal_address", include: decuda/error.h}
    opencl: {name: "decuda::error_illegal_address", include: decuda/error.h}
  cudaErrorLaunchOutOfResources:
    hip: hipErrorLaunchOutOfResources
    sycl: {name: "decuda::error_launch_out_of_resources", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_out_of_resources", include: decuda/error.h}
  cudaErrorLaunchTimeout:
    hip: hipErrorLaunchTimeOut
    sycl: {name: "decuda::error_launch_timeout", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_timeout", include: decuda/error.h}
  cudaErrorLaunchIncompatibleTexturing:
    hip: {name: "decuda::error_launch_incompatible_texturing", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_launch_incompatible_texturing", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_incompatible_texturing", include: decuda/error.h}
  cudaErrorPeerAccessAlreadyEnabled:
    hip: hipErrorPeerAccessAlreadyEnabled
    sycl: {name: "decuda::error_peer_access_already_enabled", include: decuda/error.h}
    opencl: {name: "decuda::error_peer_access_already_enabled", include: decuda/error.h}
  cudaErrorPeerAccessNotEnabled:
    hip: hipErrorPeerAccessNotEnabled
    sycl: {name: "decuda::error_peer_access_not_enabled", include: decuda/error.h}
    opencl: {name: "decuda::error_peer_access_not_enabled", include: decuda/error.h}
  cudaErrorSetOnActiveProcess:
    hip: hipErrorSetOnActiveProcess
    sycl: {name: "decuda::error_set_on_active_process", include: decuda/error.h}
    opencl: {name: "decuda::error_set_on_active_process", include: decuda/error.h}
  cudaErrorContextIsDestroyed:
    hip: hipErrorContextIsDestroyed
    sycl: {name: "decuda::error_context_is_destroyed", include: decuda/error.h}
    opencl: {name: "decuda::error_context_is_destroyed", include: decuda/error.h}
  cudaErrorAssert:
    hip: hipErrorAssert
    sycl: {unsupported: "A failed assertion in a SYCL kernel ends the program, and gives no error code", hint: "Have the kernel set a flag in USM, and test that"}
    opencl: {name: "decuda::error_assert", include: decuda/error.h}
  cudaErrorTooManyPeers:
    hip: {name: "decuda::error_too_many_peers", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_too_many_peers", include: decuda/error.h}
    opencl: {name: "decuda::error_too_many_peers", include: decuda/error.h}
  cudaErrorHostMemoryAlreadyRegistered:
    hip: hipErrorHostMemoryAlreadyRegistered
    sycl: {name: "decuda::error_host_memory_already_registered", include: decuda/error.h}
    opencl: {name: "decuda::error_host_memory_already_registered", include: decuda/error.h}
  cudaErrorHostMemoryNotRegistered:
    hip: hipErrorHostMemoryNotRegistered
    sycl: {name: "decuda::error_host_memory_not_registered", include: decuda/error.h}
    opencl: {name: "decuda::error_host_memory_not_registered", include: decuda/error.h}
  cudaErrorHardwareStackError:
    hip: {name: "decuda::error_hardware_stack_error", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_hardware_stack_error", include: decuda/error.h}
    opencl: {name: "decuda::error_hardware_stack_error", include: decuda/error.h}
  cudaErrorIllegalInstruction:
    hip: {name: "decuda::error_illegal_instruction", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_illegal_instruction", include: decuda/error.h}
    opencl: {name: "decuda::error_illegal_instruction", include: decuda/error.h}
  cudaErrorMisalignedAddress:
    hip: {name: "decuda::error_misaligned_address", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_misaligned_address", include: decuda/error.h}
    opencl: {name: "decuda::error_misaligned_address", include: decuda/error.h}
  cudaErrorInvalidAddressSpace:
    hip: {name: "decuda::error_invalid_address_space", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_address_space", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_address_space", include: decuda/error.h}
  cudaErrorInvalidPc:
    hip: {name: "decuda::error_invalid_pc", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_pc", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_pc", include: decuda/error.h}
  cudaErrorLaunchFailure:
    hip: hipErrorLaunchFailure
    sycl: {name: "decuda::error_launch_failure", include: decuda/error.h}
    opencl: {name: "decuda::error_launch_failure", include: decuda/error.h}
  cudaErrorCooperativeLaunchTooLarge:
    hip: hipErrorCooperativeLaunchTooLarge
    sycl: {name: "decuda::error_cooperative_launch_too_large", include: decuda/error.h}
    opencl: {name: "decuda::error_cooperative_launch_too_large", include: decuda/error.h}
  cudaErrorTensorMemoryLeak:
    hip: {name: "decuda::error_tensor_memory_leak", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_tensor_memory_leak", include: decuda/error.h}
    opencl: {name: "decuda::error_tensor_memory_leak", include: decuda/error.h}
  cudaErrorNotPermitted:
    hip: {name: "decuda::error_not_permitted", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_not_permitted", include: decuda/error.h}
    opencl: {name: "decuda::error_not_permitted", include: decuda/error.h}
  cudaErrorNotSupported:
    hip: hipErrorNotSupported
    sycl: {name: "decuda::error_not_supported", include: decuda/error.h}
    opencl: {name: "decuda::error_not_supported", include: decuda/error.h}
  cudaErrorSystemNotReady:
    hip: {name: "decuda::error_system_not_ready", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_system_not_ready", include: decuda/error.h}
    opencl: {name: "decuda::error_system_not_ready", include: decuda/error.h}
  cudaErrorSystemDriverMismatch:
    hip: {name: "decuda::error_system_driver_mismatch", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_system_driver_mismatch", include: decuda/error.h}
    opencl: {name: "decuda::error_system_driver_mismatch", include: decuda/error.h}
  cudaErrorCompatNotSupportedOnDevice:
    hip: {name: "decuda::error_compat_not_supported_on_device", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_compat_not_supported_on_device", include: decuda/error.h}
    opencl: {name: "decuda::error_compat_not_supported_on_device", include: decuda/error.h}
  cudaErrorMpsConnectionFailed:
    hip: {name: "decuda::error_mps_connection_failed", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mps_connection_failed", include: decuda/error.h}
    opencl: {name: "decuda::error_mps_connection_failed", include: decuda/error.h}
  cudaErrorMpsRpcFailure:
    hip: {name: "decuda::error_mps_rpc_failure", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mps_rpc_failure", include: decuda/error.h}
    opencl: {name: "decuda::error_mps_rpc_failure", include: decuda/error.h}
  cudaErrorMpsServerNotReady:
    hip: {name: "decuda::error_mps_server_not_ready", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mps_server_not_ready", include: decuda/error.h}
    opencl: {name: "decuda::error_mps_server_not_ready", include: decuda/error.h}
  cudaErrorMpsMaxClientsReached:
    hip: {name: "decuda::error_mps_max_clients_reached", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mps_max_clients_reached", include: decuda/error.h}
    opencl: {name: "decuda::error_mps_max_clients_reached", include: decuda/error.h}
  cudaErrorMpsMaxConnectionsReached:
    hip: {name: "decuda::error_mps_max_connections_reached", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mps_max_connections_reached", include: decuda/error.h}
    opencl: {name: "decuda::error_mps_max_connections_reached", include: decuda/error.h}
  cudaErrorMpsClientTerminated:
    hip: {name: "decuda::error_mps_client_terminated", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_mps_client_terminated", include: decuda/error.h}
    opencl: {name: "decuda::error_mps_client_terminated", include: decuda/error.h}
  cudaErrorCdpNotSupported:
    hip: {name: "decuda::error_cdp_not_supported", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_cdp_not_supported", include: decuda/error.h}
    opencl: {name: "decuda::error_cdp_not_supported", include: decuda/error.h}
  cudaErrorCdpVersionMismatch:
    hip: {name: "decuda::error_cdp_version_mismatch", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_cdp_version_mismatch", include: decuda/error.h}
    opencl: {name: "decuda::error_cdp_version_mismatch", include: decuda/error.h}
  cudaErrorStreamCaptureUnsupported:
    hip: hipErrorStreamCaptureUnsupported
    sycl: {name: "decuda::error_stream_capture_unsupported", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_unsupported", include: decuda/error.h}
  cudaErrorStreamCaptureInvalidated:
    hip: hipErrorStreamCaptureInvalidated
    sycl: {name: "decuda::error_stream_capture_invalidated", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_invalidated", include: decuda/error.h}
  cudaErrorStreamCaptureMerge:
    hip: hipErrorStreamCaptureMerge
    sycl: {name: "decuda::error_stream_capture_merge", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_merge", include: decuda/error.h}
  cudaErrorStreamCaptureUnmatched:
    hip: hipErrorStreamCaptureUnmatched
    sycl: {name: "decuda::error_stream_capture_unmatched", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_unmatched", include: decuda/error.h}
  cudaErrorStreamCaptureUnjoined:
    hip: hipErrorStreamCaptureUnjoined
    sycl: {name: "decuda::error_stream_capture_unjoined", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_unjoined", include: decuda/error.h}
  cudaErrorStreamCaptureIsolation:
    hip: hipErrorStreamCaptureIsolation
    sycl: {name: "decuda::error_stream_capture_isolation", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_isolation", include: decuda/error.h}
  cudaErrorStreamCaptureImplicit:
    hip: hipErrorStreamCaptureImplicit
    sycl: {name: "decuda::error_stream_capture_implicit", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_implicit", include: decuda/error.h}
  cudaErrorCapturedEvent:
    hip: hipErrorCapturedEvent
    sycl: {name: "decuda::error_captured_event", include: decuda/error.h}
    opencl: {name: "decuda::error_captured_event", include: decuda/error.h}
  cudaErrorStreamCaptureWrongThread:
    hip: hipErrorStreamCaptureWrongThread
    sycl: {name: "decuda::error_stream_capture_wrong_thread", include: decuda/error.h}
    opencl: {name: "decuda::error_stream_capture_wrong_thread", include: decuda/error.h}
  cudaErrorTimeout:
    hip: {name: "decuda::error_timeout", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_timeout", include: decuda/error.h}
    opencl: {name: "decuda::error_timeout", include: decuda/error.h}
  cudaErrorGraphExecUpdateFailure:
    hip: hipErrorGraphExecUpdateFailure
    sycl: {name: "decuda::error_graph_exec_update_failure", include: decuda/error.h}
    opencl: {name: "decuda::error_graph_exec_update_failure", include: decuda/error.h}
  cudaErrorExternalDevice:
    hip: {name: "decuda::error_external_device", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_external_device", include: decuda/error.h}
    opencl: {name: "decuda::error_external_device", include: decuda/error.h}
  cudaErrorInvalidClusterSize:
    hip: {name: "decuda::error_invalid_cluster_size", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_cluster_size", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_cluster_size", include: decuda/error.h}
  cudaErrorFunctionNotLoaded:
    hip: {name: "decuda::error_function_not_loaded", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_function_not_loaded", include: decuda/error.h}
    opencl: {name: "decuda::error_function_not_loaded", include: decuda/error.h}
  cudaErrorInvalidResourceType:
    hip: {name: "decuda::error_invalid_resource_type", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_resource_type", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_resource_type", include: decuda/error.h}
  cudaErrorInvalidResourceConfiguration:
    hip: {name: "decuda::error_invalid_resource_configuration", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_invalid_resource_configuration", include: decuda/error.h}
    opencl: {name: "decuda::error_invalid_resource_configuration", include: decuda/error.h}
  cudaErrorUnknown:
    hip: hipErrorUnknown
    sycl: {name: "decuda::error_unknown", include: decuda/error.h}
    opencl: {name: "decuda::error_unknown", include: decuda/error.h}
  cudaErrorApiFailureBase:
    hip: {name: "decuda::error_api_failure_base", include: decuda/error_codes.h, note: *never_reported}
    sycl: {name: "decuda::error_api_failure_base", include: decuda/error.h}
    opencl: {name: "decuda::error_api_failure_base", include: decuda/error.h}

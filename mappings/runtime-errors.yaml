# Error codes and the functions that report them.
schema: 1
family: errors

functions:
  cudaGetErrorName:
    hip: {name: hipGetErrorName, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
  cudaGetErrorString: {hip: {name: hipGetErrorString, cases: [*host_only]}}
  cudaGetLastError: {hip: {name: hipGetLastError, cases: [*host_only]}}
  cudaPeekAtLastError: {hip: {name: hipPeekAtLastError, cases: [*host_only]}}

types:
  cudaError: {hip: hipError_t}
  cudaError_t: {hip: hipError_t}

constants:
  cudaSuccess: {hip: hipSuccess}
  cudaErrorInvalidValue: {hip: hipErrorInvalidValue}
  cudaErrorMemoryAllocation: {hip: hipErrorOutOfMemory}
  cudaErrorInitializationError: {hip: hipErrorNotInitialized}
  cudaErrorCudartUnloading: {hip: hipErrorDeinitialized}
  cudaErrorProfilerDisabled: {hip: hipErrorProfilerDisabled}
  cudaErrorProfilerNotInitialized: {hip: hipErrorProfilerNotInitialized}
  cudaErrorProfilerAlreadyStarted: {hip: hipErrorProfilerAlreadyStarted}
  cudaErrorProfilerAlreadyStopped: {hip: hipErrorProfilerAlreadyStopped}
  cudaErrorInvalidConfiguration: {hip: hipErrorInvalidConfiguration}
  cudaErrorInvalidPitchValue: {hip: hipErrorInvalidPitchValue}
  cudaErrorInvalidSymbol: {hip: hipErrorInvalidSymbol}
  cudaErrorInvalidHostPointer:
    hip: {name: "decuda::error_invalid_host_pointer", include: decuda/error_codes.h, note: &never_reported "HIP has no such error; a failure of this kind comes as another code"}
  cudaErrorInvalidDevicePointer: {hip: hipErrorInvalidDevicePointer}
  cudaErrorInvalidTexture:
    hip: {name: "decuda::error_invalid_texture", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidTextureBinding:
    hip: {name: "decuda::error_invalid_texture_binding", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidChannelDescriptor:
    hip: {name: "decuda::error_invalid_channel_descriptor", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidMemcpyDirection: {hip: hipErrorInvalidMemcpyDirection}
  cudaErrorAddressOfConstant:
    hip: {name: "decuda::error_address_of_constant", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorTextureFetchFailed:
    hip: {name: "decuda::error_texture_fetch_failed", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorTextureNotBound:
    hip: {name: "decuda::error_texture_not_bound", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorSynchronizationError:
    hip: {name: "decuda::error_synchronization_error", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidFilterSetting:
    hip: {name: "decuda::error_invalid_filter_setting", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidNormSetting:
    hip: {name: "decuda::error_invalid_norm_setting", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMixedDeviceExecution:
    hip: {name: "decuda::error_mixed_device_execution", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorNotYetImplemented:
    hip: {name: "decuda::error_not_yet_implemented", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMemoryValueTooLarge:
    hip: {name: "decuda::error_memory_value_too_large", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorStubLibrary:
    hip: {name: "decuda::error_stub_library", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInsufficientDriver: {hip: hipErrorInsufficientDriver}
  cudaErrorCallRequiresNewerDriver:
    hip: {name: "decuda::error_call_requires_newer_driver", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidSurface:
    hip: {name: "decuda::error_invalid_surface", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorDuplicateVariableName:
    hip: {name: "decuda::error_duplicate_variable_name", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorDuplicateTextureName:
    hip: {name: "decuda::error_duplicate_texture_name", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorDuplicateSurfaceName:
    hip: {name: "decuda::error_duplicate_surface_name", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorDevicesUnavailable:
    hip: {name: "decuda::error_devices_unavailable", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorIncompatibleDriverContext:
    hip: {name: "decuda::error_incompatible_driver_context", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMissingConfiguration: {hip: hipErrorMissingConfiguration}
  cudaErrorPriorLaunchFailure: {hip: hipErrorPriorLaunchFailure}
  cudaErrorLaunchMaxDepthExceeded:
    hip: {name: "decuda::error_launch_max_depth_exceeded", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorLaunchFileScopedTex:
    hip: {name: "decuda::error_launch_file_scoped_tex", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorLaunchFileScopedSurf:
    hip: {name: "decuda::error_launch_file_scoped_surf", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorSyncDepthExceeded:
    hip: {name: "decuda::error_sync_depth_exceeded", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorLaunchPendingCountExceeded:
    hip: {name: "decuda::error_launch_pending_count_exceeded", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidDeviceFunction: {hip: hipErrorInvalidDeviceFunction}
  cudaErrorNoDevice: {hip: hipErrorNoDevice}
  cudaErrorInvalidDevice: {hip: hipErrorInvalidDevice}
  cudaErrorDeviceNotLicensed:
    hip: {name: "decuda::error_device_not_licensed", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorSoftwareValidityNotEstablished:
    hip: {name: "decuda::error_software_validity_not_established", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorStartupFailure:
    hip: {name: "decuda::error_startup_failure", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidKernelImage: {hip: hipErrorInvalidImage}
  cudaErrorDeviceUninitialized: {hip: hipErrorInvalidContext}
  cudaErrorMapBufferObjectFailed: {hip: hipErrorMapFailed}
  cudaErrorUnmapBufferObjectFailed: {hip: hipErrorUnmapFailed}
  cudaErrorArrayIsMapped: {hip: hipErrorArrayIsMapped}
  cudaErrorAlreadyMapped: {hip: hipErrorAlreadyMapped}
  cudaErrorNoKernelImageForDevice: {hip: hipErrorNoBinaryForGpu}
  cudaErrorAlreadyAcquired: {hip: hipErrorAlreadyAcquired}
  cudaErrorNotMapped: {hip: hipErrorNotMapped}
  cudaErrorNotMappedAsArray: {hip: hipErrorNotMappedAsArray}
  cudaErrorNotMappedAsPointer: {hip: hipErrorNotMappedAsPointer}
  cudaErrorECCUncorrectable: {hip: hipErrorECCNotCorrectable}
  cudaErrorUnsupportedLimit: {hip: hipErrorUnsupportedLimit}
  cudaErrorDeviceAlreadyInUse: {hip: hipErrorContextAlreadyInUse}
  cudaErrorPeerAccessUnsupported: {hip: hipErrorPeerAccessUnsupported}
  cudaErrorInvalidPtx: {hip: hipErrorInvalidKernelFile}
  cudaErrorInvalidGraphicsContext: {hip: hipErrorInvalidGraphicsContext}
  cudaErrorNvlinkUncorrectable:
    hip: {name: "decuda::error_nvlink_uncorrectable", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorJitCompilerNotFound:
    hip: {name: "decuda::error_jit_compiler_not_found", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorUnsupportedPtxVersion:
    hip: {name: "decuda::error_unsupported_ptx_version", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorJitCompilationDisabled:
    hip: {name: "decuda::error_jit_compilation_disabled", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorUnsupportedExecAffinity:
    hip: {name: "decuda::error_unsupported_exec_affinity", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorUnsupportedDevSideSync:
    hip: {name: "decuda::error_unsupported_dev_side_sync", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorContained:
    hip: {name: "decuda::error_contained", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidSource: {hip: hipErrorInvalidSource}
  cudaErrorFileNotFound: {hip: hipErrorFileNotFound}
  cudaErrorSharedObjectSymbolNotFound: {hip: hipErrorSharedObjectSymbolNotFound}
  cudaErrorSharedObjectInitFailed: {hip: hipErrorSharedObjectInitFailed}
  cudaErrorOperatingSystem: {hip: hipErrorOperatingSystem}
  cudaErrorInvalidResourceHandle: {hip: hipErrorInvalidHandle}
  cudaErrorIllegalState: {hip: hipErrorIllegalState}
  cudaErrorLossyQuery:
    hip: {name: "decuda::error_lossy_query", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorSymbolNotFound: {hip: hipErrorNotFound}
  cudaErrorNotReady: {hip: hipErrorNotReady}
  cudaErrorIllegalAddress: {hip: hipErrorIllegalAddress}
  cudaErrorLaunchOutOfResources: {hip: hipErrorLaunchOutOfResources}
  cudaErrorLaunchTimeout: {hip: hipErrorLaunchTimeOut}
  cudaErrorLaunchIncompatibleTexturing:
    hip: {name: "decuda::error_launch_incompatible_texturing", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorPeerAccessAlreadyEnabled: {hip: hipErrorPeerAccessAlreadyEnabled}
  cudaErrorPeerAccessNotEnabled: {hip: hipErrorPeerAccessNotEnabled}
  cudaErrorSetOnActiveProcess: {hip: hipErrorSetOnActiveProcess}
  cudaErrorContextIsDestroyed: {hip: hipErrorContextIsDestroyed}
  cudaErrorAssert: {hip: hipErrorAssert}
  cudaErrorTooManyPeers:
    hip: {name: "decuda::error_too_many_peers", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorHostMemoryAlreadyRegistered: {hip: hipErrorHostMemoryAlreadyRegistered}
  cudaErrorHostMemoryNotRegistered: {hip: hipErrorHostMemoryNotRegistered}
  cudaErrorHardwareStackError:
    hip: {name: "decuda::error_hardware_stack_error", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorIllegalInstruction:
    hip: {name: "decuda::error_illegal_instruction", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMisalignedAddress:
    hip: {name: "decuda::error_misaligned_address", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidAddressSpace:
    hip: {name: "decuda::error_invalid_address_space", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidPc:
    hip: {name: "decuda::error_invalid_pc", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorLaunchFailure: {hip: hipErrorLaunchFailure}
  cudaErrorCooperativeLaunchTooLarge: {hip: hipErrorCooperativeLaunchTooLarge}
  cudaErrorTensorMemoryLeak:
    hip: {name: "decuda::error_tensor_memory_leak", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorNotPermitted:
    hip: {name: "decuda::error_not_permitted", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorNotSupported: {hip: hipErrorNotSupported}
  cudaErrorSystemNotReady:
    hip: {name: "decuda::error_system_not_ready", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorSystemDriverMismatch:
    hip: {name: "decuda::error_system_driver_mismatch", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorCompatNotSupportedOnDevice:
    hip: {name: "decuda::error_compat_not_supported_on_device", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMpsConnectionFailed:
    hip: {name: "decuda::error_mps_connection_failed", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMpsRpcFailure:
    hip: {name: "decuda::error_mps_rpc_failure", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMpsServerNotReady:
    hip: {name: "decuda::error_mps_server_not_ready", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMpsMaxClientsReached:
    hip: {name: "decuda::error_mps_max_clients_reached", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMpsMaxConnectionsReached:
    hip: {name: "decuda::error_mps_max_connections_reached", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorMpsClientTerminated:
    hip: {name: "decuda::error_mps_client_terminated", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorCdpNotSupported:
    hip: {name: "decuda::error_cdp_not_supported", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorCdpVersionMismatch:
    hip: {name: "decuda::error_cdp_version_mismatch", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorStreamCaptureUnsupported: {hip: hipErrorStreamCaptureUnsupported}
  cudaErrorStreamCaptureInvalidated: {hip: hipErrorStreamCaptureInvalidated}
  cudaErrorStreamCaptureMerge: {hip: hipErrorStreamCaptureMerge}
  cudaErrorStreamCaptureUnmatched: {hip: hipErrorStreamCaptureUnmatched}
  cudaErrorStreamCaptureUnjoined: {hip: hipErrorStreamCaptureUnjoined}
  cudaErrorStreamCaptureIsolation: {hip: hipErrorStreamCaptureIsolation}
  cudaErrorStreamCaptureImplicit: {hip: hipErrorStreamCaptureImplicit}
  cudaErrorCapturedEvent: {hip: hipErrorCapturedEvent}
  cudaErrorStreamCaptureWrongThread: {hip: hipErrorStreamCaptureWrongThread}
  cudaErrorTimeout:
    hip: {name: "decuda::error_timeout", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorGraphExecUpdateFailure: {hip: hipErrorGraphExecUpdateFailure}
  cudaErrorExternalDevice:
    hip: {name: "decuda::error_external_device", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidClusterSize:
    hip: {name: "decuda::error_invalid_cluster_size", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorFunctionNotLoaded:
    hip: {name: "decuda::error_function_not_loaded", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidResourceType:
    hip: {name: "decuda::error_invalid_resource_type", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorInvalidResourceConfiguration:
    hip: {name: "decuda::error_invalid_resource_configuration", include: decuda/error_codes.h, note: *never_reported}
  cudaErrorUnknown: {hip: hipErrorUnknown}
  cudaErrorApiFailureBase:
    hip: {name: "decuda::error_api_failure_base", include: decuda/error_codes.h, note: *never_reported}

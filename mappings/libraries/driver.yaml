# The driver API. HIP has one API where CUDA has two, so many of these become what
# their twins in the runtime do. The other targets take portable/driver.
schema: 1
family: Driver API

headers:
  cudaProfiler.h: {hip: hip/hip_runtime_api.h, portable: driver/profiler.cuh}
  cudaTypedefs.h: {hip: hip/hip_runtime_api.h}
  cudaGL.h: {hip: {name: GL/gl.h, include: hip/hip_runtime_api.h}}

types:
  CUresult: {hip: hipError_t}
  cudaError_enum: {hip: hipError_t}
  CUdevice_attribute: {hip: {name: hipDeviceAttribute_t, values: renumbered}}
  CUcomputemode: {hip: hipComputeMode}
  CUfunc_cache: {hip: hipFuncCache_t}
  CUsharedconfig: {hip: hipSharedMemConfig}
  CUlimit: {hip: {name: decuda::limit, include: decuda/device_limits.h}}
  CUdevice_P2PAttribute: {hip: {name: hipDeviceP2PAttr, values: renumbered}}
  CUmem_advise: {hip: hipMemoryAdvise}
  CUmem_range_attribute: {hip: hipMemRangeAttribute}
  CUstreamCaptureMode: {hip: hipStreamCaptureMode}
  CUstreamCaptureStatus: {hip: hipStreamCaptureStatus}
  CUmemAccess_flags: {hip: hipMemAccessFlags}
  CUmemLocationType: {hip: hipMemLocationType}
  CUmemAllocationType: {hip: hipMemAllocationType}
  CUmemAllocationHandleType: {hip: hipMemAllocationHandleType}
  CUmemPool_attribute: {hip: hipMemPoolAttr}
  CUgraphNodeType: {hip: {name: hipGraphNodeType, values: renumbered}}
  CUgraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags}
  CUgraphicsMapResourceFlags: {hip: hipGraphicsRegisterFlags}
  CUdevice: {hip: hipDevice_t}
  CUcontext: {hip: hipCtx_t}
  CUmodule:
    hip: hipModule_t
    sycl+opencl+rust: &modules
      unsupported: A module of PTX or a cubin runs only on NVIDIA's GPUs
      hint: "Add the module's .cu file to the program, and launch its kernels with <<<...>>> in place of cuLaunchKernel"
  CUfunction: {hip: hipFunction_t, sycl+opencl+rust: *modules}
  CUarray: {hip: hipArray_t}
  CUmipmappedArray: {hip: hipMipmappedArray_t}
  CUgraph: {hip: hipGraph_t}
  CUgraphExec: {hip: hipGraphExec_t}
  CUgraphNode: {hip: hipGraphNode_t}
  CUgraphicsResource: {hip: hipGraphicsResource_t}
  CUmemoryPool: {hip: hipMemPool_t}
  CUhostFn: {hip: hipHostFn_t}
  CUstreamCallback: {hip: hipStreamCallback_t}
  CUipcEventHandle: {hip: hipIpcEventHandle_t}
  CUipcMemHandle: {hip: hipIpcMemHandle_t}
  CUmemorytype: {hip: {name: hipMemoryType, values: renumbered}}
  CUarray_format: {hip: hipArray_Format}
  CUaddress_mode: {hip: HIPaddress_mode}
  CUfilter_mode: {hip: HIPfilter_mode}
  CUresourcetype: {hip: HIPresourcetype}
  CUresourceViewFormat: {hip: HIPresourceViewFormat}
  CUfunction_attribute: {hip: hipFunction_attribute}
  CUpointer_attribute: {hip: hipPointer_attribute}
  CUjit_option: {hip: {name: hipJitOption, values: renumbered}, sycl+opencl+rust: *modules}
  CUmemAllocationGranularity_flags: {hip: hipMemAllocationGranularity_flags}
  CUmemLocation: {hip: hipMemLocation, members: [type, id]}
  CUmemAccessDesc: {hip: hipMemAccessDesc, members: [location, flags]}
  CUmemAllocationProp: {hip: hipMemAllocationProp, members: [type, location, win32HandleMetaData, compressionType, usage]}
  CUmemPoolProps: {hip: hipMemPoolProps, members: [allocType, handleTypes, location, win32SecurityAttributes]}
  CUDA_MEMCPY2D:
    hip: hip_Memcpy2D
    members: [srcXInBytes, srcY, srcMemoryType, srcHost, srcDevice, srcArray, srcPitch, dstXInBytes, dstY, dstMemoryType, dstHost, dstDevice, dstArray, dstPitch, WidthInBytes, Height]
  CUDA_MEMCPY3D:
    hip: HIP_MEMCPY3D
    members: [srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray, srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType, dstHost, dstDevice, dstArray, dstPitch, dstHeight, WidthInBytes, Height, Depth]
  CUDA_ARRAY_DESCRIPTOR: {hip: HIP_ARRAY_DESCRIPTOR, members: [Width, Height, Format, NumChannels]}
  CUDA_ARRAY3D_DESCRIPTOR: {hip: HIP_ARRAY3D_DESCRIPTOR, members: [Width, Height, Depth, Format, NumChannels, Flags]}
  CUDA_RESOURCE_DESC:
    hip: HIP_RESOURCE_DESC
    members: [resType, hArray, array, hMipmappedArray, mipmap, devPtr, format, numChannels, sizeInBytes, linear, width, height, pitchInBytes, pitch2D, res, flags]
  CUDA_RESOURCE_DESC_st:
    hip: HIP_RESOURCE_DESC_st
    members: [resType, hArray, array, hMipmappedArray, mipmap, devPtr, format, numChannels, sizeInBytes, linear, width, height, pitchInBytes, pitch2D, res, flags]
  CUDA_RESOURCE_VIEW_DESC:
    hip: HIP_RESOURCE_VIEW_DESC
    members: [format, width, height, depth, firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer]
  CUDA_TEXTURE_DESC:
    hip: HIP_TEXTURE_DESC
    members: [addressMode, filterMode, flags, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp, borderColor]
  CUDA_HOST_NODE_PARAMS: {hip: hipHostNodeParams, members: [fn, userData]}
  CUdeviceptr: {hip: {name: hipDeviceptr_t, values: pointers}}
  CUtexObject: {hip: {name: hipTextureObject_t, values: pointers}}
  CUmemGenericAllocationHandle: {hip: {name: hipMemGenericAllocationHandle_t, values: pointers}}
  CUctxCreateParams: {hip: {name: decuda::context_parameters, include: decuda/driver.h}}
  CUlinkState:
    hip: &linking {unsupported: "It links PTX, which AMD GPUs cannot run", hint: "Build the kernels with hipcc --genco, or at run time with HIPRTC"}
  CUjitInputType: {hip: *linking}

members:
  CUmemAllocationProp::gpuDirectRDMACapable: {hip: {name: gpuDirectRDMACapable, since: "5.3"}}
  CUmemAllocationProp::allocFlags: {hip: {name: allocFlags, since: "5.3"}}
  CUmemAllocationProp::requestedHandleTypes: {hip: requestedHandleType}
  CUmemPoolProps::maxSize: {hip: {name: maxSize, since: "6.2"}}

constants:
  CUDA_SUCCESS: {hip: hipSuccess}
  CUDA_ERROR_INVALID_VALUE: {hip: hipErrorInvalidValue}
  CUDA_ERROR_OUT_OF_MEMORY: {hip: hipErrorOutOfMemory}
  CUDA_ERROR_NOT_INITIALIZED: {hip: hipErrorNotInitialized}
  CUDA_ERROR_DEINITIALIZED: {hip: hipErrorDeinitialized}
  CUDA_ERROR_PROFILER_DISABLED: {hip: hipErrorProfilerDisabled}
  CUDA_ERROR_PROFILER_NOT_INITIALIZED: {hip: hipErrorProfilerNotInitialized}
  CUDA_ERROR_PROFILER_ALREADY_STARTED: {hip: hipErrorProfilerAlreadyStarted}
  CUDA_ERROR_PROFILER_ALREADY_STOPPED: {hip: hipErrorProfilerAlreadyStopped}
  CUDA_ERROR_STUB_LIBRARY:
    hip:
      name: decuda::error_stub_library
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER:
    hip:
      name: decuda::error_call_requires_newer_driver
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_DEVICE_UNAVAILABLE:
    hip:
      name: decuda::error_devices_unavailable
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_NO_DEVICE: {hip: hipErrorNoDevice}
  CUDA_ERROR_INVALID_DEVICE: {hip: hipErrorInvalidDevice}
  CUDA_ERROR_DEVICE_NOT_LICENSED:
    hip:
      name: decuda::error_device_not_licensed
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_IMAGE: {hip: hipErrorInvalidImage}
  CUDA_ERROR_INVALID_CONTEXT: {hip: hipErrorInvalidContext}
  CUDA_ERROR_MAP_FAILED: {hip: hipErrorMapFailed}
  CUDA_ERROR_UNMAP_FAILED: {hip: hipErrorUnmapFailed}
  CUDA_ERROR_ARRAY_IS_MAPPED: {hip: hipErrorArrayIsMapped}
  CUDA_ERROR_ALREADY_MAPPED: {hip: hipErrorAlreadyMapped}
  CUDA_ERROR_NO_BINARY_FOR_GPU: {hip: hipErrorNoBinaryForGpu}
  CUDA_ERROR_ALREADY_ACQUIRED: {hip: hipErrorAlreadyAcquired}
  CUDA_ERROR_NOT_MAPPED: {hip: hipErrorNotMapped}
  CUDA_ERROR_NOT_MAPPED_AS_ARRAY: {hip: hipErrorNotMappedAsArray}
  CUDA_ERROR_NOT_MAPPED_AS_POINTER: {hip: hipErrorNotMappedAsPointer}
  CUDA_ERROR_ECC_UNCORRECTABLE: {hip: hipErrorECCNotCorrectable}
  CUDA_ERROR_UNSUPPORTED_LIMIT: {hip: hipErrorUnsupportedLimit}
  CUDA_ERROR_CONTEXT_ALREADY_IN_USE: {hip: hipErrorContextAlreadyInUse}
  CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: {hip: hipErrorPeerAccessUnsupported}
  CUDA_ERROR_INVALID_PTX: {hip: hipErrorInvalidKernelFile}
  CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: {hip: hipErrorInvalidGraphicsContext}
  CUDA_ERROR_NVLINK_UNCORRECTABLE:
    hip:
      name: decuda::error_nvlink_uncorrectable
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_JIT_COMPILER_NOT_FOUND:
    hip:
      name: decuda::error_jit_compiler_not_found
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
    hip:
      name: decuda::error_unsupported_ptx_version
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_JIT_COMPILATION_DISABLED:
    hip:
      name: decuda::error_jit_compilation_disabled
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY:
    hip:
      name: decuda::error_unsupported_exec_affinity
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC:
    hip:
      name: decuda::error_unsupported_dev_side_sync
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_CONTAINED:
    hip:
      name: decuda::error_contained
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_SOURCE: {hip: hipErrorInvalidSource}
  CUDA_ERROR_FILE_NOT_FOUND: {hip: hipErrorFileNotFound}
  CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: {hip: hipErrorSharedObjectSymbolNotFound}
  CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: {hip: hipErrorSharedObjectInitFailed}
  CUDA_ERROR_OPERATING_SYSTEM: {hip: hipErrorOperatingSystem}
  CUDA_ERROR_INVALID_HANDLE: {hip: hipErrorInvalidHandle}
  CUDA_ERROR_ILLEGAL_STATE: {hip: hipErrorIllegalState}
  CUDA_ERROR_LOSSY_QUERY:
    hip:
      name: decuda::error_lossy_query
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_NOT_FOUND: {hip: hipErrorNotFound}
  CUDA_ERROR_NOT_READY: {hip: hipErrorNotReady}
  CUDA_ERROR_ILLEGAL_ADDRESS: {hip: hipErrorIllegalAddress}
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: {hip: hipErrorLaunchOutOfResources}
  CUDA_ERROR_LAUNCH_TIMEOUT: {hip: hipErrorLaunchTimeOut}
  CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING:
    hip:
      name: decuda::error_launch_incompatible_texturing
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: {hip: hipErrorPeerAccessAlreadyEnabled}
  CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: {hip: hipErrorPeerAccessNotEnabled}
  CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: {hip: hipErrorSetOnActiveProcess}
  CUDA_ERROR_CONTEXT_IS_DESTROYED: {hip: hipErrorContextIsDestroyed}
  CUDA_ERROR_ASSERT: {hip: hipErrorAssert}
  CUDA_ERROR_TOO_MANY_PEERS:
    hip:
      name: decuda::error_too_many_peers
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: {hip: hipErrorHostMemoryAlreadyRegistered}
  CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: {hip: hipErrorHostMemoryNotRegistered}
  CUDA_ERROR_HARDWARE_STACK_ERROR:
    hip:
      name: decuda::error_hardware_stack_error
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_ILLEGAL_INSTRUCTION:
    hip:
      name: decuda::error_illegal_instruction
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MISALIGNED_ADDRESS:
    hip:
      name: decuda::error_misaligned_address
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_ADDRESS_SPACE:
    hip:
      name: decuda::error_invalid_address_space
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_PC:
    hip:
      name: decuda::error_invalid_pc
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_LAUNCH_FAILED: {hip: hipErrorLaunchFailure}
  CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: {hip: hipErrorCooperativeLaunchTooLarge}
  CUDA_ERROR_TENSOR_MEMORY_LEAK:
    hip:
      name: decuda::error_tensor_memory_leak
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_NOT_PERMITTED:
    hip:
      name: decuda::error_not_permitted
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_NOT_SUPPORTED: {hip: hipErrorNotSupported}
  CUDA_ERROR_SYSTEM_NOT_READY:
    hip:
      name: decuda::error_system_not_ready
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_SYSTEM_DRIVER_MISMATCH:
    hip:
      name: decuda::error_system_driver_mismatch
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE:
    hip:
      name: decuda::error_compat_not_supported_on_device
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MPS_CONNECTION_FAILED:
    hip:
      name: decuda::error_mps_connection_failed
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MPS_RPC_FAILURE:
    hip:
      name: decuda::error_mps_rpc_failure
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MPS_SERVER_NOT_READY:
    hip:
      name: decuda::error_mps_server_not_ready
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MPS_MAX_CLIENTS_REACHED:
    hip:
      name: decuda::error_mps_max_clients_reached
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED:
    hip:
      name: decuda::error_mps_max_connections_reached
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_MPS_CLIENT_TERMINATED:
    hip:
      name: decuda::error_mps_client_terminated
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_CDP_NOT_SUPPORTED:
    hip:
      name: decuda::error_cdp_not_supported
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_CDP_VERSION_MISMATCH:
    hip:
      name: decuda::error_cdp_version_mismatch
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: {hip: hipErrorStreamCaptureUnsupported}
  CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: {hip: hipErrorStreamCaptureInvalidated}
  CUDA_ERROR_STREAM_CAPTURE_MERGE: {hip: hipErrorStreamCaptureMerge}
  CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: {hip: hipErrorStreamCaptureUnmatched}
  CUDA_ERROR_STREAM_CAPTURE_UNJOINED: {hip: hipErrorStreamCaptureUnjoined}
  CUDA_ERROR_STREAM_CAPTURE_ISOLATION: {hip: hipErrorStreamCaptureIsolation}
  CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: {hip: hipErrorStreamCaptureImplicit}
  CUDA_ERROR_CAPTURED_EVENT: {hip: hipErrorCapturedEvent}
  CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: {hip: hipErrorStreamCaptureWrongThread}
  CUDA_ERROR_TIMEOUT:
    hip:
      name: decuda::error_timeout
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: {hip: hipErrorGraphExecUpdateFailure}
  CUDA_ERROR_EXTERNAL_DEVICE:
    hip:
      name: decuda::error_external_device
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_CLUSTER_SIZE:
    hip:
      name: decuda::error_invalid_cluster_size
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_FUNCTION_NOT_LOADED:
    hip:
      name: decuda::error_function_not_loaded
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_RESOURCE_TYPE:
    hip:
      name: decuda::error_invalid_resource_type
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION:
    hip:
      name: decuda::error_invalid_resource_configuration
      include: decuda/error_codes.h
      note: "HIP has no such error; a failure of this kind comes as another code"
  CUDA_ERROR_UNKNOWN: {hip: hipErrorUnknown}
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {hip: hipDeviceAttributeMaxThreadsPerBlock}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: {hip: hipDeviceAttributeMaxBlockDimX}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: {hip: hipDeviceAttributeMaxBlockDimY}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: {hip: hipDeviceAttributeMaxBlockDimZ}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: {hip: hipDeviceAttributeMaxGridDimX}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: {hip: hipDeviceAttributeMaxGridDimY}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: {hip: hipDeviceAttributeMaxGridDimZ}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock}
  CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock}
  CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: {hip: hipDeviceAttributeTotalConstantMemory}
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: {hip: hipDeviceAttributeWarpSize}
  CU_DEVICE_ATTRIBUTE_MAX_PITCH: {hip: hipDeviceAttributeMaxPitch}
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: {hip: hipDeviceAttributeMaxRegistersPerBlock}
  CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: {hip: hipDeviceAttributeMaxRegistersPerBlock}
  CU_DEVICE_ATTRIBUTE_CLOCK_RATE: {hip: hipDeviceAttributeClockRate}
  CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: {hip: hipDeviceAttributeTextureAlignment}
  CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: {hip: hipDeviceAttributeDeviceOverlap}
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: {hip: hipDeviceAttributeMultiprocessorCount}
  CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: {hip: hipDeviceAttributeKernelExecTimeout}
  CU_DEVICE_ATTRIBUTE_INTEGRATED: {hip: hipDeviceAttributeIntegrated}
  CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: {hip: hipDeviceAttributeCanMapHostMemory}
  CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: {hip: hipDeviceAttributeComputeMode}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: {hip: hipDeviceAttributeMaxTexture1DWidth}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: {hip: hipDeviceAttributeMaxTexture2DWidth}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: {hip: hipDeviceAttributeMaxTexture2DHeight}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: {hip: hipDeviceAttributeMaxTexture3DWidth}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: {hip: hipDeviceAttributeMaxTexture3DHeight}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: {hip: hipDeviceAttributeMaxTexture3DDepth}
  CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: {hip: hipDeviceAttributeSurfaceAlignment}
  CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: {hip: hipDeviceAttributeConcurrentKernels}
  CU_DEVICE_ATTRIBUTE_ECC_ENABLED: {hip: hipDeviceAttributeEccEnabled}
  CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: {hip: hipDeviceAttributePciBusId}
  CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: {hip: hipDeviceAttributePciDeviceId}
  CU_DEVICE_ATTRIBUTE_TCC_DRIVER: {hip: hipDeviceAttributeTccDriver}
  CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: {hip: hipDeviceAttributeMemoryClockRate}
  CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: {hip: hipDeviceAttributeMemoryBusWidth}
  CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: {hip: hipDeviceAttributeL2CacheSize}
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxThreadsPerMultiProcessor}
  CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: {hip: hipDeviceAttributeAsyncEngineCount}
  CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: {hip: hipDeviceAttributeUnifiedAddressing}
  CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: {hip: hipDeviceAttributePciDomainID}
  CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: {hip: hipDeviceAttributeTexturePitchAlignment}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: {hip: hipDeviceAttributeMaxSurface1D}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: {hip: hipDeviceAttributeMaxTexture1DLinear}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
    hip:
      name: hipDeviceAttributeComputeCapabilityMajor
      note: "HIP gives the version of the AMD architecture, such as 9.0 for gfx90a, in place of the compute capability"
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: {hip: hipDeviceAttributeComputeCapabilityMinor}
  CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: {hip: hipDeviceAttributeStreamPrioritiesSupported}
  CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: {hip: hipDeviceAttributeGlobalL1CacheSupported}
  CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: {hip: hipDeviceAttributeLocalL1CacheSupported}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor}
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxRegistersPerMultiprocessor}
  CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: {hip: hipDeviceAttributeManagedMemory}
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: {hip: hipDeviceAttributeIsMultiGpuBoard}
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: {hip: hipDeviceAttributeMultiGpuBoardGroupID}
  CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: {hip: hipDeviceAttributeHostNativeAtomicSupported}
  CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: {hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio}
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: {hip: hipDeviceAttributePageableMemoryAccess}
  CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: {hip: hipDeviceAttributeConcurrentManagedAccess}
  CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: {hip: hipDeviceAttributeComputePreemptionSupported}
  CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: {hip: hipDeviceAttributeCanUseHostPointerForRegisteredMem}
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: {hip: hipDeviceAttributeCooperativeLaunch}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: {hip: hipDeviceAttributeSharedMemPerBlockOptin}
  CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: {hip: {name: hipDeviceAttributeHostRegisterSupported, since: "6.0"}}
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES:
    hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: {hip: hipDeviceAttributeDirectManagedMemAccessFromHost}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxBlocksPerMultiProcessor}
  CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: {hip: hipDeviceAttributePersistingL2CacheMaxSize}
  CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: {hip: hipDeviceAttributeAccessPolicyMaxWindowSize}
  CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeReservedSharedMemPerBlock}
  CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: {hip: hipDeviceAttributeMemoryPoolsSupported}
  CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES:
    hip: {name: hipDeviceAttributeMemoryPoolSupportedHandleTypes, since: "6.1"}
  CU_COMPUTEMODE_DEFAULT: {hip: hipComputeModeDefault}
  CU_COMPUTEMODE_PROHIBITED: {hip: hipComputeModeProhibited}
  CU_COMPUTEMODE_EXCLUSIVE_PROCESS: {hip: hipComputeModeExclusiveProcess}
  CU_FUNC_CACHE_PREFER_NONE: {hip: hipFuncCachePreferNone}
  CU_FUNC_CACHE_PREFER_SHARED: {hip: hipFuncCachePreferShared}
  CU_FUNC_CACHE_PREFER_L1: {hip: hipFuncCachePreferL1}
  CU_FUNC_CACHE_PREFER_EQUAL: {hip: hipFuncCachePreferEqual}
  CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: {hip: hipSharedMemBankSizeDefault}
  CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: {hip: hipSharedMemBankSizeFourByte}
  CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: {hip: hipSharedMemBankSizeEightByte}
  CU_LIMIT_STACK_SIZE: {hip: {name: decuda::limit_stack_size, include: decuda/device_limits.h}}
  CU_LIMIT_PRINTF_FIFO_SIZE: {hip: {name: decuda::limit_printf_fifo_size, include: decuda/device_limits.h}}
  CU_LIMIT_MALLOC_HEAP_SIZE: {hip: {name: decuda::limit_malloc_heap_size, include: decuda/device_limits.h}}
  CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: {hip: {name: decuda::limit_dev_runtime_sync_depth, include: decuda/device_limits.h}}
  CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT:
    hip: {name: decuda::limit_dev_runtime_pending_launch_count, include: decuda/device_limits.h}
  CU_LIMIT_MAX_L2_FETCH_GRANULARITY: {hip: {name: decuda::limit_max_l2_fetch_granularity, include: decuda/device_limits.h}}
  CU_LIMIT_PERSISTING_L2_CACHE_SIZE: {hip: {name: decuda::limit_persisting_l2_cache_size, include: decuda/device_limits.h}}
  CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: {hip: hipDevP2PAttrPerformanceRank}
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: {hip: hipDevP2PAttrAccessSupported}
  CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: {hip: hipDevP2PAttrNativeAtomicSupported}
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: {hip: hipDevP2PAttrHipArrayAccessSupported}
  CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: {hip: hipDevP2PAttrHipArrayAccessSupported}
  CU_MEM_ADVISE_SET_READ_MOSTLY: {hip: hipMemAdviseSetReadMostly}
  CU_MEM_ADVISE_UNSET_READ_MOSTLY: {hip: hipMemAdviseUnsetReadMostly}
  CU_MEM_ADVISE_SET_PREFERRED_LOCATION: {hip: hipMemAdviseSetPreferredLocation}
  CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: {hip: hipMemAdviseUnsetPreferredLocation}
  CU_MEM_ADVISE_SET_ACCESSED_BY: {hip: hipMemAdviseSetAccessedBy}
  CU_MEM_ADVISE_UNSET_ACCESSED_BY: {hip: hipMemAdviseUnsetAccessedBy}
  CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: {hip: hipMemRangeAttributeReadMostly}
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: {hip: hipMemRangeAttributePreferredLocation}
  CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: {hip: hipMemRangeAttributeAccessedBy}
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: {hip: hipMemRangeAttributeLastPrefetchLocation}
  CU_STREAM_CAPTURE_MODE_GLOBAL: {hip: hipStreamCaptureModeGlobal}
  CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: {hip: hipStreamCaptureModeThreadLocal}
  CU_STREAM_CAPTURE_MODE_RELAXED: {hip: hipStreamCaptureModeRelaxed}
  CU_STREAM_CAPTURE_STATUS_NONE: {hip: hipStreamCaptureStatusNone}
  CU_STREAM_CAPTURE_STATUS_ACTIVE: {hip: hipStreamCaptureStatusActive}
  CU_STREAM_CAPTURE_STATUS_INVALIDATED: {hip: hipStreamCaptureStatusInvalidated}
  CU_MEM_ACCESS_FLAGS_PROT_NONE: {hip: hipMemAccessFlagsProtNone}
  CU_MEM_ACCESS_FLAGS_PROT_READ: {hip: hipMemAccessFlagsProtRead}
  CU_MEM_ACCESS_FLAGS_PROT_READWRITE: {hip: hipMemAccessFlagsProtReadWrite}
  CU_MEM_LOCATION_TYPE_INVALID: {hip: hipMemLocationTypeInvalid}
  CU_MEM_LOCATION_TYPE_NONE: {hip: hipMemLocationTypeInvalid}
  CU_MEM_LOCATION_TYPE_DEVICE: {hip: hipMemLocationTypeDevice}
  CU_MEM_LOCATION_TYPE_HOST: {hip: {name: decuda::host_location, include: decuda/managed_memory.h}}
  CU_MEM_LOCATION_TYPE_HOST_NUMA: {hip: {name: hipMemLocationTypeHostNuma, since: "7.1"}}
  CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: {hip: {name: hipMemLocationTypeHostNumaCurrent, since: "7.1"}}
  CU_MEM_ALLOCATION_TYPE_INVALID: {hip: hipMemAllocationTypeInvalid}
  CU_MEM_ALLOCATION_TYPE_PINNED: {hip: hipMemAllocationTypePinned}
  CU_MEM_HANDLE_TYPE_NONE: {hip: hipMemHandleTypeNone}
  CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: {hip: hipMemHandleTypePosixFileDescriptor}
  CU_MEM_HANDLE_TYPE_WIN32: {hip: hipMemHandleTypeWin32}
  CU_MEM_HANDLE_TYPE_WIN32_KMT: {hip: hipMemHandleTypeWin32Kmt}
  CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: {hip: hipMemPoolReuseFollowEventDependencies}
  CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: {hip: hipMemPoolReuseAllowOpportunistic}
  CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: {hip: hipMemPoolReuseAllowInternalDependencies}
  CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: {hip: hipMemPoolAttrReleaseThreshold}
  CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: {hip: hipMemPoolAttrReservedMemCurrent}
  CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: {hip: hipMemPoolAttrReservedMemHigh}
  CU_MEMPOOL_ATTR_USED_MEM_CURRENT: {hip: hipMemPoolAttrUsedMemCurrent}
  CU_MEMPOOL_ATTR_USED_MEM_HIGH: {hip: hipMemPoolAttrUsedMemHigh}
  CU_GRAPH_NODE_TYPE_KERNEL: {hip: hipGraphNodeTypeKernel}
  CU_GRAPH_NODE_TYPE_MEMCPY: {hip: hipGraphNodeTypeMemcpy}
  CU_GRAPH_NODE_TYPE_MEMSET: {hip: hipGraphNodeTypeMemset}
  CU_GRAPH_NODE_TYPE_HOST: {hip: hipGraphNodeTypeHost}
  CU_GRAPH_NODE_TYPE_GRAPH: {hip: hipGraphNodeTypeGraph}
  CU_GRAPH_NODE_TYPE_EMPTY: {hip: hipGraphNodeTypeEmpty}
  CU_GRAPH_NODE_TYPE_WAIT_EVENT: {hip: hipGraphNodeTypeWaitEvent}
  CU_GRAPH_NODE_TYPE_EVENT_RECORD: {hip: hipGraphNodeTypeEventRecord}
  CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: {hip: {name: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}}
  CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: {hip: {name: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}}
  CU_GRAPH_NODE_TYPE_MEM_ALLOC: {hip: {name: hipGraphNodeTypeMemAlloc, since: "5.5"}}
  CU_GRAPH_NODE_TYPE_MEM_FREE: {hip: {name: hipGraphNodeTypeMemFree, since: "5.5"}}
  CU_GRAPHICS_REGISTER_FLAGS_NONE: {hip: hipGraphicsRegisterFlagsNone}
  CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: {hip: hipGraphicsRegisterFlagsReadOnly}
  CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: {hip: hipGraphicsRegisterFlagsWriteDiscard}
  CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST: {hip: hipGraphicsRegisterFlagsSurfaceLoadStore}
  CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: {hip: hipGraphicsRegisterFlagsTextureGather}
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE: {hip: hipGraphicsRegisterFlagsNone}
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY: {hip: hipGraphicsRegisterFlagsReadOnly}
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD: {hip: hipGraphicsRegisterFlagsWriteDiscard}
  CUDA_ERROR_CONTEXT_ALREADY_CURRENT: {hip: hipErrorContextAlreadyCurrent}
  CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED:
    hip: {name: hipDeviceAttributeVirtualMemoryManagementSupported, since: "5.3"}
  CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
    hip: {name: hipDeviceAttributeVirtualMemoryManagementSupported, since: "5.3"}
  CU_AD_FORMAT_UNSIGNED_INT8: {hip: HIP_AD_FORMAT_UNSIGNED_INT8}
  CU_AD_FORMAT_UNSIGNED_INT16: {hip: HIP_AD_FORMAT_UNSIGNED_INT16}
  CU_AD_FORMAT_UNSIGNED_INT32: {hip: HIP_AD_FORMAT_UNSIGNED_INT32}
  CU_AD_FORMAT_SIGNED_INT8: {hip: HIP_AD_FORMAT_SIGNED_INT8}
  CU_AD_FORMAT_SIGNED_INT16: {hip: HIP_AD_FORMAT_SIGNED_INT16}
  CU_AD_FORMAT_SIGNED_INT32: {hip: HIP_AD_FORMAT_SIGNED_INT32}
  CU_AD_FORMAT_HALF: {hip: HIP_AD_FORMAT_HALF}
  CU_AD_FORMAT_FLOAT: {hip: HIP_AD_FORMAT_FLOAT}
  CU_TR_ADDRESS_MODE_WRAP: {hip: HIP_TR_ADDRESS_MODE_WRAP}
  CU_TR_ADDRESS_MODE_CLAMP: {hip: HIP_TR_ADDRESS_MODE_CLAMP}
  CU_TR_ADDRESS_MODE_MIRROR: {hip: HIP_TR_ADDRESS_MODE_MIRROR}
  CU_TR_ADDRESS_MODE_BORDER: {hip: HIP_TR_ADDRESS_MODE_BORDER}
  CU_TR_FILTER_MODE_POINT: {hip: HIP_TR_FILTER_MODE_POINT}
  CU_TR_FILTER_MODE_LINEAR: {hip: HIP_TR_FILTER_MODE_LINEAR}
  CU_RESOURCE_TYPE_ARRAY: {hip: HIP_RESOURCE_TYPE_ARRAY}
  CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: {hip: HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY}
  CU_RESOURCE_TYPE_LINEAR: {hip: HIP_RESOURCE_TYPE_LINEAR}
  CU_RESOURCE_TYPE_PITCH2D: {hip: HIP_RESOURCE_TYPE_PITCH2D}
  CU_RES_VIEW_FORMAT_NONE: {hip: HIP_RES_VIEW_FORMAT_NONE}
  CU_RES_VIEW_FORMAT_UINT_1X8: {hip: HIP_RES_VIEW_FORMAT_UINT_1X8}
  CU_RES_VIEW_FORMAT_UINT_2X8: {hip: HIP_RES_VIEW_FORMAT_UINT_2X8}
  CU_RES_VIEW_FORMAT_UINT_4X8: {hip: HIP_RES_VIEW_FORMAT_UINT_4X8}
  CU_RES_VIEW_FORMAT_SINT_1X8: {hip: HIP_RES_VIEW_FORMAT_SINT_1X8}
  CU_RES_VIEW_FORMAT_SINT_2X8: {hip: HIP_RES_VIEW_FORMAT_SINT_2X8}
  CU_RES_VIEW_FORMAT_SINT_4X8: {hip: HIP_RES_VIEW_FORMAT_SINT_4X8}
  CU_RES_VIEW_FORMAT_UINT_1X16: {hip: HIP_RES_VIEW_FORMAT_UINT_1X16}
  CU_RES_VIEW_FORMAT_UINT_2X16: {hip: HIP_RES_VIEW_FORMAT_UINT_2X16}
  CU_RES_VIEW_FORMAT_UINT_4X16: {hip: HIP_RES_VIEW_FORMAT_UINT_4X16}
  CU_RES_VIEW_FORMAT_SINT_1X16: {hip: HIP_RES_VIEW_FORMAT_SINT_1X16}
  CU_RES_VIEW_FORMAT_SINT_2X16: {hip: HIP_RES_VIEW_FORMAT_SINT_2X16}
  CU_RES_VIEW_FORMAT_SINT_4X16: {hip: HIP_RES_VIEW_FORMAT_SINT_4X16}
  CU_RES_VIEW_FORMAT_UINT_1X32: {hip: HIP_RES_VIEW_FORMAT_UINT_1X32}
  CU_RES_VIEW_FORMAT_UINT_2X32: {hip: HIP_RES_VIEW_FORMAT_UINT_2X32}
  CU_RES_VIEW_FORMAT_UINT_4X32: {hip: HIP_RES_VIEW_FORMAT_UINT_4X32}
  CU_RES_VIEW_FORMAT_SINT_1X32: {hip: HIP_RES_VIEW_FORMAT_SINT_1X32}
  CU_RES_VIEW_FORMAT_SINT_2X32: {hip: HIP_RES_VIEW_FORMAT_SINT_2X32}
  CU_RES_VIEW_FORMAT_SINT_4X32: {hip: HIP_RES_VIEW_FORMAT_SINT_4X32}
  CU_RES_VIEW_FORMAT_FLOAT_1X16: {hip: HIP_RES_VIEW_FORMAT_FLOAT_1X16}
  CU_RES_VIEW_FORMAT_FLOAT_2X16: {hip: HIP_RES_VIEW_FORMAT_FLOAT_2X16}
  CU_RES_VIEW_FORMAT_FLOAT_4X16: {hip: HIP_RES_VIEW_FORMAT_FLOAT_4X16}
  CU_RES_VIEW_FORMAT_FLOAT_1X32: {hip: HIP_RES_VIEW_FORMAT_FLOAT_1X32}
  CU_RES_VIEW_FORMAT_FLOAT_2X32: {hip: HIP_RES_VIEW_FORMAT_FLOAT_2X32}
  CU_RES_VIEW_FORMAT_FLOAT_4X32: {hip: HIP_RES_VIEW_FORMAT_FLOAT_4X32}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC1: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC1}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC2: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC2}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC3: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC3}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC4: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC4}
  CU_RES_VIEW_FORMAT_SIGNED_BC4: {hip: HIP_RES_VIEW_FORMAT_SIGNED_BC4}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC5: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC5}
  CU_RES_VIEW_FORMAT_SIGNED_BC5: {hip: HIP_RES_VIEW_FORMAT_SIGNED_BC5}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H}
  CU_RES_VIEW_FORMAT_SIGNED_BC6H: {hip: HIP_RES_VIEW_FORMAT_SIGNED_BC6H}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC7: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC7}
  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {hip: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK}
  CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_NUM_REGS: {hip: HIP_FUNC_ATTRIBUTE_NUM_REGS}
  CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: {hip: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA}
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {hip: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT}
  CU_POINTER_ATTRIBUTE_CONTEXT: {hip: HIP_POINTER_ATTRIBUTE_CONTEXT}
  CU_POINTER_ATTRIBUTE_MEMORY_TYPE: {hip: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE}
  CU_POINTER_ATTRIBUTE_DEVICE_POINTER: {hip: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER}
  CU_POINTER_ATTRIBUTE_HOST_POINTER: {hip: HIP_POINTER_ATTRIBUTE_HOST_POINTER}
  CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: {hip: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS}
  CU_POINTER_ATTRIBUTE_BUFFER_ID: {hip: HIP_POINTER_ATTRIBUTE_BUFFER_ID}
  CU_POINTER_ATTRIBUTE_IS_MANAGED: {hip: HIP_POINTER_ATTRIBUTE_IS_MANAGED}
  CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: {hip: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL}
  CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: {hip: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR}
  CU_POINTER_ATTRIBUTE_RANGE_SIZE: {hip: HIP_POINTER_ATTRIBUTE_RANGE_SIZE}
  CU_POINTER_ATTRIBUTE_MAPPED: {hip: HIP_POINTER_ATTRIBUTE_MAPPED}
  CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: {hip: HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES}
  CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: {hip: HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE}
  CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: {hip: HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS}
  CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: {hip: HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE}
  CU_JIT_MAX_REGISTERS: {hip: hipJitOptionMaxRegisters}
  CU_JIT_THREADS_PER_BLOCK: {hip: hipJitOptionThreadsPerBlock}
  CU_JIT_WALL_TIME: {hip: hipJitOptionWallTime}
  CU_JIT_INFO_LOG_BUFFER: {hip: hipJitOptionInfoLogBuffer}
  CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: {hip: hipJitOptionInfoLogBufferSizeBytes}
  CU_JIT_ERROR_LOG_BUFFER: {hip: hipJitOptionErrorLogBuffer}
  CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: {hip: hipJitOptionErrorLogBufferSizeBytes}
  CU_JIT_OPTIMIZATION_LEVEL: {hip: hipJitOptionOptimizationLevel}
  CU_JIT_FALLBACK_STRATEGY: {hip: hipJitOptionFallbackStrategy}
  CU_JIT_GENERATE_DEBUG_INFO: {hip: hipJitOptionGenerateDebugInfo}
  CU_JIT_LOG_VERBOSE: {hip: hipJitOptionLogVerbose}
  CU_JIT_GENERATE_LINE_INFO: {hip: hipJitOptionGenerateLineInfo}
  CU_JIT_CACHE_MODE: {hip: hipJitOptionCacheMode}
  CU_JIT_FAST_COMPILE: {hip: hipJitOptionFastCompile}
  CU_JIT_NUM_OPTIONS: {hip: hipJitOptionNumOptions}
  CU_MEMORYTYPE_HOST: {hip: hipMemoryTypeHost}
  CU_MEMORYTYPE_DEVICE: {hip: hipMemoryTypeDevice}
  CU_MEMORYTYPE_ARRAY: {hip: hipMemoryTypeArray}
  CU_MEMORYTYPE_UNIFIED: {hip: hipMemoryTypeUnified}
  CU_EVENT_DEFAULT: {hip: hipEventDefault}
  CU_EVENT_BLOCKING_SYNC: {hip: hipEventBlockingSync}
  CU_EVENT_DISABLE_TIMING: {hip: hipEventDisableTiming}
  CU_EVENT_INTERPROCESS: {hip: hipEventInterprocess}
  CU_STREAM_DEFAULT: {hip: hipStreamDefault}
  CU_STREAM_NON_BLOCKING: {hip: hipStreamNonBlocking}
  CU_MEM_ATTACH_GLOBAL: {hip: hipMemAttachGlobal}
  CU_MEM_ATTACH_HOST: {hip: hipMemAttachHost}
  CU_MEM_ATTACH_SINGLE: {hip: hipMemAttachSingle}
  CU_STREAM_WAIT_VALUE_EQ: {hip: hipStreamWaitValueEq}
  CU_STREAM_WAIT_VALUE_AND: {hip: hipStreamWaitValueAnd}
  CU_STREAM_WAIT_VALUE_NOR: {hip: hipStreamWaitValueNor}
  CU_OCCUPANCY_DEFAULT: {hip: hipOccupancyDefault}
  CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: {hip: {name: hipOccupancyDisableCachingOverride, since: "5.5"}}
  CU_TRSA_OVERRIDE_FORMAT: {hip: HIP_TRSA_OVERRIDE_FORMAT}
  CU_TRSF_READ_AS_INTEGER: {hip: HIP_TRSF_READ_AS_INTEGER}
  CU_TRSF_NORMALIZED_COORDINATES: {hip: HIP_TRSF_NORMALIZED_COORDINATES}
  CU_TRSF_SRGB: {hip: HIP_TRSF_SRGB}
  CU_LAUNCH_PARAM_END: {hip: HIP_LAUNCH_PARAM_END}
  CU_LAUNCH_PARAM_BUFFER_POINTER: {hip: HIP_LAUNCH_PARAM_BUFFER_POINTER}
  CU_LAUNCH_PARAM_BUFFER_SIZE: {hip: HIP_LAUNCH_PARAM_BUFFER_SIZE}
  CU_IPC_HANDLE_SIZE: {hip: HIP_IPC_HANDLE_SIZE}
  CU_CTX_SCHED_AUTO: {hip: hipDeviceScheduleAuto}
  CU_CTX_SCHED_SPIN: {hip: hipDeviceScheduleSpin}
  CU_CTX_SCHED_YIELD: {hip: hipDeviceScheduleYield}
  CU_CTX_SCHED_BLOCKING_SYNC: {hip: hipDeviceScheduleBlockingSync}
  CU_CTX_BLOCKING_SYNC: {hip: hipDeviceScheduleBlockingSync}
  CU_CTX_SCHED_MASK: {hip: hipDeviceScheduleMask}
  CU_CTX_MAP_HOST: {hip: hipDeviceMapHost}
  CU_CTX_LMEM_RESIZE_TO_MAX: {hip: hipDeviceLmemResizeToMax}
  CU_MEMHOSTALLOC_PORTABLE: {hip: hipHostMallocPortable}
  CU_MEMHOSTALLOC_DEVICEMAP: {hip: hipHostMallocMapped}
  CU_MEMHOSTALLOC_WRITECOMBINED: {hip: hipHostMallocWriteCombined}
  CU_MEMHOSTREGISTER_PORTABLE: {hip: hipHostRegisterPortable}
  CU_MEMHOSTREGISTER_DEVICEMAP: {hip: hipHostRegisterMapped}
  CU_MEMHOSTREGISTER_IOMEMORY: {hip: hipHostRegisterIoMemory}
  CU_STREAM_PER_THREAD: {hip: hipStreamPerThread}
  CU_STREAM_LEGACY: {hip: {name: DECUDA_LEGACY_STREAM, include: decuda/legacy_stream.h}}
  CU_DEVICE_CPU: {hip: hipCpuDeviceId}
  CU_DEVICE_INVALID: {hip: hipInvalidDeviceId}
  CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: {hip: hipIpcMemLazyEnablePeerAccess}
  CUDA_ARRAY3D_LAYERED: {hip: hipArrayLayered}
  CUDA_ARRAY3D_SURFACE_LDST: {hip: hipArraySurfaceLoadStore}
  CUDA_ARRAY3D_CUBEMAP: {hip: hipArrayCubemap}
  CUDA_ARRAY3D_TEXTURE_GATHER: {hip: hipArrayTextureGather}
  CU_EVENT_WAIT_DEFAULT: {hip: "0"}
  CU_JIT_TARGET_FROM_CUCONTEXT: {hip: hipJitOptionTargetFromContext}
  CU_STREAM_WAIT_VALUE_GEQ: {hip: hipStreamWaitValueGte}
  CU_MEM_ALLOC_GRANULARITY_MINIMUM: {hip: hipMemAllocationGranularityMinimum}
  CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: {hip: hipMemAllocationGranularityRecommended}
  CU_JIT_INPUT_CUBIN: {hip: *linking}
  CU_JIT_INPUT_PTX: {hip: *linking}
  CU_JIT_INPUT_FATBINARY: {hip: *linking}
  CU_JIT_INPUT_OBJECT: {hip: *linking}
  CU_JIT_INPUT_LIBRARY: {hip: *linking}
  CU_JIT_INPUT_NVVM: {hip: *linking}

functions:
  cuInit: {hip: hipInit}
  cuDeviceGet: {hip: hipDeviceGet}
  cuDeviceGetName: {hip: hipDeviceGetName}
  cuDeviceGetUuid: {hip: hipDeviceGetUuid}
  cuDeviceTotalMem: {hip: hipDeviceTotalMem}
  cuDeviceSetMemPool: {hip: hipDeviceSetMemPool}
  cuDeviceGetMemPool: {hip: hipDeviceGetMemPool}
  cuDeviceGetDefaultMemPool: {hip: hipDeviceGetDefaultMemPool}
  cuDeviceComputeCapability: {hip: hipDeviceComputeCapability}
  cuDeviceGetByPCIBusId: {hip: hipDeviceGetByPCIBusId}
  cuDeviceGetPCIBusId: {hip: hipDeviceGetPCIBusId}
  cuDeviceCanAccessPeer: {hip: hipDeviceCanAccessPeer}
  cuDeviceGetP2PAttribute: {hip: hipDeviceGetP2PAttribute}
  cuDevicePrimaryCtxRetain: {hip: hipDevicePrimaryCtxRetain}
  cuDevicePrimaryCtxRelease: {hip: hipDevicePrimaryCtxRelease}
  cuDevicePrimaryCtxGetState: {hip: hipDevicePrimaryCtxGetState}
  cuCtxPushCurrent: {hip: hipCtxPushCurrent}
  cuCtxSetCurrent: {hip: hipCtxSetCurrent}
  cuCtxGetCurrent: {hip: hipCtxGetCurrent}
  cuCtxGetDevice: {hip: hipCtxGetDevice}
  cuModuleUnload: {hip: hipModuleUnload, sycl+opencl+rust: *modules}
  cuModuleGetFunction: {hip: hipModuleGetFunction, sycl+opencl+rust: *modules}
  cuModuleGetGlobal: {hip: hipModuleGetGlobal, sycl+opencl+rust: *modules}
  cuMemGetInfo: {hip: hipMemGetInfo}
  cuMemAllocPitch: {hip: hipMemAllocPitch}
  cuMemGetAddressRange: {hip: hipMemGetAddressRange}
  cuIpcGetEventHandle: {hip: hipIpcGetEventHandle}
  cuIpcOpenEventHandle: {hip: hipIpcOpenEventHandle}
  cuIpcGetMemHandle: {hip: hipIpcGetMemHandle}
  cuIpcOpenMemHandle: {hip: hipIpcOpenMemHandle}
  cuIpcCloseMemHandle: {hip: hipIpcCloseMemHandle}
  cuMemcpyDtoH: {hip: hipMemcpyDtoH}
  cuMemcpyDtoD: {hip: hipMemcpyDtoD}
  cuMemcpyDtoA: {hip: {name: hipMemcpyDtoA, since: "6.2"}}
  cuMemcpyAtoD: {hip: {name: hipMemcpyAtoD, since: "6.2"}}
  cuMemcpyHtoA: {hip: hipMemcpyHtoA}
  cuMemcpyAtoH: {hip: hipMemcpyAtoH}
  cuMemcpyAtoA: {hip: {name: hipMemcpyAtoA, since: "6.2"}}
  cuMemcpyDtoHAsync: {hip: hipMemcpyDtoHAsync}
  cuMemcpyDtoDAsync: {hip: hipMemcpyDtoDAsync}
  cuMemcpyHtoAAsync: {hip: {name: hipMemcpyHtoAAsync, since: "6.2"}}
  cuMemcpyAtoHAsync: {hip: {name: hipMemcpyAtoHAsync, since: "6.2"}}
  cuMemsetD8: {hip: hipMemsetD8}
  cuMemsetD16: {hip: hipMemsetD16}
  cuMemsetD32: {hip: hipMemsetD32}
  cuMemsetD8Async: {hip: hipMemsetD8Async}
  cuMemsetD16Async: {hip: hipMemsetD16Async}
  cuMemsetD32Async: {hip: hipMemsetD32Async}
  cuArrayCreate:
    hip: {name: hipArrayCreate, caveat: &no_units "gfx942 and gfx950 have no texture units, and only the runtime API gets portable code for them", hint: &use_runtime "Use the runtime API's arrays and textures. For any other GPU, mark the place as reviewed"}
  cuArrayGetDescriptor: {hip: {name: hipArrayGetDescriptor, since: "5.6"}}
  cuArrayDestroy: {hip: hipArrayDestroy}
  cuArray3DCreate: {hip: {name: hipArray3DCreate, caveat: *no_units, hint: *use_runtime}}
  cuArray3DGetDescriptor: {hip: {name: hipArray3DGetDescriptor, since: "5.6"}}
  cuMemPoolTrimTo: {hip: hipMemPoolTrimTo}
  cuMemPoolSetAttribute: {hip: hipMemPoolSetAttribute}
  cuMemPoolGetAttribute: {hip: hipMemPoolGetAttribute}
  cuMemPoolSetAccess: {hip: hipMemPoolSetAccess}
  cuMemPoolGetAccess: {hip: hipMemPoolGetAccess}
  cuMemPoolCreate: {hip: hipMemPoolCreate}
  cuMemPoolDestroy: {hip: hipMemPoolDestroy}
  cuPointerGetAttribute: {hip: hipPointerGetAttribute}
  cuMemRangeGetAttribute: {hip: hipMemRangeGetAttribute}
  cuMemRangeGetAttributes: {hip: hipMemRangeGetAttributes}
  cuStreamCreateWithPriority: {hip: hipStreamCreateWithPriority}
  cuStreamGetPriority: {hip: hipStreamGetPriority}
  cuStreamGetFlags: {hip: hipStreamGetFlags}
  cuStreamWaitEvent: {hip: hipStreamWaitEvent}
  cuStreamAddCallback: {hip: hipStreamAddCallback}
  cuStreamBeginCapture: {hip: hipStreamBeginCapture}
  cuThreadExchangeStreamCaptureMode: {hip: hipThreadExchangeStreamCaptureMode}
  cuStreamEndCapture: {hip: hipStreamEndCapture}
  cuStreamIsCapturing: {hip: hipStreamIsCapturing}
  cuStreamQuery: {hip: hipStreamQuery}
  cuStreamSynchronize: {hip: hipStreamSynchronize}
  cuStreamDestroy: {hip: hipStreamDestroy}
  cuStreamWaitValue32: {hip: hipStreamWaitValue32}
  cuStreamWaitValue64: {hip: hipStreamWaitValue64}
  cuStreamWriteValue32: {hip: hipStreamWriteValue32}
  cuStreamWriteValue64: {hip: hipStreamWriteValue64}
  cuEventRecord: {hip: hipEventRecord}
  cuEventQuery: {hip: hipEventQuery}
  cuEventSynchronize: {hip: hipEventSynchronize}
  cuEventDestroy: {hip: hipEventDestroy}
  cuEventElapsedTime: {hip: hipEventElapsedTime}
  cuFuncGetAttribute: {hip: hipFuncGetAttribute, sycl+opencl+rust: *modules}
  cuGraphCreate: {hip: hipGraphCreate}
  cuGraphAddHostNode: {hip: hipGraphAddHostNode}
  cuGraphAddChildGraphNode: {hip: hipGraphAddChildGraphNode}
  cuGraphAddEmptyNode: {hip: hipGraphAddEmptyNode}
  cuGraphAddEventRecordNode: {hip: hipGraphAddEventRecordNode}
  cuGraphAddEventWaitNode: {hip: hipGraphAddEventWaitNode}
  cuGraphClone: {hip: hipGraphClone}
  cuGraphNodeGetType: {hip: hipGraphNodeGetType}
  cuGraphGetNodes: {hip: hipGraphGetNodes}
  cuGraphGetRootNodes: {hip: hipGraphGetRootNodes}
  cuGraphDestroyNode: {hip: hipGraphDestroyNode}
  cuGraphInstantiateWithFlags: {hip: hipGraphInstantiateWithFlags}
  cuGraphUpload: {hip: {name: hipGraphUpload, since: "5.3"}}
  cuGraphLaunch: {hip: hipGraphLaunch}
  cuGraphExecDestroy: {hip: hipGraphExecDestroy}
  cuGraphDestroy: {hip: hipGraphDestroy}
  cuTexObjectCreate: {hip: {name: hipTexObjectCreate, caveat: *no_units, hint: *use_runtime}}
  cuTexObjectDestroy: {hip: hipTexObjectDestroy}
  cuTexObjectGetResourceDesc: {hip: hipTexObjectGetResourceDesc}
  cuTexObjectGetTextureDesc: {hip: hipTexObjectGetTextureDesc}
  cuGraphicsUnregisterResource: {hip: hipGraphicsUnregisterResource}
  cuGraphicsSubResourceGetMappedArray: {hip: hipGraphicsSubResourceGetMappedArray}
  cuGraphicsResourceGetMappedPointer: {hip: hipGraphicsResourceGetMappedPointer}
  cuGraphicsMapResources: {hip: hipGraphicsMapResources}
  cuGraphicsUnmapResources: {hip: hipGraphicsUnmapResources}
  cuMemAddressReserve: {hip: {name: hipMemAddressReserve, since: "5.6"}}
  cuMemAddressFree: {hip: {name: hipMemAddressFree, since: "5.6"}}
  cuMemCreate: {hip: {name: hipMemCreate, since: "5.6"}}
  cuMemRelease: {hip: {name: hipMemRelease, since: "5.6"}}
  cuMemMap: {hip: {name: hipMemMap, since: "5.6"}}
  cuMemUnmap: {hip: {name: hipMemUnmap, since: "5.6"}}
  cuMemSetAccess: {hip: {name: hipMemSetAccess, since: "5.6"}}
  cuMemGetAccess: {hip: {name: hipMemGetAccess, since: "5.6"}}
  cuMemGetAllocationGranularity: {hip: {name: hipMemGetAllocationGranularity, since: "5.6"}}
  cuMemGetAllocationPropertiesFromHandle: {hip: {name: hipMemGetAllocationPropertiesFromHandle, since: "5.6"}}
  cuMemRetainAllocationHandle: {hip: {name: hipMemRetainAllocationHandle, since: "5.6"}}
  cuDeviceGetCount: {hip: hipGetDeviceCount}
  cuCtxSynchronize: {hip: hipDeviceSynchronize}
  cuCtxGetFlags: {hip: hipGetDeviceFlags}
  cuCtxGetStreamPriorityRange: {hip: hipDeviceGetStreamPriorityRange}
  cuMemAlloc: {hip: hipMalloc}
  cuMemFree: {hip: hipFree}
  cuMemFreeHost: {hip: hipHostFree}
  cuMemHostAlloc: {hip: hipHostMalloc}
  cuMemHostGetDevicePointer: {hip: hipHostGetDevicePointer}
  cuMemHostGetFlags: {hip: hipHostGetFlags}
  cuMemHostRegister: {hip: hipHostRegister}
  cuMemHostUnregister: {hip: hipHostUnregister}
  cuMemAllocManaged: {hip: hipMallocManaged}
  cuMemAllocFromPoolAsync: {hip: hipMallocFromPoolAsync}
  cuMemFreeAsync: {hip: hipFreeAsync}
  cuMemcpy2D: {hip: hipMemcpyParam2D}
  cuMemcpy2DAsync: {hip: hipMemcpyParam2DAsync}
  cuMemcpy2DUnaligned: {hip: hipDrvMemcpy2DUnaligned}
  cuMemcpy3D: {hip: hipDrvMemcpy3D}
  cuMemcpy3DAsync: {hip: hipDrvMemcpy3DAsync}
  cuPointerGetAttributes: {hip: hipDrvPointerGetAttributes}
  cuStreamCreate: {hip: hipStreamCreateWithFlags}
  cuEventCreate: {hip: hipEventCreateWithFlags}
  cuLaunchKernel: {hip: hipModuleLaunchKernel, sycl+opencl+rust: *modules}
  cuLaunchCooperativeKernel: {hip: {name: hipModuleLaunchCooperativeKernel, since: "5.5"}, sycl+opencl+rust: *modules}
  cuOccupancyMaxActiveBlocksPerMultiprocessor: {hip: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor}
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: {hip: hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags}
  cuDriverGetVersion:
    hip: {name: hipDriverGetVersion, note: "HIP numbers its versions as major * 10000000 + minor * 100000 + patch"}
  cuDeviceGetAttribute: {hip: {name: decuda::get_device_attribute, include: decuda/device_attributes.h}}
  cuCtxSetLimit: {hip: {name: decuda::set_limit, include: decuda/device_limits.h}}
  cuCtxGetLimit: {hip: {name: decuda::get_limit, include: decuda/device_limits.h}}
  cuCtxGetCacheConfig: {hip: hipDeviceGetCacheConfig}
  cuCtxSetCacheConfig:
    hip: {name: hipDeviceSetCacheConfig, note: "AMD GPUs ignore this hint, and ROCm 5.3 to 5.5 return hipErrorNotSupported"}
  cuCtxGetSharedMemConfig: {hip: hipDeviceGetSharedMemConfig}
  cuCtxSetSharedMemConfig:
    hip: {name: hipDeviceSetSharedMemConfig, note: "AMD GPUs ignore this hint, and ROCm 5.3 and 5.4 return hipErrorNotSupported"}
  cuMemAllocAsync: {hip: {name: hipMallocAsync, note: "On ROCm 5.2 the stream must not be the default one"}}
  cuMemAdvise: {hip: {name: decuda::advise, include: decuda/managed_memory.h}}
  cuMemPrefetchAsync: {hip: {name: decuda::prefetch_async, include: decuda/managed_memory.h}}
  cuStreamAttachMemAsync: {hip: {name: decuda::attach_memory, include: decuda/ignored_calls.h}}
  cuLaunchHostFunc: {hip: {name: decuda::launch_host_function, include: decuda/host_function.h}}
  cuProfilerStart:
    hip:
      name: decuda::start_profiler
      include: decuda/ignored_calls.h
      note: "HIP cannot switch the profiler on or off; mark the range with roctx"
  cuProfilerStop: {hip: {name: decuda::stop_profiler, include: decuda/ignored_calls.h}}
  cuGraphicsResourceSetMapFlags: {hip: {name: decuda::set_map_flags, include: decuda/ignored_calls.h}}
  cuGraphicsGLRegisterBuffer: {hip: {name: decuda::register_gl_buffer, include: decuda/gl_interop.h}}
  cuGraphicsGLRegisterImage: {hip: {name: decuda::register_gl_image, include: decuda/gl_interop.h}}
  cuGraphInstantiate: {hip: {name: hipGraphInstantiateWithFlags, cases: [{when: {args: 5}, name: hipGraphInstantiate}]}}
  cuMemAllocHost: {hip: {call: "hipHostMalloc($0, $1, hipHostMallocDefault)"}}
  cuMemcpy: {hip: {call: "hipMemcpy($0, $1, $2, hipMemcpyDefault)"}}
  cuMemcpyAsync: {hip: {call: "hipMemcpyAsync($0, $1, $2, hipMemcpyDefault, $3)"}}
  cuMemcpyHtoD: {hip: {call: "hipMemcpy($0, $1, $2, hipMemcpyHostToDevice)"}}
  cuMemcpyHtoDAsync: {hip: {call: "hipMemcpyAsync($0, $1, $2, hipMemcpyHostToDevice, $3)"}}
  cuMemcpyPeer: {hip: {call: "hipMemcpy($0, $2, $4, hipMemcpyDeviceToDevice)"}}
  cuMemcpyPeerAsync: {hip: {call: "hipMemcpyAsync($0, $2, $4, hipMemcpyDeviceToDevice, $5)"}}
  cuGetErrorName: {hip: {name: decuda::get_error_name, include: decuda/driver.h}}
  cuGetErrorString: {hip: {name: decuda::get_error_string, include: decuda/driver.h}}
  cuCtxCreate: {hip: {name: decuda::create_context, include: decuda/driver.h}}
  cuCtxPopCurrent: {hip: {name: decuda::pop_context, include: decuda/driver.h}}
  cuCtxDestroy:
    hip:
      name: decuda::destroy_context
      include: decuda/driver.h
      note: "A context is its device in HIP, so destroying it frees nothing"
  cuCtxEnablePeerAccess: {hip: {name: decuda::enable_peer_access, include: decuda/driver.h}}
  cuCtxDisablePeerAccess: {hip: {name: decuda::disable_peer_access, include: decuda/driver.h}}
  cuOccupancyMaxPotentialBlockSize:
    hip:
      call: "hipModuleOccupancyMaxPotentialBlockSize($0, $1, $2, $4, $5)"
      caveat: "HIP takes the size of shared memory as a number, and the function that gives it is dropped"
      hint: "If that function was not null, pass its largest result as the size"
  cuModuleLoad:
    sycl+opencl+rust: *modules
    hip:
      name: hipModuleLoad
      <<: &module {caveat: "HIP loads code objects for AMD GPUs, and neither PTX nor a cubin", hint: "Migrate the module's source, and build it with hipcc --genco"}
  cuModuleLoadData: {hip: {name: hipModuleLoadData, <<: *module}, sycl+opencl+rust: *modules}
  cuModuleLoadDataEx: {hip: {name: hipModuleLoadDataEx, <<: *module}, sycl+opencl+rust: *modules}
  cuModuleLoadFatBinary: {hip: {name: hipModuleLoadData, <<: *module}, sycl+opencl+rust: *modules}
  cuLinkCreate: {hip: *linking, sycl+opencl+rust: *modules}
  cuLinkAddData: {hip: *linking, sycl+opencl+rust: *modules}
  cuLinkAddFile: {hip: *linking, sycl+opencl+rust: *modules}
  cuLinkComplete: {hip: *linking, sycl+opencl+rust: *modules}
  cuLinkDestroy: {hip: *linking, sycl+opencl+rust: *modules}

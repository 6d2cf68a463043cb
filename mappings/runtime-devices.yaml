# Devices, their properties and limits, versions and profiling.
schema: 1
family: devices

functions:
  cudaChooseDevice: {hip: hipChooseDevice}
  cudaDeviceCanAccessPeer: {hip: hipDeviceCanAccessPeer}
  cudaDeviceDisablePeerAccess: {hip: hipDeviceDisablePeerAccess}
  cudaDeviceEnablePeerAccess: {hip: hipDeviceEnablePeerAccess}
  cudaDeviceFlushGPUDirectRDMAWrites:
    hip: &gpudirect {unsupported: "HIP has no control over the order of RDMA writes", hint: "Synchronise with the writer before launching the kernel that reads"}
  cudaDeviceGetByPCIBusId: {hip: hipDeviceGetByPCIBusId}
  cudaDeviceGetCacheConfig:
    hip: {name: hipDeviceGetCacheConfig, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
  cudaDeviceGetHostAtomicCapabilities:
    hip: &atomic_capabilities {unsupported: "HIP does not list atomic operations one by one", hint: "Query hipDevP2PAttrNativeAtomicSupported"}
  cudaDeviceGetLimit:
    hip:
      name: "decuda::get_limit"
      include: decuda/device_limits.h
      cases:
        - *host_only
  cudaDeviceGetP2PAtomicCapabilities: {hip: *atomic_capabilities}
  cudaDeviceGetP2PAttribute: {hip: hipDeviceGetP2PAttribute}
  cudaDeviceGetPCIBusId: {hip: hipDeviceGetPCIBusId}
  cudaDeviceGetSharedMemConfig: {hip: {name: hipDeviceGetSharedMemConfig, cases: [*host_only]}}
  cudaDeviceGetStreamPriorityRange: {hip: hipDeviceGetStreamPriorityRange}
  cudaDeviceGetTexture1DLinearMaxWidth: {hip: {name: hipDeviceGetTexture1DLinearMaxWidth, since: "7.1"}}
  cudaDeviceRegisterAsyncNotification:
    hip: &notifications {unsupported: "HIP sends no notifications about the memory budget", hint: "Poll hipMemGetInfo"}
  cudaDeviceReset: {hip: hipDeviceReset}
  cudaDeviceSetCacheConfig:
    hip: {name: hipDeviceSetCacheConfig, note: "AMD GPUs ignore this hint, and ROCm 5.3 to 5.5 return hipErrorNotSupported"}
  cudaDeviceSetLimit: {hip: {name: "decuda::set_limit", include: decuda/device_limits.h}}
  cudaDeviceSetSharedMemConfig:
    hip: {name: hipDeviceSetSharedMemConfig, note: "AMD GPUs ignore this hint, and ROCm 5.3 and 5.4 return hipErrorNotSupported"}
  cudaDeviceSynchronize: {hip: {name: hipDeviceSynchronize, cases: [*host_only]}}
  cudaDeviceUnregisterAsyncNotification: {hip: *notifications}
  cudaDriverGetVersion:
    hip: {name: hipDriverGetVersion, note: "HIP numbers its versions as major * 10000000 + minor * 100000 + patch"}
  cudaGetDevice: {hip: {name: hipGetDevice, cases: [*host_only]}}
  cudaGetDeviceCount: {hip: {name: hipGetDeviceCount, cases: [*host_only]}}
  cudaGetDeviceFlags: {hip: hipGetDeviceFlags}
  cudaGetDeviceProperties: {hip: hipGetDeviceProperties}
  cudaInitDevice: {hip: {name: "decuda::init_device", include: decuda/init_device.h}}
  cudaLogsCurrent:
    hip: &logs {unsupported: "HIP has no interface to its log", hint: "Set AMD_LOG_LEVEL in the environment"}
  cudaLogsDumpToFile: {hip: *logs}
  cudaLogsDumpToMemory: {hip: *logs}
  cudaLogsRegisterCallback: {hip: *logs}
  cudaLogsUnregisterCallback: {hip: *logs}
  cudaProfilerInitialize:
    hip: &old_profiler {unsupported: "It configures CUDA's command-line profiler", hint: "Remove it, and run the program under rocprof"}
  cudaProfilerStart:
    hip: {name: "decuda::start_profiler", include: decuda/ignored_calls.h, note: "HIP cannot switch the profiler on or off; mark the range with roctx"}
  cudaProfilerStop: {hip: {name: "decuda::stop_profiler", include: decuda/ignored_calls.h}}
  cudaRuntimeGetVersion:
    hip:
      name: hipRuntimeGetVersion
      note: "HIP numbers its versions as major * 10000000 + minor * 100000 + patch"
      cases:
        - *host_only
  cudaSetDevice: {hip: hipSetDevice}
  cudaSetDeviceFlags: {hip: hipSetDeviceFlags}
  cudaSetDoubleForDevice: {hip: {name: "decuda::keep_double", include: decuda/ignored_calls.h}}
  cudaSetDoubleForHost: {hip: {name: "decuda::keep_double", include: decuda/ignored_calls.h}}
  cudaSetValidDevices: {hip: {name: hipSetValidDevices, since: "7.1"}}
  cudaThreadExit: {hip: hipDeviceReset}
  cudaThreadGetCacheConfig: {hip: hipDeviceGetCacheConfig}
  cudaThreadGetLimit: {hip: {name: "decuda::get_limit", include: decuda/device_limits.h}}
  cudaThreadSetCacheConfig:
    hip: {name: hipDeviceSetCacheConfig, note: "AMD GPUs ignore this hint, and ROCm 5.3 to 5.5 return hipErrorNotSupported"}
  cudaThreadSetLimit: {hip: {name: "decuda::set_limit", include: decuda/device_limits.h}}
  cudaThreadSynchronize: {hip: hipDeviceSynchronize}

types:
  cudaRoundMode:
    hip: &rounding {unsupported: "No HIP function takes a rounding mode", hint: "Call the intrinsic whose suffix names the mode"}
  CUstream_st: {hip: ihipStream_t}
  CUevent_st: {hip: ihipEvent_t}
  CUfunc_st: {hip: ihipModuleSymbol_t}
  CUkern_st:
    hip: &loading {unsupported: "The code that CUDA loads at run time is PTX or a cubin, which AMD GPUs cannot run", hint: "Build the kernels with hipcc --genco, and load them with hipModuleLoad"}
  CUlib_st: {hip: *loading}
  cudaAsyncCallbackEntry: {hip: *notifications}
  cudaAsyncCallbackHandle_t: {hip: *notifications}
  CUlogsCallbackEntry_st: {hip: *logs}
  cudaLogsCallbackHandle: {hip: *logs}
  cudaComputeMode: {hip: hipComputeMode}
  cudaLimit: {hip: {name: "decuda::limit", include: decuda/device_limits.h}}
  cudaFlushGPUDirectRDMAWritesOptions: {hip: *gpudirect}
  cudaGPUDirectRDMAWritesOrdering: {hip: *gpudirect}
  cudaFlushGPUDirectRDMAWritesScope: {hip: *gpudirect}
  cudaFlushGPUDirectRDMAWritesTarget: {hip: *gpudirect}
  CUuuid_st: {hip: hipUUID_t, members: [bytes]}
  CUuuid: {hip: hipUUID, members: [bytes]}
  cudaUUID_t: {hip: hipUUID, members: [bytes]}
  cudaDeviceProp:
    hip: hipDeviceProp_t
    members: [name, totalGlobalMem, sharedMemPerBlock, regsPerBlock, memPitch, maxThreadsPerBlock,
      maxThreadsDim, maxGridSize, totalConstMem, minor, textureAlignment, texturePitchAlignment,
      multiProcessorCount, integrated, canMapHostMemory, maxTexture1D, maxTexture2D, maxTexture3D,
      concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, memoryBusWidth,
      l2CacheSize, maxThreadsPerMultiProcessor, managedMemory, isMultiGpuBoard,
      pageableMemoryAccess, concurrentManagedAccess, cooperativeLaunch,
      pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost, clockRate,
      kernelExecTimeoutEnabled, computeMode, maxTexture1DLinear, memoryClockRate,
      cooperativeMultiDeviceLaunch]
  cudaDeviceNumaConfig:
    hip: &numa {unsupported: "HIP does not report a device's NUMA node", hint: "Read numa_node of the PCI device in /sys, or ask ROCm SMI"}
  cudaAsyncNotificationType_enum: {hip: *notifications}
  cudaAsyncNotificationType: {hip: *notifications}
  cudaAsyncNotificationInfo:
    hip: *notifications
    members: [type, info, overBudget, bytesOverBudget]
  cudaAsyncNotificationInfo_t:
    hip: *notifications
    members: [type, info, overBudget, bytesOverBudget]
  cudaAsyncCallback: {hip: *notifications}
  CUDAlogLevel_enum: {hip: *logs}
  cudaLogLevel: {hip: *logs}
  cudaLogIterator: {hip: *logs}
  cudaLogsCallback_t: {hip: *logs}
  cudaOutputMode: {hip: *old_profiler}
  cudaOutputMode_t: {hip: *old_profiler}

members:
  cudaDeviceProp::uuid: {hip: {name: uuid, since: "6.0"}}
  cudaDeviceProp::luid: {hip: {name: luid, since: "6.0"}}
  cudaDeviceProp::luidDeviceNodeMask: {hip: {name: luidDeviceNodeMask, since: "6.0"}}
  cudaDeviceProp::warpSize: {hip: {call: "decuda::warp_size", include: decuda/warp_size.h}}
  cudaDeviceProp::major:
    hip: {name: major, note: &capability "HIP gives the version of the AMD architecture, such as 9.0 for gfx90a, in place of the compute capability"}
  cudaDeviceProp::maxTexture1DMipmap: {hip: {name: maxTexture1DMipmap, since: "6.0"}}
  cudaDeviceProp::maxTexture2DMipmap: {hip: {name: maxTexture2DMipmap, since: "6.0"}}
  cudaDeviceProp::maxTexture2DLinear: {hip: {name: maxTexture2DLinear, since: "6.0"}}
  cudaDeviceProp::maxTexture2DGather: {hip: {name: maxTexture2DGather, since: "6.0"}}
  cudaDeviceProp::maxTexture3DAlt: {hip: {name: maxTexture3DAlt, since: "6.0"}}
  cudaDeviceProp::maxTextureCubemap: {hip: {name: maxTextureCubemap, since: "6.0"}}
  cudaDeviceProp::maxTexture1DLayered:
    hip: {call: "decuda::more_properties($this).max_texture_1d_layered", include: decuda/device_properties.h}
  cudaDeviceProp::maxTexture2DLayered:
    hip: {call: "decuda::more_properties($this).max_texture_2d_layered", include: decuda/device_properties.h}
  cudaDeviceProp::maxTextureCubemapLayered: {hip: {name: maxTextureCubemapLayered, since: "6.0"}}
  cudaDeviceProp::maxSurface1D: {hip: maxTexture1D}
  cudaDeviceProp::maxSurface2D: {hip: maxTexture2D}
  cudaDeviceProp::maxSurface3D: {hip: maxTexture3D}
  cudaDeviceProp::maxSurface1DLayered: {hip: {name: maxSurface1DLayered, since: "6.0"}}
  cudaDeviceProp::maxSurface2DLayered: {hip: {name: maxSurface2DLayered, since: "6.0"}}
  cudaDeviceProp::maxSurfaceCubemap: {hip: {name: maxSurfaceCubemap, since: "6.0"}}
  cudaDeviceProp::maxSurfaceCubemapLayered: {hip: {name: maxSurfaceCubemapLayered, since: "6.0"}}
  cudaDeviceProp::surfaceAlignment: {hip: textureAlignment}
  cudaDeviceProp::asyncEngineCount:
    hip: {call: "decuda::more_properties($this).async_engine_count", include: decuda/device_properties.h}
  cudaDeviceProp::unifiedAddressing:
    hip: {call: "decuda::more_properties($this).unified_addressing", include: decuda/device_properties.h}
  cudaDeviceProp::persistingL2CacheMaxSize:
    hip: {call: "decuda::more_properties($this).persisting_l2_cache_max_size", include: decuda/device_properties.h}
  cudaDeviceProp::streamPrioritiesSupported:
    hip: {call: "decuda::more_properties($this).stream_priorities_supported", include: decuda/device_properties.h}
  cudaDeviceProp::globalL1CacheSupported:
    hip: {call: "decuda::more_properties($this).global_l1_cache_supported", include: decuda/device_properties.h}
  cudaDeviceProp::localL1CacheSupported:
    hip: {call: "decuda::more_properties($this).local_l1_cache_supported", include: decuda/device_properties.h}
  cudaDeviceProp::sharedMemPerMultiprocessor: {hip: maxSharedMemoryPerMultiProcessor}
  cudaDeviceProp::regsPerMultiprocessor: {hip: regsPerBlock}
  cudaDeviceProp::multiGpuBoardGroupID:
    hip: {call: "decuda::more_properties($this).multi_gpu_board_group_id", include: decuda/device_properties.h}
  cudaDeviceProp::hostNativeAtomicSupported:
    hip: {call: "decuda::more_properties($this).host_native_atomic_supported", include: decuda/device_properties.h}
  cudaDeviceProp::computePreemptionSupported:
    hip: {call: "decuda::more_properties($this).compute_preemption_supported", include: decuda/device_properties.h}
  cudaDeviceProp::canUseHostPointerForRegisteredMem:
    hip: {call: "decuda::more_properties($this).can_use_host_pointer_for_registered_mem", include: decuda/device_properties.h}
  cudaDeviceProp::sharedMemPerBlockOptin: {hip: sharedMemPerBlock}
  cudaDeviceProp::maxBlocksPerMultiProcessor:
    hip: {call: "decuda::more_properties($this).max_blocks_per_multi_processor", include: decuda/device_properties.h}
  cudaDeviceProp::accessPolicyMaxWindowSize:
    hip: {call: "decuda::more_properties($this).access_policy_max_window_size", include: decuda/device_properties.h}
  cudaDeviceProp::reservedSharedMemPerBlock:
    hip: {call: "decuda::more_properties($this).reserved_shared_mem_per_block", include: decuda/device_properties.h}
  cudaDeviceProp::hostRegisterSupported:
    hip: {call: "decuda::more_properties($this).host_register_supported", include: decuda/device_properties.h}
  cudaDeviceProp::sparseCudaArraySupported: {hip: {name: sparseHipArraySupported, since: "6.0"}}
  cudaDeviceProp::hostRegisterReadOnlySupported: {hip: {name: hostRegisterReadOnlySupported, since: "6.0"}}
  cudaDeviceProp::timelineSemaphoreInteropSupported:
    hip: {name: timelineSemaphoreInteropSupported, since: "6.0"}
  cudaDeviceProp::memoryPoolsSupported:
    hip: {call: "decuda::more_properties($this).memory_pools_supported", include: decuda/device_properties.h}
  cudaDeviceProp::gpuDirectRDMASupported: {hip: {name: gpuDirectRDMASupported, since: "6.0"}}
  cudaDeviceProp::gpuDirectRDMAFlushWritesOptions:
    hip: {name: gpuDirectRDMAFlushWritesOptions, since: "6.0"}
  cudaDeviceProp::gpuDirectRDMAWritesOrdering: {hip: {name: gpuDirectRDMAWritesOrdering, since: "6.0"}}
  cudaDeviceProp::memoryPoolSupportedHandleTypes: {hip: {name: memoryPoolSupportedHandleTypes, since: "6.0"}}
  cudaDeviceProp::deferredMappingCudaArraySupported:
    hip: {name: deferredMappingHipArraySupported, since: "6.0"}
  cudaDeviceProp::ipcEventSupported: {hip: {name: ipcEventSupported, since: "6.0"}}
  cudaDeviceProp::clusterLaunch:
    hip: {call: "decuda::more_properties($this).cluster_launch", include: decuda/device_properties.h}
  cudaDeviceProp::unifiedFunctionPointers: {hip: {name: unifiedFunctionPointers, since: "6.0"}}
  cudaDeviceProp::deviceNumaConfig: {hip: *numa}
  cudaDeviceProp::deviceNumaId: {hip: *numa}
  cudaDeviceProp::mpsEnabled:
    hip: &no_attribute {unsupported: "HIP does not report this property", hint: "Take the path for a device that lacks the feature"}
  cudaDeviceProp::hostNumaId: {hip: *numa}
  cudaDeviceProp::gpuPciDeviceID: {hip: *no_attribute}
  cudaDeviceProp::gpuPciSubsystemID: {hip: *no_attribute}
  cudaDeviceProp::hostNumaMultinodeIpcSupported: {hip: *numa}
  cudaDeviceProp::deviceOverlap:
    hip: {call: "decuda::more_properties($this).device_overlap", include: decuda/device_properties.h}
  cudaDeviceProp::singleToDoublePrecisionPerfRatio:
    hip: {call: "decuda::more_properties($this).single_to_double_precision_perf_ratio", include: decuda/device_properties.h}
  cudaDeviceProp::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}

constants:
  cudaPeerAccessDefault: {hip: "0"}
  cudaDeviceScheduleAuto: {hip: hipDeviceScheduleAuto}
  cudaDeviceScheduleSpin: {hip: hipDeviceScheduleSpin}
  cudaDeviceScheduleYield: {hip: hipDeviceScheduleYield}
  cudaDeviceScheduleBlockingSync: {hip: hipDeviceScheduleBlockingSync}
  cudaDeviceBlockingSync: {hip: hipDeviceScheduleBlockingSync}
  cudaDeviceScheduleMask: {hip: hipDeviceScheduleMask}
  cudaDeviceMapHost: {hip: hipDeviceMapHost}
  cudaDeviceLmemResizeToMax: {hip: hipDeviceLmemResizeToMax}
  cudaDeviceSyncMemops:
    hip: &no_counterpart {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
  cudaDeviceMask: {hip: *no_counterpart}
  cudaCpuDeviceId: {hip: hipCpuDeviceId}
  cudaInvalidDeviceId: {hip: hipInvalidDeviceId}
  cudaInitDeviceFlagsAreValid:
    hip: {name: "decuda::init_device_flags_are_valid", include: decuda/init_device.h}
  cudaRoundNearest: {hip: *rounding}
  cudaRoundZero: {hip: *rounding}
  cudaRoundPosInf: {hip: *rounding}
  cudaRoundMinInf: {hip: *rounding}
  cudaComputeModeDefault: {hip: hipComputeModeDefault}
  cudaComputeModeExclusive: {hip: hipComputeModeExclusive}
  cudaComputeModeProhibited: {hip: hipComputeModeProhibited}
  cudaComputeModeExclusiveProcess: {hip: hipComputeModeExclusiveProcess}
  cudaLimitStackSize: {hip: {name: "decuda::limit_stack_size", include: decuda/device_limits.h}}
  cudaLimitPrintfFifoSize: {hip: {name: "decuda::limit_printf_fifo_size", include: decuda/device_limits.h}}
  cudaLimitMallocHeapSize: {hip: {name: "decuda::limit_malloc_heap_size", include: decuda/device_limits.h}}
  cudaLimitDevRuntimeSyncDepth:
    hip: {name: "decuda::limit_dev_runtime_sync_depth", include: decuda/device_limits.h}
  cudaLimitDevRuntimePendingLaunchCount:
    hip: {name: "decuda::limit_dev_runtime_pending_launch_count", include: decuda/device_limits.h}
  cudaLimitMaxL2FetchGranularity:
    hip: {name: "decuda::limit_max_l2_fetch_granularity", include: decuda/device_limits.h}
  cudaLimitPersistingL2CacheSize:
    hip: {name: "decuda::limit_persisting_l2_cache_size", include: decuda/device_limits.h}
  cudaFlushGPUDirectRDMAWritesOptionHost: {hip: *gpudirect}
  cudaFlushGPUDirectRDMAWritesOptionMemOps: {hip: *gpudirect}
  cudaGPUDirectRDMAWritesOrderingNone: {hip: *gpudirect}
  cudaGPUDirectRDMAWritesOrderingOwner: {hip: *gpudirect}
  cudaGPUDirectRDMAWritesOrderingAllDevices: {hip: *gpudirect}
  cudaFlushGPUDirectRDMAWritesToOwner: {hip: *gpudirect}
  cudaFlushGPUDirectRDMAWritesToAllDevices: {hip: *gpudirect}
  cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: {hip: *gpudirect}
  cudaDeviceNumaConfigNone: {hip: *numa}
  cudaDeviceNumaConfigNumaNode: {hip: *numa}
  cudaAsyncNotificationTypeOverBudget: {hip: *notifications}
  cudaLogLevelError: {hip: *logs}
  cudaLogLevelWarning: {hip: *logs}
  cudaKeyValuePair: {hip: *old_profiler}
  cudaCSV: {hip: *old_profiler}

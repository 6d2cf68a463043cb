# Devices, their properties and limits, versions and profiling.
schema: 1
family: devices
defaults:
  is: [host-only]
functions:
  cudaChooseDevice:
    hip: hipChooseDevice
    sycl+opencl: {name: decuda::choose_device, include: decuda/device_properties.h}
    rust: decuda::properties::choose_device
  cudaDeviceCanAccessPeer:
    hip: hipDeviceCanAccessPeer
    sycl+opencl: {name: decuda::can_access_peer, include: decuda/peers.h}
    rust: decuda::device::can_access_peer
  cudaDeviceDisablePeerAccess:
    hip: hipDeviceDisablePeerAccess
    sycl+opencl: {name: decuda::disable_peer_access, include: decuda/peers.h}
    rust: decuda::device::disable_peer_access
  cudaDeviceEnablePeerAccess:
    hip: hipDeviceEnablePeerAccess
    sycl+opencl: {name: decuda::enable_peer_access, include: decuda/peers.h}
    rust: decuda::device::enable_peer_access
  cudaDeviceFlushGPUDirectRDMAWrites:
    hip: &hip_cudaDeviceFlushGPUDirectRDMAWrites
      unsupported: "HIP has no control over the order of RDMA writes"
      hint: "Synchronise with the writer before launching the kernel that reads"
    sycl: &sycl_cudaDeviceFlushGPUDirectRDMAWrites
      unsupported: "SYCL has no control over the order of RDMA writes"
      hint: "Synchronise with the writer before launching the kernel that reads"
    opencl: &opencl_cudaDeviceFlushGPUDirectRDMAWrites
      unsupported: "OpenCL has no control over the order of RDMA writes"
      hint: "Synchronise with the writer before launching the kernel that reads"
    rust: &rust_cudaDeviceFlushGPUDirectRDMAWrites
      unsupported: "The Rust runtime has no control over RDMA writes"
      hint: "Remove the call"
  cudaDeviceGetByPCIBusId:
    hip: hipDeviceGetByPCIBusId
    sycl: &sycl_cudaDeviceGetByPCIBusId
      unsupported: "SYCL does not report this property"
      hint: "Take the path for a device that lacks the feature, or look for it in sycl::device::get_info"
    opencl: &opencl_cudaDeviceGetByPCIBusId
      unsupported: "OpenCL does not report this property"
      hint: "Take the path for a device that lacks the feature, or look for it in clGetDeviceInfo"
    rust: &rust_cudaDeviceGetByPCIBusId
      unsupported: "The Rust runtime does not report this property"
      hint: "Remove the query, or with the cuda feature ask the driver through cust::sys"
  cudaDeviceGetCacheConfig:
    hip:
      name: hipDeviceGetCacheConfig
      cases:
        - &case_cudaDeviceGetCacheConfig {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
    sycl:
      name: decuda::get_cache_preference
      include: decuda/device_settings.h
      cases:
        - &case_cudaDeviceGetCacheConfig_ {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: decuda::get_cache_preference
      include: decuda/device_settings.h
      cases:
        - &case_cudaDeviceGetCacheConfig__ {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    rust:
      name: decuda::device::cache_preference
      cases:
        - &case_cudaDeviceGetCacheConfig___ {when: {side: device}, unsupported: "The Rust runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaDeviceGetHostAtomicCapabilities:
    hip: &hip_cudaDeviceGetHostAtomicCapabilities
      unsupported: "HIP does not list atomic operations one by one"
      hint: "Query hipDevP2PAttrNativeAtomicSupported"
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaDeviceGetLimit:
    hip: {name: decuda::get_limit, include: decuda/device_limits.h, cases: [*case_cudaDeviceGetCacheConfig]}
    sycl: {name: decuda::get_limit, include: decuda/device_settings.h, cases: [*case_cudaDeviceGetCacheConfig_]}
    opencl: {name: decuda::get_limit, include: decuda/device_settings.h, cases: [*case_cudaDeviceGetCacheConfig__]}
    rust: {name: decuda::device::limit, cases: [*case_cudaDeviceGetCacheConfig___]}
  cudaDeviceGetP2PAtomicCapabilities:
    hip: *hip_cudaDeviceGetHostAtomicCapabilities
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaDeviceGetP2PAttribute:
    hip: hipDeviceGetP2PAttribute
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaDeviceGetPCIBusId:
    hip: hipDeviceGetPCIBusId
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaDeviceGetSharedMemConfig:
    hip: {name: hipDeviceGetSharedMemConfig, cases: [*case_cudaDeviceGetCacheConfig]}
    sycl: {name: decuda::get_bank_size, include: decuda/device_settings.h, cases: [*case_cudaDeviceGetCacheConfig_]}
    opencl:
      name: decuda::get_bank_size
      include: decuda/device_settings.h
      cases:
        - *case_cudaDeviceGetCacheConfig__
    rust: {name: decuda::device::bank_size, cases: [*case_cudaDeviceGetCacheConfig___]}
  cudaDeviceGetStreamPriorityRange:
    hip: hipDeviceGetStreamPriorityRange
    sycl+opencl: {name: decuda::get_stream_priority_range, include: decuda/stream.h}
    rust: decuda::stream::priority_range
  cudaDeviceGetTexture1DLinearMaxWidth:
    hip: {name: hipDeviceGetTexture1DLinearMaxWidth, since: "7.1"}
    sycl: &sycl_cudaDeviceGetTexture1DLinearMaxWidth
      unsupported: "Of the facts about textures, only the limits of plain, linear and layered ones are reported"
      hint: "Remove the check: a texture is plain memory, which alone limits it"
    opencl: &opencl_cudaDeviceGetTexture1DLinearMaxWidth
      unsupported: "Of the facts about textures, only the limits of plain, linear and layered ones are reported"
      hint: "Remove the check: a texture is plain memory, which alone limits it"
    rust: &rust_cudaDeviceGetTexture1DLinearMaxWidth
      unsupported: "Of the facts about textures, only the limits of plain, linear and layered ones are reported"
      hint: "Remove the check: a texture is plain memory, which alone limits it"
  cudaDeviceRegisterAsyncNotification:
    hip: &hip_cudaDeviceRegisterAsyncNotification
      unsupported: "HIP sends no notifications about the memory budget"
      hint: "Poll hipMemGetInfo"
    sycl: &sycl_cudaDeviceRegisterAsyncNotification
      unsupported: "SYCL sends no notifications about the memory budget"
      hint: "Poll decuda::get_memory_info"
    opencl: &opencl_cudaDeviceRegisterAsyncNotification
      unsupported: "OpenCL sends no notifications about the memory budget"
      hint: "Poll decuda::get_memory_info"
    rust: &rust_cudaDeviceRegisterAsyncNotification
      unsupported: "The Rust runtime sends no notifications about the memory budget"
      hint: "Poll decuda::memory::usage"
  cudaDeviceReset:
    hip: hipDeviceReset
    sycl+opencl: {name: decuda::reset_device, include: decuda/device.h}
    rust: decuda::device::reset
  cudaDeviceSetCacheConfig:
    hip: &hip_cudaDeviceSetCacheConfig
      name: hipDeviceSetCacheConfig
      note: "AMD GPUs ignore this hint, and ROCm 5.3 to 5.5 return hipErrorNotSupported"
    sycl+opencl: {name: decuda::set_cache_preference, include: decuda/device_settings.h}
    rust: decuda::device::set_cache_preference
  cudaDeviceSetLimit:
    hip: {name: decuda::set_limit, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::set_limit, include: decuda/device_settings.h}
    rust: decuda::device::set_limit
  cudaDeviceSetSharedMemConfig:
    hip:
      name: hipDeviceSetSharedMemConfig
      note: "AMD GPUs ignore this hint, and ROCm 5.3 and 5.4 return hipErrorNotSupported"
    sycl+opencl: {name: decuda::set_bank_size, include: decuda/device_settings.h}
    rust: decuda::device::set_bank_size
  cudaDeviceSynchronize:
    hip: {name: hipDeviceSynchronize, cases: [*case_cudaDeviceGetCacheConfig]}
    sycl: {name: decuda::synchronize_device, include: decuda/device.h, cases: [*case_cudaDeviceGetCacheConfig_]}
    opencl: {name: decuda::synchronize_device, include: decuda/device.h, cases: [*case_cudaDeviceGetCacheConfig__]}
    rust: {name: decuda::device::synchronize, cases: [*case_cudaDeviceGetCacheConfig___]}
  cudaDeviceUnregisterAsyncNotification:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  cudaDriverGetVersion:
    hip: {name: hipDriverGetVersion, note: "HIP numbers its versions as major * 10000000 + minor * 100000 + patch"}
    sycl+opencl: {name: decuda::get_version, include: decuda/ignored_calls.h}
    rust: decuda::device::driver_version
  cudaGetDevice:
    hip: {name: hipGetDevice, cases: [*case_cudaDeviceGetCacheConfig]}
    sycl: {name: decuda::get_device, include: decuda/device.h, cases: [*case_cudaDeviceGetCacheConfig_]}
    opencl: {name: decuda::get_device, include: decuda/device.h, cases: [*case_cudaDeviceGetCacheConfig__]}
    rust: {name: decuda::device::current, cases: [*case_cudaDeviceGetCacheConfig___]}
  cudaGetDeviceCount:
    hip: {name: hipGetDeviceCount, cases: [*case_cudaDeviceGetCacheConfig]}
    sycl: {name: decuda::get_device_count, include: decuda/device.h, cases: [*case_cudaDeviceGetCacheConfig_]}
    opencl: {name: decuda::get_device_count, include: decuda/device.h, cases: [*case_cudaDeviceGetCacheConfig__]}
    rust: {name: decuda::device::count, cases: [*case_cudaDeviceGetCacheConfig___]}
  cudaGetDeviceFlags:
    hip: hipGetDeviceFlags
    sycl+opencl: {name: decuda::get_device_flags, include: decuda/device_settings.h}
    rust: decuda::device::flags
  cudaGetDeviceProperties:
    hip: hipGetDeviceProperties
    sycl+opencl: {name: decuda::get_device_properties, include: decuda/device_properties.h}
    rust: decuda::properties::get
  cudaInitDevice:
    hip: {name: decuda::init_device, include: decuda/init_device.h}
    sycl: &sycl_cudaInitDevice
      unsupported: "SYCL sets up all of its devices at the first call"
      hint: "Call decuda::set_device, and limit the devices with ONEAPI_DEVICE_SELECTOR"
    opencl: &opencl_cudaInitDevice
      unsupported: "All OpenCL devices are set up at the first call"
      hint: "Call decuda::set_device, and limit the devices with DECUDA_OPENCL_DEVICE"
    rust: &rust_cudaInitDevice
      unsupported: "The Rust runtime sets up a device at its first use"
      hint: "Choose the device with decuda::device::select"
  cudaLogsCurrent:
    hip: &hip_cudaLogsCurrent
      unsupported: "HIP has no interface to its log"
      hint: "Set AMD_LOG_LEVEL in the environment"
    sycl: &sycl_cudaLogsCurrent
      unsupported: "SYCL has no interface to its log"
      hint: "Set SYCL_UR_TRACE in the environment"
    opencl: &opencl_cudaLogsCurrent
      unsupported: "OpenCL has no interface to its log"
      hint: "Trace the calls with the OpenCL Intercept Layer"
    rust: &rust_cudaLogsCurrent
      unsupported: "The Rust runtime keeps no log"
      hint: "Check the code that each call returns"
  cudaLogsDumpToFile:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogsDumpToMemory:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogsRegisterCallback:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogsUnregisterCallback:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaProfilerInitialize:
    hip: &hip_cudaProfilerInitialize
      unsupported: "It configures CUDA's command-line profiler"
      hint: "Remove it, and run the program under rocprof"
    sycl: &sycl_cudaProfilerInitialize
      unsupported: "It configures CUDA's command-line profiler"
      hint: "Remove it, and run the program under a SYCL profiler such as unitrace"
    opencl: &opencl_cudaProfilerInitialize
      unsupported: "It configures CUDA's command-line profiler"
      hint: "Remove it, and run the program under an OpenCL profiler"
    rust: &rust_cudaProfilerInitialize
      unsupported: "It configures CUDA's command-line profiler"
      hint: "Remove it, and run the program under perf or Nsight Systems"
  cudaProfilerStart:
    hip:
      name: decuda::start_profiler
      include: decuda/ignored_calls.h
      note: "HIP cannot switch the profiler on or off; mark the range with roctx"
    sycl+opencl: {name: decuda::start_profiler, include: decuda/ignored_calls.h}
    rust: decuda::device::accept_hint
  cudaProfilerStop:
    hip+sycl+opencl: {name: decuda::stop_profiler, include: decuda/ignored_calls.h}
    rust: decuda::device::accept_hint
  cudaRuntimeGetVersion:
    hip:
      name: hipRuntimeGetVersion
      note: "HIP numbers its versions as major * 10000000 + minor * 100000 + patch"
      cases:
        - *case_cudaDeviceGetCacheConfig
    sycl: {name: decuda::get_version, include: decuda/ignored_calls.h, cases: [*case_cudaDeviceGetCacheConfig_]}
    opencl: {name: decuda::get_version, include: decuda/ignored_calls.h, cases: [*case_cudaDeviceGetCacheConfig__]}
    rust: {name: decuda::device::runtime_version, cases: [*case_cudaDeviceGetCacheConfig___]}
  cudaSetDevice:
    hip: hipSetDevice
    sycl+opencl: {name: decuda::set_device, include: decuda/device.h}
    rust: decuda::device::select
  cudaSetDeviceFlags:
    hip: hipSetDeviceFlags
    sycl+opencl: {name: decuda::set_device_flags, include: decuda/device_settings.h}
    rust: decuda::device::set_flags
  cudaSetDoubleForDevice:
    hip+sycl+opencl: {name: decuda::keep_double, include: decuda/ignored_calls.h}
    rust: {call: "decuda::device::accept_hint()"}
  cudaSetDoubleForHost:
    hip+sycl+opencl: {name: decuda::keep_double, include: decuda/ignored_calls.h}
    rust: {call: "decuda::device::accept_hint()"}
  cudaSetValidDevices:
    hip: {name: hipSetValidDevices, since: "7.1"}
    sycl: *sycl_cudaInitDevice
    opencl: *opencl_cudaInitDevice
    rust: *rust_cudaInitDevice
  cudaThreadExit:
    hip: hipDeviceReset
    sycl+opencl: {name: decuda::reset_device, include: decuda/device.h}
    rust: decuda::device::reset
  cudaThreadGetCacheConfig:
    hip: hipDeviceGetCacheConfig
    sycl+opencl: {name: decuda::get_cache_preference, include: decuda/device_settings.h}
    rust: decuda::device::cache_preference
  cudaThreadGetLimit:
    hip: {name: decuda::get_limit, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::get_limit, include: decuda/device_settings.h}
    rust: decuda::device::limit
  cudaThreadSetCacheConfig:
    hip: *hip_cudaDeviceSetCacheConfig
    sycl+opencl: {name: decuda::set_cache_preference, include: decuda/device_settings.h}
    rust: decuda::device::set_cache_preference
  cudaThreadSetLimit:
    hip: {name: decuda::set_limit, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::set_limit, include: decuda/device_settings.h}
    rust: decuda::device::set_limit
  cudaThreadSynchronize:
    hip: hipDeviceSynchronize
    sycl+opencl: {name: decuda::synchronize_device, include: decuda/device.h}
    rust: decuda::device::synchronize
types:
  cudaRoundMode:
    hip+sycl+opencl: {name: decuda::round_mode, include: decuda/round_mode.h}
    opencl: {cases: [{when: {side: device}, name: decuda_round_mode, include: decuda/round_mode.clh}]}
    rust: u32
  CUstream_st:
    hip: ihipStream_t
    sycl+opencl: {name: decuda::stream_state, include: decuda/stream.h}
    rust: decuda::stream::StreamState
  CUevent_st:
    hip: ihipEvent_t
    sycl+opencl: {name: decuda::event_state, include: decuda/event.h}
    rust: decuda::event::EventState
  CUfunc_st:
    hip: ihipModuleSymbol_t
    sycl:
      unsupported: "A SYCL kernel has no handle that its function leads to"
      hint: "Name the kernel in parallel_for, and use sycl::get_kernel_id"
    opencl:
      unsupported: "A migrated kernel has no handle that its function leads to"
      hint: "Launch the kernel by its name, or get a cl_kernel with clCreateKernel"
    rust:
      unsupported: "A Rust kernel has no handle besides its function"
      hint: "Use the function, or a pointer to it"
  CUkern_st:
    hip: &hip_CUkern_st
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which AMD GPUs cannot run"
      hint: "Build the kernels with hipcc --genco, and load them with hipModuleLoad"
    sycl: &sycl_CUkern_st
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which SYCL cannot run"
      hint: "Compile the kernels into the program, or build them with the extension sycl_ext_oneapi_kernel_compiler"
    opencl: &opencl_CUkern_st
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which OpenCL cannot run"
      hint: "Compile the kernels into the program, or build OpenCL C with clBuildProgram"
    rust: &rust_CUkern_st
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which the CPU cannot run"
      hint: "Migrate the kernels with the program, or with the cuda feature load them with cust::module::Module"
  CUlib_st:
    hip: *hip_CUkern_st
    sycl: *sycl_CUkern_st
    opencl: *opencl_CUkern_st
    rust: *rust_CUkern_st
  cudaAsyncCallbackEntry:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  cudaAsyncCallbackHandle_t:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  CUlogsCallbackEntry_st:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogsCallbackHandle:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaComputeMode:
    hip: hipComputeMode
    sycl+opencl: {name: decuda::compute_mode, include: decuda/device_properties.h}
    rust: decuda::device::ComputeMode
  cudaLimit:
    hip: {name: decuda::limit, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit, include: decuda/device_settings.h}
    rust: decuda::device::Limit
  cudaFlushGPUDirectRDMAWritesOptions:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaGPUDirectRDMAWritesOrdering:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaFlushGPUDirectRDMAWritesScope:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaFlushGPUDirectRDMAWritesTarget:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  CUuuid_st:
    hip: hipUUID_t
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: decuda::properties::Uuid
    members: [bytes]
  CUuuid:
    hip: hipUUID
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: decuda::properties::Uuid
    members: [bytes]
  cudaUUID_t:
    hip: hipUUID
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: decuda::properties::Uuid
    members: [bytes]
  cudaDeviceProp:
    hip: hipDeviceProp_t
    sycl+opencl: {name: decuda::device_properties, include: decuda/device_properties.h}
    rust: decuda::properties::Properties
    members: [name, totalGlobalMem, sharedMemPerBlock, regsPerBlock, memPitch, maxThreadsPerBlock, maxThreadsDim, maxGridSize, totalConstMem, minor, textureAlignment, texturePitchAlignment, multiProcessorCount, integrated, canMapHostMemory, maxTexture1D, maxTexture2D, maxTexture3D, concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, memoryBusWidth, l2CacheSize, maxThreadsPerMultiProcessor, managedMemory, isMultiGpuBoard, pageableMemoryAccess, concurrentManagedAccess, cooperativeLaunch, pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost, clockRate, kernelExecTimeoutEnabled, computeMode, maxTexture1DLinear, memoryClockRate, cooperativeMultiDeviceLaunch]
  cudaDeviceNumaConfig:
    hip: &hip_cudaDeviceNumaConfig
      unsupported: "HIP does not report a device's NUMA node"
      hint: "Read numa_node of the PCI device in /sys, or ask ROCm SMI"
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaAsyncNotificationType_enum:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  cudaAsyncNotificationType:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  cudaAsyncNotificationInfo:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
    members: [type, info, overBudget, bytesOverBudget]
  cudaAsyncNotificationInfo_t:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
    members: [type, info, overBudget, bytesOverBudget]
  cudaAsyncCallback:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  CUDAlogLevel_enum:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogLevel:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogIterator:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogsCallback_t:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaOutputMode:
    hip: *hip_cudaProfilerInitialize
    sycl: *sycl_cudaProfilerInitialize
    opencl: *opencl_cudaProfilerInitialize
    rust: *rust_cudaProfilerInitialize
  cudaOutputMode_t:
    hip: *hip_cudaProfilerInitialize
    sycl: *sycl_cudaProfilerInitialize
    opencl: *opencl_cudaProfilerInitialize
    rust: *rust_cudaProfilerInitialize
members:
  cudaDeviceProp::uuid:
    hip: {name: uuid, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: uuid
  cudaDeviceProp::luid:
    hip: {name: luid, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: luid
  cudaDeviceProp::luidDeviceNodeMask:
    hip: {name: luidDeviceNodeMask, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: luidDeviceNodeMask
  cudaDeviceProp::warpSize: {hip: {call: decuda::warp_size, include: decuda/warp_size.h}, sycl+opencl+rust: warpSize}
  cudaDeviceProp::major:
    hip:
      name: major
      note: "HIP gives the version of the AMD architecture, such as 9.0 for gfx90a, in place of the compute capability"
    sycl: {name: major, note: "Every SYCL device reports compute capability 8.0"}
    opencl: {name: major, note: "Every OpenCL device reports compute capability 8.0"}
    rust: {name: major, note: "The CPU reports compute capability 8.0"}
  cudaDeviceProp::maxTexture1DMipmap:
    hip: {name: maxTexture1DMipmap, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxTexture2DMipmap:
    hip: {name: maxTexture2DMipmap, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxTexture2DLinear:
    hip: {name: maxTexture2DLinear, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxTexture2DGather:
    hip: {name: maxTexture2DGather, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxTexture3DAlt:
    hip: {name: maxTexture3DAlt, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxTextureCubemap:
    hip: {name: maxTextureCubemap, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxTexture1DLayered:
    hip: {call: "decuda::more_properties($this).max_texture_1d_layered", include: decuda/device_properties.h}
    sycl+opencl+rust: maxTexture1DLayered
  cudaDeviceProp::maxTexture2DLayered:
    hip: {call: "decuda::more_properties($this).max_texture_2d_layered", include: decuda/device_properties.h}
    sycl+opencl+rust: maxTexture2DLayered
  cudaDeviceProp::maxTextureCubemapLayered:
    hip: {name: maxTextureCubemapLayered, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurface1D:
    hip: maxTexture1D
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurface2D:
    hip: maxTexture2D
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurface3D:
    hip: maxTexture3D
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurface1DLayered:
    hip: {name: maxSurface1DLayered, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurface2DLayered:
    hip: {name: maxSurface2DLayered, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurfaceCubemap:
    hip: {name: maxSurfaceCubemap, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::maxSurfaceCubemapLayered:
    hip: {name: maxSurfaceCubemapLayered, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::surfaceAlignment: {hip: textureAlignment, sycl+opencl+rust: surfaceAlignment}
  cudaDeviceProp::asyncEngineCount:
    hip: {call: "decuda::more_properties($this).async_engine_count", include: decuda/device_properties.h}
    sycl+opencl+rust: asyncEngineCount
  cudaDeviceProp::unifiedAddressing:
    hip: {call: "decuda::more_properties($this).unified_addressing", include: decuda/device_properties.h}
    sycl+opencl+rust: unifiedAddressing
  cudaDeviceProp::persistingL2CacheMaxSize:
    hip: {call: "decuda::more_properties($this).persisting_l2_cache_max_size", include: decuda/device_properties.h}
    sycl+opencl+rust: persistingL2CacheMaxSize
  cudaDeviceProp::streamPrioritiesSupported:
    hip: {call: "decuda::more_properties($this).stream_priorities_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: streamPrioritiesSupported
  cudaDeviceProp::globalL1CacheSupported:
    hip: {call: "decuda::more_properties($this).global_l1_cache_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: globalL1CacheSupported
  cudaDeviceProp::localL1CacheSupported:
    hip: {call: "decuda::more_properties($this).local_l1_cache_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: localL1CacheSupported
  cudaDeviceProp::sharedMemPerMultiprocessor:
    hip: maxSharedMemoryPerMultiProcessor
    sycl+opencl+rust: sharedMemPerMultiprocessor
  cudaDeviceProp::regsPerMultiprocessor: {hip: regsPerBlock, sycl+opencl+rust: regsPerMultiprocessor}
  cudaDeviceProp::multiGpuBoardGroupID:
    hip: {call: "decuda::more_properties($this).multi_gpu_board_group_id", include: decuda/device_properties.h}
    sycl+opencl+rust: multiGpuBoardGroupID
  cudaDeviceProp::hostNativeAtomicSupported:
    hip: {call: "decuda::more_properties($this).host_native_atomic_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: hostNativeAtomicSupported
  cudaDeviceProp::computePreemptionSupported:
    hip: {call: "decuda::more_properties($this).compute_preemption_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: computePreemptionSupported
  cudaDeviceProp::canUseHostPointerForRegisteredMem:
    hip:
      call: "decuda::more_properties($this).can_use_host_pointer_for_registered_mem"
      include: decuda/device_properties.h
    sycl+opencl+rust: canUseHostPointerForRegisteredMem
  cudaDeviceProp::sharedMemPerBlockOptin: {hip: sharedMemPerBlock, sycl+opencl+rust: sharedMemPerBlockOptin}
  cudaDeviceProp::maxBlocksPerMultiProcessor:
    hip: {call: "decuda::more_properties($this).max_blocks_per_multi_processor", include: decuda/device_properties.h}
    sycl+opencl+rust: maxBlocksPerMultiProcessor
  cudaDeviceProp::accessPolicyMaxWindowSize:
    hip: {call: "decuda::more_properties($this).access_policy_max_window_size", include: decuda/device_properties.h}
    sycl+opencl+rust: accessPolicyMaxWindowSize
  cudaDeviceProp::reservedSharedMemPerBlock:
    hip: {call: "decuda::more_properties($this).reserved_shared_mem_per_block", include: decuda/device_properties.h}
    sycl+opencl+rust: reservedSharedMemPerBlock
  cudaDeviceProp::hostRegisterSupported:
    hip: {call: "decuda::more_properties($this).host_register_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: hostRegisterSupported
  cudaDeviceProp::sparseCudaArraySupported:
    hip: {name: sparseHipArraySupported, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::hostRegisterReadOnlySupported:
    hip: {name: hostRegisterReadOnlySupported, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: hostRegisterReadOnlySupported
  cudaDeviceProp::timelineSemaphoreInteropSupported:
    hip: {name: timelineSemaphoreInteropSupported, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: timelineSemaphoreInteropSupported
  cudaDeviceProp::memoryPoolsSupported:
    hip: {call: "decuda::more_properties($this).memory_pools_supported", include: decuda/device_properties.h}
    sycl+opencl+rust: memoryPoolsSupported
  cudaDeviceProp::gpuDirectRDMASupported:
    hip: {name: gpuDirectRDMASupported, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: gpuDirectRDMASupported
  cudaDeviceProp::gpuDirectRDMAFlushWritesOptions:
    hip: {name: gpuDirectRDMAFlushWritesOptions, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: gpuDirectRDMAFlushWritesOptions
  cudaDeviceProp::gpuDirectRDMAWritesOrdering:
    hip: {name: gpuDirectRDMAWritesOrdering, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: gpuDirectRDMAWritesOrdering
  cudaDeviceProp::memoryPoolSupportedHandleTypes:
    hip: {name: memoryPoolSupportedHandleTypes, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: memoryPoolSupportedHandleTypes
  cudaDeviceProp::deferredMappingCudaArraySupported:
    hip: {name: deferredMappingHipArraySupported, since: "6.0"}
    sycl: *sycl_cudaDeviceGetTexture1DLinearMaxWidth
    opencl: *opencl_cudaDeviceGetTexture1DLinearMaxWidth
    rust: *rust_cudaDeviceGetTexture1DLinearMaxWidth
  cudaDeviceProp::ipcEventSupported:
    hip: {name: ipcEventSupported, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: ipcEventSupported
  cudaDeviceProp::clusterLaunch:
    hip: {call: "decuda::more_properties($this).cluster_launch", include: decuda/device_properties.h}
    sycl+opencl+rust: clusterLaunch
  cudaDeviceProp::unifiedFunctionPointers:
    hip: {name: unifiedFunctionPointers, since: "6.0"}
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: unifiedFunctionPointers
  cudaDeviceProp::deviceNumaConfig:
    hip: *hip_cudaDeviceNumaConfig
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: deviceNumaConfig
  cudaDeviceProp::deviceNumaId:
    hip: *hip_cudaDeviceNumaConfig
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: deviceNumaId
  cudaDeviceProp::mpsEnabled:
    hip: &hip_cudaDeviceProp_mpsEnabled
      unsupported: "HIP does not report this property"
      hint: "Take the path for a device that lacks the feature"
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: mpsEnabled
  cudaDeviceProp::hostNumaId:
    hip: *hip_cudaDeviceNumaConfig
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: hostNumaId
  cudaDeviceProp::gpuPciDeviceID:
    hip: *hip_cudaDeviceProp_mpsEnabled
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: gpuPciDeviceID
  cudaDeviceProp::gpuPciSubsystemID:
    hip: *hip_cudaDeviceProp_mpsEnabled
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: gpuPciSubsystemID
  cudaDeviceProp::hostNumaMultinodeIpcSupported:
    hip: *hip_cudaDeviceNumaConfig
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: hostNumaMultinodeIpcSupported
  cudaDeviceProp::deviceOverlap:
    hip: {call: "decuda::more_properties($this).device_overlap", include: decuda/device_properties.h}
    sycl+opencl+rust: deviceOverlap
  cudaDeviceProp::singleToDoublePrecisionPerfRatio:
    hip:
      call: "decuda::more_properties($this).single_to_double_precision_perf_ratio"
      include: decuda/device_properties.h
    sycl+opencl+rust: singleToDoublePrecisionPerfRatio
  cudaDeviceProp::reserved:
    hip:
      unsupported: "HIP lays out its reserved space differently"
      hint: "Clear the whole struct with = {} or memset"
    sycl:
      unsupported: "The SYCL version of this struct has no reserved space"
      hint: "Clear the whole struct with = {} or memset"
    opencl:
      unsupported: "The OpenCL version of this struct has no reserved space"
      hint: "Clear the whole struct with = {} or memset"
    rust: reserved
constants:
  cudaPeerAccessDefault: {hip+sycl+opencl+rust: "0"}
  cudaDeviceScheduleAuto:
    hip: hipDeviceScheduleAuto
    sycl+opencl: {name: decuda::schedule_auto, include: decuda/device_settings.h}
    rust: decuda::device::SCHEDULE_AUTO
  cudaDeviceScheduleSpin:
    hip: hipDeviceScheduleSpin
    sycl+opencl: {name: decuda::schedule_spin, include: decuda/device_settings.h}
    rust: decuda::device::SCHEDULE_SPIN
  cudaDeviceScheduleYield:
    hip: hipDeviceScheduleYield
    sycl+opencl: {name: decuda::schedule_yield, include: decuda/device_settings.h}
    rust: decuda::device::SCHEDULE_YIELD
  cudaDeviceScheduleBlockingSync:
    hip: hipDeviceScheduleBlockingSync
    sycl+opencl: {name: decuda::schedule_blocking_sync, include: decuda/device_settings.h}
    rust: decuda::device::SCHEDULE_BLOCKING_SYNC
  cudaDeviceBlockingSync:
    hip: hipDeviceScheduleBlockingSync
    sycl+opencl: {name: decuda::schedule_blocking_sync, include: decuda/device_settings.h}
    rust: decuda::device::SCHEDULE_BLOCKING_SYNC
  cudaDeviceScheduleMask:
    hip: hipDeviceScheduleMask
    sycl+opencl: {name: decuda::schedule_mask, include: decuda/device_settings.h}
    rust: decuda::device::SCHEDULE_MASK
  cudaDeviceMapHost:
    hip: hipDeviceMapHost
    sycl+opencl: {name: decuda::device_map_host, include: decuda/device_settings.h}
    rust: decuda::device::MAP_HOST
  cudaDeviceLmemResizeToMax:
    hip: hipDeviceLmemResizeToMax
    sycl+opencl: {name: decuda::device_lmem_resize_to_max, include: decuda/device_settings.h}
    rust: decuda::device::KEEP_LOCAL_MEMORY
  cudaDeviceSyncMemops:
    hip: &hip_cudaDeviceSyncMemops
      unsupported: "HIP has no such flag, field or state"
      hint: "Remove it, or the branch that tests it"
    sycl: &sycl_cudaDeviceSyncMemops
      unsupported: "SYCL lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    opencl: &opencl_cudaDeviceSyncMemops
      unsupported: "OpenCL lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    rust:
      unsupported: "The Rust runtime lacks this tuning attribute"
      hint: "Remove it; the results do not depend on it"
  cudaDeviceMask:
    hip: *hip_cudaDeviceSyncMemops
    sycl: *sycl_cudaDeviceSyncMemops
    opencl: *opencl_cudaDeviceSyncMemops
    rust: decuda::device::FLAGS_MASK
  cudaCpuDeviceId:
    hip: hipCpuDeviceId
    sycl+opencl: {name: decuda::cpu_device_id, include: decuda/managed_memory.h}
    rust: decuda::memory::CPU_DEVICE
  cudaInvalidDeviceId:
    hip: hipInvalidDeviceId
    sycl+opencl: {name: decuda::invalid_device_id, include: decuda/managed_memory.h}
    rust: decuda::memory::INVALID_DEVICE
  cudaInitDeviceFlagsAreValid:
    hip: {name: decuda::init_device_flags_are_valid, include: decuda/init_device.h}
    sycl: *sycl_cudaInitDevice
    opencl: *opencl_cudaInitDevice
    rust: *rust_cudaInitDevice
  cudaRoundNearest:
    hip+sycl+opencl: {name: decuda::round_nearest, include: decuda/round_mode.h}
    opencl: {cases: [{when: {side: device}, name: decuda_round_nearest, include: decuda/round_mode.clh}]}
    rust: decuda::minifloat::ROUND_NEAREST
  cudaRoundZero:
    hip+sycl+opencl: {name: decuda::round_zero, include: decuda/round_mode.h}
    opencl: {cases: [{when: {side: device}, name: decuda_round_zero, include: decuda/round_mode.clh}]}
    rust: decuda::minifloat::ROUND_ZERO
  cudaRoundPosInf:
    hip+sycl+opencl: {name: decuda::round_up, include: decuda/round_mode.h}
    opencl: {cases: [{when: {side: device}, name: decuda_round_up, include: decuda/round_mode.clh}]}
    rust: decuda::minifloat::ROUND_UP
  cudaRoundMinInf:
    hip+sycl+opencl: {name: decuda::round_down, include: decuda/round_mode.h}
    opencl: {cases: [{when: {side: device}, name: decuda_round_down, include: decuda/round_mode.clh}]}
    rust: decuda::minifloat::ROUND_DOWN
  cudaComputeModeDefault:
    hip: hipComputeModeDefault
    sycl+opencl: {name: decuda::compute_mode_default, include: decuda/device_properties.h}
    rust: decuda::device::MODE_DEFAULT
  cudaComputeModeExclusive:
    hip: hipComputeModeExclusive
    sycl+opencl: {name: decuda::compute_mode_exclusive, include: decuda/device_properties.h}
    rust: decuda::device::MODE_EXCLUSIVE
  cudaComputeModeProhibited:
    hip: hipComputeModeProhibited
    sycl+opencl: {name: decuda::compute_mode_prohibited, include: decuda/device_properties.h}
    rust: decuda::device::MODE_PROHIBITED
  cudaComputeModeExclusiveProcess:
    hip: hipComputeModeExclusiveProcess
    sycl+opencl: {name: decuda::compute_mode_exclusive_process, include: decuda/device_properties.h}
    rust: decuda::device::MODE_EXCLUSIVE_PROCESS
  cudaLimitStackSize:
    hip: {name: decuda::limit_stack_size, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_stack_size, include: decuda/device_settings.h}
    rust: decuda::device::STACK_SIZE
  cudaLimitPrintfFifoSize:
    hip: {name: decuda::limit_printf_fifo_size, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_printf_fifo_size, include: decuda/device_settings.h}
    rust: decuda::device::PRINTF_FIFO_SIZE
  cudaLimitMallocHeapSize:
    hip: {name: decuda::limit_malloc_heap_size, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_malloc_heap_size, include: decuda/device_settings.h}
    rust: decuda::device::MALLOC_HEAP_SIZE
  cudaLimitDevRuntimeSyncDepth:
    hip: {name: decuda::limit_dev_runtime_sync_depth, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_dev_runtime_sync_depth, include: decuda/device_settings.h}
    rust: decuda::device::SYNC_DEPTH
  cudaLimitDevRuntimePendingLaunchCount:
    hip: {name: decuda::limit_dev_runtime_pending_launch_count, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_dev_runtime_pending_launch_count, include: decuda/device_settings.h}
    rust: decuda::device::PENDING_LAUNCH_COUNT
  cudaLimitMaxL2FetchGranularity:
    hip: {name: decuda::limit_max_l2_fetch_granularity, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_max_l2_fetch_granularity, include: decuda/device_settings.h}
    rust: decuda::device::MAX_L2_FETCH_GRANULARITY
  cudaLimitPersistingL2CacheSize:
    hip: {name: decuda::limit_persisting_l2_cache_size, include: decuda/device_limits.h}
    sycl+opencl: {name: decuda::limit_persisting_l2_cache_size, include: decuda/device_settings.h}
    rust: decuda::device::PERSISTING_L2_CACHE_SIZE
  cudaFlushGPUDirectRDMAWritesOptionHost:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaFlushGPUDirectRDMAWritesOptionMemOps:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaGPUDirectRDMAWritesOrderingNone:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaGPUDirectRDMAWritesOrderingOwner:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaGPUDirectRDMAWritesOrderingAllDevices:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaFlushGPUDirectRDMAWritesToOwner:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaFlushGPUDirectRDMAWritesToAllDevices:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaFlushGPUDirectRDMAWritesTargetCurrentDevice:
    hip: *hip_cudaDeviceFlushGPUDirectRDMAWrites
    sycl: *sycl_cudaDeviceFlushGPUDirectRDMAWrites
    opencl: *opencl_cudaDeviceFlushGPUDirectRDMAWrites
    rust: *rust_cudaDeviceFlushGPUDirectRDMAWrites
  cudaDeviceNumaConfigNone:
    hip: *hip_cudaDeviceNumaConfig
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaDeviceNumaConfigNumaNode:
    hip: *hip_cudaDeviceNumaConfig
    sycl: *sycl_cudaDeviceGetByPCIBusId
    opencl: *opencl_cudaDeviceGetByPCIBusId
    rust: *rust_cudaDeviceGetByPCIBusId
  cudaAsyncNotificationTypeOverBudget:
    hip: *hip_cudaDeviceRegisterAsyncNotification
    sycl: *sycl_cudaDeviceRegisterAsyncNotification
    opencl: *opencl_cudaDeviceRegisterAsyncNotification
    rust: *rust_cudaDeviceRegisterAsyncNotification
  cudaLogLevelError:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaLogLevelWarning:
    hip: *hip_cudaLogsCurrent
    sycl: *sycl_cudaLogsCurrent
    opencl: *opencl_cudaLogsCurrent
    rust: *rust_cudaLogsCurrent
  cudaKeyValuePair:
    hip: *hip_cudaProfilerInitialize
    sycl: *sycl_cudaProfilerInitialize
    opencl: *opencl_cudaProfilerInitialize
    rust: *rust_cudaProfilerInitialize
  cudaCSV:
    hip: *hip_cudaProfilerInitialize
    sycl: *sycl_cudaProfilerInitialize
    opencl: *opencl_cudaProfilerInitialize
    rust: *rust_cudaProfilerInitialize

# Launching, configuring and loading kernels.
schema: 1
family: execution

functions:
  cudaConfigureCall:
    hip: hipConfigureCall
    sycl: &sycl_by_address {unsupported: "SYCL cannot launch a kernel through its address", hint: "Write the launch with <<<...>>> and migrate again, or call the kernel from sycl::handler::parallel_for"}
    opencl: &opencl_cudaConfigureCall {unsupported: "An OpenCL kernel cannot be found from an untyped address", hint: "Write the launch with <<<...>>>, or pass the kernel to cudaLaunchKernel without a cast, and migrate again"}
  cudaFuncGetAttributes:
    hip:
      name: hipFuncGetAttributes
      call: "hipFuncGetAttributes($0, reinterpret_cast<const void *>($1))"
      cases:
        - &host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
        - {when: {params: ', const void \*$'}, name: hipFuncGetAttributes}
    sycl:
      call: "decuda::get_kernel_attributes($0)"
      include: decuda/occupancy.h
      note: "SYCL does not report a kernel's registers or static memory; they read as 32 and 0"
      cases:
        - &sycl_host_only {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      call: "decuda::get_kernel_attributes($0)"
      include: decuda/occupancy.h
      note: "OpenCL does not report a kernel's registers or static memory; they read as 32 and 0"
      cases:
        - &opencl_cudaFuncGetAttributes_case {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaFuncGetName:
    hip: {unsupported: "HIP's runtime does not give a kernel's name through this call", hint: "Use hipKernelNameRefByPtr"}
    sycl: &sycl_kernel_handles {unsupported: "A SYCL kernel has no handle that its function leads to", hint: "Name the kernel in parallel_for, and use sycl::get_kernel_id"}
    opencl: &opencl_cudaFuncGetName {unsupported: "A migrated kernel has no handle that its function leads to", hint: "Launch the kernel by its name, or get a cl_kernel with clCreateKernel"}
  cudaFuncGetParamInfo:
    hip: {unsupported: "HIP does not report the layout of a kernel's parameters", hint: "Compute it from the types with sizeof and alignof"}
    sycl: *sycl_kernel_handles
    opencl: *opencl_cudaFuncGetName
  cudaFuncSetAttribute:
    hip:
      name: hipFuncSetAttribute
      call: "hipFuncSetAttribute(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetAttribute}
    sycl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
    opencl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
  cudaFuncSetCacheConfig:
    hip:
      name: hipFuncSetCacheConfig
      call: "hipFuncSetCacheConfig(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetCacheConfig}
    sycl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
    opencl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
  cudaFuncSetSharedMemConfig:
    hip:
      name: hipFuncSetSharedMemConfig
      call: "hipFuncSetSharedMemConfig(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetSharedMemConfig}
    sycl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
    opencl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
  cudaGetCurrentGraphExec:
    hip: &device_graphs {unsupported: "HIP graphs cannot be launched or changed from device code", hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"}
    sycl: &sycl_graphs {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command_graph of the extension sycl_ext_oneapi_graph"}
    opencl: &opencl_cudaGetCurrentGraphExec {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command buffer of cl_khr_command_buffer"}
  cudaGetDriverEntryPoint:
    hip: &entry_points {unsupported: "It looks up functions of CUDA's driver API", hint: "Call the HIP function directly"}
    sycl: &sycl_entry_points {unsupported: "It looks up functions of CUDA's driver API", hint: "Use the SYCL function directly"}
    opencl: &opencl_cudaGetDriverEntryPoint {unsupported: "It looks up functions of CUDA's driver API", hint: "Use the OpenCL function directly, or clGetExtensionFunctionAddressForPlatform"}
  cudaGetDriverEntryPointByVersion: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaGetExportTable: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaGetFuncBySymbol: {hip: {name: hipGetFuncBySymbol, since: "6.2"}, sycl: *sycl_kernel_handles, opencl: *opencl_cudaFuncGetName}
  cudaGetKernel:
    hip: &loading {unsupported: "The code that CUDA loads at run time is PTX or a cubin, which AMD GPUs cannot run", hint: "Build the kernels with hipcc --genco, and load them with hipModuleLoad"}
    sycl: &sycl_loading {unsupported: "The code that CUDA loads at run time is PTX or a cubin, which SYCL cannot run", hint: "Compile the kernels into the program, or build them with the extension sycl_ext_oneapi_kernel_compiler"}
    opencl: &opencl_cudaGetKernel {unsupported: "The code that CUDA loads at run time is PTX or a cubin, which OpenCL cannot run", hint: "Compile the kernels into the program, or build OpenCL C with clBuildProgram"}
  cudaGetParameterBuffer:
    hip: &device_launch {unsupported: "HIP cannot launch kernels from device code", hint: "Launch the kernel from the host, or call its body as a device function"}
    sycl: &sycl_device_launch {unsupported: "A SYCL kernel cannot launch another", hint: "Launch the kernel from the host, or call its body as a function"}
    opencl: &opencl_cudaGetParameterBuffer {unsupported: "A kernel in OpenCL C 1.2 cannot launch another", hint: "Launch the kernel from the host, or call its body as a function"}
  cudaGetParameterBufferV2: {hip: *device_launch, sycl: *sycl_device_launch, opencl: *opencl_cudaGetParameterBuffer}
  cudaGridDependencySynchronize:
    hip: &overlap {unsupported: "HIP cannot start a kernel before the one that it depends on has finished", hint: "Remove it; the order of the stream gives the same results"}
    sycl: &sycl_overlap {unsupported: "SYCL cannot start a kernel before the one that it depends on has finished", hint: "Remove it; the order of the stream gives the same results"}
    opencl: &opencl_cudaGridDependencySynchronize {unsupported: "OpenCL cannot start a kernel before the one that it depends on has finished", hint: "Remove it; the order of the stream gives the same results"}
  cudaKernelSetAttributeForDevice: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLaunch:
    hip:
      name: hipLaunchByPtr
      call: "hipLaunchByPtr(reinterpret_cast<const void *>($0))"
      cases:
        - {when: {params: '^const void \*'}, name: hipLaunchByPtr}
    sycl: *sycl_by_address
    opencl: *opencl_cudaConfigureCall
  cudaLaunchCooperativeKernel:
    hip:
      name: hipLaunchCooperativeKernel
      cases:
        - {when: {args: 4}, call: "hipLaunchCooperativeKernel($0, $1, $2, $3, 0, 0)"}
        - {when: {args: 5}, call: "hipLaunchCooperativeKernel($0, $1, $2, $3, $4, 0)"}
    sycl: &sycl_cooperative {unsupported: "SYCL 2020 cannot synchronise the work-groups of a kernel", hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"}
    opencl: &opencl_cudaLaunchCooperativeKernel {unsupported: "OpenCL cannot synchronise the work-groups of a kernel", hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"}
  cudaLaunchCooperativeKernelMultiDevice:
    hip:
      name: hipLaunchCooperativeKernelMultiDevice
      cases:
        - {when: {args: 2}, call: "hipLaunchCooperativeKernelMultiDevice($0, $1, 0)"}
    sycl: *sycl_cooperative
    opencl: *opencl_cudaLaunchCooperativeKernel
  cudaLaunchDevice: {hip: *device_launch, sycl: *sycl_device_launch, opencl: *opencl_cudaGetParameterBuffer}
  cudaLaunchDeviceV2: {hip: *device_launch, sycl: *sycl_device_launch, opencl: *opencl_cudaGetParameterBuffer}
  cudaLaunchHostFunc:
    hip: {name: "decuda::launch_host_function", include: decuda/host_function.h}
    sycl: {name: "decuda::launch_host_function", include: decuda/callback.h}
    opencl: {name: "decuda::launch_host_function", include: decuda/callback.h}
  cudaLaunchKernel:
    hip:
      name: hipLaunchKernel
      call: "hipLaunchKernel(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipLaunchKernel}
    sycl: *sycl_by_address
    opencl:
      name: "decuda::launch_kernel"
      include: decuda/configuration.h
      cases:
        - {when: {params: '^(const )?void \*,'}, unsupported: "An OpenCL kernel cannot be found from an untyped address", hint: "Write the launch with <<<...>>>, or pass the kernel to cudaLaunchKernel without a cast, and migrate again"}
  cudaLaunchKernelEx: {hip: {name: hipLaunchKernelEx, since: "7.1"}, sycl: *sycl_by_address, opencl: *opencl_cudaConfigureCall}
  cudaLaunchKernelExC: {hip: {name: hipLaunchKernelExC, since: "7.1"}, sycl: *sycl_by_address, opencl: *opencl_cudaConfigureCall}
  cudaLibraryEnumerateKernels: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryGetGlobal: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryGetKernel: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryGetKernelCount: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryGetManaged: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryGetUnifiedFunction: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryLoadData: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryLoadFromFile: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryUnload: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaOccupancyAvailableDynamicSMemPerBlock:
    hip: {unsupported: "HIP does not compute this", hint: "Divide maxSharedMemoryPerMultiProcessor by the number of blocks, and subtract the static shared memory"}
    sycl: {call: "decuda::available_local_memory($0, $2, $3)", include: decuda/occupancy.h}
    opencl: {call: "decuda::available_local_memory($0, $2, $3)", include: decuda/occupancy.h}
  cudaOccupancyMaxActiveBlocksPerMultiprocessor:
    hip: {name: hipOccupancyMaxActiveBlocksPerMultiprocessor, cases: [*host_only]}
    sycl: {call: "decuda::max_active_blocks($0, $2...)", include: decuda/occupancy.h, note: "This is an estimate: SYCL does not promise that so many work-groups run at the same time", cases: [*sycl_host_only]}
    opencl: &opencl_cudaOccupancyMaxActiveBlocksPerMultiprocessor
      call: "decuda::max_active_blocks($0, $2...)"
      include: decuda/occupancy.h
      note: "This is an estimate: OpenCL does not promise that so many work-groups run at the same time"
      cases:
        - *opencl_cudaFuncGetAttributes_case
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    hip: {name: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, cases: [*host_only]}
    sycl: {call: "decuda::max_active_blocks($0, $2...)", include: decuda/occupancy.h, note: "This is an estimate: SYCL does not promise that so many work-groups run at the same time", cases: [*sycl_host_only]}
    opencl: *opencl_cudaOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveClusters:
    hip: &clusters {unsupported: "AMD GPUs have no thread block clusters", hint: "Launch without clusters, and exchange data between blocks through global memory"}
    sycl: &sycl_clusters {unsupported: "SYCL has no clusters of work-groups", hint: "Launch without clusters, and exchange data between work-groups through global memory"}
    opencl: &opencl_cudaOccupancyMaxActiveClusters {unsupported: "OpenCL has no clusters of work-groups", hint: "Launch without clusters, and exchange data between work-groups through global memory"}
  cudaOccupancyMaxPotentialBlockSize:
    hip:
      name: hipOccupancyMaxPotentialBlockSize
      cases:
        - *host_only
        - {when: {args: 5}, call: "hipOccupancyMaxPotentialBlockSize($0, $1, $2, $3, int($4))"}
    sycl: {call: "decuda::best_block_size($0, $1, $3...)", include: decuda/occupancy.h, cases: [*sycl_host_only]}
    opencl: &opencl_cudaOccupancyMaxPotentialBlockSize {call: "decuda::best_block_size($0, $1, $3...)", include: decuda/occupancy.h, cases: [*opencl_cudaFuncGetAttributes_case]}
  cudaOccupancyMaxPotentialBlockSizeVariableSMem:
    hip:
      name: hipOccupancyMaxPotentialBlockSizeVariableSMem
      since: "5.5"
      cases:
        - *host_only
    sycl: {call: "decuda::best_block_size_for($0, $1, $3...)", include: decuda/occupancy.h, cases: [*sycl_host_only]}
    opencl: &opencl_cudaOccupancyMaxPotentialBlockSizeVariableSMem {call: "decuda::best_block_size_for($0, $1, $3...)", include: decuda/occupancy.h, cases: [*opencl_cudaFuncGetAttributes_case]}
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags:
    hip:
      name: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
      since: "5.5"
      cases:
        - *host_only
    sycl: {call: "decuda::best_block_size_for($0, $1, $3...)", include: decuda/occupancy.h, cases: [*sycl_host_only]}
    opencl: *opencl_cudaOccupancyMaxPotentialBlockSizeVariableSMem
  cudaOccupancyMaxPotentialBlockSizeWithFlags:
    hip: {name: hipOccupancyMaxPotentialBlockSizeWithFlags, cases: [*host_only]}
    sycl: {call: "decuda::best_block_size($0, $1, $3...)", include: decuda/occupancy.h, cases: [*sycl_host_only]}
    opencl: *opencl_cudaOccupancyMaxPotentialBlockSize
  cudaOccupancyMaxPotentialClusterSize: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaSetupArgument: {hip: hipSetupArgument, sycl: *sycl_by_address, opencl: *opencl_cudaConfigureCall}
  cudaTriggerProgrammaticLaunchCompletion: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}

types:
  cudaFunction_t: {hip: hipFunction_t, sycl: *sycl_kernel_handles, opencl: *opencl_cudaFuncGetName}
  cudaKernel_t: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibrary_t: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaAccessProperty:
    hip: hipAccessProperty
    sycl: &sycl_tuning {unsupported: "SYCL lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
    opencl: &opencl_cudaAccessProperty {unsupported: "OpenCL lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
  cudaAccessPolicyWindow:
    hip: hipAccessPolicyWindow
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
    members: [base_ptr, num_bytes, hitRatio, hitProp, missProp]
  cudaSynchronizationPolicy: {hip: {name: hipSynchronizationPolicy, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaClusterSchedulingPolicy: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes:
    hip: hipFuncAttributes
    sycl: {name: "decuda::kernel_attributes", include: decuda/occupancy.h}
    opencl: {name: "decuda::kernel_attributes", include: decuda/occupancy.h}
    members: [sharedSizeBytes, constSizeBytes, localSizeBytes, maxThreadsPerBlock, numRegs,
      ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes, preferredShmemCarveout]
  cudaFuncAttribute:
    hip: hipFuncAttribute
    sycl: {name: "decuda::kernel_attribute", include: decuda/device_settings.h}
    opencl: {name: "decuda::kernel_attribute", include: decuda/device_settings.h}
  cudaFuncCache:
    hip: hipFuncCache_t
    sycl: {name: "decuda::cache_preference", include: decuda/device_settings.h}
    opencl: {name: "decuda::cache_preference", include: decuda/device_settings.h}
  cudaSharedMemConfig:
    hip: hipSharedMemConfig
    sycl: {name: "decuda::bank_size", include: decuda/device_settings.h}
    opencl: {name: "decuda::bank_size", include: decuda/device_settings.h}
  cudaSharedCarveout:
    hip: int
    sycl: {name: "decuda::carveout", include: decuda/device_settings.h}
    opencl: {name: "decuda::carveout", include: decuda/device_settings.h}
  cudaCGScope:
    hip: &scopes {unsupported: "It is internal to CUDA's cooperative groups", hint: "Use the group types"}
    sycl: *sycl_cooperative
    opencl: *opencl_cudaLaunchCooperativeKernel
  cudaLaunchMemSyncDomain: {hip: {name: hipLaunchMemSyncDomain, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchMemSyncDomainMap_st:
    hip: {name: hipLaunchMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
    members: [default_, remote]
  cudaLaunchMemSyncDomainMap:
    hip: {name: hipLaunchMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
    members: [default_, remote]
  cudaLaunchAttributeID: {hip: {name: hipLaunchAttributeID, since: "6.2"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeValue:
    hip: {name: hipLaunchAttributeValue, since: "6.2"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
    members: [accessPolicyWindow, cooperative, priority]
  cudaLaunchAttribute_st:
    hip: {name: hipLaunchAttribute_st, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
    members: [id, pad, val]
  cudaLaunchAttribute:
    hip: {name: hipLaunchAttribute, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
    members: [id, pad, val]
  cudaLaunchConfig_st:
    hip: {name: hipLaunchConfig_st, since: "7.1"}
    sycl: *sycl_by_address
    opencl: *opencl_cudaConfigureCall
    members: [gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs]
  cudaLaunchConfig_t:
    hip: {name: hipLaunchConfig_t, since: "7.1"}
    sycl: *sycl_by_address
    opencl: *opencl_cudaConfigureCall
    members: [gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs]
  cudaJitOption: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryOption: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudalibraryHostUniversalFunctionAndDataTable:
    hip: *loading
    sycl: *sycl_loading
    opencl: *opencl_cudaGetKernel
    members: [functionTable, functionWindowSize, dataTable, dataWindowSize]
  cudaJit_CacheMode: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJit_Fallback: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaGetDriverEntryPointFlags: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaDriverEntryPointQueryResult: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaLaunchParams:
    hip: hipLaunchParams_t
    sycl: *sycl_cooperative
    opencl: *opencl_cudaLaunchCooperativeKernel
    members: [func, gridDim, blockDim, args, sharedMem, stream]

members:
  cudaFuncAttributes::clusterDimMustBeSet: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes::requiredClusterWidth: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes::requiredClusterHeight: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes::requiredClusterDepth: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes::clusterSchedulingPolicyPreference: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes::nonPortableClusterSizeAllowed: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributes::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
    sycl: {unsupported: "The SYCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
    opencl: {unsupported: "The OpenCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
  cudaLaunchAttributeValue::pad: {hip: {name: pad, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeValue::syncPolicy: {hip: {name: syncPolicy, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeValue::clusterDim: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeValue::x: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeValue::y: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeValue::z: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeValue::clusterSchedulingPolicyPreference: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeValue::programmaticStreamSerializationAllowed: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeValue::programmaticEvent: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeValue::event: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeValue::flags: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeValue::triggerAtBlockStart: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeValue::memSyncDomainMap:
    hip: {name: memSyncDomainMap, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchAttributeValue::memSyncDomain: {hip: {name: memSyncDomain, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeValue::preferredClusterDim: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeValue::launchCompletionEvent: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeValue::deviceUpdatableKernelNode: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaLaunchAttributeValue::deviceUpdatable: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaLaunchAttributeValue::devNode: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaLaunchAttributeValue::sharedMemCarveout:
    hip: &launch_attribute {unsupported: "HIP lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchAttributeValue::nvlinkUtilCentricScheduling: {hip: *launch_attribute, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}

constants:
  cudaOccupancyDefault: {hip: hipOccupancyDefault, sycl: "0", opencl: "0"}
  cudaOccupancyDisableCachingOverride: {hip: hipOccupancyDefault, sycl: "0", opencl: "0"}
  cudaKernelNodeAttrID: {hip: hipKernelNodeAttrID, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttributeAccessPolicyWindow:
    hip: hipKernelNodeAttributeAccessPolicyWindow
    sycl: *sycl_graphs
    opencl: *opencl_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeCooperative: {hip: hipKernelNodeAttributeCooperative, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttributePriority:
    hip: {name: hipKernelNodeAttributePriority, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeClusterDimension: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaKernelNodeAttributeMemSyncDomainMap: {hip: *launch_attribute, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttributeMemSyncDomain: {hip: *launch_attribute, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttributePreferredSharedMemoryCarveout: {hip: *launch_attribute, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttributeDeviceUpdatableKernelNode: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling: {hip: *launch_attribute, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaKernelNodeAttrValue: {hip: hipKernelNodeAttrValue, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaCooperativeLaunchMultiDeviceNoPreSync:
    hip: hipCooperativeLaunchMultiDeviceNoPreSync
    sycl: *sycl_cooperative
    opencl: *opencl_cudaLaunchCooperativeKernel
  cudaCooperativeLaunchMultiDeviceNoPostSync:
    hip: hipCooperativeLaunchMultiDeviceNoPostSync
    sycl: *sycl_cooperative
    opencl: *opencl_cudaLaunchCooperativeKernel
  cudaAccessPropertyNormal: {hip: hipAccessPropertyNormal, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaAccessPropertyStreaming: {hip: hipAccessPropertyStreaming, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaAccessPropertyPersisting: {hip: hipAccessPropertyPersisting, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaSyncPolicyAuto: {hip: {name: hipSyncPolicyAuto, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaSyncPolicySpin: {hip: {name: hipSyncPolicySpin, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaSyncPolicyYield: {hip: {name: hipSyncPolicyYield, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaSyncPolicyBlockingSync: {hip: {name: hipSyncPolicyBlockingSync, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaClusterSchedulingPolicyDefault: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaClusterSchedulingPolicySpread: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaClusterSchedulingPolicyLoadBalancing: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeMaxDynamicSharedMemorySize:
    hip: {name: hipFuncAttributeMaxDynamicSharedMemorySize, note: "Most AMD GPUs give a block at most 64 KiB of shared memory; a launch that asks for more fails"}
    sycl: {name: "decuda::kernel_max_dynamic_shared_memory_size", include: decuda/device_settings.h}
    opencl: {name: "decuda::kernel_max_dynamic_shared_memory_size", include: decuda/device_settings.h}
  cudaFuncAttributePreferredSharedMemoryCarveout:
    hip: hipFuncAttributePreferredSharedMemoryCarveout
    sycl: {name: "decuda::kernel_preferred_shared_memory_carveout", include: decuda/device_settings.h}
    opencl: {name: "decuda::kernel_preferred_shared_memory_carveout", include: decuda/device_settings.h}
  cudaFuncAttributeClusterDimMustBeSet: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeRequiredClusterWidth: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeRequiredClusterHeight: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeRequiredClusterDepth: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeNonPortableClusterSizeAllowed: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeClusterSchedulingPolicyPreference: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaFuncAttributeMax: {hip: hipFuncAttributeMax, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaFuncCachePreferNone:
    hip: hipFuncCachePreferNone
    sycl: {name: "decuda::prefer_none", include: decuda/device_settings.h}
    opencl: {name: "decuda::prefer_none", include: decuda/device_settings.h}
  cudaFuncCachePreferShared:
    hip: hipFuncCachePreferShared
    sycl: {name: "decuda::prefer_shared", include: decuda/device_settings.h}
    opencl: {name: "decuda::prefer_shared", include: decuda/device_settings.h}
  cudaFuncCachePreferL1:
    hip: hipFuncCachePreferL1
    sycl: {name: "decuda::prefer_l1", include: decuda/device_settings.h}
    opencl: {name: "decuda::prefer_l1", include: decuda/device_settings.h}
  cudaFuncCachePreferEqual:
    hip: hipFuncCachePreferEqual
    sycl: {name: "decuda::prefer_equal", include: decuda/device_settings.h}
    opencl: {name: "decuda::prefer_equal", include: decuda/device_settings.h}
  cudaSharedMemBankSizeDefault:
    hip: hipSharedMemBankSizeDefault
    sycl: {name: "decuda::bank_size_default", include: decuda/device_settings.h}
    opencl: {name: "decuda::bank_size_default", include: decuda/device_settings.h}
  cudaSharedMemBankSizeFourByte:
    hip: hipSharedMemBankSizeFourByte
    sycl: {name: "decuda::bank_size_four_byte", include: decuda/device_settings.h}
    opencl: {name: "decuda::bank_size_four_byte", include: decuda/device_settings.h}
  cudaSharedMemBankSizeEightByte:
    hip: hipSharedMemBankSizeEightByte
    sycl: {name: "decuda::bank_size_eight_byte", include: decuda/device_settings.h}
    opencl: {name: "decuda::bank_size_eight_byte", include: decuda/device_settings.h}
  cudaSharedmemCarveoutDefault:
    hip: {name: "decuda::carveout_default", include: decuda/ignored_calls.h}
    sycl: {name: "decuda::carveout_default", include: decuda/device_settings.h}
    opencl: {name: "decuda::carveout_default", include: decuda/device_settings.h}
  cudaSharedmemCarveoutMaxShared:
    hip: {name: "decuda::carveout_max_shared", include: decuda/ignored_calls.h}
    sycl: {name: "decuda::carveout_max_shared", include: decuda/device_settings.h}
    opencl: {name: "decuda::carveout_max_shared", include: decuda/device_settings.h}
  cudaSharedmemCarveoutMaxL1:
    hip: {name: "decuda::carveout_max_l1", include: decuda/ignored_calls.h}
    sycl: {name: "decuda::carveout_max_l1", include: decuda/device_settings.h}
    opencl: {name: "decuda::carveout_max_l1", include: decuda/device_settings.h}
  cudaCGScopeInvalid: {hip: *scopes, sycl: *sycl_cooperative, opencl: *opencl_cudaLaunchCooperativeKernel}
  cudaCGScopeGrid: {hip: *scopes, sycl: *sycl_cooperative, opencl: *opencl_cudaLaunchCooperativeKernel}
  cudaCGScopeReserved: {hip: *scopes, sycl: *sycl_cooperative, opencl: *opencl_cudaLaunchCooperativeKernel}
  cudaCGScopeMultiGrid: {hip: *scopes, sycl: *sycl_cooperative, opencl: *opencl_cudaLaunchCooperativeKernel}
  cudaLaunchMemSyncDomainDefault:
    hip: {name: hipLaunchMemSyncDomainDefault, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchMemSyncDomainRemote: {hip: {name: hipLaunchMemSyncDomainRemote, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeIgnore: {hip: *launch_attribute, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeAccessPolicyWindow:
    hip: {name: hipLaunchAttributeAccessPolicyWindow, since: "6.2"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchAttributeCooperative:
    hip: {name: hipLaunchAttributeCooperative, since: "6.2"}
    sycl: *sycl_cooperative
    opencl: *opencl_cudaLaunchCooperativeKernel
  cudaLaunchAttributeSynchronizationPolicy:
    hip: {name: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchAttributeClusterDimension: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeClusterSchedulingPolicyPreference: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeProgrammaticStreamSerialization: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributeProgrammaticEvent: {hip: *overlap, sycl: *sycl_overlap, opencl: *opencl_cudaGridDependencySynchronize}
  cudaLaunchAttributePriority: {hip: {name: hipLaunchAttributePriority, since: "6.2"}, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeMemSyncDomainMap:
    hip: {name: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchAttributeMemSyncDomain:
    hip: {name: hipLaunchAttributeMemSyncDomain, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaAccessProperty
  cudaLaunchAttributePreferredClusterDimension: {hip: *clusters, sycl: *sycl_clusters, opencl: *opencl_cudaOccupancyMaxActiveClusters}
  cudaLaunchAttributeLaunchCompletionEvent: {hip: *overlap, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeDeviceUpdatableKernelNode: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaGetCurrentGraphExec}
  cudaLaunchAttributePreferredSharedMemoryCarveout: {hip: *launch_attribute, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaLaunchAttributeNvlinkUtilCentricScheduling: {hip: *launch_attribute, sycl: *sycl_tuning, opencl: *opencl_cudaAccessProperty}
  cudaJitMaxRegisters: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitThreadsPerBlock: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitWallTime: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitInfoLogBuffer: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitInfoLogBufferSizeBytes: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitErrorLogBuffer: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitErrorLogBufferSizeBytes: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitOptimizationLevel: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitFallbackStrategy: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitGenerateDebugInfo: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitLogVerbose: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitGenerateLineInfo: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitCacheMode: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitPositionIndependentCode: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitMinCtaPerSm: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitMaxThreadsPerBlock: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitOverrideDirectiveValues: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryHostUniversalFunctionAndDataTable: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaLibraryBinaryIsPreserved: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitCacheOptionNone: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitCacheOptionCG: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaJitCacheOptionCA: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaPreferPtx: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaPreferBinary: {hip: *loading, sycl: *sycl_loading, opencl: *opencl_cudaGetKernel}
  cudaEnableDefault: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaEnableLegacyStream: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaEnablePerThreadDefaultStream: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaDriverEntryPointSuccess: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaDriverEntryPointSymbolNotFound: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}
  cudaDriverEntryPointVersionNotSufficent: {hip: *entry_points, sycl: *sycl_entry_points, opencl: *opencl_cudaGetDriverEntryPoint}

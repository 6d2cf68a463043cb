# Launching, configuring and loading kernels.
schema: 1
family: execution
defaults:
  is: [host-only]
functions:
  cudaConfigureCall:
    hip: hipConfigureCall
    sycl: &sycl_cudaConfigureCall
      unsupported: "This way to launch a kernel is not migrated"
      hint: "Write the launch with <<<...>>> or cudaLaunchKernel, and migrate again"
    opencl: &opencl_cudaConfigureCall
      unsupported: "This way to launch a kernel is not migrated"
      hint: "Write the launch with <<<...>>> or cudaLaunchKernel, and migrate again"
    rust: &rust_cudaConfigureCall
      unsupported: "This way to launch a kernel is not migrated"
      hint: "Use decuda::launch!, or decuda::launching::by_address"
  cudaFuncGetAttributes:
    hip:
      name: hipFuncGetAttributes
      call: "hipFuncGetAttributes($0, reinterpret_cast<const void *>($1))"
      cases:
        - &case_cudaFuncGetAttributes {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
        - {when: {params: ', const void \*$'}, name: hipFuncGetAttributes}
    sycl:
      call: "decuda::get_kernel_attributes($0)"
      include: decuda/occupancy.h
      note: "SYCL does not report a kernel's registers or static memory; they read as 32 and 0"
      cases:
        - &case_cudaFuncGetAttributes_ {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      call: "decuda::get_kernel_attributes($0)"
      include: decuda/occupancy.h
      note: "OpenCL does not report a kernel's registers or static memory; they read as 32 and 0"
      cases:
        - &case_cudaFuncGetAttributes__ {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    rust:
      call: "decuda::tuning::attributes($0, $addr1)"
      note: "On the CPU, a kernel reads as having 32 registers and no static memory"
      cases:
        - &case_cudaFuncGetAttributes___ {when: {side: device}, unsupported: "The Rust runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaFuncGetName:
    hip:
      unsupported: "HIP's runtime does not give a kernel's name through this call"
      hint: "Use hipKernelNameRefByPtr"
    sycl: &sycl_cudaFuncGetName
      unsupported: "A SYCL kernel has no handle that its function leads to"
      hint: "Name the kernel in parallel_for, and use sycl::get_kernel_id"
    opencl: &opencl_cudaFuncGetName
      unsupported: "A migrated kernel has no handle that its function leads to"
      hint: "Launch the kernel by its name, or get a cl_kernel with clCreateKernel"
    rust: &rust_cudaFuncGetName
      unsupported: "A Rust kernel has no handle besides its function"
      hint: "Use the function, or a pointer to it"
  cudaFuncGetParamInfo:
    hip:
      unsupported: "HIP does not report the layout of a kernel's parameters"
      hint: "Compute it from the types with sizeof and alignof"
    sycl: *sycl_cudaFuncGetName
    opencl: *opencl_cudaFuncGetName
    rust: *rust_cudaFuncGetName
  cudaFuncSetAttribute:
    hip:
      name: hipFuncSetAttribute
      call: "hipFuncSetAttribute(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetAttribute}
    sycl+opencl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
    rust: {call: "decuda::tuning::set($addr0, $1, $2)"}
  cudaFuncSetCacheConfig:
    hip:
      name: hipFuncSetCacheConfig
      call: "hipFuncSetCacheConfig(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetCacheConfig}
    sycl+opencl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
    rust: {call: "decuda::tuning::hint($addr0, $1)"}
  cudaFuncSetSharedMemConfig:
    hip:
      name: hipFuncSetSharedMemConfig
      call: "hipFuncSetSharedMemConfig(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetSharedMemConfig}
    sycl+opencl: {call: "decuda::hint_kernel($1...)", include: decuda/device_settings.h}
    rust: {call: "decuda::tuning::hint($addr0, $1)"}
  cudaGetCurrentGraphExec:
    hip: &hip_cudaGetCurrentGraphExec
      unsupported: "HIP graphs cannot be launched or changed from device code"
      hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"
    sycl: &sycl_cudaGetCurrentGraphExec
      unsupported: "This part of CUDA's graphs is not migrated"
      hint: "Do without it, or make the calls that it stands for from the host"
    opencl: &opencl_cudaGetCurrentGraphExec
      unsupported: "This part of CUDA's graphs is not migrated"
      hint: "Do without it, or make the calls that it stands for from the host"
    rust: &rust_cudaGetCurrentGraphExec
      unsupported: "This part of CUDA's graphs is not migrated"
      hint: "Do without it, or make the calls that it stands for from the host"
  cudaGetDriverEntryPoint:
    hip: &hip_cudaGetDriverEntryPoint
      unsupported: "It looks up functions of CUDA's driver API"
      hint: "Call the HIP function directly"
    sycl: &sycl_cudaGetDriverEntryPoint
      unsupported: "It looks up functions of CUDA's driver API"
      hint: "Use the SYCL function directly"
    opencl: &opencl_cudaGetDriverEntryPoint
      unsupported: "It looks up functions of CUDA's driver API"
      hint: "Use the OpenCL function directly, or clGetExtensionFunctionAddressForPlatform"
    rust: &rust_cudaGetDriverEntryPoint
      unsupported: "It looks up functions of CUDA's driver API"
      hint: "With the cuda feature, call them through cust::sys"
  cudaGetDriverEntryPointByVersion:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaGetExportTable:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaGetFuncBySymbol:
    hip: {name: hipGetFuncBySymbol, since: "6.2"}
    sycl: *sycl_cudaFuncGetName
    opencl: *opencl_cudaFuncGetName
    rust: *rust_cudaFuncGetName
  cudaGetKernel:
    hip: &hip_cudaGetKernel
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which AMD GPUs cannot run"
      hint: "Build the kernels with hipcc --genco, and load them with hipModuleLoad"
    sycl: &sycl_cudaGetKernel
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which SYCL cannot run"
      hint: "Compile the kernels into the program, or build them with the extension sycl_ext_oneapi_kernel_compiler"
    opencl: &opencl_cudaGetKernel
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which OpenCL cannot run"
      hint: "Compile the kernels into the program, or build OpenCL C with clBuildProgram"
    rust: &rust_cudaGetKernel
      unsupported: "The code that CUDA loads at run time is PTX or a cubin, which the CPU cannot run"
      hint: "Migrate the kernels with the program, or with the cuda feature load them with cust::module::Module"
  cudaGetParameterBuffer:
    hip: &hip_cudaGetParameterBuffer
      unsupported: "HIP cannot launch kernels from device code"
      hint: "Launch the kernel from the host, or call its body as a device function"
    sycl: &sycl_cudaGetParameterBuffer
      unsupported: "A SYCL kernel cannot launch another"
      hint: "Launch the kernel from the host, or call its body as a function"
    opencl: &opencl_cudaGetParameterBuffer
      unsupported: "A kernel in OpenCL C 1.2 cannot launch another"
      hint: "Launch the kernel from the host, or call its body as a function"
    rust: &rust_cudaGetParameterBuffer
      unsupported: "A Rust kernel cannot launch another"
      hint: "Launch both from the host, or call the second as a device function"
  cudaGetParameterBufferV2:
    hip: *hip_cudaGetParameterBuffer
    sycl: *sycl_cudaGetParameterBuffer
    opencl: *opencl_cudaGetParameterBuffer
    rust: *rust_cudaGetParameterBuffer
  cudaGridDependencySynchronize:
    is: []
    portable: {name: decuda::wait_for_earlier_kernel, source: graph/launches.cuh}
  cudaKernelSetAttributeForDevice:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLaunch:
    hip:
      name: hipLaunchByPtr
      call: "hipLaunchByPtr(reinterpret_cast<const void *>($0))"
      cases:
        - {when: {params: '^const void \*'}, name: hipLaunchByPtr}
    sycl: *sycl_cudaConfigureCall
    opencl: *opencl_cudaConfigureCall
    rust: *rust_cudaConfigureCall
  cudaLaunchCooperativeKernel:
    hip:
      name: hipLaunchCooperativeKernel
      cases:
        - {when: {args: 4}, call: "hipLaunchCooperativeKernel($0, $1, $2, $3, 0, 0)"}
        - {when: {args: 5}, call: "hipLaunchCooperativeKernel($0, $1, $2, $3, $4, 0)"}
    rust: {call: "decuda::launching::cooperative($addr0, $1...)"}
    sycl+opencl:
      name: decuda::launch_cooperative_kernel
      include: [decuda/launch_extended.h, decuda/one_block.h]
      note: "The device reports room for one block, since no more are sure to run at once"
  cudaLaunchCooperativeKernelMultiDevice:
    hip:
      name: hipLaunchCooperativeKernelMultiDevice
      cases:
        - {when: {args: 2}, call: "hipLaunchCooperativeKernelMultiDevice($0, $1, 0)"}
    sycl: &sycl_cudaLaunchCooperativeKernel
      unsupported: "Cooperative launches are migrated only on one device"
      hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"
    opencl: &opencl_cudaLaunchCooperativeKernel
      unsupported: "Cooperative launches are migrated only on one device"
      hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"
    rust: &rust_cudaLaunchCooperativeKernelMultiDevice
      unsupported: "Cooperative launches are migrated only as cudaLaunchCooperativeKernel, on one device"
      hint: "Use decuda::launching::cooperative"
  cudaLaunchDevice:
    hip: *hip_cudaGetParameterBuffer
    sycl: *sycl_cudaGetParameterBuffer
    opencl: *opencl_cudaGetParameterBuffer
    rust: *rust_cudaGetParameterBuffer
  cudaLaunchDeviceV2:
    hip: *hip_cudaGetParameterBuffer
    sycl: *sycl_cudaGetParameterBuffer
    opencl: *opencl_cudaGetParameterBuffer
    rust: *rust_cudaGetParameterBuffer
  cudaLaunchHostFunc:
    hip: {name: decuda::launch_host_function, include: decuda/host_function.h}
    sycl+opencl: {name: decuda::launch_host_function, include: decuda/callback.h}
    rust: decuda::stream::call_on_host
  cudaLaunchKernel:
    hip:
      name: hipLaunchKernel
      call: "hipLaunchKernel(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipLaunchKernel}
    rust: {call: "decuda::launching::by_address($addr0, $1...)"}
    sycl+opencl: {name: decuda::launch_kernel, include: decuda/launch_by_address.h}
  cudaLaunchKernelEx:
    hip: {name: hipLaunchKernelEx, since: "7.1"}
    sycl+opencl: {name: decuda::launch_extended, include: decuda/launch_extended.h}
    portable: {name: decuda::launch_extended, source: graph/extended_launch.cuh}
  cudaLaunchKernelExC:
    hip: {name: hipLaunchKernelExC, since: "7.1"}
    sycl+opencl: {name: decuda::launch_extended_at, include: decuda/launch_extended.h}
    rust: {call: "decuda::launch_attributes::launch($0, $addr1, $2)"}
  cudaLibraryEnumerateKernels:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryGetGlobal:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryGetKernel:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryGetKernelCount:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryGetManaged:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryGetUnifiedFunction:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryLoadData:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryLoadFromFile:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryUnload:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaOccupancyAvailableDynamicSMemPerBlock:
    hip:
      unsupported: "HIP does not compute this"
      hint: "Divide maxSharedMemoryPerMultiProcessor by the number of blocks, and subtract the static shared memory"
    sycl+opencl: {call: "decuda::available_local_memory($0, $2, $3)", include: decuda/occupancy.h}
    rust: {call: "decuda::occupancy::available_shared_memory($0, $addr1, $2, $3)"}
  cudaOccupancyMaxActiveBlocksPerMultiprocessor:
    hip: {name: hipOccupancyMaxActiveBlocksPerMultiprocessor, cases: [*case_cudaFuncGetAttributes]}
    sycl: &sycl_cudaOccupancyMaxActiveBlocksPerMultiprocessor
      call: "decuda::max_active_blocks($0, $2...)"
      include: decuda/occupancy.h
      note: "This is an estimate: SYCL does not promise that so many work-groups run at the same time"
      cases:
        - *case_cudaFuncGetAttributes_
    opencl: &opencl_cudaOccupancyMaxActiveBlocksPerMultiprocessor
      call: "decuda::max_active_blocks($0, $2...)"
      include: decuda/occupancy.h
      note: "This is an estimate: OpenCL does not promise that so many work-groups run at the same time"
      cases:
        - *case_cudaFuncGetAttributes__
    rust: &rust_cudaOccupancyMaxActiveBlocksPerMultiprocessor
      call: "decuda::occupancy::active_blocks($0, $addr1, $2, $3)"
      cases:
        - *case_cudaFuncGetAttributes___
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    hip: {name: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, cases: [*case_cudaFuncGetAttributes]}
    sycl: *sycl_cudaOccupancyMaxActiveBlocksPerMultiprocessor
    opencl: *opencl_cudaOccupancyMaxActiveBlocksPerMultiprocessor
    rust: *rust_cudaOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveClusters:
    hip: &hip_cudaOccupancyMaxActiveClusters
      unsupported: "AMD GPUs have no thread block clusters"
      hint: "Launch without clusters, and exchange data between blocks through global memory"
    sycl: &sycl_cudaOccupancyMaxActiveClusters
      unsupported: "SYCL has no clusters of work-groups"
      hint: "Launch without clusters, and exchange data between work-groups through global memory"
    opencl: &opencl_cudaOccupancyMaxActiveClusters
      unsupported: "OpenCL has no clusters of work-groups"
      hint: "Launch without clusters, and exchange data between work-groups through global memory"
    rust: &rust_cudaOccupancyMaxActiveClusters
      unsupported: "The Rust runtime has no clusters of blocks"
      hint: "Remove it, and let the blocks cooperate through global memory"
  cudaOccupancyMaxPotentialBlockSize:
    hip:
      name: hipOccupancyMaxPotentialBlockSize
      cases:
        - *case_cudaFuncGetAttributes
        - {when: {args: 5}, call: "hipOccupancyMaxPotentialBlockSize($0, $1, $2, $3, int($4))"}
    sycl: &sycl_cudaOccupancyMaxPotentialBlockSize
      call: "decuda::best_block_size($0, $1, $3...)"
      include: decuda/occupancy.h
      cases:
        - *case_cudaFuncGetAttributes_
    opencl: &opencl_cudaOccupancyMaxPotentialBlockSize
      call: "decuda::best_block_size($0, $1, $3...)"
      include: decuda/occupancy.h
      cases:
        - *case_cudaFuncGetAttributes__
    rust: &rust_cudaOccupancyMaxPotentialBlockSize
      call: "decuda::occupancy::best_block_size($0, $1, $addr2, $3, $4)"
      cases:
        - *case_cudaFuncGetAttributes___
  cudaOccupancyMaxPotentialBlockSizeVariableSMem:
    hip: &hip_cudaOccupancyMaxPotentialBlockSizeVariableSMem
      name: decuda::best_block_size_for
      include: decuda/occupancy.h
      cases: [*case_cudaFuncGetAttributes]
    sycl: &sycl_cudaOccupancyMaxPotentialBlockSizeVariableSMem
      call: "decuda::best_block_size_for($0, $1, $3...)"
      include: decuda/occupancy.h
      cases:
        - *case_cudaFuncGetAttributes_
    opencl: &opencl_cudaOccupancyMaxPotentialBlockSizeVariableSMem
      call: "decuda::best_block_size_for($0, $1, $3...)"
      include: decuda/occupancy.h
      cases:
        - *case_cudaFuncGetAttributes__
    rust: &rust_cudaOccupancyMaxPotentialBlockSizeVariableSMem
      call: "decuda::occupancy::best_block_size_for($0, $1, $addr2, $fn3, $4)"
      cases:
        - *case_cudaFuncGetAttributes___
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags:
    hip: *hip_cudaOccupancyMaxPotentialBlockSizeVariableSMem
    sycl: *sycl_cudaOccupancyMaxPotentialBlockSizeVariableSMem
    opencl: *opencl_cudaOccupancyMaxPotentialBlockSizeVariableSMem
    rust: *rust_cudaOccupancyMaxPotentialBlockSizeVariableSMem
  cudaOccupancyMaxPotentialBlockSizeWithFlags:
    hip: {name: hipOccupancyMaxPotentialBlockSizeWithFlags, cases: [*case_cudaFuncGetAttributes]}
    sycl: *sycl_cudaOccupancyMaxPotentialBlockSize
    opencl: *opencl_cudaOccupancyMaxPotentialBlockSize
    rust: *rust_cudaOccupancyMaxPotentialBlockSize
  cudaOccupancyMaxPotentialClusterSize:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaSetupArgument:
    hip: hipSetupArgument
    sycl: *sycl_cudaConfigureCall
    opencl: *opencl_cudaConfigureCall
    rust: *rust_cudaConfigureCall
  cudaTriggerProgrammaticLaunchCompletion:
    is: []
    portable: {name: decuda::let_next_kernel_start, source: graph/launches.cuh}
types:
  cudaFunction_t:
    hip: hipFunction_t
    sycl: *sycl_cudaFuncGetName
    opencl: *opencl_cudaFuncGetName
    rust: *rust_cudaFuncGetName
  cudaKernel_t:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibrary_t:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaAccessProperty:
    hip: hipAccessProperty
    sycl+opencl: {name: decuda::access_property, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::AccessProperty
  cudaAccessPolicyWindow:
    hip: hipAccessPolicyWindow
    sycl+opencl: {name: decuda::access_window, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::AccessWindow
    members: [base_ptr, num_bytes, hitRatio, hitProp, missProp]
  cudaSynchronizationPolicy:
    hip: {name: hipSynchronizationPolicy, since: "7.1"}
    sycl+opencl: {name: decuda::waiting_policy, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WaitingPolicy
  cudaClusterSchedulingPolicy:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributes:
    hip: hipFuncAttributes
    sycl+opencl: {name: decuda::kernel_attributes, include: decuda/occupancy.h}
    rust: decuda::tuning::KernelAttributes
    members: [sharedSizeBytes, constSizeBytes, localSizeBytes, maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes, preferredShmemCarveout]
  cudaFuncAttribute:
    hip: hipFuncAttribute
    sycl+opencl: {name: decuda::kernel_attribute, include: decuda/device_settings.h}
    rust: decuda::tuning::Setting
  cudaFuncCache:
    hip: hipFuncCache_t
    sycl+opencl: {name: decuda::cache_preference, include: decuda/device_settings.h}
    rust: decuda::device::CachePreference
  cudaSharedMemConfig:
    hip: hipSharedMemConfig
    sycl+opencl: {name: decuda::bank_size, include: decuda/device_settings.h}
    rust: decuda::device::BankSize
  cudaSharedCarveout:
    hip: int
    sycl+opencl: {name: decuda::carveout, include: decuda/device_settings.h}
    rust: decuda::tuning::Carveout
  cudaCGScope:
    hip: &hip_cudaCGScope {unsupported: "It is internal to CUDA's cooperative groups", hint: "Use the group types"}
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaLaunchMemSyncDomain:
    hip: {name: hipLaunchMemSyncDomain, since: "7.1"}
    sycl: &sycl_cudaAccessProperty
      unsupported: "SYCL lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    opencl: &opencl_cudaAccessProperty
      unsupported: "OpenCL lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    rust: &rust_cudaAccessProperty
      unsupported: "The Rust runtime lacks this tuning attribute"
      hint: "Remove it; the results do not depend on it"
  cudaLaunchMemSyncDomainMap_st:
    hip: {name: hipLaunchMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
    members: [default_, remote]
  cudaLaunchMemSyncDomainMap:
    hip: {name: hipLaunchMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
    members: [default_, remote]
  cudaLaunchAttributeID:
    hip: {name: hipLaunchAttributeID, since: "6.2"}
    sycl+opencl: {name: decuda::launch_attribute_id, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::Id
  cudaLaunchAttributeValue:
    hip: {name: hipLaunchAttributeValue, since: "6.2"}
    sycl+opencl: {name: decuda::launch_attribute_value, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::Value
    members: [accessPolicyWindow, cooperative, priority]
  cudaLaunchAttribute_st:
    hip: {name: hipLaunchAttribute_st, since: "7.1"}
    sycl+opencl: {name: decuda::launch_attribute, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::Attribute
    members: [id, pad, val]
  cudaLaunchAttribute:
    hip: {name: hipLaunchAttribute, since: "7.1"}
    sycl+opencl: {name: decuda::launch_attribute, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::Attribute
    members: [id, pad, val]
  cudaLaunchConfig_st:
    hip: {name: hipLaunchConfig_st, since: "7.1"}
    sycl+opencl: {name: decuda::extended_launch, include: decuda/launch_extended.h}
    rust: decuda::launch_attributes::Launch
    members: [gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs]
  cudaLaunchConfig_t:
    hip: {name: hipLaunchConfig_t, since: "7.1"}
    sycl+opencl: {name: decuda::extended_launch, include: decuda/launch_extended.h}
    rust: decuda::launch_attributes::Launch
    members: [gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs]
  cudaJitOption:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryOption:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudalibraryHostUniversalFunctionAndDataTable:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
    members: [functionTable, functionWindowSize, dataTable, dataWindowSize]
  cudaJit_CacheMode:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJit_Fallback:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaGetDriverEntryPointFlags:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaDriverEntryPointQueryResult:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaLaunchParams:
    hip: hipLaunchParams_t
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
    members: [func, gridDim, blockDim, args, sharedMem, stream]
members:
  cudaLaunchConfig_st::cudaLaunchConfig_st: {rust: decuda::launch_attributes::Launch::constructed}
  cudaFuncAttributes::clusterDimMustBeSet:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: clusterDimMustBeSet
  cudaFuncAttributes::requiredClusterWidth:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: requiredClusterWidth
  cudaFuncAttributes::requiredClusterHeight:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: requiredClusterHeight
  cudaFuncAttributes::requiredClusterDepth:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: requiredClusterDepth
  cudaFuncAttributes::clusterSchedulingPolicyPreference:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: clusterSchedulingPolicyPreference
  cudaFuncAttributes::nonPortableClusterSizeAllowed:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: nonPortableClusterSizeAllowed
  cudaFuncAttributes::reserved:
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
  cudaLaunchAttributeValue::pad:
    hip: {name: pad, since: "7.1"}
    sycl+opencl+rust: pad
  cudaLaunchAttributeValue::syncPolicy:
    hip: {name: syncPolicy, since: "7.1"}
    sycl+opencl+rust: syncPolicy
  cudaLaunchAttributeValue::clusterDim:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeValue::x:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeValue::y:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeValue::z:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeValue::clusterSchedulingPolicyPreference:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeValue::programmaticStreamSerializationAllowed:
    hip: &hip_cudaGridDependencySynchronize
      unsupported: "HIP cannot start a kernel before the one that it depends on has finished"
      hint: "Remove it; the order of the stream gives the same results"
    sycl+opencl+rust: programmaticStreamSerializationAllowed
  cudaLaunchAttributeValue::programmaticEvent:
    hip: *hip_cudaGridDependencySynchronize
    sycl: &sycl_cudaGridDependencySynchronize
      unsupported: "SYCL cannot start a kernel before the one that it depends on has finished"
      hint: "Remove it; the order of the stream gives the same results"
    opencl: &opencl_cudaGridDependencySynchronize
      unsupported: "OpenCL cannot start a kernel before the one that it depends on has finished"
      hint: "Remove it; the order of the stream gives the same results"
    rust: &rust_cudaGridDependencySynchronize
      unsupported: "The Rust runtime does not start a kernel before the one that it depends on has ended"
      hint: "Remove it; the stream keeps the order"
  cudaLaunchAttributeValue::event:
    hip: *hip_cudaGridDependencySynchronize
    sycl: *sycl_cudaGridDependencySynchronize
    opencl: *opencl_cudaGridDependencySynchronize
    rust: *rust_cudaGridDependencySynchronize
  cudaLaunchAttributeValue::flags:
    hip: *hip_cudaGridDependencySynchronize
    sycl: *sycl_cudaGridDependencySynchronize
    opencl: *opencl_cudaGridDependencySynchronize
    rust: *rust_cudaGridDependencySynchronize
  cudaLaunchAttributeValue::triggerAtBlockStart:
    hip: *hip_cudaGridDependencySynchronize
    sycl: *sycl_cudaGridDependencySynchronize
    opencl: *opencl_cudaGridDependencySynchronize
    rust: *rust_cudaGridDependencySynchronize
  cudaLaunchAttributeValue::memSyncDomainMap:
    hip: {name: memSyncDomainMap, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchAttributeValue::memSyncDomain:
    hip: {name: memSyncDomain, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchAttributeValue::preferredClusterDim:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeValue::launchCompletionEvent:
    hip: *hip_cudaGridDependencySynchronize
    sycl: *sycl_cudaGridDependencySynchronize
    opencl: *opencl_cudaGridDependencySynchronize
    rust: *rust_cudaGridDependencySynchronize
  cudaLaunchAttributeValue::deviceUpdatableKernelNode:
    hip: *hip_cudaGetCurrentGraphExec
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaLaunchAttributeValue::deviceUpdatable:
    hip: *hip_cudaGetCurrentGraphExec
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaLaunchAttributeValue::devNode:
    hip: *hip_cudaGetCurrentGraphExec
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaLaunchAttributeValue::sharedMemCarveout:
    hip: &hip_cudaLaunchAttributeValue_sharedMemCarveout
      unsupported: "HIP lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    sycl+opencl+rust: sharedMemCarveout
  cudaLaunchAttributeValue::nvlinkUtilCentricScheduling:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
constants:
  cudaOccupancyDefault: {hip: hipOccupancyDefault, sycl+opencl+rust: "0"}
  cudaOccupancyDisableCachingOverride: {hip: hipOccupancyDefault, sycl+opencl: "0", rust: "1"}
  cudaKernelNodeAttrID:
    hip: hipKernelNodeAttrID
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeAccessPolicyWindow:
    hip: hipKernelNodeAttributeAccessPolicyWindow
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeCooperative:
    hip: hipKernelNodeAttributeCooperative
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributePriority:
    hip: {name: hipKernelNodeAttributePriority, since: "6.2"}
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeClusterDimension:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaKernelNodeAttributeMemSyncDomainMap:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeMemSyncDomain:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributePreferredSharedMemoryCarveout:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeDeviceUpdatableKernelNode:
    hip: *hip_cudaGetCurrentGraphExec
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaKernelNodeAttrValue:
    hip: hipKernelNodeAttrValue
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaCooperativeLaunchMultiDeviceNoPreSync:
    hip: hipCooperativeLaunchMultiDeviceNoPreSync
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaCooperativeLaunchMultiDeviceNoPostSync:
    hip: hipCooperativeLaunchMultiDeviceNoPostSync
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaAccessPropertyNormal:
    hip: hipAccessPropertyNormal
    sycl+opencl: {name: decuda::access_normal, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::ACCESS_NORMAL
  cudaAccessPropertyStreaming:
    hip: hipAccessPropertyStreaming
    sycl+opencl: {name: decuda::access_streaming, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::ACCESS_STREAMING
  cudaAccessPropertyPersisting:
    hip: hipAccessPropertyPersisting
    sycl+opencl: {name: decuda::access_persisting, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::ACCESS_PERSISTING
  cudaSyncPolicyAuto:
    hip: {name: hipSyncPolicyAuto, since: "7.1"}
    sycl+opencl: {name: decuda::wait_automatically, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WAIT_AUTOMATICALLY
  cudaSyncPolicySpin:
    hip: {name: hipSyncPolicySpin, since: "7.1"}
    sycl+opencl: {name: decuda::wait_spinning, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WAIT_SPINNING
  cudaSyncPolicyYield:
    hip: {name: hipSyncPolicyYield, since: "7.1"}
    sycl+opencl: {name: decuda::wait_yielding, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WAIT_YIELDING
  cudaSyncPolicyBlockingSync:
    hip: {name: hipSyncPolicyBlockingSync, since: "7.1"}
    sycl+opencl: {name: decuda::wait_blocking, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WAIT_BLOCKING
  cudaClusterSchedulingPolicyDefault:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaClusterSchedulingPolicySpread:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaClusterSchedulingPolicyLoadBalancing:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeMaxDynamicSharedMemorySize:
    hip:
      name: hipFuncAttributeMaxDynamicSharedMemorySize
      note: "Most AMD GPUs give a block at most 64 KiB of shared memory; a launch that asks for more fails"
    sycl+opencl: {name: decuda::kernel_max_dynamic_shared_memory_size, include: decuda/device_settings.h}
    rust: decuda::tuning::MAX_DYNAMIC_SHARED_BYTES
  cudaFuncAttributePreferredSharedMemoryCarveout:
    hip: hipFuncAttributePreferredSharedMemoryCarveout
    sycl+opencl: {name: decuda::kernel_preferred_shared_memory_carveout, include: decuda/device_settings.h}
    rust: decuda::tuning::PREFERRED_CARVEOUT
  cudaFuncAttributeClusterDimMustBeSet:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeRequiredClusterWidth:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeRequiredClusterHeight:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeRequiredClusterDepth:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeNonPortableClusterSizeAllowed:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeClusterSchedulingPolicyPreference:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaFuncAttributeMax:
    hip: hipFuncAttributeMax
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaFuncCachePreferNone:
    hip: hipFuncCachePreferNone
    sycl+opencl: {name: decuda::prefer_none, include: decuda/device_settings.h}
    rust: decuda::device::PREFER_NONE
  cudaFuncCachePreferShared:
    hip: hipFuncCachePreferShared
    sycl+opencl: {name: decuda::prefer_shared, include: decuda/device_settings.h}
    rust: decuda::device::PREFER_SHARED
  cudaFuncCachePreferL1:
    hip: hipFuncCachePreferL1
    sycl+opencl: {name: decuda::prefer_l1, include: decuda/device_settings.h}
    rust: decuda::device::PREFER_L1
  cudaFuncCachePreferEqual:
    hip: hipFuncCachePreferEqual
    sycl+opencl: {name: decuda::prefer_equal, include: decuda/device_settings.h}
    rust: decuda::device::PREFER_EQUAL
  cudaSharedMemBankSizeDefault:
    hip: hipSharedMemBankSizeDefault
    sycl+opencl: {name: decuda::bank_size_default, include: decuda/device_settings.h}
    rust: decuda::device::BANK_SIZE_DEFAULT
  cudaSharedMemBankSizeFourByte:
    hip: hipSharedMemBankSizeFourByte
    sycl+opencl: {name: decuda::bank_size_four_byte, include: decuda/device_settings.h}
    rust: decuda::device::BANK_SIZE_FOUR_BYTES
  cudaSharedMemBankSizeEightByte:
    hip: hipSharedMemBankSizeEightByte
    sycl+opencl: {name: decuda::bank_size_eight_byte, include: decuda/device_settings.h}
    rust: decuda::device::BANK_SIZE_EIGHT_BYTES
  cudaSharedmemCarveoutDefault:
    hip: {name: decuda::carveout_default, include: decuda/ignored_calls.h}
    sycl+opencl: {name: decuda::carveout_default, include: decuda/device_settings.h}
    rust: decuda::tuning::CARVEOUT_DEFAULT
  cudaSharedmemCarveoutMaxShared:
    hip: {name: decuda::carveout_max_shared, include: decuda/ignored_calls.h}
    sycl+opencl: {name: decuda::carveout_max_shared, include: decuda/device_settings.h}
    rust: decuda::tuning::CARVEOUT_MAX_SHARED
  cudaSharedmemCarveoutMaxL1:
    hip: {name: decuda::carveout_max_l1, include: decuda/ignored_calls.h}
    sycl+opencl: {name: decuda::carveout_max_l1, include: decuda/device_settings.h}
    rust: decuda::tuning::CARVEOUT_MAX_L1
  cudaCGScopeInvalid:
    hip: *hip_cudaCGScope
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaCGScopeGrid:
    hip: *hip_cudaCGScope
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaCGScopeReserved:
    hip: *hip_cudaCGScope
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaCGScopeMultiGrid:
    hip: *hip_cudaCGScope
    sycl: *sycl_cudaLaunchCooperativeKernel
    opencl: *opencl_cudaLaunchCooperativeKernel
    rust: *rust_cudaLaunchCooperativeKernelMultiDevice
  cudaLaunchMemSyncDomainDefault:
    hip: {name: hipLaunchMemSyncDomainDefault, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchMemSyncDomainRemote:
    hip: {name: hipLaunchMemSyncDomainRemote, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchAttributeIgnore:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl+opencl: {name: decuda::launch_ignored, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::IGNORED
  cudaLaunchAttributeAccessPolicyWindow:
    hip: {name: hipLaunchAttributeAccessPolicyWindow, since: "6.2"}
    sycl+opencl: {name: decuda::launch_access_window, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::ACCESS_WINDOW
  cudaLaunchAttributeCooperative:
    hip: {name: hipLaunchAttributeCooperative, since: "6.2"}
    sycl+opencl: {name: decuda::launch_cooperative, include: [decuda/launch_attributes.h, decuda/one_block.h]}
    rust: decuda::launch_attributes::COOPERATIVE
  cudaLaunchAttributeSynchronizationPolicy:
    hip: {name: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
    sycl+opencl: {name: decuda::launch_waiting_policy, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WAITING_POLICY
  cudaLaunchAttributeClusterDimension:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeClusterSchedulingPolicyPreference:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeProgrammaticStreamSerialization:
    hip: *hip_cudaGridDependencySynchronize
    sycl+opencl: {name: decuda::launch_may_start_early, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::MAY_START_EARLY
  cudaLaunchAttributeProgrammaticEvent:
    hip: *hip_cudaGridDependencySynchronize
    sycl: *sycl_cudaGridDependencySynchronize
    opencl: *opencl_cudaGridDependencySynchronize
    rust: *rust_cudaGridDependencySynchronize
  cudaLaunchAttributePriority:
    hip: {name: hipLaunchAttributePriority, since: "6.2"}
    sycl+opencl: {name: decuda::launch_priority, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::PRIORITY
  cudaLaunchAttributeMemSyncDomainMap:
    hip: {name: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchAttributeMemSyncDomain:
    hip: {name: hipLaunchAttributeMemSyncDomain, since: "7.1"}
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchAttributePreferredClusterDimension:
    hip: *hip_cudaOccupancyMaxActiveClusters
    sycl: *sycl_cudaOccupancyMaxActiveClusters
    opencl: *opencl_cudaOccupancyMaxActiveClusters
    rust: *rust_cudaOccupancyMaxActiveClusters
  cudaLaunchAttributeLaunchCompletionEvent:
    hip: *hip_cudaGridDependencySynchronize
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaLaunchAttributeDeviceUpdatableKernelNode:
    hip: *hip_cudaGetCurrentGraphExec
    sycl: *sycl_cudaGetCurrentGraphExec
    opencl: *opencl_cudaGetCurrentGraphExec
    rust: *rust_cudaGetCurrentGraphExec
  cudaLaunchAttributePreferredSharedMemoryCarveout:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl+opencl: {name: decuda::launch_carveout, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::CARVEOUT
  cudaLaunchAttributeNvlinkUtilCentricScheduling:
    hip: *hip_cudaLaunchAttributeValue_sharedMemCarveout
    sycl: *sycl_cudaAccessProperty
    opencl: *opencl_cudaAccessProperty
    rust: *rust_cudaAccessProperty
  cudaJitMaxRegisters:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitThreadsPerBlock:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitWallTime:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitInfoLogBuffer:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitInfoLogBufferSizeBytes:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitErrorLogBuffer:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitErrorLogBufferSizeBytes:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitOptimizationLevel:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitFallbackStrategy:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitGenerateDebugInfo:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitLogVerbose:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitGenerateLineInfo:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitCacheMode:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitPositionIndependentCode:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitMinCtaPerSm:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitMaxThreadsPerBlock:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitOverrideDirectiveValues:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryHostUniversalFunctionAndDataTable:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaLibraryBinaryIsPreserved:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitCacheOptionNone:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitCacheOptionCG:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaJitCacheOptionCA:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaPreferPtx:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaPreferBinary:
    hip: *hip_cudaGetKernel
    sycl: *sycl_cudaGetKernel
    opencl: *opencl_cudaGetKernel
    rust: *rust_cudaGetKernel
  cudaEnableDefault:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaEnableLegacyStream:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaEnablePerThreadDefaultStream:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaDriverEntryPointSuccess:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaDriverEntryPointSymbolNotFound:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint
  cudaDriverEntryPointVersionNotSufficent:
    hip: *hip_cudaGetDriverEntryPoint
    sycl: *sycl_cudaGetDriverEntryPoint
    opencl: *opencl_cudaGetDriverEntryPoint
    rust: *rust_cudaGetDriverEntryPoint

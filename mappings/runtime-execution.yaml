# Launching, configuring and loading kernels.
schema: 1
family: execution

functions:
  cudaConfigureCall: {hip: hipConfigureCall}
  cudaFuncGetAttributes:
    hip:
      name: hipFuncGetAttributes
      call: "hipFuncGetAttributes($0, reinterpret_cast<const void *>($1))"
      cases:
        - &host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
        - {when: {params: ', const void \*$'}, name: hipFuncGetAttributes}
  cudaFuncGetName:
    hip: {unsupported: "HIP's runtime does not give a kernel's name through this call", hint: "Use hipKernelNameRefByPtr"}
  cudaFuncGetParamInfo:
    hip: {unsupported: "HIP does not report the layout of a kernel's parameters", hint: "Compute it from the types with sizeof and alignof"}
  cudaFuncSetAttribute:
    hip:
      name: hipFuncSetAttribute
      call: "hipFuncSetAttribute(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetAttribute}
  cudaFuncSetCacheConfig:
    hip:
      name: hipFuncSetCacheConfig
      call: "hipFuncSetCacheConfig(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetCacheConfig}
  cudaFuncSetSharedMemConfig:
    hip:
      name: hipFuncSetSharedMemConfig
      call: "hipFuncSetSharedMemConfig(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipFuncSetSharedMemConfig}
  cudaGetCurrentGraphExec:
    hip: &device_graphs {unsupported: "HIP graphs cannot be launched or changed from device code", hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"}
  cudaGetDriverEntryPoint:
    hip: &entry_points {unsupported: "It looks up functions of CUDA's driver API", hint: "Call the HIP function directly"}
  cudaGetDriverEntryPointByVersion: {hip: *entry_points}
  cudaGetExportTable: {hip: *entry_points}
  cudaGetFuncBySymbol: {hip: {name: hipGetFuncBySymbol, since: "6.2"}}
  cudaGetKernel:
    hip: &loading {unsupported: "The code that CUDA loads at run time is PTX or a cubin, which AMD GPUs cannot run", hint: "Build the kernels with hipcc --genco, and load them with hipModuleLoad"}
  cudaGetParameterBuffer:
    hip: &device_launch {unsupported: "HIP cannot launch kernels from device code", hint: "Launch the kernel from the host, or call its body as a device function"}
  cudaGetParameterBufferV2: {hip: *device_launch}
  cudaGridDependencySynchronize:
    hip: &overlap {unsupported: "HIP cannot start a kernel before the one that it depends on has finished", hint: "Remove it; the order of the stream gives the same results"}
  cudaKernelSetAttributeForDevice: {hip: *loading}
  cudaLaunch:
    hip:
      name: hipLaunchByPtr
      call: "hipLaunchByPtr(reinterpret_cast<const void *>($0))"
      cases:
        - {when: {params: '^const void \*'}, name: hipLaunchByPtr}
  cudaLaunchCooperativeKernel:
    hip:
      name: hipLaunchCooperativeKernel
      cases:
        - {when: {args: 4}, call: "hipLaunchCooperativeKernel($0, $1, $2, $3, 0, 0)"}
        - {when: {args: 5}, call: "hipLaunchCooperativeKernel($0, $1, $2, $3, $4, 0)"}
  cudaLaunchCooperativeKernelMultiDevice:
    hip:
      name: hipLaunchCooperativeKernelMultiDevice
      cases:
        - {when: {args: 2}, call: "hipLaunchCooperativeKernelMultiDevice($0, $1, 0)"}
  cudaLaunchDevice: {hip: *device_launch}
  cudaLaunchDeviceV2: {hip: *device_launch}
  cudaLaunchHostFunc: {hip: {name: "decuda::launch_host_function", include: decuda/host_function.h}}
  cudaLaunchKernel:
    hip:
      name: hipLaunchKernel
      call: "hipLaunchKernel(reinterpret_cast<const void *>($0), $1...)"
      cases:
        - {when: {params: '^const void \*'}, name: hipLaunchKernel}
  cudaLaunchKernelEx: {hip: {name: hipLaunchKernelEx, since: "7.1"}}
  cudaLaunchKernelExC: {hip: {name: hipLaunchKernelExC, since: "7.1"}}
  cudaLibraryEnumerateKernels: {hip: *loading}
  cudaLibraryGetGlobal: {hip: *loading}
  cudaLibraryGetKernel: {hip: *loading}
  cudaLibraryGetKernelCount: {hip: *loading}
  cudaLibraryGetManaged: {hip: *loading}
  cudaLibraryGetUnifiedFunction: {hip: *loading}
  cudaLibraryLoadData: {hip: *loading}
  cudaLibraryLoadFromFile: {hip: *loading}
  cudaLibraryUnload: {hip: *loading}
  cudaOccupancyAvailableDynamicSMemPerBlock:
    hip: {unsupported: "HIP does not compute this", hint: "Divide maxSharedMemoryPerMultiProcessor by the number of blocks, and subtract the static shared memory"}
  cudaOccupancyMaxActiveBlocksPerMultiprocessor:
    hip: {name: hipOccupancyMaxActiveBlocksPerMultiprocessor, cases: [*host_only]}
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    hip: {name: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, cases: [*host_only]}
  cudaOccupancyMaxActiveClusters:
    hip: &clusters {unsupported: "AMD GPUs have no thread block clusters", hint: "Launch without clusters, and exchange data between blocks through global memory"}
  cudaOccupancyMaxPotentialBlockSize:
    hip:
      name: hipOccupancyMaxPotentialBlockSize
      cases:
        - *host_only
        - {when: {args: 5}, call: "hipOccupancyMaxPotentialBlockSize($0, $1, $2, $3, int($4))"}
  cudaOccupancyMaxPotentialBlockSizeVariableSMem:
    hip:
      name: hipOccupancyMaxPotentialBlockSizeVariableSMem
      since: "5.5"
      cases:
        - *host_only
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags:
    hip:
      name: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
      since: "5.5"
      cases:
        - *host_only
  cudaOccupancyMaxPotentialBlockSizeWithFlags:
    hip: {name: hipOccupancyMaxPotentialBlockSizeWithFlags, cases: [*host_only]}
  cudaOccupancyMaxPotentialClusterSize: {hip: *clusters}
  cudaSetupArgument: {hip: hipSetupArgument}
  cudaTriggerProgrammaticLaunchCompletion: {hip: *overlap}

types:
  cudaFunction_t: {hip: hipFunction_t}
  cudaKernel_t: {hip: *loading}
  cudaLibrary_t: {hip: *loading}
  cudaAccessProperty: {hip: hipAccessProperty}
  cudaAccessPolicyWindow:
    hip: hipAccessPolicyWindow
    members: [base_ptr, num_bytes, hitRatio, hitProp, missProp]
  cudaSynchronizationPolicy: {hip: {name: hipSynchronizationPolicy, since: "7.1"}}
  cudaClusterSchedulingPolicy: {hip: *clusters}
  cudaFuncAttributes:
    hip: hipFuncAttributes
    members: [sharedSizeBytes, constSizeBytes, localSizeBytes, maxThreadsPerBlock, numRegs,
      ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes, preferredShmemCarveout]
  cudaFuncAttribute: {hip: hipFuncAttribute}
  cudaFuncCache: {hip: hipFuncCache_t}
  cudaSharedMemConfig: {hip: hipSharedMemConfig}
  cudaSharedCarveout: {hip: int}
  cudaCGScope:
    hip: &scopes {unsupported: "It is internal to CUDA's cooperative groups", hint: "Use the group types"}
  cudaLaunchMemSyncDomain: {hip: {name: hipLaunchMemSyncDomain, since: "7.1"}}
  cudaLaunchMemSyncDomainMap_st:
    hip: {name: hipLaunchMemSyncDomainMap, since: "7.1"}
    members: [default_, remote]
  cudaLaunchMemSyncDomainMap:
    hip: {name: hipLaunchMemSyncDomainMap, since: "7.1"}
    members: [default_, remote]
  cudaLaunchAttributeID: {hip: {name: hipLaunchAttributeID, since: "6.2"}}
  cudaLaunchAttributeValue:
    hip: {name: hipLaunchAttributeValue, since: "6.2"}
    members: [accessPolicyWindow, cooperative, priority]
  cudaLaunchAttribute_st:
    hip: {name: hipLaunchAttribute_st, since: "7.1"}
    members: [id, pad, val]
  cudaLaunchAttribute: {hip: {name: hipLaunchAttribute, since: "7.1"}, members: [id, pad, val]}
  cudaLaunchConfig_st:
    hip: {name: hipLaunchConfig_st, since: "7.1"}
    members: [gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs]
  cudaLaunchConfig_t:
    hip: {name: hipLaunchConfig_t, since: "7.1"}
    members: [gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs]
  cudaJitOption: {hip: *loading}
  cudaLibraryOption: {hip: *loading}
  cudalibraryHostUniversalFunctionAndDataTable:
    hip: *loading
    members: [functionTable, functionWindowSize, dataTable, dataWindowSize]
  cudaJit_CacheMode: {hip: *loading}
  cudaJit_Fallback: {hip: *loading}
  cudaGetDriverEntryPointFlags: {hip: *entry_points}
  cudaDriverEntryPointQueryResult: {hip: *entry_points}
  cudaLaunchParams:
    hip: hipLaunchParams
    members: [func, gridDim, blockDim, args, sharedMem, stream]

members:
  cudaFuncAttributes::clusterDimMustBeSet: {hip: *clusters}
  cudaFuncAttributes::requiredClusterWidth: {hip: *clusters}
  cudaFuncAttributes::requiredClusterHeight: {hip: *clusters}
  cudaFuncAttributes::requiredClusterDepth: {hip: *clusters}
  cudaFuncAttributes::clusterSchedulingPolicyPreference: {hip: *clusters}
  cudaFuncAttributes::nonPortableClusterSizeAllowed: {hip: *clusters}
  cudaFuncAttributes::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
  cudaLaunchAttributeValue::pad: {hip: {name: pad, since: "7.1"}}
  cudaLaunchAttributeValue::syncPolicy: {hip: {name: syncPolicy, since: "7.1"}}
  cudaLaunchAttributeValue::clusterDim: {hip: *clusters}
  cudaLaunchAttributeValue::x: {hip: *clusters}
  cudaLaunchAttributeValue::y: {hip: *clusters}
  cudaLaunchAttributeValue::z: {hip: *clusters}
  cudaLaunchAttributeValue::clusterSchedulingPolicyPreference: {hip: *clusters}
  cudaLaunchAttributeValue::programmaticStreamSerializationAllowed: {hip: *overlap}
  cudaLaunchAttributeValue::programmaticEvent: {hip: *overlap}
  cudaLaunchAttributeValue::event: {hip: *overlap}
  cudaLaunchAttributeValue::flags: {hip: *overlap}
  cudaLaunchAttributeValue::triggerAtBlockStart: {hip: *overlap}
  cudaLaunchAttributeValue::memSyncDomainMap: {hip: {name: memSyncDomainMap, since: "7.1"}}
  cudaLaunchAttributeValue::memSyncDomain: {hip: {name: memSyncDomain, since: "7.1"}}
  cudaLaunchAttributeValue::preferredClusterDim: {hip: *clusters}
  cudaLaunchAttributeValue::launchCompletionEvent: {hip: *overlap}
  cudaLaunchAttributeValue::deviceUpdatableKernelNode: {hip: *device_graphs}
  cudaLaunchAttributeValue::deviceUpdatable: {hip: *device_graphs}
  cudaLaunchAttributeValue::devNode: {hip: *device_graphs}
  cudaLaunchAttributeValue::sharedMemCarveout:
    hip: &launch_attribute {unsupported: "HIP lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
  cudaLaunchAttributeValue::nvlinkUtilCentricScheduling: {hip: *launch_attribute}

constants:
  cudaOccupancyDefault: {hip: hipOccupancyDefault}
  cudaOccupancyDisableCachingOverride: {hip: hipOccupancyDefault}
  cudaKernelNodeAttrID: {hip: hipKernelNodeAttrID}
  cudaKernelNodeAttributeAccessPolicyWindow: {hip: hipKernelNodeAttributeAccessPolicyWindow}
  cudaKernelNodeAttributeCooperative: {hip: hipKernelNodeAttributeCooperative}
  cudaKernelNodeAttributePriority: {hip: {name: hipKernelNodeAttributePriority, since: "6.2"}}
  cudaKernelNodeAttributeClusterDimension: {hip: *clusters}
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference: {hip: *clusters}
  cudaKernelNodeAttributeMemSyncDomainMap: {hip: *launch_attribute}
  cudaKernelNodeAttributeMemSyncDomain: {hip: *launch_attribute}
  cudaKernelNodeAttributePreferredSharedMemoryCarveout: {hip: *launch_attribute}
  cudaKernelNodeAttributeDeviceUpdatableKernelNode: {hip: *device_graphs}
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling: {hip: *launch_attribute}
  cudaKernelNodeAttrValue: {hip: hipKernelNodeAttrValue}
  cudaCooperativeLaunchMultiDeviceNoPreSync: {hip: hipCooperativeLaunchMultiDeviceNoPreSync}
  cudaCooperativeLaunchMultiDeviceNoPostSync: {hip: hipCooperativeLaunchMultiDeviceNoPostSync}
  cudaAccessPropertyNormal: {hip: hipAccessPropertyNormal}
  cudaAccessPropertyStreaming: {hip: hipAccessPropertyStreaming}
  cudaAccessPropertyPersisting: {hip: hipAccessPropertyPersisting}
  cudaSyncPolicyAuto: {hip: {name: hipSyncPolicyAuto, since: "7.1"}}
  cudaSyncPolicySpin: {hip: {name: hipSyncPolicySpin, since: "7.1"}}
  cudaSyncPolicyYield: {hip: {name: hipSyncPolicyYield, since: "7.1"}}
  cudaSyncPolicyBlockingSync: {hip: {name: hipSyncPolicyBlockingSync, since: "7.1"}}
  cudaClusterSchedulingPolicyDefault: {hip: *clusters}
  cudaClusterSchedulingPolicySpread: {hip: *clusters}
  cudaClusterSchedulingPolicyLoadBalancing: {hip: *clusters}
  cudaFuncAttributeMaxDynamicSharedMemorySize:
    hip: {name: hipFuncAttributeMaxDynamicSharedMemorySize, note: "Most AMD GPUs give a block at most 64 KiB of shared memory; a launch that asks for more fails"}
  cudaFuncAttributePreferredSharedMemoryCarveout: {hip: hipFuncAttributePreferredSharedMemoryCarveout}
  cudaFuncAttributeClusterDimMustBeSet: {hip: *clusters}
  cudaFuncAttributeRequiredClusterWidth: {hip: *clusters}
  cudaFuncAttributeRequiredClusterHeight: {hip: *clusters}
  cudaFuncAttributeRequiredClusterDepth: {hip: *clusters}
  cudaFuncAttributeNonPortableClusterSizeAllowed: {hip: *clusters}
  cudaFuncAttributeClusterSchedulingPolicyPreference: {hip: *clusters}
  cudaFuncAttributeMax: {hip: hipFuncAttributeMax}
  cudaFuncCachePreferNone: {hip: hipFuncCachePreferNone}
  cudaFuncCachePreferShared: {hip: hipFuncCachePreferShared}
  cudaFuncCachePreferL1: {hip: hipFuncCachePreferL1}
  cudaFuncCachePreferEqual: {hip: hipFuncCachePreferEqual}
  cudaSharedMemBankSizeDefault: {hip: hipSharedMemBankSizeDefault}
  cudaSharedMemBankSizeFourByte: {hip: hipSharedMemBankSizeFourByte}
  cudaSharedMemBankSizeEightByte: {hip: hipSharedMemBankSizeEightByte}
  cudaSharedmemCarveoutDefault: {hip: {name: "decuda::carveout_default", include: decuda/ignored_calls.h}}
  cudaSharedmemCarveoutMaxShared:
    hip: {name: "decuda::carveout_max_shared", include: decuda/ignored_calls.h}
  cudaSharedmemCarveoutMaxL1: {hip: {name: "decuda::carveout_max_l1", include: decuda/ignored_calls.h}}
  cudaCGScopeInvalid: {hip: *scopes}
  cudaCGScopeGrid: {hip: *scopes}
  cudaCGScopeReserved: {hip: *scopes}
  cudaCGScopeMultiGrid: {hip: *scopes}
  cudaLaunchMemSyncDomainDefault: {hip: {name: hipLaunchMemSyncDomainDefault, since: "7.1"}}
  cudaLaunchMemSyncDomainRemote: {hip: {name: hipLaunchMemSyncDomainRemote, since: "7.1"}}
  cudaLaunchAttributeIgnore: {hip: *launch_attribute}
  cudaLaunchAttributeAccessPolicyWindow: {hip: {name: hipLaunchAttributeAccessPolicyWindow, since: "6.2"}}
  cudaLaunchAttributeCooperative: {hip: {name: hipLaunchAttributeCooperative, since: "6.2"}}
  cudaLaunchAttributeSynchronizationPolicy:
    hip: {name: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
  cudaLaunchAttributeClusterDimension: {hip: *clusters}
  cudaLaunchAttributeClusterSchedulingPolicyPreference: {hip: *clusters}
  cudaLaunchAttributeProgrammaticStreamSerialization: {hip: *overlap}
  cudaLaunchAttributeProgrammaticEvent: {hip: *overlap}
  cudaLaunchAttributePriority: {hip: {name: hipLaunchAttributePriority, since: "6.2"}}
  cudaLaunchAttributeMemSyncDomainMap: {hip: {name: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}}
  cudaLaunchAttributeMemSyncDomain: {hip: {name: hipLaunchAttributeMemSyncDomain, since: "7.1"}}
  cudaLaunchAttributePreferredClusterDimension: {hip: *clusters}
  cudaLaunchAttributeLaunchCompletionEvent: {hip: *overlap}
  cudaLaunchAttributeDeviceUpdatableKernelNode: {hip: *device_graphs}
  cudaLaunchAttributePreferredSharedMemoryCarveout: {hip: *launch_attribute}
  cudaLaunchAttributeNvlinkUtilCentricScheduling: {hip: *launch_attribute}
  cudaJitMaxRegisters: {hip: *loading}
  cudaJitThreadsPerBlock: {hip: *loading}
  cudaJitWallTime: {hip: *loading}
  cudaJitInfoLogBuffer: {hip: *loading}
  cudaJitInfoLogBufferSizeBytes: {hip: *loading}
  cudaJitErrorLogBuffer: {hip: *loading}
  cudaJitErrorLogBufferSizeBytes: {hip: *loading}
  cudaJitOptimizationLevel: {hip: *loading}
  cudaJitFallbackStrategy: {hip: *loading}
  cudaJitGenerateDebugInfo: {hip: *loading}
  cudaJitLogVerbose: {hip: *loading}
  cudaJitGenerateLineInfo: {hip: *loading}
  cudaJitCacheMode: {hip: *loading}
  cudaJitPositionIndependentCode: {hip: *loading}
  cudaJitMinCtaPerSm: {hip: *loading}
  cudaJitMaxThreadsPerBlock: {hip: *loading}
  cudaJitOverrideDirectiveValues: {hip: *loading}
  cudaLibraryHostUniversalFunctionAndDataTable: {hip: *loading}
  cudaLibraryBinaryIsPreserved: {hip: *loading}
  cudaJitCacheOptionNone: {hip: *loading}
  cudaJitCacheOptionCG: {hip: *loading}
  cudaJitCacheOptionCA: {hip: *loading}
  cudaPreferPtx: {hip: *loading}
  cudaPreferBinary: {hip: *loading}
  cudaEnableDefault: {hip: *entry_points}
  cudaEnableLegacyStream: {hip: *entry_points}
  cudaEnablePerThreadDefaultStream: {hip: *entry_points}
  cudaDriverEntryPointSuccess: {hip: *entry_points}
  cudaDriverEntryPointSymbolNotFound: {hip: *entry_points}
  cudaDriverEntryPointVersionNotSufficent: {hip: *entry_points}

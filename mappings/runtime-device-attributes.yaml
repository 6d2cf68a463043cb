# What cudaDeviceGetAttribute can query.
schema: 1
family: device-attributes

functions:
  cudaDeviceGetAttribute:
    hip:
      name: "decuda::get_device_attribute"
      include: decuda/device_attributes.h
      cases:
        - &host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
        - {when: {arg1: '^cudaDevAttr(MaxThreadsPerBlock|Max(Block|Grid)Dim[XYZ]|MaxSharedMemoryPer(Block|Multiprocessor)|TotalConstantMemory|MaxRegistersPerBlock|(Memory)?ClockRate|GlobalMemoryBusWidth|MultiProcessorCount|ComputeMode|L2CacheSize|MaxThreadsPerMultiProcessor|ComputeCapability(Major|Minor)|Pci(Bus|Device)Id|ConcurrentKernels|IsMultiGpuBoard|Cooperative(MultiDevice)?Launch|Integrated|MaxTexture[123]D(Width|Height|Depth)|MaxPitch|Texture(Pitch)?Alignment|KernelExecTimeout|CanMapHostMemory|EccEnabled|ManagedMemory|DirectManagedMemAccessFromHost|ConcurrentManagedAccess|PageableMemoryAccess(UsesHostPageTables)?|MemoryPoolsSupported)$'}, name: hipDeviceGetAttribute}

types:
  cudaDeviceAttr: {hip: hipDeviceAttribute_t}
  cudaDeviceP2PAttr: {hip: hipDeviceP2PAttr}
  cudaAtomicOperation:
    hip: &atomic_capabilities {unsupported: "HIP does not list atomic operations one by one", hint: "Query hipDevP2PAttrNativeAtomicSupported"}
  cudaAtomicOperationCapability: {hip: *atomic_capabilities}

constants:
  cudaDevAttrMaxThreadsPerBlock: {hip: hipDeviceAttributeMaxThreadsPerBlock}
  cudaDevAttrMaxBlockDimX: {hip: hipDeviceAttributeMaxBlockDimX}
  cudaDevAttrMaxBlockDimY: {hip: hipDeviceAttributeMaxBlockDimY}
  cudaDevAttrMaxBlockDimZ: {hip: hipDeviceAttributeMaxBlockDimZ}
  cudaDevAttrMaxGridDimX: {hip: hipDeviceAttributeMaxGridDimX}
  cudaDevAttrMaxGridDimY: {hip: hipDeviceAttributeMaxGridDimY}
  cudaDevAttrMaxGridDimZ: {hip: hipDeviceAttributeMaxGridDimZ}
  cudaDevAttrMaxSharedMemoryPerBlock: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock}
  cudaDevAttrTotalConstantMemory: {hip: hipDeviceAttributeTotalConstantMemory}
  cudaDevAttrWarpSize: {hip: hipDeviceAttributeWarpSize}
  cudaDevAttrMaxPitch: {hip: hipDeviceAttributeMaxPitch}
  cudaDevAttrMaxRegistersPerBlock: {hip: hipDeviceAttributeMaxRegistersPerBlock}
  cudaDevAttrClockRate: {hip: hipDeviceAttributeClockRate}
  cudaDevAttrTextureAlignment: {hip: hipDeviceAttributeTextureAlignment}
  cudaDevAttrGpuOverlap: {hip: hipDeviceAttributeDeviceOverlap}
  cudaDevAttrMultiProcessorCount: {hip: hipDeviceAttributeMultiprocessorCount}
  cudaDevAttrKernelExecTimeout: {hip: hipDeviceAttributeKernelExecTimeout}
  cudaDevAttrIntegrated: {hip: hipDeviceAttributeIntegrated}
  cudaDevAttrCanMapHostMemory: {hip: hipDeviceAttributeCanMapHostMemory}
  cudaDevAttrComputeMode: {hip: hipDeviceAttributeComputeMode}
  cudaDevAttrMaxTexture1DWidth: {hip: hipDeviceAttributeMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DWidth: {hip: hipDeviceAttributeMaxTexture2DWidth}
  cudaDevAttrMaxTexture2DHeight: {hip: hipDeviceAttributeMaxTexture2DHeight}
  cudaDevAttrMaxTexture3DWidth: {hip: hipDeviceAttributeMaxTexture3DWidth}
  cudaDevAttrMaxTexture3DHeight: {hip: hipDeviceAttributeMaxTexture3DHeight}
  cudaDevAttrMaxTexture3DDepth: {hip: hipDeviceAttributeMaxTexture3DDepth}
  cudaDevAttrMaxTexture2DLayeredWidth:
    hip: &image_limits {unsupported: "HIP does not report this limit as an attribute of its own", hint: "Read the field of hipDeviceProp_t, which has it from ROCm 6.0"}
  cudaDevAttrMaxTexture2DLayeredHeight: {hip: *image_limits}
  cudaDevAttrMaxTexture2DLayeredLayers: {hip: *image_limits}
  cudaDevAttrSurfaceAlignment: {hip: hipDeviceAttributeSurfaceAlignment}
  cudaDevAttrConcurrentKernels: {hip: hipDeviceAttributeConcurrentKernels}
  cudaDevAttrEccEnabled: {hip: hipDeviceAttributeEccEnabled}
  cudaDevAttrPciBusId: {hip: hipDeviceAttributePciBusId}
  cudaDevAttrPciDeviceId: {hip: hipDeviceAttributePciDeviceId}
  cudaDevAttrTccDriver: {hip: hipDeviceAttributeTccDriver}
  cudaDevAttrMemoryClockRate: {hip: hipDeviceAttributeMemoryClockRate}
  cudaDevAttrGlobalMemoryBusWidth: {hip: hipDeviceAttributeMemoryBusWidth}
  cudaDevAttrL2CacheSize: {hip: hipDeviceAttributeL2CacheSize}
  cudaDevAttrMaxThreadsPerMultiProcessor: {hip: hipDeviceAttributeMaxThreadsPerMultiProcessor}
  cudaDevAttrAsyncEngineCount: {hip: hipDeviceAttributeAsyncEngineCount}
  cudaDevAttrUnifiedAddressing: {hip: hipDeviceAttributeUnifiedAddressing}
  cudaDevAttrMaxTexture1DLayeredWidth: {hip: *image_limits}
  cudaDevAttrMaxTexture1DLayeredLayers: {hip: *image_limits}
  cudaDevAttrMaxTexture2DGatherWidth: {hip: *image_limits}
  cudaDevAttrMaxTexture2DGatherHeight: {hip: *image_limits}
  cudaDevAttrMaxTexture3DWidthAlt: {hip: *image_limits}
  cudaDevAttrMaxTexture3DHeightAlt: {hip: *image_limits}
  cudaDevAttrMaxTexture3DDepthAlt: {hip: *image_limits}
  cudaDevAttrPciDomainId: {hip: hipDeviceAttributePciDomainID}
  cudaDevAttrTexturePitchAlignment: {hip: hipDeviceAttributeTexturePitchAlignment}
  cudaDevAttrMaxTextureCubemapWidth: {hip: *image_limits}
  cudaDevAttrMaxTextureCubemapLayeredWidth: {hip: *image_limits}
  cudaDevAttrMaxTextureCubemapLayeredLayers: {hip: *image_limits}
  cudaDevAttrMaxSurface1DWidth: {hip: hipDeviceAttributeMaxSurface1D}
  cudaDevAttrMaxSurface2DWidth: {hip: *image_limits}
  cudaDevAttrMaxSurface2DHeight: {hip: *image_limits}
  cudaDevAttrMaxSurface3DWidth: {hip: *image_limits}
  cudaDevAttrMaxSurface3DHeight: {hip: *image_limits}
  cudaDevAttrMaxSurface3DDepth: {hip: *image_limits}
  cudaDevAttrMaxSurface1DLayeredWidth: {hip: *image_limits}
  cudaDevAttrMaxSurface1DLayeredLayers: {hip: *image_limits}
  cudaDevAttrMaxSurface2DLayeredWidth: {hip: *image_limits}
  cudaDevAttrMaxSurface2DLayeredHeight: {hip: *image_limits}
  cudaDevAttrMaxSurface2DLayeredLayers: {hip: *image_limits}
  cudaDevAttrMaxSurfaceCubemapWidth: {hip: *image_limits}
  cudaDevAttrMaxSurfaceCubemapLayeredWidth: {hip: *image_limits}
  cudaDevAttrMaxSurfaceCubemapLayeredLayers: {hip: *image_limits}
  cudaDevAttrMaxTexture1DLinearWidth: {hip: hipDeviceAttributeMaxTexture1DLinear}
  cudaDevAttrMaxTexture2DLinearWidth: {hip: *image_limits}
  cudaDevAttrMaxTexture2DLinearHeight: {hip: *image_limits}
  cudaDevAttrMaxTexture2DLinearPitch: {hip: *image_limits}
  cudaDevAttrMaxTexture2DMipmappedWidth: {hip: *image_limits}
  cudaDevAttrMaxTexture2DMipmappedHeight: {hip: *image_limits}
  cudaDevAttrComputeCapabilityMajor:
    hip: {name: hipDeviceAttributeComputeCapabilityMajor, note: &capability "HIP gives the version of the AMD architecture, such as 9.0 for gfx90a, in place of the compute capability"}
  cudaDevAttrComputeCapabilityMinor: {hip: {name: hipDeviceAttributeComputeCapabilityMinor}}
  cudaDevAttrMaxTexture1DMipmappedWidth: {hip: *image_limits}
  cudaDevAttrStreamPrioritiesSupported: {hip: hipDeviceAttributeStreamPrioritiesSupported}
  cudaDevAttrGlobalL1CacheSupported: {hip: hipDeviceAttributeGlobalL1CacheSupported}
  cudaDevAttrLocalL1CacheSupported: {hip: hipDeviceAttributeLocalL1CacheSupported}
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: {hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor}
  cudaDevAttrMaxRegistersPerMultiprocessor: {hip: hipDeviceAttributeMaxRegistersPerMultiprocessor}
  cudaDevAttrManagedMemory: {hip: hipDeviceAttributeManagedMemory}
  cudaDevAttrIsMultiGpuBoard: {hip: hipDeviceAttributeIsMultiGpuBoard}
  cudaDevAttrMultiGpuBoardGroupID: {hip: hipDeviceAttributeMultiGpuBoardGroupID}
  cudaDevAttrHostNativeAtomicSupported: {hip: hipDeviceAttributeHostNativeAtomicSupported}
  cudaDevAttrSingleToDoublePrecisionPerfRatio: {hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio}
  cudaDevAttrPageableMemoryAccess: {hip: hipDeviceAttributePageableMemoryAccess}
  cudaDevAttrConcurrentManagedAccess: {hip: hipDeviceAttributeConcurrentManagedAccess}
  cudaDevAttrComputePreemptionSupported: {hip: hipDeviceAttributeComputePreemptionSupported}
  cudaDevAttrCanUseHostPointerForRegisteredMem: {hip: hipDeviceAttributeCanUseHostPointerForRegisteredMem}
  cudaDevAttrReserved92:
    hip: &no_attribute {unsupported: "HIP does not report this property", hint: "Take the path for a device that lacks the feature"}
  cudaDevAttrReserved93: {hip: *no_attribute}
  cudaDevAttrReserved94: {hip: *no_attribute}
  cudaDevAttrCooperativeLaunch: {hip: hipDeviceAttributeCooperativeLaunch}
  cudaDevAttrReserved96: {hip: *no_attribute}
  cudaDevAttrMaxSharedMemoryPerBlockOptin: {hip: hipDeviceAttributeSharedMemPerBlockOptin}
  cudaDevAttrCanFlushRemoteWrites:
    hip: &gpudirect {unsupported: "HIP has no control over the order of RDMA writes", hint: "Synchronise with the writer before launching the kernel that reads"}
  cudaDevAttrHostRegisterSupported: {hip: {name: hipDeviceAttributeHostRegisterSupported, since: "6.0"}}
  cudaDevAttrPageableMemoryAccessUsesHostPageTables:
    hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  cudaDevAttrDirectManagedMemAccessFromHost: {hip: hipDeviceAttributeDirectManagedMemAccessFromHost}
  cudaDevAttrMaxBlocksPerMultiprocessor: {hip: hipDeviceAttributeMaxBlocksPerMultiProcessor}
  cudaDevAttrMaxPersistingL2CacheSize: {hip: hipDeviceAttributePersistingL2CacheMaxSize}
  cudaDevAttrMaxAccessPolicyWindowSize: {hip: hipDeviceAttributeAccessPolicyMaxWindowSize}
  cudaDevAttrReservedSharedMemoryPerBlock: {hip: hipDeviceAttributeReservedSharedMemPerBlock}
  cudaDevAttrSparseCudaArraySupported:
    hip: &sparse {unsupported: "HIP has no sparse or deferred arrays", hint: "Allocate the whole array with hipMallocArray"}
  cudaDevAttrHostRegisterReadOnlySupported: {hip: *no_attribute}
  cudaDevAttrTimelineSemaphoreInteropSupported: {hip: *no_attribute}
  cudaDevAttrMemoryPoolsSupported: {hip: hipDeviceAttributeMemoryPoolsSupported}
  cudaDevAttrGPUDirectRDMASupported: {hip: *gpudirect}
  cudaDevAttrGPUDirectRDMAFlushWritesOptions: {hip: *gpudirect}
  cudaDevAttrGPUDirectRDMAWritesOrdering: {hip: *gpudirect}
  cudaDevAttrMemoryPoolSupportedHandleTypes:
    hip: {name: hipDeviceAttributeMemoryPoolSupportedHandleTypes, since: "6.1"}
  cudaDevAttrClusterLaunch:
    hip: &clusters {unsupported: "AMD GPUs have no thread block clusters", hint: "Launch without clusters, and exchange data between blocks through global memory"}
  cudaDevAttrDeferredMappingCudaArraySupported: {hip: *sparse}
  cudaDevAttrReserved122: {hip: *no_attribute}
  cudaDevAttrReserved123: {hip: *no_attribute}
  cudaDevAttrReserved124: {hip: *no_attribute}
  cudaDevAttrIpcEventSupport: {hip: *no_attribute}
  cudaDevAttrMemSyncDomainCount: {hip: *no_attribute}
  cudaDevAttrReserved127: {hip: *no_attribute}
  cudaDevAttrReserved128: {hip: *no_attribute}
  cudaDevAttrReserved129: {hip: *no_attribute}
  cudaDevAttrNumaConfig:
    hip: &numa {unsupported: "HIP does not report a device's NUMA node", hint: "Read numa_node of the PCI device in /sys, or ask ROCm SMI"}
  cudaDevAttrNumaId: {hip: *numa}
  cudaDevAttrReserved132: {hip: *no_attribute}
  cudaDevAttrMpsEnabled: {hip: *no_attribute}
  cudaDevAttrHostNumaId: {hip: *numa}
  cudaDevAttrD3D12CigSupported: {hip: *no_attribute}
  cudaDevAttrVulkanCigSupported: {hip: *no_attribute}
  cudaDevAttrGpuPciDeviceId: {hip: *no_attribute}
  cudaDevAttrGpuPciSubsystemId: {hip: *no_attribute}
  cudaDevAttrReserved141: {hip: *no_attribute}
  cudaDevAttrHostNumaMemoryPoolsSupported: {hip: *numa}
  cudaDevAttrHostNumaMultinodeIpcSupported: {hip: *numa}
  cudaDevAttrHostMemoryPoolsSupported: {hip: *no_attribute}
  cudaDevAttrReserved145: {hip: *no_attribute}
  cudaDevAttrOnlyPartialHostNativeAtomicSupported: {hip: *atomic_capabilities}
  cudaDevAttrMax: {hip: *no_attribute}
  cudaDevAttrCooperativeMultiDeviceLaunch: {hip: hipDeviceAttributeCooperativeMultiDeviceLaunch}
  cudaDevAttrMaxTimelineSemaphoreInteropSupported: {hip: *no_attribute}
  cudaDevP2PAttrPerformanceRank: {hip: hipDevP2PAttrPerformanceRank}
  cudaDevP2PAttrAccessSupported: {hip: hipDevP2PAttrAccessSupported}
  cudaDevP2PAttrNativeAtomicSupported: {hip: hipDevP2PAttrNativeAtomicSupported}
  cudaDevP2PAttrCudaArrayAccessSupported: {hip: hipDevP2PAttrHipArrayAccessSupported}
  cudaDevP2PAttrOnlyPartialNativeAtomicSupported: {hip: *atomic_capabilities}
  cudaAtomicOperationIntegerAdd: {hip: *atomic_capabilities}
  cudaAtomicOperationIntegerMin: {hip: *atomic_capabilities}
  cudaAtomicOperationIntegerMax: {hip: *atomic_capabilities}
  cudaAtomicOperationIntegerIncrement: {hip: *atomic_capabilities}
  cudaAtomicOperationIntegerDecrement: {hip: *atomic_capabilities}
  cudaAtomicOperationAnd: {hip: *atomic_capabilities}
  cudaAtomicOperationOr: {hip: *atomic_capabilities}
  cudaAtomicOperationXOR: {hip: *atomic_capabilities}
  cudaAtomicOperationExchange: {hip: *atomic_capabilities}
  cudaAtomicOperationCAS: {hip: *atomic_capabilities}
  cudaAtomicOperationFloatAdd: {hip: *atomic_capabilities}
  cudaAtomicOperationFloatMin: {hip: *atomic_capabilities}
  cudaAtomicOperationFloatMax: {hip: *atomic_capabilities}
  cudaAtomicCapabilitySigned: {hip: *atomic_capabilities}
  cudaAtomicCapabilityUnsigned: {hip: *atomic_capabilities}
  cudaAtomicCapabilityReduction: {hip: *atomic_capabilities}
  cudaAtomicCapabilityScalar32: {hip: *atomic_capabilities}
  cudaAtomicCapabilityScalar64: {hip: *atomic_capabilities}
  cudaAtomicCapabilityScalar128: {hip: *atomic_capabilities}
  cudaAtomicCapabilityVector32x4: {hip: *atomic_capabilities}

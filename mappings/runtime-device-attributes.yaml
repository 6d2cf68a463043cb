# What cudaDeviceGetAttribute can query.
schema: 1
family: device-attributes
functions:
  cudaDeviceGetAttribute:
    is: [host-only]
    hip:
      name: decuda::get_device_attribute
      include: decuda/device_attributes.h
      cases:
        - {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
        - {when: {arg1: "^cudaDevAttr(MaxThreadsPerBlock|Max(Block|Grid)Dim[XYZ]|MaxSharedMemoryPer(Block|Multiprocessor)|TotalConstantMemory|MaxRegistersPerBlock|(Memory)?ClockRate|GlobalMemoryBusWidth|MultiProcessorCount|ComputeMode|L2CacheSize|MaxThreadsPerMultiProcessor|ComputeCapability(Major|Minor)|Pci(Bus|Device)Id|ConcurrentKernels|IsMultiGpuBoard|Cooperative(MultiDevice)?Launch|Integrated|MaxTexture[123]D(Width|Height|Depth)|MaxPitch|Texture(Pitch)?Alignment|KernelExecTimeout|CanMapHostMemory|EccEnabled|ManagedMemory|DirectManagedMemAccessFromHost|ConcurrentManagedAccess|PageableMemoryAccess(UsesHostPageTables)?|MemoryPoolsSupported)$"}, name: hipDeviceGetAttribute}
    sycl:
      name: decuda::get_device_attribute
      include: decuda/device_attributes.h
      cases:
        - {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: decuda::get_device_attribute
      include: decuda/device_attributes.h
      cases:
        - {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    rust:
      name: decuda::attribute::get
      cases:
        - {when: {side: device}, unsupported: "The Rust runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
types:
  cudaDeviceAttr:
    hip: hipDeviceAttribute_t
    sycl+opencl: {name: decuda::device_attribute, include: decuda/device_attributes.h}
    rust: decuda::attribute::Attribute
  cudaDeviceP2PAttr:
    hip: hipDeviceP2PAttr
    sycl: &sycl_cudaDeviceP2PAttr
      unsupported: "SYCL does not report this property"
      hint: "Take the path for a device that lacks the feature, or look for it in sycl::device::get_info"
    opencl: &opencl_cudaDeviceP2PAttr
      unsupported: "OpenCL does not report this property"
      hint: "Take the path for a device that lacks the feature, or look for it in clGetDeviceInfo"
    rust: &rust_cudaDeviceP2PAttr
      unsupported: "The Rust runtime does not report this property"
      hint: "Remove the query, or with the cuda feature ask the driver through cust::sys"
  cudaAtomicOperation:
    hip: &hip_cudaAtomicOperation
      unsupported: "HIP does not list atomic operations one by one"
      hint: "Query hipDevP2PAttrNativeAtomicSupported"
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationCapability:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
constants:
  cudaDevAttrMaxThreadsPerBlock:
    hip: hipDeviceAttributeMaxThreadsPerBlock
    sycl+opencl: {name: decuda::attribute_max_threads_per_block, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_THREADS_PER_BLOCK
  cudaDevAttrMaxBlockDimX:
    hip: hipDeviceAttributeMaxBlockDimX
    sycl+opencl: {name: decuda::attribute_max_block_dim_x, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_BLOCK_DIM_X
  cudaDevAttrMaxBlockDimY:
    hip: hipDeviceAttributeMaxBlockDimY
    sycl+opencl: {name: decuda::attribute_max_block_dim_y, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_BLOCK_DIM_Y
  cudaDevAttrMaxBlockDimZ:
    hip: hipDeviceAttributeMaxBlockDimZ
    sycl+opencl: {name: decuda::attribute_max_block_dim_z, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_BLOCK_DIM_Z
  cudaDevAttrMaxGridDimX:
    hip: hipDeviceAttributeMaxGridDimX
    sycl+opencl: {name: decuda::attribute_max_grid_dim_x, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_GRID_DIM_X
  cudaDevAttrMaxGridDimY:
    hip: hipDeviceAttributeMaxGridDimY
    sycl+opencl: {name: decuda::attribute_max_grid_dim_y, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_GRID_DIM_Y
  cudaDevAttrMaxGridDimZ:
    hip: hipDeviceAttributeMaxGridDimZ
    sycl+opencl: {name: decuda::attribute_max_grid_dim_z, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_GRID_DIM_Z
  cudaDevAttrMaxSharedMemoryPerBlock:
    hip: hipDeviceAttributeMaxSharedMemoryPerBlock
    sycl+opencl: {name: decuda::attribute_max_shared_memory_per_block, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_SHARED_MEMORY_PER_BLOCK
  cudaDevAttrTotalConstantMemory:
    hip: hipDeviceAttributeTotalConstantMemory
    sycl+opencl: {name: decuda::attribute_total_constant_memory, include: decuda/device_attributes.h}
    rust: decuda::attribute::TOTAL_CONSTANT_MEMORY
  cudaDevAttrWarpSize:
    hip: hipDeviceAttributeWarpSize
    sycl+opencl: {name: decuda::attribute_warp_size, include: decuda/device_attributes.h}
    rust: decuda::attribute::WARP_SIZE
  cudaDevAttrMaxPitch:
    hip: hipDeviceAttributeMaxPitch
    sycl+opencl: {name: decuda::attribute_max_pitch, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_PITCH
  cudaDevAttrMaxRegistersPerBlock:
    hip: hipDeviceAttributeMaxRegistersPerBlock
    sycl+opencl: {name: decuda::attribute_max_registers_per_block, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_REGISTERS_PER_BLOCK
  cudaDevAttrClockRate:
    hip: hipDeviceAttributeClockRate
    sycl+opencl: {name: decuda::attribute_clock_rate, include: decuda/device_attributes.h}
    rust: decuda::attribute::CLOCK_RATE
  cudaDevAttrTextureAlignment:
    hip: hipDeviceAttributeTextureAlignment
    sycl+opencl: {name: decuda::attribute_texture_alignment, include: decuda/device_attributes.h}
    rust: decuda::attribute::TEXTURE_ALIGNMENT
  cudaDevAttrGpuOverlap:
    hip: hipDeviceAttributeDeviceOverlap
    sycl+opencl: {name: decuda::attribute_gpu_overlap, include: decuda/device_attributes.h}
    rust: decuda::attribute::GPU_OVERLAP
  cudaDevAttrMultiProcessorCount:
    hip: hipDeviceAttributeMultiprocessorCount
    sycl+opencl: {name: decuda::attribute_multi_processor_count, include: decuda/device_attributes.h}
    rust: decuda::attribute::MULTI_PROCESSOR_COUNT
  cudaDevAttrKernelExecTimeout:
    hip: hipDeviceAttributeKernelExecTimeout
    sycl+opencl: {name: decuda::attribute_kernel_exec_timeout, include: decuda/device_attributes.h}
    rust: decuda::attribute::KERNEL_EXEC_TIMEOUT
  cudaDevAttrIntegrated:
    hip: hipDeviceAttributeIntegrated
    sycl+opencl: {name: decuda::attribute_integrated, include: decuda/device_attributes.h}
    rust: decuda::attribute::INTEGRATED
  cudaDevAttrCanMapHostMemory:
    hip: hipDeviceAttributeCanMapHostMemory
    sycl+opencl: {name: decuda::attribute_can_map_host_memory, include: decuda/device_attributes.h}
    rust: decuda::attribute::CAN_MAP_HOST_MEMORY
  cudaDevAttrComputeMode:
    hip: hipDeviceAttributeComputeMode
    sycl+opencl: {name: decuda::attribute_compute_mode, include: decuda/device_attributes.h}
    rust: decuda::attribute::COMPUTE_MODE
  cudaDevAttrMaxTexture1DWidth:
    hip: hipDeviceAttributeMaxTexture1DWidth
    sycl+opencl: {name: decuda::attribute_max_texture_1d_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_1D_WIDTH
  cudaDevAttrMaxTexture2DWidth:
    hip: hipDeviceAttributeMaxTexture2DWidth
    sycl+opencl: {name: decuda::attribute_max_texture_2d_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_2D_WIDTH
  cudaDevAttrMaxTexture2DHeight:
    hip: hipDeviceAttributeMaxTexture2DHeight
    sycl+opencl: {name: decuda::attribute_max_texture_2d_height, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_2D_HEIGHT
  cudaDevAttrMaxTexture3DWidth:
    hip: hipDeviceAttributeMaxTexture3DWidth
    sycl+opencl: {name: decuda::attribute_max_texture_3d_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_3D_WIDTH
  cudaDevAttrMaxTexture3DHeight:
    hip: hipDeviceAttributeMaxTexture3DHeight
    sycl+opencl: {name: decuda::attribute_max_texture_3d_height, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_3D_HEIGHT
  cudaDevAttrMaxTexture3DDepth:
    hip: hipDeviceAttributeMaxTexture3DDepth
    sycl+opencl: {name: decuda::attribute_max_texture_3d_depth, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_3D_DEPTH
  cudaDevAttrMaxTexture2DLayeredWidth:
    hip: &hip_cudaDevAttrMaxTexture2DLayeredWidth
      unsupported: "HIP does not report this limit as an attribute of its own"
      hint: "Read the field of hipDeviceProp_t, which has it from ROCm 6.0"
    sycl+opencl: {name: decuda::attribute_max_texture_2d_layered_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_2D_LAYERED_WIDTH
  cudaDevAttrMaxTexture2DLayeredHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl: {name: decuda::attribute_max_texture_2d_layered_height, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_2D_LAYERED_HEIGHT
  cudaDevAttrMaxTexture2DLayeredLayers:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl: {name: decuda::attribute_max_texture_2d_layered_layers, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_2D_LAYERED_LAYERS
  cudaDevAttrSurfaceAlignment:
    hip: hipDeviceAttributeSurfaceAlignment
    sycl+opencl: {name: decuda::attribute_surface_alignment, include: decuda/device_attributes.h}
    rust: decuda::attribute::SURFACE_ALIGNMENT
  cudaDevAttrConcurrentKernels:
    hip: hipDeviceAttributeConcurrentKernels
    sycl+opencl: {name: decuda::attribute_concurrent_kernels, include: decuda/device_attributes.h}
    rust: decuda::attribute::CONCURRENT_KERNELS
  cudaDevAttrEccEnabled:
    hip: hipDeviceAttributeEccEnabled
    sycl+opencl: {name: decuda::attribute_ecc_enabled, include: decuda/device_attributes.h}
    rust: decuda::attribute::ECC_ENABLED
  cudaDevAttrPciBusId:
    hip: hipDeviceAttributePciBusId
    sycl+opencl: {name: decuda::attribute_pci_bus_id, include: decuda/device_attributes.h}
    rust: decuda::attribute::PCI_BUS_ID
  cudaDevAttrPciDeviceId:
    hip: hipDeviceAttributePciDeviceId
    sycl+opencl: {name: decuda::attribute_pci_device_id, include: decuda/device_attributes.h}
    rust: decuda::attribute::PCI_DEVICE_ID
  cudaDevAttrTccDriver:
    hip: hipDeviceAttributeTccDriver
    sycl+opencl: {name: decuda::attribute_tcc_driver, include: decuda/device_attributes.h}
    rust: decuda::attribute::TCC_DRIVER
  cudaDevAttrMemoryClockRate:
    hip: hipDeviceAttributeMemoryClockRate
    sycl+opencl: {name: decuda::attribute_memory_clock_rate, include: decuda/device_attributes.h}
    rust: decuda::attribute::MEMORY_CLOCK_RATE
  cudaDevAttrGlobalMemoryBusWidth:
    hip: hipDeviceAttributeMemoryBusWidth
    sycl+opencl: {name: decuda::attribute_global_memory_bus_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::GLOBAL_MEMORY_BUS_WIDTH
  cudaDevAttrL2CacheSize:
    hip: hipDeviceAttributeL2CacheSize
    sycl+opencl: {name: decuda::attribute_l2_cache_size, include: decuda/device_attributes.h}
    rust: decuda::attribute::L2_CACHE_SIZE
  cudaDevAttrMaxThreadsPerMultiProcessor:
    hip: hipDeviceAttributeMaxThreadsPerMultiProcessor
    sycl+opencl: {name: decuda::attribute_max_threads_per_multi_processor, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_THREADS_PER_MULTI_PROCESSOR
  cudaDevAttrAsyncEngineCount:
    hip: hipDeviceAttributeAsyncEngineCount
    sycl+opencl: {name: decuda::attribute_async_engine_count, include: decuda/device_attributes.h}
    rust: decuda::attribute::ASYNC_ENGINE_COUNT
  cudaDevAttrUnifiedAddressing:
    hip: hipDeviceAttributeUnifiedAddressing
    sycl+opencl: {name: decuda::attribute_unified_addressing, include: decuda/device_attributes.h}
    rust: decuda::attribute::UNIFIED_ADDRESSING
  cudaDevAttrMaxTexture1DLayeredWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl: {name: decuda::attribute_max_texture_1d_layered_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_1D_LAYERED_WIDTH
  cudaDevAttrMaxTexture1DLayeredLayers:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl: {name: decuda::attribute_max_texture_1d_layered_layers, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_1D_LAYERED_LAYERS
  cudaDevAttrMaxTexture2DGatherWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: &other_texture_fact
      unsupported: "Of the facts about textures, only the limits of plain, linear and layered ones are reported"
      hint: "Remove the check: a texture is plain memory, which alone limits it"
  cudaDevAttrMaxTexture2DGatherHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture3DWidthAlt:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture3DHeightAlt:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture3DDepthAlt:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrPciDomainId:
    hip: hipDeviceAttributePciDomainID
    sycl+opencl: {name: decuda::attribute_pci_domain_id, include: decuda/device_attributes.h}
    rust: decuda::attribute::PCI_DOMAIN_ID
  cudaDevAttrTexturePitchAlignment:
    hip: hipDeviceAttributeTexturePitchAlignment
    sycl+opencl: {name: decuda::attribute_texture_pitch_alignment, include: decuda/device_attributes.h}
    rust: decuda::attribute::TEXTURE_PITCH_ALIGNMENT
  cudaDevAttrMaxTextureCubemapWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTextureCubemapLayeredWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTextureCubemapLayeredLayers:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface1DWidth:
    hip: hipDeviceAttributeMaxSurface1D
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface2DWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface2DHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface3DWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface3DHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface3DDepth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface1DLayeredWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface1DLayeredLayers:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface2DLayeredWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface2DLayeredHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurface2DLayeredLayers:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurfaceCubemapWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurfaceCubemapLayeredWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxSurfaceCubemapLayeredLayers:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture1DLinearWidth:
    hip: hipDeviceAttributeMaxTexture1DLinear
    sycl+opencl: {name: decuda::attribute_max_texture_1d_linear_width, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_TEXTURE_1D_LINEAR_WIDTH
  cudaDevAttrMaxTexture2DLinearWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture2DLinearHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture2DLinearPitch:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture2DMipmappedWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrMaxTexture2DMipmappedHeight:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrComputeCapabilityMajor:
    hip:
      name: hipDeviceAttributeComputeCapabilityMajor
      note: "HIP gives the version of the AMD architecture, such as 9.0 for gfx90a, in place of the compute capability"
    sycl:
      name: decuda::attribute_compute_capability_major
      include: decuda/device_attributes.h
      note: "Every SYCL device reports compute capability 8.0"
    opencl:
      name: decuda::attribute_compute_capability_major
      include: decuda/device_attributes.h
      note: "Every OpenCL device reports compute capability 8.0"
    rust: decuda::attribute::COMPUTE_CAPABILITY_MAJOR
  cudaDevAttrComputeCapabilityMinor:
    hip: hipDeviceAttributeComputeCapabilityMinor
    sycl+opencl: {name: decuda::attribute_compute_capability_minor, include: decuda/device_attributes.h}
    rust: decuda::attribute::COMPUTE_CAPABILITY_MINOR
  cudaDevAttrMaxTexture1DMipmappedWidth:
    hip: *hip_cudaDevAttrMaxTexture2DLayeredWidth
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrStreamPrioritiesSupported:
    hip: hipDeviceAttributeStreamPrioritiesSupported
    sycl+opencl: {name: decuda::attribute_stream_priorities_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::STREAM_PRIORITIES_SUPPORTED
  cudaDevAttrGlobalL1CacheSupported:
    hip: hipDeviceAttributeGlobalL1CacheSupported
    sycl+opencl: {name: decuda::attribute_global_l1_cache_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::GLOBAL_L1_CACHE_SUPPORTED
  cudaDevAttrLocalL1CacheSupported:
    hip: hipDeviceAttributeLocalL1CacheSupported
    sycl+opencl: {name: decuda::attribute_local_l1_cache_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::LOCAL_L1_CACHE_SUPPORTED
  cudaDevAttrMaxSharedMemoryPerMultiprocessor:
    hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
    sycl+opencl: {name: decuda::attribute_max_shared_memory_per_multiprocessor, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_SHARED_MEMORY_PER_MULTIPROCESSOR
  cudaDevAttrMaxRegistersPerMultiprocessor:
    hip: hipDeviceAttributeMaxRegistersPerMultiprocessor
    sycl+opencl: {name: decuda::attribute_max_registers_per_multiprocessor, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_REGISTERS_PER_MULTIPROCESSOR
  cudaDevAttrManagedMemory:
    hip: hipDeviceAttributeManagedMemory
    sycl+opencl: {name: decuda::attribute_managed_memory, include: decuda/device_attributes.h}
    rust: decuda::attribute::MANAGED_MEMORY
  cudaDevAttrIsMultiGpuBoard:
    hip: hipDeviceAttributeIsMultiGpuBoard
    sycl+opencl: {name: decuda::attribute_is_multi_gpu_board, include: decuda/device_attributes.h}
    rust: decuda::attribute::IS_MULTI_GPU_BOARD
  cudaDevAttrMultiGpuBoardGroupID:
    hip: hipDeviceAttributeMultiGpuBoardGroupID
    sycl+opencl: {name: decuda::attribute_multi_gpu_board_group_id, include: decuda/device_attributes.h}
    rust: decuda::attribute::MULTI_GPU_BOARD_GROUP_ID
  cudaDevAttrHostNativeAtomicSupported:
    hip: hipDeviceAttributeHostNativeAtomicSupported
    sycl+opencl: {name: decuda::attribute_host_native_atomic_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::HOST_NATIVE_ATOMIC_SUPPORTED
  cudaDevAttrSingleToDoublePrecisionPerfRatio:
    hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
    sycl+opencl: {name: decuda::attribute_single_to_double_precision_perf_ratio, include: decuda/device_attributes.h}
    rust: decuda::attribute::SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO
  cudaDevAttrPageableMemoryAccess:
    hip: hipDeviceAttributePageableMemoryAccess
    sycl+opencl: {name: decuda::attribute_pageable_memory_access, include: decuda/device_attributes.h}
    rust: decuda::attribute::PAGEABLE_MEMORY_ACCESS
  cudaDevAttrConcurrentManagedAccess:
    hip: hipDeviceAttributeConcurrentManagedAccess
    sycl+opencl: {name: decuda::attribute_concurrent_managed_access, include: decuda/device_attributes.h}
    rust: decuda::attribute::CONCURRENT_MANAGED_ACCESS
  cudaDevAttrComputePreemptionSupported:
    hip: hipDeviceAttributeComputePreemptionSupported
    sycl+opencl: {name: decuda::attribute_compute_preemption_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::COMPUTE_PREEMPTION_SUPPORTED
  cudaDevAttrCanUseHostPointerForRegisteredMem:
    hip: hipDeviceAttributeCanUseHostPointerForRegisteredMem
    sycl+opencl:
      name: decuda::attribute_can_use_host_pointer_for_registered_mem
      include: decuda/device_attributes.h
    rust: decuda::attribute::CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM
  cudaDevAttrReserved92:
    hip: &hip_cudaDevAttrReserved92
      unsupported: "HIP does not report this property"
      hint: "Take the path for a device that lacks the feature"
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved93:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved94:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrCooperativeLaunch:
    hip: hipDeviceAttributeCooperativeLaunch
    sycl+opencl: {name: decuda::attribute_cooperative_launch, include: decuda/device_attributes.h}
    rust: decuda::attribute::COOPERATIVE_LAUNCH
  cudaDevAttrReserved96:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrMaxSharedMemoryPerBlockOptin:
    hip: hipDeviceAttributeSharedMemPerBlockOptin
    sycl+opencl: {name: decuda::attribute_max_shared_memory_per_block_optin, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN
  cudaDevAttrCanFlushRemoteWrites:
    hip: &hip_cudaDevAttrCanFlushRemoteWrites
      unsupported: "HIP has no control over the order of RDMA writes"
      hint: "Synchronise with the writer before launching the kernel that reads"
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::CAN_FLUSH_REMOTE_WRITES
  cudaDevAttrHostRegisterSupported:
    hip: {name: hipDeviceAttributeHostRegisterSupported, since: "6.0"}
    sycl+opencl: {name: decuda::attribute_host_register_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::HOST_REGISTER_SUPPORTED
  cudaDevAttrPageableMemoryAccessUsesHostPageTables:
    hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
    sycl+opencl:
      name: decuda::attribute_pageable_memory_access_uses_host_page_tables
      include: decuda/device_attributes.h
    rust: decuda::attribute::PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES
  cudaDevAttrDirectManagedMemAccessFromHost:
    hip: hipDeviceAttributeDirectManagedMemAccessFromHost
    sycl+opencl: {name: decuda::attribute_direct_managed_mem_access_from_host, include: decuda/device_attributes.h}
    rust: decuda::attribute::DIRECT_MANAGED_MEM_ACCESS_FROM_HOST
  cudaDevAttrMaxBlocksPerMultiprocessor:
    hip: hipDeviceAttributeMaxBlocksPerMultiProcessor
    sycl+opencl: {name: decuda::attribute_max_blocks_per_multiprocessor, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_BLOCKS_PER_MULTIPROCESSOR
  cudaDevAttrMaxPersistingL2CacheSize:
    hip: hipDeviceAttributePersistingL2CacheMaxSize
    sycl+opencl: {name: decuda::attribute_max_persisting_l2_cache_size, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_PERSISTING_L2_CACHE_SIZE
  cudaDevAttrMaxAccessPolicyWindowSize:
    hip: hipDeviceAttributeAccessPolicyMaxWindowSize
    sycl+opencl: {name: decuda::attribute_max_access_policy_window_size, include: decuda/device_attributes.h}
    rust: decuda::attribute::MAX_ACCESS_POLICY_WINDOW_SIZE
  cudaDevAttrReservedSharedMemoryPerBlock:
    hip: hipDeviceAttributeReservedSharedMemPerBlock
    sycl+opencl: {name: decuda::attribute_reserved_shared_memory_per_block, include: decuda/device_attributes.h}
    rust: decuda::attribute::RESERVED_SHARED_MEMORY_PER_BLOCK
  cudaDevAttrSparseCudaArraySupported:
    hip: &hip_cudaDevAttrSparseCudaArraySupported
      unsupported: "HIP has no sparse or deferred arrays"
      hint: "Allocate the whole array with hipMallocArray"
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrHostRegisterReadOnlySupported:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::HOST_REGISTER_READ_ONLY_SUPPORTED
  cudaDevAttrTimelineSemaphoreInteropSupported:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::TIMELINE_SEMAPHORE_INTEROP_SUPPORTED
  cudaDevAttrMemoryPoolsSupported:
    hip: hipDeviceAttributeMemoryPoolsSupported
    sycl+opencl: {name: decuda::attribute_memory_pools_supported, include: decuda/device_attributes.h}
    rust: decuda::attribute::MEMORY_POOLS_SUPPORTED
  cudaDevAttrGPUDirectRDMASupported:
    hip: *hip_cudaDevAttrCanFlushRemoteWrites
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::GPU_DIRECT_RDMA_SUPPORTED
  cudaDevAttrGPUDirectRDMAFlushWritesOptions:
    hip: *hip_cudaDevAttrCanFlushRemoteWrites
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS
  cudaDevAttrGPUDirectRDMAWritesOrdering:
    hip: *hip_cudaDevAttrCanFlushRemoteWrites
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::GPU_DIRECT_RDMA_WRITES_ORDERING
  cudaDevAttrMemoryPoolSupportedHandleTypes:
    hip: {name: hipDeviceAttributeMemoryPoolSupportedHandleTypes, since: "6.1"}
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: decuda::attribute::MEMORY_POOL_SUPPORTED_HANDLE_TYPES
  cudaDevAttrClusterLaunch:
    hip:
      unsupported: "AMD GPUs have no thread block clusters"
      hint: "Launch without clusters, and exchange data between blocks through global memory"
    sycl+opencl: {name: decuda::attribute_cluster_launch, include: decuda/device_attributes.h}
    rust: decuda::attribute::CLUSTER_LAUNCH
  cudaDevAttrDeferredMappingCudaArraySupported:
    hip: *hip_cudaDevAttrSparseCudaArraySupported
    sycl+opencl+rust: *other_texture_fact
  cudaDevAttrReserved122:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved123:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved124:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrIpcEventSupport:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrMemSyncDomainCount:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved127:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved128:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved129:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrNumaConfig:
    hip: &hip_cudaDevAttrNumaConfig
      unsupported: "HIP does not report a device's NUMA node"
      hint: "Read numa_node of the PCI device in /sys, or ask ROCm SMI"
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrNumaId:
    hip: *hip_cudaDevAttrNumaConfig
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved132:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrMpsEnabled:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrHostNumaId:
    hip: *hip_cudaDevAttrNumaConfig
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrD3D12CigSupported:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrVulkanCigSupported:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrGpuPciDeviceId:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrGpuPciSubsystemId:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved141:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrHostNumaMemoryPoolsSupported:
    hip: *hip_cudaDevAttrNumaConfig
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrHostNumaMultinodeIpcSupported:
    hip: *hip_cudaDevAttrNumaConfig
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrHostMemoryPoolsSupported:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrReserved145:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrOnlyPartialHostNativeAtomicSupported:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrMax:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevAttrCooperativeMultiDeviceLaunch:
    hip: hipDeviceAttributeCooperativeMultiDeviceLaunch
    sycl+opencl: {name: decuda::attribute_cooperative_multi_device_launch, include: decuda/device_attributes.h}
    rust: decuda::attribute::COOPERATIVE_MULTI_DEVICE_LAUNCH
  cudaDevAttrMaxTimelineSemaphoreInteropSupported:
    hip: *hip_cudaDevAttrReserved92
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevP2PAttrPerformanceRank:
    hip: hipDevP2PAttrPerformanceRank
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevP2PAttrAccessSupported:
    hip: hipDevP2PAttrAccessSupported
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevP2PAttrNativeAtomicSupported:
    hip: hipDevP2PAttrNativeAtomicSupported
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevP2PAttrCudaArrayAccessSupported:
    hip: hipDevP2PAttrHipArrayAccessSupported
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaDevP2PAttrOnlyPartialNativeAtomicSupported:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationIntegerAdd:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationIntegerMin:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationIntegerMax:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationIntegerIncrement:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationIntegerDecrement:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationAnd:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationOr:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationXOR:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationExchange:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationCAS:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationFloatAdd:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationFloatMin:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicOperationFloatMax:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilitySigned:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilityUnsigned:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilityReduction:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilityScalar32:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilityScalar64:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilityScalar128:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr
  cudaAtomicCapabilityVector32x4:
    hip: *hip_cudaAtomicOperation
    sycl: *sycl_cudaDeviceP2PAttr
    opencl: *opencl_cudaDeviceP2PAttr
    rust: *rust_cudaDeviceP2PAttr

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
    sycl:
      name: "decuda::get_device_attribute"
      include: decuda/device_attributes.h
      cases:
        - {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: "decuda::get_device_attribute"
      include: decuda/device_attributes.h
      cases:
        - {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}

types:
  cudaDeviceAttr:
    hip: hipDeviceAttribute_t
    sycl: {name: "decuda::device_attribute", include: decuda/device_attributes.h}
    opencl: {name: "decuda::device_attribute", include: decuda/device_attributes.h}
  cudaDeviceP2PAttr:
    hip: hipDeviceP2PAttr
    sycl: &sycl_no_property {unsupported: "SYCL does not report this property", hint: "Take the path for a device that lacks the feature, or look for it in sycl::device::get_info"}
    opencl: &opencl_cudaDeviceP2PAttr {unsupported: "OpenCL does not report this property", hint: "Take the path for a device that lacks the feature, or look for it in clGetDeviceInfo"}
  cudaAtomicOperation:
    hip: &atomic_capabilities {unsupported: "HIP does not list atomic operations one by one", hint: "Query hipDevP2PAttrNativeAtomicSupported"}
    sycl: *sycl_no_property
    opencl: *opencl_cudaDeviceP2PAttr
  cudaAtomicOperationCapability: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}

constants:
  cudaDevAttrMaxThreadsPerBlock:
    hip: hipDeviceAttributeMaxThreadsPerBlock
    sycl: {name: "decuda::attribute_max_threads_per_block", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_threads_per_block", include: decuda/device_attributes.h}
  cudaDevAttrMaxBlockDimX:
    hip: hipDeviceAttributeMaxBlockDimX
    sycl: {name: "decuda::attribute_max_block_dim_x", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_block_dim_x", include: decuda/device_attributes.h}
  cudaDevAttrMaxBlockDimY:
    hip: hipDeviceAttributeMaxBlockDimY
    sycl: {name: "decuda::attribute_max_block_dim_y", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_block_dim_y", include: decuda/device_attributes.h}
  cudaDevAttrMaxBlockDimZ:
    hip: hipDeviceAttributeMaxBlockDimZ
    sycl: {name: "decuda::attribute_max_block_dim_z", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_block_dim_z", include: decuda/device_attributes.h}
  cudaDevAttrMaxGridDimX:
    hip: hipDeviceAttributeMaxGridDimX
    sycl: {name: "decuda::attribute_max_grid_dim_x", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_grid_dim_x", include: decuda/device_attributes.h}
  cudaDevAttrMaxGridDimY:
    hip: hipDeviceAttributeMaxGridDimY
    sycl: {name: "decuda::attribute_max_grid_dim_y", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_grid_dim_y", include: decuda/device_attributes.h}
  cudaDevAttrMaxGridDimZ:
    hip: hipDeviceAttributeMaxGridDimZ
    sycl: {name: "decuda::attribute_max_grid_dim_z", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_grid_dim_z", include: decuda/device_attributes.h}
  cudaDevAttrMaxSharedMemoryPerBlock:
    hip: hipDeviceAttributeMaxSharedMemoryPerBlock
    sycl: {name: "decuda::attribute_max_shared_memory_per_block", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_shared_memory_per_block", include: decuda/device_attributes.h}
  cudaDevAttrTotalConstantMemory:
    hip: hipDeviceAttributeTotalConstantMemory
    sycl: {name: "decuda::attribute_total_constant_memory", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_total_constant_memory", include: decuda/device_attributes.h}
  cudaDevAttrWarpSize:
    hip: hipDeviceAttributeWarpSize
    sycl: {name: "decuda::attribute_warp_size", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_warp_size", include: decuda/device_attributes.h}
  cudaDevAttrMaxPitch:
    hip: hipDeviceAttributeMaxPitch
    sycl: {name: "decuda::attribute_max_pitch", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_pitch", include: decuda/device_attributes.h}
  cudaDevAttrMaxRegistersPerBlock:
    hip: hipDeviceAttributeMaxRegistersPerBlock
    sycl: {name: "decuda::attribute_max_registers_per_block", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_registers_per_block", include: decuda/device_attributes.h}
  cudaDevAttrClockRate:
    hip: hipDeviceAttributeClockRate
    sycl: {name: "decuda::attribute_clock_rate", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_clock_rate", include: decuda/device_attributes.h}
  cudaDevAttrTextureAlignment:
    hip: hipDeviceAttributeTextureAlignment
    sycl: {name: "decuda::attribute_texture_alignment", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_texture_alignment", include: decuda/device_attributes.h}
  cudaDevAttrGpuOverlap:
    hip: hipDeviceAttributeDeviceOverlap
    sycl: {name: "decuda::attribute_gpu_overlap", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_gpu_overlap", include: decuda/device_attributes.h}
  cudaDevAttrMultiProcessorCount:
    hip: hipDeviceAttributeMultiprocessorCount
    sycl: {name: "decuda::attribute_multi_processor_count", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_multi_processor_count", include: decuda/device_attributes.h}
  cudaDevAttrKernelExecTimeout:
    hip: hipDeviceAttributeKernelExecTimeout
    sycl: {name: "decuda::attribute_kernel_exec_timeout", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_kernel_exec_timeout", include: decuda/device_attributes.h}
  cudaDevAttrIntegrated:
    hip: hipDeviceAttributeIntegrated
    sycl: {name: "decuda::attribute_integrated", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_integrated", include: decuda/device_attributes.h}
  cudaDevAttrCanMapHostMemory:
    hip: hipDeviceAttributeCanMapHostMemory
    sycl: {name: "decuda::attribute_can_map_host_memory", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_can_map_host_memory", include: decuda/device_attributes.h}
  cudaDevAttrComputeMode:
    hip: hipDeviceAttributeComputeMode
    sycl: {name: "decuda::attribute_compute_mode", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_compute_mode", include: decuda/device_attributes.h}
  cudaDevAttrMaxTexture1DWidth:
    hip: hipDeviceAttributeMaxTexture1DWidth
    sycl: &sycl_image_limits {unsupported: "Textures and surfaces are not migrated, so their limits are not reported", hint: "Ask sycl::device::get_info for image2d_max_width and its kin"}
    opencl: &opencl_cudaDevAttrMaxTexture1DWidth {unsupported: "Textures and surfaces are not migrated, so their limits are not reported", hint: "Ask clGetDeviceInfo for CL_DEVICE_IMAGE2D_MAX_WIDTH and its kin"}
  cudaDevAttrMaxTexture2DWidth: {hip: hipDeviceAttributeMaxTexture2DWidth, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DHeight: {hip: hipDeviceAttributeMaxTexture2DHeight, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture3DWidth: {hip: hipDeviceAttributeMaxTexture3DWidth, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture3DHeight: {hip: hipDeviceAttributeMaxTexture3DHeight, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture3DDepth: {hip: hipDeviceAttributeMaxTexture3DDepth, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DLayeredWidth:
    hip: &image_limits {unsupported: "HIP does not report this limit as an attribute of its own", hint: "Read the field of hipDeviceProp_t, which has it from ROCm 6.0"}
    sycl: *sycl_image_limits
    opencl: *opencl_cudaDevAttrMaxTexture1DWidth
  cudaDevAttrMaxTexture2DLayeredHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DLayeredLayers: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrSurfaceAlignment:
    hip: hipDeviceAttributeSurfaceAlignment
    sycl: {name: "decuda::attribute_surface_alignment", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_surface_alignment", include: decuda/device_attributes.h}
  cudaDevAttrConcurrentKernels:
    hip: hipDeviceAttributeConcurrentKernels
    sycl: {name: "decuda::attribute_concurrent_kernels", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_concurrent_kernels", include: decuda/device_attributes.h}
  cudaDevAttrEccEnabled:
    hip: hipDeviceAttributeEccEnabled
    sycl: {name: "decuda::attribute_ecc_enabled", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_ecc_enabled", include: decuda/device_attributes.h}
  cudaDevAttrPciBusId:
    hip: hipDeviceAttributePciBusId
    sycl: {name: "decuda::attribute_pci_bus_id", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_pci_bus_id", include: decuda/device_attributes.h}
  cudaDevAttrPciDeviceId:
    hip: hipDeviceAttributePciDeviceId
    sycl: {name: "decuda::attribute_pci_device_id", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_pci_device_id", include: decuda/device_attributes.h}
  cudaDevAttrTccDriver:
    hip: hipDeviceAttributeTccDriver
    sycl: {name: "decuda::attribute_tcc_driver", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_tcc_driver", include: decuda/device_attributes.h}
  cudaDevAttrMemoryClockRate:
    hip: hipDeviceAttributeMemoryClockRate
    sycl: {name: "decuda::attribute_memory_clock_rate", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_memory_clock_rate", include: decuda/device_attributes.h}
  cudaDevAttrGlobalMemoryBusWidth:
    hip: hipDeviceAttributeMemoryBusWidth
    sycl: {name: "decuda::attribute_global_memory_bus_width", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_global_memory_bus_width", include: decuda/device_attributes.h}
  cudaDevAttrL2CacheSize:
    hip: hipDeviceAttributeL2CacheSize
    sycl: {name: "decuda::attribute_l2_cache_size", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_l2_cache_size", include: decuda/device_attributes.h}
  cudaDevAttrMaxThreadsPerMultiProcessor:
    hip: hipDeviceAttributeMaxThreadsPerMultiProcessor
    sycl: {name: "decuda::attribute_max_threads_per_multi_processor", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_threads_per_multi_processor", include: decuda/device_attributes.h}
  cudaDevAttrAsyncEngineCount:
    hip: hipDeviceAttributeAsyncEngineCount
    sycl: {name: "decuda::attribute_async_engine_count", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_async_engine_count", include: decuda/device_attributes.h}
  cudaDevAttrUnifiedAddressing:
    hip: hipDeviceAttributeUnifiedAddressing
    sycl: {name: "decuda::attribute_unified_addressing", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_unified_addressing", include: decuda/device_attributes.h}
  cudaDevAttrMaxTexture1DLayeredWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture1DLayeredLayers: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DGatherWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DGatherHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture3DWidthAlt: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture3DHeightAlt: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture3DDepthAlt: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrPciDomainId:
    hip: hipDeviceAttributePciDomainID
    sycl: {name: "decuda::attribute_pci_domain_id", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_pci_domain_id", include: decuda/device_attributes.h}
  cudaDevAttrTexturePitchAlignment:
    hip: hipDeviceAttributeTexturePitchAlignment
    sycl: {name: "decuda::attribute_texture_pitch_alignment", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_texture_pitch_alignment", include: decuda/device_attributes.h}
  cudaDevAttrMaxTextureCubemapWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTextureCubemapLayeredWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTextureCubemapLayeredLayers: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface1DWidth: {hip: hipDeviceAttributeMaxSurface1D, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface2DWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface2DHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface3DWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface3DHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface3DDepth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface1DLayeredWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface1DLayeredLayers: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface2DLayeredWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface2DLayeredHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurface2DLayeredLayers: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurfaceCubemapWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurfaceCubemapLayeredWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxSurfaceCubemapLayeredLayers: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture1DLinearWidth: {hip: hipDeviceAttributeMaxTexture1DLinear, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DLinearWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DLinearHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DLinearPitch: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DMipmappedWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrMaxTexture2DMipmappedHeight: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrComputeCapabilityMajor:
    hip: {name: hipDeviceAttributeComputeCapabilityMajor, note: &capability "HIP gives the version of the AMD architecture, such as 9.0 for gfx90a, in place of the compute capability"}
    sycl: {name: "decuda::attribute_compute_capability_major", include: decuda/device_attributes.h, note: "Every SYCL device reports compute capability 8.0"}
    opencl: {name: "decuda::attribute_compute_capability_major", include: decuda/device_attributes.h, note: "Every OpenCL device reports compute capability 8.0"}
  cudaDevAttrComputeCapabilityMinor:
    hip: {name: hipDeviceAttributeComputeCapabilityMinor}
    sycl: {name: "decuda::attribute_compute_capability_minor", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_compute_capability_minor", include: decuda/device_attributes.h}
  cudaDevAttrMaxTexture1DMipmappedWidth: {hip: *image_limits, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrStreamPrioritiesSupported:
    hip: hipDeviceAttributeStreamPrioritiesSupported
    sycl: {name: "decuda::attribute_stream_priorities_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_stream_priorities_supported", include: decuda/device_attributes.h}
  cudaDevAttrGlobalL1CacheSupported:
    hip: hipDeviceAttributeGlobalL1CacheSupported
    sycl: {name: "decuda::attribute_global_l1_cache_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_global_l1_cache_supported", include: decuda/device_attributes.h}
  cudaDevAttrLocalL1CacheSupported:
    hip: hipDeviceAttributeLocalL1CacheSupported
    sycl: {name: "decuda::attribute_local_l1_cache_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_local_l1_cache_supported", include: decuda/device_attributes.h}
  cudaDevAttrMaxSharedMemoryPerMultiprocessor:
    hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
    sycl: {name: "decuda::attribute_max_shared_memory_per_multiprocessor", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_shared_memory_per_multiprocessor", include: decuda/device_attributes.h}
  cudaDevAttrMaxRegistersPerMultiprocessor:
    hip: hipDeviceAttributeMaxRegistersPerMultiprocessor
    sycl: {name: "decuda::attribute_max_registers_per_multiprocessor", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_registers_per_multiprocessor", include: decuda/device_attributes.h}
  cudaDevAttrManagedMemory:
    hip: hipDeviceAttributeManagedMemory
    sycl: {name: "decuda::attribute_managed_memory", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_managed_memory", include: decuda/device_attributes.h}
  cudaDevAttrIsMultiGpuBoard:
    hip: hipDeviceAttributeIsMultiGpuBoard
    sycl: {name: "decuda::attribute_is_multi_gpu_board", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_is_multi_gpu_board", include: decuda/device_attributes.h}
  cudaDevAttrMultiGpuBoardGroupID:
    hip: hipDeviceAttributeMultiGpuBoardGroupID
    sycl: {name: "decuda::attribute_multi_gpu_board_group_id", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_multi_gpu_board_group_id", include: decuda/device_attributes.h}
  cudaDevAttrHostNativeAtomicSupported:
    hip: hipDeviceAttributeHostNativeAtomicSupported
    sycl: {name: "decuda::attribute_host_native_atomic_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_host_native_atomic_supported", include: decuda/device_attributes.h}
  cudaDevAttrSingleToDoublePrecisionPerfRatio:
    hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
    sycl: {name: "decuda::attribute_single_to_double_precision_perf_ratio", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_single_to_double_precision_perf_ratio", include: decuda/device_attributes.h}
  cudaDevAttrPageableMemoryAccess:
    hip: hipDeviceAttributePageableMemoryAccess
    sycl: {name: "decuda::attribute_pageable_memory_access", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_pageable_memory_access", include: decuda/device_attributes.h}
  cudaDevAttrConcurrentManagedAccess:
    hip: hipDeviceAttributeConcurrentManagedAccess
    sycl: {name: "decuda::attribute_concurrent_managed_access", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_concurrent_managed_access", include: decuda/device_attributes.h}
  cudaDevAttrComputePreemptionSupported:
    hip: hipDeviceAttributeComputePreemptionSupported
    sycl: {name: "decuda::attribute_compute_preemption_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_compute_preemption_supported", include: decuda/device_attributes.h}
  cudaDevAttrCanUseHostPointerForRegisteredMem:
    hip: hipDeviceAttributeCanUseHostPointerForRegisteredMem
    sycl: {name: "decuda::attribute_can_use_host_pointer_for_registered_mem", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_can_use_host_pointer_for_registered_mem", include: decuda/device_attributes.h}
  cudaDevAttrReserved92:
    hip: &no_attribute {unsupported: "HIP does not report this property", hint: "Take the path for a device that lacks the feature"}
    sycl: *sycl_no_property
    opencl: *opencl_cudaDeviceP2PAttr
  cudaDevAttrReserved93: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved94: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrCooperativeLaunch:
    hip: hipDeviceAttributeCooperativeLaunch
    sycl: {name: "decuda::attribute_cooperative_launch", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_cooperative_launch", include: decuda/device_attributes.h}
  cudaDevAttrReserved96: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrMaxSharedMemoryPerBlockOptin:
    hip: hipDeviceAttributeSharedMemPerBlockOptin
    sycl: {name: "decuda::attribute_max_shared_memory_per_block_optin", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_shared_memory_per_block_optin", include: decuda/device_attributes.h}
  cudaDevAttrCanFlushRemoteWrites:
    hip: &gpudirect {unsupported: "HIP has no control over the order of RDMA writes", hint: "Synchronise with the writer before launching the kernel that reads"}
    sycl: *sycl_no_property
    opencl: *opencl_cudaDeviceP2PAttr
  cudaDevAttrHostRegisterSupported:
    hip: {name: hipDeviceAttributeHostRegisterSupported, since: "6.0"}
    sycl: {name: "decuda::attribute_host_register_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_host_register_supported", include: decuda/device_attributes.h}
  cudaDevAttrPageableMemoryAccessUsesHostPageTables:
    hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
    sycl: {name: "decuda::attribute_pageable_memory_access_uses_host_page_tables", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_pageable_memory_access_uses_host_page_tables", include: decuda/device_attributes.h}
  cudaDevAttrDirectManagedMemAccessFromHost:
    hip: hipDeviceAttributeDirectManagedMemAccessFromHost
    sycl: {name: "decuda::attribute_direct_managed_mem_access_from_host", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_direct_managed_mem_access_from_host", include: decuda/device_attributes.h}
  cudaDevAttrMaxBlocksPerMultiprocessor:
    hip: hipDeviceAttributeMaxBlocksPerMultiProcessor
    sycl: {name: "decuda::attribute_max_blocks_per_multiprocessor", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_blocks_per_multiprocessor", include: decuda/device_attributes.h}
  cudaDevAttrMaxPersistingL2CacheSize:
    hip: hipDeviceAttributePersistingL2CacheMaxSize
    sycl: {name: "decuda::attribute_max_persisting_l2_cache_size", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_persisting_l2_cache_size", include: decuda/device_attributes.h}
  cudaDevAttrMaxAccessPolicyWindowSize:
    hip: hipDeviceAttributeAccessPolicyMaxWindowSize
    sycl: {name: "decuda::attribute_max_access_policy_window_size", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_max_access_policy_window_size", include: decuda/device_attributes.h}
  cudaDevAttrReservedSharedMemoryPerBlock:
    hip: hipDeviceAttributeReservedSharedMemPerBlock
    sycl: {name: "decuda::attribute_reserved_shared_memory_per_block", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_reserved_shared_memory_per_block", include: decuda/device_attributes.h}
  cudaDevAttrSparseCudaArraySupported:
    hip: &sparse {unsupported: "HIP has no sparse or deferred arrays", hint: "Allocate the whole array with hipMallocArray"}
    sycl: *sycl_image_limits
    opencl: *opencl_cudaDevAttrMaxTexture1DWidth
  cudaDevAttrHostRegisterReadOnlySupported: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrTimelineSemaphoreInteropSupported: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrMemoryPoolsSupported:
    hip: hipDeviceAttributeMemoryPoolsSupported
    sycl: {name: "decuda::attribute_memory_pools_supported", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_memory_pools_supported", include: decuda/device_attributes.h}
  cudaDevAttrGPUDirectRDMASupported: {hip: *gpudirect, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrGPUDirectRDMAFlushWritesOptions: {hip: *gpudirect, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrGPUDirectRDMAWritesOrdering: {hip: *gpudirect, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrMemoryPoolSupportedHandleTypes:
    hip: {name: hipDeviceAttributeMemoryPoolSupportedHandleTypes, since: "6.1"}
    sycl: *sycl_no_property
    opencl: *opencl_cudaDeviceP2PAttr
  cudaDevAttrClusterLaunch:
    hip: &clusters {unsupported: "AMD GPUs have no thread block clusters", hint: "Launch without clusters, and exchange data between blocks through global memory"}
    sycl: {name: "decuda::attribute_cluster_launch", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_cluster_launch", include: decuda/device_attributes.h}
  cudaDevAttrDeferredMappingCudaArraySupported: {hip: *sparse, sycl: *sycl_image_limits, opencl: *opencl_cudaDevAttrMaxTexture1DWidth}
  cudaDevAttrReserved122: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved123: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved124: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrIpcEventSupport: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrMemSyncDomainCount: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved127: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved128: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved129: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrNumaConfig:
    hip: &numa {unsupported: "HIP does not report a device's NUMA node", hint: "Read numa_node of the PCI device in /sys, or ask ROCm SMI"}
    sycl: *sycl_no_property
    opencl: *opencl_cudaDeviceP2PAttr
  cudaDevAttrNumaId: {hip: *numa, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved132: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrMpsEnabled: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrHostNumaId: {hip: *numa, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrD3D12CigSupported: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrVulkanCigSupported: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrGpuPciDeviceId: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrGpuPciSubsystemId: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved141: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrHostNumaMemoryPoolsSupported: {hip: *numa, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrHostNumaMultinodeIpcSupported: {hip: *numa, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrHostMemoryPoolsSupported: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrReserved145: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrOnlyPartialHostNativeAtomicSupported: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrMax: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevAttrCooperativeMultiDeviceLaunch:
    hip: hipDeviceAttributeCooperativeMultiDeviceLaunch
    sycl: {name: "decuda::attribute_cooperative_multi_device_launch", include: decuda/device_attributes.h}
    opencl: {name: "decuda::attribute_cooperative_multi_device_launch", include: decuda/device_attributes.h}
  cudaDevAttrMaxTimelineSemaphoreInteropSupported: {hip: *no_attribute, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevP2PAttrPerformanceRank: {hip: hipDevP2PAttrPerformanceRank, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevP2PAttrAccessSupported: {hip: hipDevP2PAttrAccessSupported, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevP2PAttrNativeAtomicSupported: {hip: hipDevP2PAttrNativeAtomicSupported, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevP2PAttrCudaArrayAccessSupported: {hip: hipDevP2PAttrHipArrayAccessSupported, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaDevP2PAttrOnlyPartialNativeAtomicSupported: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationIntegerAdd: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationIntegerMin: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationIntegerMax: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationIntegerIncrement: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationIntegerDecrement: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationAnd: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationOr: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationXOR: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationExchange: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationCAS: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationFloatAdd: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationFloatMin: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicOperationFloatMax: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilitySigned: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilityUnsigned: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilityReduction: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilityScalar32: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilityScalar64: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilityScalar128: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}
  cudaAtomicCapabilityVector32x4: {hip: *atomic_capabilities, sycl: *sycl_no_property, opencl: *opencl_cudaDeviceP2PAttr}

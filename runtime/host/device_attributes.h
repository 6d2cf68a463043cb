// A device's properties, one at a time.
#pragma once

#include "device_properties.h"

namespace decuda {

enum device_attribute {
  attribute_max_threads_per_block = 1,
  attribute_max_block_dim_x = 2,
  attribute_max_block_dim_y = 3,
  attribute_max_block_dim_z = 4,
  attribute_max_grid_dim_x = 5,
  attribute_max_grid_dim_y = 6,
  attribute_max_grid_dim_z = 7,
  attribute_max_shared_memory_per_block = 8,
  attribute_total_constant_memory = 9,
  attribute_warp_size = 10,
  attribute_max_pitch = 11,
  attribute_max_registers_per_block = 12,
  attribute_clock_rate = 13,
  attribute_texture_alignment = 14,
  attribute_gpu_overlap = 15,
  attribute_multi_processor_count = 16,
  attribute_kernel_exec_timeout = 17,
  attribute_integrated = 18,
  attribute_can_map_host_memory = 19,
  attribute_compute_mode = 20,
  attribute_max_texture_1d_width = 21,
  attribute_max_texture_2d_width = 22,
  attribute_max_texture_2d_height = 23,
  attribute_max_texture_3d_width = 24,
  attribute_max_texture_3d_height = 25,
  attribute_max_texture_3d_depth = 26,
  attribute_max_texture_2d_layered_width = 27,
  attribute_max_texture_2d_layered_height = 28,
  attribute_max_texture_2d_layered_layers = 29,
  attribute_surface_alignment = 30,
  attribute_concurrent_kernels = 31,
  attribute_ecc_enabled = 32,
  attribute_pci_bus_id = 33,
  attribute_pci_device_id = 34,
  attribute_tcc_driver = 35,
  attribute_memory_clock_rate = 36,
  attribute_global_memory_bus_width = 37,
  attribute_l2_cache_size = 38,
  attribute_max_threads_per_multi_processor = 39,
  attribute_async_engine_count = 40,
  attribute_unified_addressing = 41,
  attribute_max_texture_1d_layered_width = 42,
  attribute_max_texture_1d_layered_layers = 43,
  attribute_pci_domain_id = 50,
  attribute_texture_pitch_alignment = 51,
  attribute_max_texture_1d_linear_width = 69,
  attribute_compute_capability_major = 75,
  attribute_compute_capability_minor = 76,
  attribute_stream_priorities_supported = 78,
  attribute_global_l1_cache_supported = 79,
  attribute_local_l1_cache_supported = 80,
  attribute_max_shared_memory_per_multiprocessor = 81,
  attribute_max_registers_per_multiprocessor = 82,
  attribute_managed_memory = 83,
  attribute_is_multi_gpu_board = 84,
  attribute_multi_gpu_board_group_id = 85,
  attribute_host_native_atomic_supported = 86,
  attribute_single_to_double_precision_perf_ratio = 87,
  attribute_pageable_memory_access = 88,
  attribute_concurrent_managed_access = 89,
  attribute_compute_preemption_supported = 90,
  attribute_can_use_host_pointer_for_registered_mem = 91,
  attribute_cooperative_launch = 95,
  attribute_cooperative_multi_device_launch = 96,
  attribute_max_shared_memory_per_block_optin = 97,
  attribute_host_register_supported = 99,
  attribute_pageable_memory_access_uses_host_page_tables = 100,
  attribute_direct_managed_mem_access_from_host = 101,
  attribute_max_blocks_per_multiprocessor = 106,
  attribute_max_persisting_l2_cache_size = 108,
  attribute_max_access_policy_window_size = 109,
  attribute_reserved_shared_memory_per_block = 111,
  attribute_memory_pools_supported = 115,
  attribute_cluster_launch = 120,
};

namespace detail {

inline std::optional<size_t> select(const device_properties &device,
                                    device_attribute attribute) {
  switch (attribute) {
  case attribute_max_threads_per_block:
    return device.maxThreadsPerBlock;
  case attribute_max_block_dim_x:
    return device.maxThreadsDim[0];
  case attribute_max_block_dim_y:
    return device.maxThreadsDim[1];
  case attribute_max_block_dim_z:
    return device.maxThreadsDim[2];
  case attribute_max_grid_dim_x:
    return device.maxGridSize[0];
  case attribute_max_grid_dim_y:
    return device.maxGridSize[1];
  case attribute_max_grid_dim_z:
    return device.maxGridSize[2];
  case attribute_max_shared_memory_per_block:
    return device.sharedMemPerBlock;
  case attribute_total_constant_memory:
    return device.totalConstMem;
  case attribute_warp_size:
    return device.warpSize;
  case attribute_max_pitch:
    return device.memPitch;
  case attribute_max_registers_per_block:
    return device.regsPerBlock;
  case attribute_clock_rate:
    return device.clockRate;
  case attribute_texture_alignment:
    return device.textureAlignment;
  case attribute_gpu_overlap:
    return device.deviceOverlap;
  case attribute_multi_processor_count:
    return device.multiProcessorCount;
  case attribute_kernel_exec_timeout:
    return device.kernelExecTimeoutEnabled;
  case attribute_integrated:
    return device.integrated;
  case attribute_can_map_host_memory:
    return device.canMapHostMemory;
  case attribute_compute_mode:
    return device.computeMode;
  case attribute_max_texture_1d_width:
    return device.maxTexture1D;
  case attribute_max_texture_2d_width:
    return device.maxTexture2D[0];
  case attribute_max_texture_2d_height:
    return device.maxTexture2D[1];
  case attribute_max_texture_3d_width:
    return device.maxTexture3D[0];
  case attribute_max_texture_3d_height:
    return device.maxTexture3D[1];
  case attribute_max_texture_3d_depth:
    return device.maxTexture3D[2];
  case attribute_max_texture_2d_layered_width:
    return device.maxTexture2DLayered[0];
  case attribute_max_texture_2d_layered_height:
    return device.maxTexture2DLayered[1];
  case attribute_max_texture_2d_layered_layers:
    return device.maxTexture2DLayered[2];
  case attribute_max_texture_1d_layered_width:
    return device.maxTexture1DLayered[0];
  case attribute_max_texture_1d_layered_layers:
    return device.maxTexture1DLayered[1];
  case attribute_max_texture_1d_linear_width:
    return device.maxTexture1DLinear;
  case attribute_surface_alignment:
    return device.surfaceAlignment;
  case attribute_concurrent_kernels:
    return device.concurrentKernels;
  case attribute_ecc_enabled:
    return device.ECCEnabled;
  case attribute_pci_bus_id:
    return device.pciBusID;
  case attribute_pci_device_id:
    return device.pciDeviceID;
  case attribute_tcc_driver:
    return device.tccDriver;
  case attribute_memory_clock_rate:
    return device.memoryClockRate;
  case attribute_global_memory_bus_width:
    return device.memoryBusWidth;
  case attribute_l2_cache_size:
    return device.l2CacheSize;
  case attribute_max_threads_per_multi_processor:
    return device.maxThreadsPerMultiProcessor;
  case attribute_async_engine_count:
    return device.asyncEngineCount;
  case attribute_unified_addressing:
    return device.unifiedAddressing;
  case attribute_pci_domain_id:
    return device.pciDomainID;
  case attribute_texture_pitch_alignment:
    return device.texturePitchAlignment;
  case attribute_compute_capability_major:
    return device.major;
  case attribute_compute_capability_minor:
    return device.minor;
  case attribute_stream_priorities_supported:
    return device.streamPrioritiesSupported;
  case attribute_global_l1_cache_supported:
    return device.globalL1CacheSupported;
  case attribute_local_l1_cache_supported:
    return device.localL1CacheSupported;
  case attribute_max_shared_memory_per_multiprocessor:
    return device.sharedMemPerMultiprocessor;
  case attribute_max_registers_per_multiprocessor:
    return device.regsPerMultiprocessor;
  case attribute_managed_memory:
    return device.managedMemory;
  case attribute_is_multi_gpu_board:
    return device.isMultiGpuBoard;
  case attribute_multi_gpu_board_group_id:
    return device.multiGpuBoardGroupID;
  case attribute_host_native_atomic_supported:
    return device.hostNativeAtomicSupported;
  case attribute_single_to_double_precision_perf_ratio:
    return device.singleToDoublePrecisionPerfRatio;
  case attribute_pageable_memory_access:
    return device.pageableMemoryAccess;
  case attribute_concurrent_managed_access:
    return device.concurrentManagedAccess;
  case attribute_compute_preemption_supported:
    return device.computePreemptionSupported;
  case attribute_can_use_host_pointer_for_registered_mem:
    return device.canUseHostPointerForRegisteredMem;
  case attribute_cooperative_launch:
    return device.cooperativeLaunch;
  case attribute_cooperative_multi_device_launch:
    return device.cooperativeMultiDeviceLaunch;
  case attribute_max_shared_memory_per_block_optin:
    return device.sharedMemPerBlockOptin;
  case attribute_host_register_supported:
    return device.hostRegisterSupported;
  case attribute_pageable_memory_access_uses_host_page_tables:
    return device.pageableMemoryAccessUsesHostPageTables;
  case attribute_direct_managed_mem_access_from_host:
    return device.directManagedMemAccessFromHost;
  case attribute_max_blocks_per_multiprocessor:
    return device.maxBlocksPerMultiProcessor;
  case attribute_max_persisting_l2_cache_size:
    return device.persistingL2CacheMaxSize;
  case attribute_max_access_policy_window_size:
    return device.accessPolicyMaxWindowSize;
  case attribute_reserved_shared_memory_per_block:
    return device.reservedSharedMemPerBlock;
  case attribute_memory_pools_supported:
    return device.memoryPoolsSupported;
  case attribute_cluster_launch:
    return device.clusterLaunch;
  }
  return std::nullopt;
}

} // namespace detail

inline error get_device_attribute(int *value, device_attribute attribute,
                                  int id) {
  device_properties device;
  if (const error status = get_device_properties(&device, id))
    return status;
  const std::optional<size_t> selected = detail::select(device, attribute);
  return selected ? detail::answer(value, detail::to_int(*selected))
                  : record_error(error_invalid_value);
}

} // namespace decuda

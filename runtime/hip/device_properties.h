// Device properties that CUDA reports, and that hipDeviceProp_t lacks before
// ROCm 6 or fills with another meaning.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

struct extra_properties {
  // What every AMD GPU that ROCm supports can do.
  int async_engine_count = 2;
  int device_overlap = 1;
  int unified_addressing = 1;
  int stream_priorities_supported = 1;
  int global_l1_cache_supported = 1;
  int local_l1_cache_supported = 1;
  int host_register_supported = 1;

  // What AMD GPUs lack, or HIP does not promise. Zero steers a program to its
  // portable path.
  int access_policy_max_window_size = 0;
  int can_use_host_pointer_for_registered_mem = 0;
  int cluster_launch = 0;
  int compute_preemption_supported = 0;
  int persisting_l2_cache_max_size = 0;
  size_t reserved_shared_mem_per_block = 0;

  // Known from ROCm 6 on; before, these are lower bounds.
  int host_native_atomic_supported = 0;
  int memory_pools_supported = 0;
  int max_texture_1d_layered[2] = {0, 0};
  int max_texture_2d_layered[3] = {0, 0, 0};

  int max_blocks_per_multi_processor = 0;
  int multi_gpu_board_group_id = 0;
  // HIP does not know the ratio. Programs divide by it, so it is not zero.
  int single_to_double_precision_perf_ratio = 2;
};

inline extra_properties more_properties(const hipDeviceProp_t &device) {
  extra_properties extra;
  extra.multi_gpu_board_group_id = device.pciDeviceID;
  // Each block takes at least one wavefront.
  if (device.warpSize > 0)
    extra.max_blocks_per_multi_processor =
        device.maxThreadsPerMultiProcessor / device.warpSize;
#if HIP_VERSION_MAJOR >= 6
  extra.host_native_atomic_supported = device.hostNativeAtomicSupported;
  extra.memory_pools_supported = device.memoryPoolsSupported;
  for (int i = 0; i < 2; ++i)
    extra.max_texture_1d_layered[i] = device.maxTexture1DLayered[i];
  for (int i = 0; i < 3; ++i)
    extra.max_texture_2d_layered[i] = device.maxTexture2DLayered[i];
#else
  // The least that OpenCL, on which HIP's images are built, requires.
  const int layers = 2048;
  extra.max_texture_1d_layered[0] = device.maxTexture1D;
  extra.max_texture_1d_layered[1] = layers;
  extra.max_texture_2d_layered[0] = device.maxTexture2D[0];
  extra.max_texture_2d_layered[1] = device.maxTexture2D[1];
  extra.max_texture_2d_layered[2] = layers;
#endif
  return extra;
}

} // namespace decuda

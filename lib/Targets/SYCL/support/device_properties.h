// What a device is like. The fields keep CUDA's names and units.
#pragma once

#include "runtime.h"

#include <climits>

namespace decuda {

enum compute_mode {
  compute_mode_default,
  compute_mode_exclusive,
  compute_mode_prohibited,
  compute_mode_exclusive_process,
};

struct device_properties {
  char name[256];
  int major, minor, computeMode, integrated, multiProcessorCount, clockRate;

  int warpSize, maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  int maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor;
  int regsPerBlock, regsPerMultiprocessor;

  size_t totalGlobalMem, totalConstMem, memPitch;
  size_t sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor;
  size_t textureAlignment, texturePitchAlignment, surfaceAlignment;
  int l2CacheSize, memoryClockRate, memoryBusWidth, ECCEnabled;
  int globalL1CacheSupported, localL1CacheSupported;
  int singleToDoublePrecisionPerfRatio;

  int concurrentKernels, deviceOverlap, asyncEngineCount;
  int unifiedAddressing, canMapHostMemory, hostNativeAtomicSupported;
  int managedMemory, concurrentManagedAccess, directManagedMemAccessFromHost;
  int pageableMemoryAccess, pageableMemoryAccessUsesHostPageTables;
  int hostRegisterSupported, canUseHostPointerForRegisteredMem;
  int memoryPoolsSupported;

  // Always zero: SYCL lacks the feature, or does not report it.
  int pciBusID, pciDeviceID, pciDomainID, tccDriver, kernelExecTimeoutEnabled;
  int isMultiGpuBoard, multiGpuBoardGroupID;
  int cooperativeLaunch, cooperativeMultiDeviceLaunch, clusterLaunch;
  int streamPrioritiesSupported, computePreemptionSupported;
  int persistingL2CacheMaxSize, accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int maxTexture1D, maxTexture1DLinear, maxTexture2D[2], maxTexture3D[3];
  int maxTexture1DLayered[2], maxTexture2DLayered[3];
};

namespace detail {

inline int to_int(size_t value) {
  return static_cast<int>(std::min<size_t>(value, INT_MAX));
}

// What SYCL does not report. Programs divide by some of these and choose their
// path by others, so they are those of the GPU that the source was read for.
inline device_properties nominal_properties() {
  device_properties result{};
  result.major = 8;
  result.warpSize = 32;
  result.maxGridSize[0] = INT_MAX;
  result.maxGridSize[1] = result.maxGridSize[2] = 65535;
  result.maxThreadsPerMultiProcessor = 2048;
  result.maxBlocksPerMultiProcessor = 32;
  result.regsPerBlock = result.regsPerMultiprocessor = 65536;
  result.totalConstMem = 65536;
  result.memPitch = INT_MAX;
  result.textureAlignment = result.surfaceAlignment = 512;
  result.texturePitchAlignment = 32;
  result.memoryClockRate = 1215000;
  result.memoryBusWidth = 5120;
  result.globalL1CacheSupported = result.localL1CacheSupported = 1;
  result.singleToDoublePrecisionPerfRatio = 2;
  result.concurrentKernels = result.deviceOverlap = result.asyncEngineCount = 1;
  result.unifiedAddressing = result.hostRegisterSupported = 1;
  result.memoryPoolsSupported = 1;
  return result;
}

inline device_properties properties_of(const device_state &state) {
  namespace info = sycl::info::device;
  using sycl::aspect;
  const sycl::device &device = state.device;
  device_properties result = nominal_properties();
  device.get_info<info::name>().copy(result.name, sizeof result.name - 1);
  result.integrated = device.is_cpu();
  result.multiProcessorCount =
      to_int(device.get_info<info::max_compute_units>());
  // Some virtual machines report no frequency.
  const unsigned megahertz = device.get_info<info::max_clock_frequency>();
  result.clockRate = to_int(size_t{megahertz ? megahertz : 1000} * 1000);

  const size_t threads = state.limits.max_block_threads;
  const auto sizes = device.get_info<info::max_work_item_sizes<3>>();
  result.maxThreadsPerBlock = to_int(threads);
  result.maxThreadsDim[0] = to_int(std::min(sizes[2], threads));
  result.maxThreadsDim[1] = to_int(std::min(sizes[1], threads));
  result.maxThreadsDim[2] = to_int(std::min<size_t>(sizes[0], 64));

  const size_t local_bytes = state.limits.max_local_bytes;
  result.totalGlobalMem = device.get_info<info::global_mem_size>();
  result.sharedMemPerBlock = std::min<size_t>(local_bytes, 48 * 1024);
  result.sharedMemPerBlockOptin = result.sharedMemPerMultiprocessor =
      local_bytes;
  result.l2CacheSize = to_int(device.get_info<info::global_mem_cache_size>());
  result.ECCEnabled = device.get_info<info::error_correction_support>();

  result.canMapHostMemory = device.has(aspect::usm_host_allocations);
  result.hostNativeAtomicSupported =
      device.has(aspect::usm_atomic_host_allocations);
  result.managedMemory = device.has(aspect::usm_shared_allocations);
  result.concurrentManagedAccess =
      device.has(aspect::usm_atomic_shared_allocations);
  result.directManagedMemAccessFromHost = device.is_cpu();
  result.pageableMemoryAccess = result.pageableMemoryAccessUsesHostPageTables =
      result.canUseHostPointerForRegisteredMem =
          device.has(aspect::usm_system_allocations);
  return result;
}

} // namespace detail

inline error get_device_properties(device_properties *result, int id) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!state.has_device(id))
      return error_invalid_device;
    return detail::answer(result, detail::properties_of(state.devices[id]));
  });
}

// Device 0 is already the one that SYCL ranks highest.
inline error choose_device(int *id, const device_properties *) {
  return detail::answer(id, 0);
}

} // namespace decuda

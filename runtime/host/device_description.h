// What a device is like. The fields keep CUDA's names and units.
#pragma once

#include "runtime_types.h"

#include <algorithm>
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
  int maxTexture1D, maxTexture1DLinear, maxTexture2D[2], maxTexture3D[3];
  int maxTexture1DLayered[2], maxTexture2DLayered[3];
  int l2CacheSize, memoryClockRate, memoryBusWidth, ECCEnabled;
  int globalL1CacheSupported, localL1CacheSupported;
  int singleToDoublePrecisionPerfRatio;

  int concurrentKernels, deviceOverlap, asyncEngineCount;
  int unifiedAddressing, canMapHostMemory, hostNativeAtomicSupported;
  int managedMemory, concurrentManagedAccess, directManagedMemAccessFromHost;
  int pageableMemoryAccess, pageableMemoryAccessUsesHostPageTables;
  int hostRegisterSupported, canUseHostPointerForRegisteredMem;
  int memoryPoolsSupported, cooperativeLaunch;

  // Always zero: the backend lacks the feature, or does not report it.
  int pciBusID, pciDeviceID, pciDomainID, tccDriver, kernelExecTimeoutEnabled;
  int isMultiGpuBoard, multiGpuBoardGroupID;
  int cooperativeMultiDeviceLaunch, clusterLaunch;
  int streamPrioritiesSupported, computePreemptionSupported;
  int persistingL2CacheMaxSize, accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
};

namespace detail {

inline int to_int(size_t value) {
  return static_cast<int>(std::min<size_t>(value, INT_MAX));
}

// What no backend reports. Programs divide by some of these and choose their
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
  result.maxTexture1D = result.maxTexture2D[0] = 131072;
  result.maxTexture2D[1] = 65536;
  result.maxTexture1DLinear = 1 << 28;
  std::fill_n(result.maxTexture3D, 3, 16384);
  std::fill_n(result.maxTexture2DLayered, 2, 32768);
  result.maxTexture1DLayered[0] = 32768;
  result.maxTexture1DLayered[1] = result.maxTexture2DLayered[2] = 2048;
  result.memoryClockRate = 1215000;
  result.memoryBusWidth = 5120;
  result.globalL1CacheSupported = result.localL1CacheSupported = 1;
  result.singleToDoublePrecisionPerfRatio = 2;
  result.concurrentKernels = result.deviceOverlap = result.asyncEngineCount = 1;
  result.unifiedAddressing = result.hostRegisterSupported = 1;
  result.memoryPoolsSupported = result.cooperativeLaunch = 1;
  return result;
}

// The fields that follow from a device's limits. `sizes` starts with x.
inline device_properties limited_properties(const launch_limits &limits,
                                            const size_t (&sizes)[3],
                                            unsigned megahertz) {
  device_properties result = nominal_properties();
  // Some virtual machines report no frequency.
  result.clockRate = to_int(size_t{megahertz ? megahertz : 1000} * 1000);
  const size_t threads = limits.max_block_threads;
  result.maxThreadsPerBlock = to_int(threads);
  result.maxThreadsDim[0] = to_int(std::min(sizes[0], threads));
  result.maxThreadsDim[1] = to_int(std::min(sizes[1], threads));
  result.maxThreadsDim[2] = to_int(std::min<size_t>(sizes[2], 64));
  result.sharedMemPerBlock =
      std::min<size_t>(limits.max_local_bytes, 48 * 1024);
  result.sharedMemPerBlockOptin = result.sharedMemPerMultiprocessor =
      limits.max_local_bytes;
  return result;
}

} // namespace detail

} // namespace decuda

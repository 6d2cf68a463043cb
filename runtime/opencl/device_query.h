// What OpenCL reports of a device.
#pragma once

#include "device_choice.h"
#include "device_description.h"

namespace decuda::backend {

inline device_properties properties_of(device of, const launch_limits &limits) {
  using detail::to_int;
  const auto sizes =
      info<std::array<size_t, 16>>(of, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  device_properties result = detail::limited_properties(
      limits, {sizes[0], sizes[1], sizes[2]},
      info<cl_uint>(of, CL_DEVICE_MAX_CLOCK_FREQUENCY));
  name_of(of).copy(result.name, sizeof result.name - 1);
  result.integrated = result.directManagedMemAccessFromHost =
      is_a(of, CL_DEVICE_TYPE_CPU);
  result.multiProcessorCount =
      to_int(info<cl_uint>(of, CL_DEVICE_MAX_COMPUTE_UNITS));
  result.totalGlobalMem = memory_size(of);
  result.l2CacheSize =
      to_int(info<cl_ulong>(of, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE));
  result.ECCEnabled =
      to_int(info<cl_bool>(of, CL_DEVICE_ERROR_CORRECTION_SUPPORT));

  result.canMapHostMemory = result.managedMemory = 1;
  result.concurrentManagedAccess = has_svm(of, CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
  result.hostNativeAtomicSupported = has_svm(of, CL_DEVICE_SVM_ATOMICS);
  result.pageableMemoryAccess = result.pageableMemoryAccessUsesHostPageTables =
      result.canUseHostPointerForRegisteredMem =
          has_svm(of, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);
  return result;
}

} // namespace decuda::backend

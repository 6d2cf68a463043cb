// What SYCL reports of a device.
#pragma once

#include "backend.h"
#include "device_description.h"

namespace decuda::backend {

inline device_properties properties_of(const sycl::device &device,
                                       const launch_limits &limits) {
  namespace info = sycl::info::device;
  using detail::to_int;
  using sycl::aspect;
  const auto sizes = device.get_info<info::max_work_item_sizes<3>>();
  device_properties result =
      detail::limited_properties(limits, {sizes[2], sizes[1], sizes[0]},
                                 device.get_info<info::max_clock_frequency>());
  device.get_info<info::name>().copy(result.name, sizeof result.name - 1);
  result.integrated = device.is_cpu();
  result.multiProcessorCount =
      to_int(device.get_info<info::max_compute_units>());
  result.totalGlobalMem = memory_size(device);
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

} // namespace decuda::backend

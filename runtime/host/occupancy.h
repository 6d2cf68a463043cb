// Estimates of how many blocks run at once. They come from the device alone,
// not from what a kernel needs of it.
#pragma once

#include "device_properties.h"

namespace decuda {

struct kernel_attributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA;
  int maxDynamicSharedSizeBytes, preferredShmemCarveout;
};

namespace detail {

template <class F> error with_properties(F &&body) {
  device_properties device;
  const error status = get_device_properties(&device, current_device);
  return status ? status : record_error(body(device));
}

inline int active_blocks(const device_properties &device, int threads,
                         size_t local_bytes) {
  if (threads > device.maxThreadsPerBlock)
    return 0;
  const int warps = (threads + device.warpSize - 1) / device.warpSize;
  const size_t blocks =
      std::min(device.maxBlocksPerMultiProcessor,
               device.maxThreadsPerMultiProcessor / device.warpSize / warps);
  return static_cast<int>(
      local_bytes
          ? std::min(blocks, device.sharedMemPerMultiprocessor / local_bytes)
          : blocks);
}

} // namespace detail

inline error max_active_blocks(int *blocks, int threads, size_t local_bytes,
                               unsigned = 0) {
  return detail::with_properties([&](const device_properties &device) {
    if (threads <= 0)
      return error_invalid_value;
    return detail::answer(blocks,
                          detail::active_blocks(device, threads, local_bytes));
  });
}

// local_bytes gives the dynamic local memory of a block of so many threads.
template <class F>
error best_block_size_for(int *min_blocks, int *threads, F local_bytes,
                          int most_threads = 0, unsigned = 0) {
  return detail::with_properties([&](const device_properties &device) {
    if (!min_blocks || !threads || most_threads < 0)
      return error_invalid_value;
    int size = device.maxThreadsPerBlock, best = 0;
    if (most_threads != 0)
      size = std::min(size, most_threads);
    *min_blocks = *threads = 0;
    for (; size > 0; size = (size - 1) / device.warpSize * device.warpSize) {
      const int blocks = detail::active_blocks(device, size, local_bytes(size));
      if (blocks * size > best) {
        best = blocks * size;
        *threads = size;
        *min_blocks = blocks * device.multiProcessorCount;
      }
    }
    return success;
  });
}

inline error best_block_size(int *min_blocks, int *threads,
                             size_t local_bytes = 0, int most_threads = 0,
                             unsigned = 0) {
  return best_block_size_for(
      min_blocks, threads, [=](int) { return local_bytes; }, most_threads);
}

inline error available_local_memory(size_t *bytes, int blocks, int) {
  return detail::with_properties([&](const device_properties &device) {
    if (blocks <= 0)
      return error_invalid_value;
    return detail::answer(bytes, device.sharedMemPerMultiprocessor / blocks);
  });
}

inline error get_kernel_attributes(kernel_attributes *result) {
  return detail::with_properties([&](const device_properties &device) {
    kernel_attributes kernel{};
    kernel.maxThreadsPerBlock = device.maxThreadsPerBlock;
    kernel.numRegs = 32;
    kernel.ptxVersion = kernel.binaryVersion = device.major * 10 + device.minor;
    kernel.maxDynamicSharedSizeBytes =
        static_cast<int>(device.sharedMemPerBlockOptin);
    kernel.preferredShmemCarveout = -1;
    return detail::answer(result, kernel);
  });
}

} // namespace decuda

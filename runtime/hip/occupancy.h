// Chooses a block size where the shared memory depends on it, which ROCm does
// itself only from 5.5 on.
#pragma once

#include <hip/hip_runtime.h>

namespace decuda {

// shared_bytes gives the dynamic shared memory of a block of so many threads.
template <class Kernel, class F>
hipError_t best_block_size_for(int *min_blocks, int *threads, Kernel kernel,
                               F shared_bytes, int most_threads = 0,
                               unsigned /*flags*/ = 0) {
  if (!min_blocks || !threads || most_threads < 0)
    return hipErrorInvalidValue;
  int id = 0;
  hipDeviceProp_t device;
  hipFuncAttributes limits;
  hipError_t status = hipGetDevice(&id);
  if (status == hipSuccess)
    status = hipGetDeviceProperties(&device, id);
  if (status == hipSuccess)
    status =
        hipFuncGetAttributes(&limits, reinterpret_cast<const void *>(kernel));
  if (status != hipSuccess)
    return status;

  int size = limits.maxThreadsPerBlock, best = 0;
  if (most_threads != 0 && most_threads < size)
    size = most_threads;
  *min_blocks = *threads = 0;
  for (; size > 0 && status == hipSuccess;
       size = (size - 1) / device.warpSize * device.warpSize) {
    int blocks = 0;
    status = hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, size,
                                                          shared_bytes(size));
    if (blocks * size > best) {
      best = blocks * size;
      *threads = size;
      *min_blocks = blocks * device.multiProcessorCount;
    }
  }
  return status;
}

} // namespace decuda

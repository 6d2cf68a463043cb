// Says so when a launch asks for more shared memory than this GPU has. HIP only
// sets an error code, which programs seldom read.
#pragma once

#include <hip/hip_runtime.h>

#include <stdio.h>

namespace decuda {

inline size_t shared_bytes(size_t bytes, const char *kernel) {
  const size_t on_every_gpu = 64 * 1024;
  static thread_local const char *last_refused = nullptr;
  int device = 0, limit = 0;
  if (bytes > on_every_gpu && kernel != last_refused &&
      hipGetDevice(&device) == hipSuccess &&
      hipDeviceGetAttribute(&limit, hipDeviceAttributeMaxSharedMemoryPerBlock,
                            device) == hipSuccess &&
      bytes > size_t(limit)) {
    last_refused = kernel;
    fprintf(stderr,
            "The kernel %s needs %zu bytes of shared memory, and this device "
            "allows %d\n",
            kernel, bytes, limit);
  }
  return bytes;
}

} // namespace decuda

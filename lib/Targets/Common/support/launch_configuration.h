// What stood between <<< and >>>.
#pragma once

#include "dim3.h"
#include "stream.h"

namespace decuda {

struct launch_configuration {
  dim3 grid, block;
  size_t local_bytes = 0;
  stream where = default_stream;
};

namespace detail {

inline error check_limits(const launch_configuration &launch) {
  const dim3 grid = launch.grid, block = launch.block;
  const auto &limits = current_limits();
  const unsigned long long threads = 1ull * block.x * block.y * block.z;
  // The limits are CUDA's, unless the device's are lower.
  if (grid.x == 0 || grid.y == 0 || grid.z == 0 || threads == 0 ||
      grid.x > 0x7fffffff || grid.y > 65535 || grid.z > 65535 ||
      block.x > 1024 || block.y > 1024 || block.z > 64 ||
      threads > limits.max_block_threads)
    return error_invalid_configuration;
  if (launch.local_bytes > limits.max_local_bytes)
    return error_invalid_value;
  return success;
}

} // namespace detail
} // namespace decuda

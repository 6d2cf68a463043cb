// What stood between <<< and >>>.
#pragma once

#include "dim3.h"
#include "stream.h"

#include <set>
#include <string>

namespace decuda {

struct launch_configuration {
  dim3 grid, block;
  size_t local_bytes = 0;
  stream where = default_stream;
};

namespace detail {

// For a launch that CUDA would run. Programs seldom ask for a launch's error,
// so each reason is printed, once.
inline error refuse(const std::string &kernel, const std::string &reason,
                    error code) {
  static auto *const said = new std::set<std::string>;
  const std::string line = "The kernel " + kernel + ' ' + reason + '\n';
  const std::lock_guard lock(the_runtime().mutex);
  if (said->insert(line).second)
    std::fputs(line.c_str(), stderr);
  return code;
}

inline std::string shortfall(size_t need, const char *what, size_t limit) {
  return "needs " + std::to_string(need) + ' ' + what +
         ", and this device allows " + std::to_string(limit);
}

inline error check_local_bytes(const char *kernel, size_t bytes) {
  const size_t limit = current_limits().max_local_bytes;
  return bytes <= limit
             ? success
             : refuse(kernel, shortfall(bytes, "bytes of shared memory", limit),
                      error_invalid_value);
}

// What a launch must do first: texture references pass on their fields.
inline std::atomic<void (*)()> before_launch{nullptr};

// Every launch starts here.
inline error check_limits(const char *kernel,
                          const launch_configuration &launch) {
  if (void (*const prepare)() = before_launch)
    prepare();
  constexpr size_t most_on_any_gpu = size_t{227} * 1024;
  const dim3 grid = launch.grid, block = launch.block;
  const unsigned long long threads = 1ull * block.x * block.y * block.z;
  if (grid.x == 0 || grid.y == 0 || grid.z == 0 || threads == 0 ||
      grid.x > 0x7fffffff || grid.y > 65535 || grid.z > 65535 ||
      block.x > 1024 || block.y > 1024 || block.z > 64 || threads > 1024)
    return error_invalid_configuration;
  if (launch.local_bytes > most_on_any_gpu)
    return error_invalid_value;
  if (const unsigned limit = current_limits().max_block_threads;
      threads > limit)
    return refuse(kernel, shortfall(threads, "threads in a block", limit),
                  error_invalid_configuration);
  return check_local_bytes(kernel, launch.local_bytes);
}

} // namespace detail
} // namespace decuda

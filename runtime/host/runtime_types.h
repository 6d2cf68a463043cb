// What the runtime and a target's backend.h both speak of.
#pragma once

#include "error.h"

#include <stddef.h>

namespace decuda {

struct launch_limits {
  unsigned max_block_threads = 1024;
  size_t max_local_bytes = 48 * 1024;
  bool has_sub_groups_of_32 = true;
};

enum memory_type {
  unregistered_memory,
  host_memory,
  device_memory,
  managed_memory,
};

namespace detail {

// Set before main by one_block.h.
inline bool reports_one_block = false;

constexpr size_t round_up(size_t value, size_t step) {
  return (value + step - 1) / step * step;
}

} // namespace detail
} // namespace decuda

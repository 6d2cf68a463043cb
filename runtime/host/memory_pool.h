// A device's default pool. Freed memory goes straight back to the device, so
// the settings that tune its reuse have nothing to do.
#pragma once

#include "device.h"

#include <cstddef>

namespace decuda {

struct default_pool {};
using memory_pool = const default_pool *;

// The numbers are CUDA's.
enum pool_attribute {
  pool_follows_events = 1,
  pool_reuses_opportunistically,
  pool_adds_dependencies,
  pool_release_threshold,
};

inline error get_default_pool(memory_pool *pool, int device) {
  static constexpr default_pool shared;
  int count = 0;
  if (const error status = get_device_count(&count))
    return status;
  if (device < 0 || device >= count)
    return record_error(error_invalid_device);
  if (!pool)
    return record_error(error_invalid_value);
  *pool = &shared;
  return success;
}

inline error set_pool_attribute(memory_pool pool, pool_attribute /*attribute*/,
                                void *value) {
  return pool && value ? success : record_error(error_invalid_value);
}

inline error trim_pool(memory_pool pool, std::size_t /*bytes_to_keep*/) {
  return pool ? success : record_error(error_invalid_value);
}

} // namespace decuda

// Where the memory of a pool, or of a graph's node, lies, and who may use it.
#pragma once

#include "managed_memory.h"

namespace decuda {

// The numbers of these are CUDA's.
enum allocation_type {
  allocation_invalid,
  allocation_pinned,
  allocation_type_max = 0x7fffffff,
};
enum handle_type { handle_none };
enum access_flags { access_none, access_read, access_read_write = 3 };

struct access_descriptor {
  memory_location location;
  access_flags flags;
};

struct pool_properties {
  allocation_type allocType;
  handle_type handleTypes;
  memory_location location;
  void *win32SecurityAttributes;
  size_t maxSize;
  unsigned short usage;
  unsigned char reserved[54];
};

namespace detail {

inline error check_location(const pool_properties &properties) {
  if (properties.allocType != allocation_pinned ||
      properties.location.type == location_none)
    return error_invalid_value;
  if (properties.location.type != location_device ||
      properties.handleTypes != handle_none)
    return error_not_supported;
  return the_runtime().has_device(properties.location.id)
             ? success
             : error_invalid_device;
}

inline error allocate_on(int device, void **result, size_t bytes,
                         allocation::origin_kind origin) {
  const int before = std::exchange(current_device, device);
  const error status = allocate(result, bytes, device_memory, 0, origin);
  current_device = before;
  return status;
}

} // namespace detail
} // namespace decuda

// Hints about managed memory. Results never depend on them.
#pragma once

#include "allocation.h"

namespace decuda {

inline constexpr int cpu_device_id = -1, invalid_device_id = -2;

enum memory_advice {
  advise_set_read_mostly = 1,
  advise_unset_read_mostly,
  advise_set_preferred_location,
  advise_unset_preferred_location,
  advise_set_accessed_by,
  advise_unset_accessed_by,
};

enum location_type {
  location_none,
  location_device,
  location_host,
  location_host_numa,
  location_host_numa_current,
};

struct memory_location {
  location_type type;
  int id;
};

namespace detail {

inline bool is_managed(runtime &state, const void *start, size_t bytes) {
  const auto found = locate(state, start);
  return found && found->owner.type == managed_memory &&
         bytes <= found->owner.bytes - found->offset;
}

} // namespace detail

// Memory is prefetched only to the device of the queue.
inline error prefetch_async(const void *start, size_t bytes, int device,
                            stream where = default_stream) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (device != cpu_device_id && !state.has_device(device))
      return error_invalid_device;
    if (!detail::is_managed(state, start, bytes))
      return error_invalid_value;
    return detail::with_stream(state, where, [&](stream_state &own) {
      if (own.device == device && bytes != 0)
        detail::enqueue(state, own, [&](backend::command &command) {
          backend::prefetch(command, start, bytes);
        });
      return success;
    });
  });
}

inline error prefetch_async(const void *start, size_t bytes,
                            memory_location location, unsigned,
                            stream where = default_stream) {
  return prefetch_async(
      start, bytes,
      location.type == location_device ? location.id : cpu_device_id, where);
}

// No advice means the same to every driver, so it is checked and dropped.
inline error advise(const void *start, size_t bytes, memory_advice, int) {
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::is_managed(state, start, bytes) ? success
                                                   : error_invalid_value;
  });
}

inline error advise(const void *start, size_t bytes, memory_advice advice,
                    memory_location location) {
  return advise(start, bytes, advice, location.id);
}

// Managed memory is attached to every stream.
inline error attach_memory(stream, const void *, size_t = 0,
                           unsigned = attach_single) {
  return success;
}

} // namespace decuda

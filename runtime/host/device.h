// Choosing a device, waiting for it and resetting it.
#pragma once

#include "capture_rules.h"

namespace decuda {

inline error get_device_count(int *count) {
  if (count)
    *count = 0;
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::answer(count, static_cast<int>(state.devices.size()));
  });
}

inline error get_device(int *id) {
  return detail::with_runtime([&](detail::runtime &) {
    return detail::answer(id, detail::current_device);
  });
}

inline error set_device(int id) {
  return detail::unless_exiting([&](detail::runtime &state) {
    if (!state.has_device(id))
      return error_invalid_device;
    detail::current_device = id;
    detail::current_context = nullptr;
    return success;
  });
}

inline error synchronize_device() {
  return detail::unless_exiting([](detail::runtime &state) {
    {
      const std::lock_guard lock(state.mutex);
      if (const error status = detail::check_device_not_captured(state))
        return status;
    }
    state.wait_for_device(detail::current_device);
    return success;
  });
}

namespace detail {

inline void clear_device(runtime &state) {
  const std::lock_guard lock(state.mutex);
  device_state &device = state.current();
  device.streams.erase(std::next(device.streams.begin()), device.streams.end());
  for (auto at = state.allocations.begin(); at != state.allocations.end();) {
    const allocation &each = at->second;
    if (each.device != current_device || each.origin == allocation::variable) {
      ++at;
      continue;
    }
    if (each.origin == allocation::allocated || each.origin == allocation::heap)
      state.platform.release(each.block);
    if (each.pool_usage)
      *each.pool_usage -= each.bytes;
    at = state.allocations.erase(at);
  }
  device.heap = nullptr;
  device.resource_limits.clear();
  device.thread_streams.clear();
}

} // namespace detail

// Destroys the device's streams, allocations and heap. Device variables keep
// their values.
inline error reset_device() {
  return detail::unless_exiting([](detail::runtime &state) {
    state.wait_for_device(detail::current_device);
    detail::clear_device(state);
    if (detail::renew_heap)
      detail::renew_heap();
    detail::last_error = success;
    return success;
  });
}

} // namespace decuda

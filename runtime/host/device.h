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

// Destroys the device's streams and allocations. Device variables keep their
// values.
inline error reset_device() {
  return detail::unless_exiting([](detail::runtime &state) {
    state.wait_for_device(detail::current_device);
    const std::lock_guard lock(state.mutex);
    std::list<stream_state> &streams = state.current().streams;
    streams.erase(std::next(streams.begin()), streams.end());
    for (auto at = state.allocations.begin(); at != state.allocations.end();) {
      const detail::allocation &each = at->second;
      if (each.device != detail::current_device ||
          each.origin == detail::allocation::variable) {
        ++at;
        continue;
      }
      if (each.origin == detail::allocation::allocated)
        state.platform.release(each.block);
      if (each.pool_usage)
        *each.pool_usage -= each.bytes;
      at = state.allocations.erase(at);
    }
    detail::last_error = success;
    return success;
  });
}

} // namespace decuda

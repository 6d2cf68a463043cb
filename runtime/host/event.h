// Events: points in a stream's work, to wait for and to time.
#pragma once

#include "stream.h"

#include <utility>

namespace decuda {

inline constexpr unsigned event_default = 0, event_blocking_sync = 1,
                          event_disable_timing = 2;

struct event_state {
  unsigned flags;
  // Empty until the event is recorded.
  std::optional<backend::marker> marker;
};

using event = event_state *;

namespace detail {

// A command that does nothing, after the given ones and those of its queue.
inline void mark(backend::command &command,
                 const std::optional<backend::marker> &after = std::nullopt) {
  if (after)
    command.depends_on(*after);
  backend::do_nothing(command);
}

// A queue's properties are fixed, so each stream goes on in a new one.
inline void start_profiling(runtime &state) {
  const std::lock_guard lock(state.mutex);
  if (std::exchange(state.profiling, true))
    return;
  for (device_state &device : state.devices)
    for (stream_state &each : device.streams) {
      each.queue = state.platform.make_queue(device.device, true);
      if (each.last_command)
        state.platform.submit(each.queue, [&](backend::command &command) {
          mark(command, each.last_command);
        });
    }
}

inline std::optional<backend::marker> marker_of(runtime &state, event handle) {
  const std::lock_guard lock(state.mutex);
  return handle->marker;
}

} // namespace detail

inline error create_event_with_flags(event *result, unsigned flags) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!result || flags > (event_blocking_sync | event_disable_timing))
      return error_invalid_value;
    if (!(flags & event_disable_timing))
      detail::start_profiling(state);
    *result = new event_state{flags, std::nullopt};
    return success;
  });
}

inline error create_event(event *result, unsigned flags = event_default) {
  return create_event_with_flags(result, flags);
}

inline error destroy_event(event handle) {
  return detail::unless_exiting([&](detail::runtime &) {
    if (!handle)
      return error_invalid_resource_handle;
    delete handle;
    return success;
  });
}

inline error record_event(event handle, stream where = default_stream,
                          unsigned flags = 0) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!handle)
      return error_invalid_resource_handle;
    if (flags != 0)
      return error_invalid_value;
    return detail::with_stream(state, where, [&](stream_state &own) {
      handle->marker = detail::enqueue(
          state, own, [](backend::command &command) { detail::mark(command); });
      return success;
    });
  });
}

inline error stream_wait_event(stream waiting, event handle,
                               unsigned flags = 0) {
  if (!handle)
    return record_error(error_invalid_resource_handle);
  if (flags != 0)
    return record_error(error_invalid_value);
  return submit(waiting, [&](backend::command &command) {
    detail::mark(command, handle->marker);
  });
}

inline error synchronize_event(event handle) {
  return detail::unless_exiting([&](detail::runtime &state) {
    if (!handle)
      return error_invalid_resource_handle;
    if (auto marker = detail::marker_of(state, handle))
      state.platform.wait(*marker);
    return success;
  });
}

inline error query_event(event handle) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!handle)
      return error_invalid_resource_handle;
    const auto marker = detail::marker_of(state, handle);
    return !marker || state.platform.is_complete(*marker) ? success
                                                          : error_not_ready;
  });
}

inline error elapsed_time(float *milliseconds, event start, event stop) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!start || !stop || (start->flags | stop->flags) & event_disable_timing)
      return error_invalid_resource_handle;
    const auto first = detail::marker_of(state, start);
    const auto second = detail::marker_of(state, stop);
    if (!first || !second)
      return error_invalid_resource_handle;
    if (!state.platform.is_complete(*first) ||
        !state.platform.is_complete(*second))
      return error_not_ready;
    const auto nanoseconds = static_cast<int64_t>(backend::end_time(*second) -
                                                  backend::end_time(*first));
    return detail::answer(milliseconds, static_cast<float>(nanoseconds) / 1e6f);
  });
}

} // namespace decuda

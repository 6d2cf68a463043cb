// Events: points in a stream's work, to wait for and to time.
#pragma once

#include "stream.h"

#include <utility>

namespace decuda {

inline constexpr unsigned event_default = 0, event_blocking_sync = 1,
                          event_disable_timing = 2;
// In a capture, the record or the wait is to be a node, and not an edge.
inline constexpr unsigned event_external = 1;

struct event_state {
  unsigned flags;
  // Empty until the event is recorded.
  std::optional<backend::marker> marker;
  // If it was last recorded in a capture: the nodes that it follows.
  std::shared_ptr<detail::capture_state> capture = nullptr;
  std::vector<graph_node> frontier = {};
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

// The host cannot wait for what has only been captured.
inline error check_really_recorded(runtime &state, event handle) {
  if (!handle)
    return error_invalid_resource_handle;
  const std::lock_guard lock(state.mutex);
  if (!handle->capture)
    return success;
  return handle->capture->has_ended
             ? error_invalid_value
             : spoil(*handle->capture, error_captured_event);
}

// The stream joins the event's capture. The caller holds the mutex.
inline error wait_in_capture(runtime &state, stream_state &own,
                             const event_state &awaited) {
  if (!awaited.capture)
    return awaited.marker ? spoil(*own.capture, error_stream_capture_isolation)
                          : success;
  if (awaited.capture->has_ended)
    return error_invalid_value;
  if (own.capture && own.capture != awaited.capture) {
    awaited.capture->is_spoiled = true;
    return spoil(*own.capture, error_stream_capture_merge);
  }
  if (&own == &state.devices[own.device].streams.front())
    return spoil(*awaited.capture, error_stream_capture_implicit);
  own.capture = awaited.capture;
  unite(own.frontier, awaited.frontier);
  return success;
}

} // namespace detail

// The operations of a graph's nodes.
inline operation event_record_node(event handle);
inline operation event_wait_node(event handle);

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
    if (flags > event_external)
      return error_invalid_value;
    if (flags == event_external)
      return detail::capture(state, where,
                             [&] { return event_record_node(handle); })
          .value_or(error_illegal_state);
    return detail::with_any_stream(state, where, [&](stream_state &own) {
      if (!own.capture) {
        if (const error status = detail::check_not_captured(state, own))
          return status;
        handle->marker = detail::enqueue(state, own, backend::do_nothing);
      }
      handle->capture = own.capture;
      handle->frontier = own.frontier;
      return success;
    });
  });
}

inline error stream_wait_event(stream waiting, event handle,
                               unsigned flags = 0) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!handle)
      return error_invalid_resource_handle;
    if (flags > event_external)
      return error_invalid_value;
    if (flags == event_external)
      return detail::capture(state, waiting,
                             [&] { return event_wait_node(handle); })
          .value_or(error_illegal_state);
    return detail::with_any_stream(state, waiting, [&](stream_state &own) {
      if (own.capture || handle->capture)
        return detail::wait_in_capture(state, own, *handle);
      if (const error status = detail::check_not_captured(state, own))
        return status;
      detail::enqueue(state, own, [&](backend::command &command) {
        detail::mark(command, handle->marker);
      });
      return success;
    });
  });
}

inline operation event_record_node(event handle) {
  return {node_event_record,
          [=](stream where) { return record_event(handle, where); }, handle,
          handle ? success : error_invalid_value};
}

inline operation event_wait_node(event handle) {
  return {node_event_wait,
          [=](stream where) { return stream_wait_event(where, handle); },
          handle, handle ? success : error_invalid_value};
}

inline error synchronize_event(event handle) {
  return detail::unless_exiting([&](detail::runtime &state) {
    if (const error status = detail::check_really_recorded(state, handle))
      return status;
    if (auto marker = detail::marker_of(state, handle))
      state.platform.wait(*marker);
    return success;
  });
}

inline error query_event(event handle) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (const error status = detail::check_really_recorded(state, handle))
      return status;
    const auto marker = detail::marker_of(state, handle);
    return !marker || state.platform.is_complete(*marker) ? success
                                                          : error_not_ready;
  });
}

inline error elapsed_time(float *milliseconds, event start, event stop) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!start || !stop || (start->flags | stop->flags) & event_disable_timing)
      return error_invalid_resource_handle;
    for (event each : {start, stop})
      if (const error status = detail::check_really_recorded(state, each))
        return status;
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

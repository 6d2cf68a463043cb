// Streams: in-order queues, with CUDA's ordering around the default one.
#pragma once

#include "capture_rules.h"

#include <stdexcept>

namespace decuda {

using stream = stream_state *;

inline constexpr stream default_stream = nullptr;
inline constexpr unsigned stream_blocking = 0, stream_non_blocking = 1;

// These handles have CUDA's values, and stand for the current device's streams.
// NOLINTBEGIN(performance-no-int-to-ptr)
inline stream legacy_stream() { return reinterpret_cast<stream>(1); }
inline stream per_thread_stream() { return reinterpret_cast<stream>(2); }
// NOLINTEND(performance-no-int-to-ptr)

namespace detail {

// In CUDA each file's flags say which of the two the default stream is. Here it
// is the thread's only if all files agree, since the legacy one orders more.
inline bool some_file_wants_legacy = false, some_file_wants_per_thread = false;
#ifdef DECUDA_PER_THREAD_STREAM
[[maybe_unused]] static const bool has_voted = some_file_wants_per_thread =
    true;
#else
[[maybe_unused]] static const bool has_voted = some_file_wants_legacy = true;
#endif

// Null for a stream that has been destroyed. The caller holds the mutex.
inline stream_state *find_stream(runtime &state, stream handle) {
  if (!handle && framework.default_stream)
    return framework.default_stream(state);
  if (handle == per_thread_stream() ||
      (!handle && some_file_wants_per_thread && !some_file_wants_legacy)) {
    stream_state *&own =
        state.current().thread_streams[std::this_thread::get_id()];
    if (!own)
      own = &state.add_stream(current_device, stream_blocking);
    return own;
  }
  if (!handle || handle == legacy_stream())
    return &state.current().streams.front();
  for (device_state &device : state.devices)
    for (stream_state &each : device.streams)
      if (&each == handle)
        return handle;
  return nullptr;
}

// Calls body with the stream, under the mutex.
template <class F>
error with_any_stream(runtime &state, stream handle, F &&body) {
  const std::lock_guard lock(state.mutex);
  stream_state *const found = find_stream(state, handle);
  return found ? body(*found) : error_invalid_resource_handle;
}

// The same, for what a graph cannot hold: so nothing runs by mistake.
template <class F> error with_stream(runtime &state, stream handle, F &&body) {
  return with_any_stream(state, handle, [&](stream_state &own) {
    const error status = check_not_captured(state, own);
    return status ? status : body(own);
  });
}

inline bool is_capturing(runtime &state, stream handle) {
  const std::lock_guard lock(state.mutex);
  const stream_state *const found = find_stream(state, handle);
  return found && found->capture;
}

// A stream of no device. A call that is given it leaves its operation there.
inline thread_local operation recording;
// NOLINTNEXTLINE(performance-no-int-to-ptr)
inline stream recorder() { return reinterpret_cast<stream>(3); }

// If the stream's work is being captured, adds the operation that `describe`
// gives, and returns the call's result. Otherwise the call is to go on.
template <class F>
std::optional<error> capture(runtime &state, stream handle, F &&describe) {
  if (handle == recorder()) {
    recording = describe();
    return recording.status;
  }
  if (!is_capturing(state, handle))
    return std::nullopt;
  operation work = describe();
  return work.status ? work.status
                     : with_any_stream(state, handle, [&](stream_state &own) {
                         return own.capture ? append(own, std::move(work))
                                            : error_stream_capture_invalidated;
                       });
}

// The operation that a capture would make of a call.
template <class F> operation recorded(node_type type, F &&call) {
  const error status = call(recorder());
  operation work = std::exchange(recording, {});
  work.type = type;
  work.status = status;
  return work;
}

// The legacy stream waits for the blocking streams, and they for it. Visits
// each stream that `own` waits for, and the count of its commands that `own` is
// already ordered after.
template <class F>
void for_each_awaited(runtime &state, stream_state &own, F &&visit) {
  std::list<stream_state> &streams = state.devices[own.device].streams;
  if (&own != &streams.front()) {
    if (own.flags == stream_blocking)
      visit(streams.front(), own.awaited_of_default);
    return;
  }
  for (stream_state &other : streams)
    if (&other != &own && other.flags == stream_blocking)
      visit(other, other.awaited_by_default);
}

// The caller holds the mutex.
template <class F>
backend::marker enqueue(runtime &state, stream_state &own, F &&command_group) {
  own.last_command =
      state.platform.submit(own.queue, [&](backend::command &command) {
        for_each_awaited(state, own,
                         [&](stream_state &other, uint64_t awaited) {
                           if (awaited != other.commands)
                             command.depends_on(*other.last_command);
                         });
        command_group(command);
      });
  // Only now, since a command that is refused orders nothing.
  for_each_awaited(state, own, [](stream_state &other, uint64_t &awaited) {
    awaited = other.commands;
  });
  ++own.commands;
  return *own.last_command;
}

// Submits a command group, and if asked waits for it.
template <class F>
error run(runtime &state, stream handle, bool wait, F &&command_group) {
  std::optional<backend::marker> done;
  const error status = with_stream(state, handle, [&](stream_state &own) {
    done = enqueue(state, own, command_group);
    return success;
  });
  if (done && wait)
    state.platform.wait(*done);
  return status;
}

// The commands that the stream's next one would follow.
inline error last_commands(runtime &state, stream handle,
                           std::vector<backend::marker> &commands) {
  return with_stream(state, handle, [&](stream_state &own) {
    const auto add = [&](stream_state &each, uint64_t) {
      if (each.last_command)
        commands.push_back(*each.last_command);
    };
    add(own, 0);
    for_each_awaited(state, own, add);
    return success;
  });
}

} // namespace detail

// Adds a command group to a stream's work. It must not call the runtime.
template <class F> error submit(stream handle, F &&command_group) {
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::run(state, handle, false, command_group);
  });
}

// For libraries. Work that goes straight to the queue is in order with the
// stream's own, but only synchronize_device is sure to wait for it. Do not keep
// the queue: the first timed event may replace it.
inline backend::queue queue_of(stream handle = default_stream) {
  detail::runtime &state = detail::the_runtime();
  const std::lock_guard lock(state.mutex);
  return state.has_device(detail::current_device)
             ? detail::find_stream(state, handle)->queue
             : throw std::out_of_range("there is no device");
}

inline error create_stream_with_flags(stream *result, unsigned flags) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!result || flags > stream_non_blocking)
      return error_invalid_value;
    const std::lock_guard lock(state.mutex);
    *result = &state.add_stream(detail::current_device, flags);
    return success;
  });
}

inline error create_stream(stream *result) {
  return create_stream_with_flags(result, stream_blocking);
}

// There is one priority, to which CUDA too would clamp any other.
inline error create_stream_with_priority(stream *result, unsigned flags, int) {
  return create_stream_with_flags(result, flags);
}

inline error get_stream_priority_range(int *least, int *greatest) {
  for (int *bound : {least, greatest})
    if (bound)
      *bound = 0;
  return success;
}

inline error get_stream_priority(stream, int *priority) {
  return detail::answer(priority, 0);
}

inline error get_stream_flags(stream handle, unsigned *flags) {
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::with_any_stream(state, handle, [&](stream_state &own) {
      return detail::answer(flags, own.flags);
    });
  });
}

inline error get_stream_device(stream handle, int *id) {
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::with_any_stream(state, handle, [&](stream_state &own) {
      return detail::answer(id, own.device);
    });
  });
}

inline error synchronize_stream(stream handle) {
  return detail::unless_exiting([&](detail::runtime &state) {
    std::vector<backend::marker> commands;
    const error status = detail::last_commands(state, handle, commands);
    for (backend::marker &command : commands)
      state.platform.wait(command);
    return status;
  });
}

inline error query_stream(stream handle) {
  return detail::with_runtime([&](detail::runtime &state) {
    std::vector<backend::marker> commands;
    const error status = detail::last_commands(state, handle, commands);
    return std::all_of(commands.begin(), commands.end(),
                       [&](const backend::marker &command) {
                         return state.platform.is_complete(command);
                       })
               ? status
               : error_not_ready;
  });
}

// Waits for the stream's work, which nothing could wait for afterwards.
inline error destroy_stream(stream handle) {
  return detail::unless_exiting([&](detail::runtime &state) {
    std::optional<backend::queue> queue;
    detail::with_any_stream(state, handle, [&](stream_state &own) {
      if (&own == handle)
        queue = own.queue;
      return success;
    });
    if (!queue)
      return error_invalid_resource_handle;
    state.platform.wait(*queue);
    return detail::with_any_stream(state, handle, [&](stream_state &own) {
      if (const auto capture = own.capture; capture && capture->origin == &own)
        detail::disband(state, *capture);
      state.devices[own.device].streams.remove_if(
          [&](const stream_state &each) { return &each == handle; });
      return success;
    });
  });
}

} // namespace decuda

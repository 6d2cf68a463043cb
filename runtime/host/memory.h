// Copying and filling memory. Each call waits where CUDA's would.
#pragma once

#include "mirrors.h"

#include <cstring>

namespace decuda {

// The backend knows where a pointer points, so the direction is only checked.
enum copy_kind {
  host_to_host,
  host_to_device,
  device_to_host,
  device_to_device,
  any_direction,
};

// What a graph's node that fills memory is told. The fields keep CUDA's names.
struct fill_parameters {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

namespace detail {

struct line_copy {
  void *to;
  const void *from;
  size_t bytes;
  copy_kind kind;
};

// Where a range lies; nothing if it is null or runs past its allocation.
// Registered memory is as pageable to the backend as any other.
inline std::optional<memory_type> classify(runtime &state, const void *start,
                                           size_t bytes) {
  if (!start)
    return std::nullopt;
  const auto found = locate(state, start);
  if (!found || found->owner.origin == allocation::registered)
    return unregistered_memory;
  if (bytes > found->owner.bytes - found->offset)
    return std::nullopt;
  return found->owner.type;
}

// Even an asynchronous call is done with pageable memory when it returns, and
// even a synchronous one does not wait if only the device can see the result.
inline bool must_wait(memory_type to, memory_type from, bool async) {
  if (!async)
    return to != device_memory || from != device_memory;
  return to == unregistered_memory || from == unregistered_memory ||
         (to == host_memory && from == host_memory);
}

inline bool is_valid(copy_kind kind) {
  return static_cast<unsigned>(kind) <= any_direction;
}

inline error copy_bytes(void *to, const void *from, size_t bytes,
                        copy_kind kind, stream where, bool async) {
  return with_runtime([&](runtime &state) {
    if (!is_valid(kind))
      return error_invalid_memcpy_direction;
    if (bytes == 0)
      return success;
    to = behind_mirror(state, to);
    from = behind_mirror(state, from);
    const auto target = classify(state, to, bytes);
    const auto source = classify(state, from, bytes);
    if (!target || !source)
      return error_invalid_value;
    const auto describe = [&]() -> operation {
      return {node_copy,
              [=](stream on) {
                return copy_bytes(to, from, bytes, kind, on, true);
              },
              line_copy{to, from, bytes, kind}};
    };
    if (const auto done =
            async ? capture(state, where, describe) : std::nullopt)
      return *done;
    // OpenCL refuses a copy onto itself.
    if (to == from)
      return async ? success : synchronize_stream(where);
    return run(
        state, where, must_wait(*target, *source, async),
        [&](backend::command &command) { command.memcpy(to, from, bytes); });
  });
}

inline error fill_bytes(void *to, int value, size_t bytes, stream where,
                        bool async) {
  return with_runtime([&](runtime &state) {
    if (bytes == 0)
      return success;
    const auto target = classify(state, to, bytes);
    if (!target)
      return error_invalid_value;
    const auto describe = [&]() -> operation {
      return {node_fill,
              [=](stream on) { return fill_bytes(to, value, bytes, on, true); },
              fill_parameters{to, 0, value & 0xffu, 1, bytes, 1}};
    };
    if (const auto done =
            async ? capture(state, where, describe) : std::nullopt)
      return *done;
    // A device fills only its own memory.
    if (void *const host = behind_mirror(state, to); host != to) {
      const error status = synchronize_stream(where);
      if (!status)
        std::memset(host, value, bytes);
      return status;
    }
    return run(
        state, where, must_wait(*target, device_memory, async),
        [&](backend::command &command) { command.memset(to, value, bytes); });
  });
}

} // namespace detail

inline error copy_memory(void *to, const void *from, size_t bytes,
                         copy_kind kind) {
  return detail::copy_bytes(to, from, bytes, kind, default_stream, false);
}

inline error copy_memory_async(void *to, const void *from, size_t bytes,
                               copy_kind kind, stream where = default_stream) {
  return detail::copy_bytes(to, from, bytes, kind, where, true);
}

// Is ordered with the work of both devices, by waiting for it.
inline error copy_peer(void *to, int to_device, const void *from,
                       int from_device, size_t bytes) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!state.has_device(to_device) || !state.has_device(from_device))
      return error_invalid_device;
    state.wait_for_device(to_device);
    state.wait_for_device(from_device);
    const error status = copy_memory(to, from, bytes, device_to_device);
    return status ? status : synchronize_stream(default_stream);
  });
}

inline error copy_peer_async(void *to, int to_device, const void *from,
                             int from_device, size_t bytes,
                             stream where = default_stream) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!state.has_device(to_device) || !state.has_device(from_device))
      return error_invalid_device;
    return copy_memory_async(to, from, bytes, device_to_device, where);
  });
}

inline error set_memory(void *to, int value, size_t bytes) {
  return detail::fill_bytes(to, value, bytes, default_stream, false);
}

inline error set_memory_async(void *to, int value, size_t bytes,
                              stream where = default_stream) {
  return detail::fill_bytes(to, value, bytes, where, true);
}

} // namespace decuda

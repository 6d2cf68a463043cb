// Host functions that run in a stream's order.
#pragma once

#include "stream.h"

namespace decuda {

using host_function = void (*)(void *);
using stream_callback = void (*)(stream, error, void *);

// What a graph's node that calls one is told. The fields keep CUDA's names.
struct host_parameters {
  host_function fn;
  void *userData;
};

inline error launch_host_function(stream handle, host_function function,
                                  void *data) {
  if (!function)
    return record_error(error_invalid_value);
  const auto describe = [&]() -> operation {
    return {node_host,
            [=](stream on) { return launch_host_function(on, function, data); },
            host_parameters{function, data}};
  };
  return detail::with_runtime([&](detail::runtime &state) {
    if (const auto captured = detail::capture(state, handle, describe))
      return *captured;
    return detail::run(state, handle, false, [&](backend::command &command) {
      command.host_task([=] { function(data); });
    });
  });
}

inline error add_stream_callback(stream handle, stream_callback callback,
                                 void *data, unsigned flags) {
  if (!callback || flags != 0)
    return record_error(error_invalid_value);
  return submit(handle, [&](backend::command &command) {
    command.host_task([=] { callback(handle, success, data); });
  });
}

} // namespace decuda

// Captures a library's call as a whole, for one that waits for its own work.
#pragma once

#include "stream.h"

namespace decuda {

inline error capture_call(stream where, void (*run)(void *, stream),
                          void (*release)(void *), void *data) {
  const auto call = [run,
                     kept = std::shared_ptr<void>(data, release)](stream on) {
    run(kept.get(), on);
    return success;
  };
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::capture(state, where,
                           [&] { return operation{node_kernel, call}; })
        .value_or(error_illegal_state);
  });
}

} // namespace decuda

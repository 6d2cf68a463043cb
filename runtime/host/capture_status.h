// Asking whether a stream's work is being captured.
#pragma once

#include "stream.h"

namespace decuda {

// The numbers are CUDA's.
enum capture_status { capture_none, capture_active, capture_invalidated };

// The dependencies are valid until the next call that uses the stream.
inline error get_capture_info(stream where, capture_status *status,
                              unsigned long long *id = nullptr,
                              graph *into = nullptr,
                              const graph_node **dependencies = nullptr,
                              size_t *count = nullptr) {
  return detail::unless_exiting([&](detail::runtime &state) {
    return detail::with_any_stream(state, where, [&](stream_state &own) {
      if (!own.capture) {
        const error code = detail::answer(status, capture_none);
        return code || !detail::waits_for_capture(state, own)
                   ? code
                   : error_stream_capture_implicit;
      }
      if (own.capture->is_spoiled)
        return detail::answer(status, capture_invalidated);
      if (id)
        *id = own.capture->id;
      if (into)
        *into = own.capture->into;
      if (dependencies)
        *dependencies = own.frontier.data();
      if (count)
        *count = own.frontier.size();
      return detail::answer(status, capture_active);
    });
  });
}

} // namespace decuda

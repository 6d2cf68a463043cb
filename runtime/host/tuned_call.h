// Gives a library its turn in a stream.
#pragma once

#include "allocation.h"
#include "tuned.h"

namespace decuda::tuned {

inline bool suits_current_device(bool (&suits)(const backend::device &,
                                               int64_t),
                                 int64_t size) {
  detail::runtime &state = detail::the_runtime();
  return state.status == success && suits(state.current().device, size);
}

// Calls body with a loan, unless a pointer is not into memory of the backend's.
template <class F>
bool call(stream handle, const std::vector<const void *> &pointers, F &&body) {
  bool is_done = false;
  detail::with_runtime([&](detail::runtime &state) {
    // A library's work cannot be captured, and the portable kernels' can.
    if (detail::is_capturing(state, handle))
      return success;
    std::vector<block> blocks;
    for (const void *pointer : pointers) {
      const auto found = detail::locate(state, pointer);
      if (!found || found->owner.origin == detail::allocation::registered)
        return success;
      char *const start = static_cast<char *>(found->owner.block);
      const size_t before = static_cast<const char *>(pointer) - start;
      blocks.push_back({start, before - found->offset + found->owner.bytes});
    }
    return detail::with_stream(state, handle, [&](stream_state &own) {
      // The empty commands order the library's with those of other streams.
      detail::enqueue(state, own, backend::do_nothing);
      loan lent = {own.queue, blocks};
      backend::lend_memory(state.platform, own.queue, pointers,
                           [&] { is_done = body(lent); });
      detail::enqueue(state, own, backend::do_nothing);
      return success;
    });
  });
  return is_done;
}

} // namespace decuda::tuned

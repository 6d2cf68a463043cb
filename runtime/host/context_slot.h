// What the portable driver API needs for its contexts.
#pragma once

#include "pinned_memory.h"

#include <utility>

namespace decuda {

// Where it keeps those of the calling thread.
inline void **context_slot() {
  thread_local void *slot = nullptr;
  return &slot;
}

inline void *swap_allocating_context(void *context) {
  return const_cast<void *>(std::exchange(detail::current_context, context));
}

inline void free_context_memory(void *context) {
  detail::unless_exiting([&](detail::runtime &state) {
    std::vector<std::pair<void *, detail::allocation>> own;
    {
      const std::lock_guard lock(state.mutex);
      for (const auto &[start, each] : state.allocations)
        if (each.context == context)
          own.emplace_back(reinterpret_cast<void *>(start), each);
    }
    for (const auto &[start, each] : own)
      if (each.origin == detail::allocation::registered)
        unregister_host(start);
      else
        detail::release(start, each.type == host_memory);
    return success;
  });
}

} // namespace decuda

// What the portable driver API needs for its contexts.
#pragma once

#include "allocation.h"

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
    std::vector<std::pair<uintptr_t, bool>> own;
    {
      const std::lock_guard lock(state.mutex);
      for (const auto &[start, each] : state.allocations)
        if (each.context == context)
          own.emplace_back(start, each.type == host_memory);
    }
    for (const auto &[start, is_pinned] : own)
      detail::release(reinterpret_cast<void *>(start), is_pinned);
    return success;
  });
}

} // namespace decuda

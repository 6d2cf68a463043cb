// Where the portable driver API keeps the contexts of the calling thread.
#pragma once

namespace decuda {

inline void **context_slot() {
  thread_local void *slot = nullptr;
  return &slot;
}

} // namespace decuda

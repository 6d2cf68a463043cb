// Fourier transforms in the target's tuned library, if the build found it.
#pragma once

#include "tuned_call.h"

namespace decuda::tuned {

#ifdef DECUDA_HAS_TUNED_TRANSFORM

inline bool has_transform(int64_t size) {
  return suits_current_device(library_transforms_on, size);
}

inline bool run(stream handle, void **kept, const transform &request) {
  auto *own = static_cast<plan *>(*kept);
  const bool is_done =
      call(handle, {request.input, request.output},
           [&](loan &lent) { return library_transform(lent, own, request); });
  *kept = own;
  return is_done;
}

// Its work must be done.
inline void release(void *kept) {
  detail::unless_exiting([&](detail::runtime &) {
    library_release(static_cast<plan *>(kept));
    return success;
  });
}

#else

inline bool has_transform(int64_t) { return false; }
inline bool run(stream, void **, const transform &) { return false; }
inline void release(void *) {}

#endif

} // namespace decuda::tuned

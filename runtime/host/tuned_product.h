// Products of matrices in the target's tuned library, if the build found it.
#pragma once

#include "tuned_call.h"

namespace decuda::tuned {

#ifdef DECUDA_HAS_TUNED_PRODUCT

inline bool has_product(int64_t size) {
  return suits_current_device(library_multiplies_on, size);
}

inline bool multiply(stream handle, const product &request) {
  return call(handle, {request.a.data, request.b.data, request.c.data},
              [&](loan &lent) { return library_multiply(lent, request); });
}

#else

inline bool has_product(int64_t) { return false; }
inline bool multiply(stream, const product &) { return false; }

#endif

} // namespace decuda::tuned

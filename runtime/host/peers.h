// Access by one device's kernels to another's memory. It is not portable, so
// programs take their path that copies.
#pragma once

#include "runtime.h"

namespace decuda {

inline error can_access_peer(int *possible, int device, int peer) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!state.has_device(device) || !state.has_device(peer))
      return error_invalid_device;
    return detail::answer(possible, 0);
  });
}

inline error enable_peer_access(int peer, unsigned) {
  return detail::with_runtime([&](detail::runtime &state) {
    return state.has_device(peer) && peer != detail::current_device
               ? error_peer_access_unsupported
               : error_invalid_device;
  });
}

inline error disable_peer_access(int peer) {
  return detail::with_runtime([&](detail::runtime &state) {
    return state.has_device(peer) ? error_peer_access_not_enabled
                                  : error_invalid_device;
  });
}

} // namespace decuda

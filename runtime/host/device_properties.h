// Asking what a device is like.
#pragma once

#include "device_query.h"
#include "runtime.h"

namespace decuda {

inline error get_device_properties(device_properties *result, int id) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!state.has_device(id))
      return error_invalid_device;
    const detail::device_state &own = state.devices[id];
    device_properties found = backend::properties_of(own.device, own.limits);
    if (detail::reports_one_block) {
      found.multiProcessorCount = found.maxBlocksPerMultiProcessor = 1;
      found.maxThreadsPerMultiProcessor = found.maxThreadsPerBlock;
    }
    return detail::answer(result, found);
  });
}

// Device 0 is already the one that the backend ranks highest.
inline error choose_device(int *id, const device_properties *) {
  return detail::answer(id, 0);
}

} // namespace decuda

// For code in which idle work-items stay with the others up to a barrier or a
// sub-group operation, as SYCL demands and CUDA does not.
#pragma once

#include "warp_lanes.h"

namespace decuda {

inline bool any_in_block(bool condition) {
  return sycl::any_of_group(item().get_group(), condition);
}

inline bool any_in_warp(bool condition) {
  return sycl::any_of_group(warp(), condition);
}

// The value, or for an idle work-item a zero of its type.
template <class Value> auto when(bool active, Value value) {
  return active ? value() : decltype(value())();
}

} // namespace decuda

// The lanes of a warp, which is a sub-group of 32 work-items.
//
// SYCL wants the whole sub-group to make each collective call. A lane that CUDA
// would leave out joins in with a vote that changes nothing, or else with the
// mask 0.
#pragma once

#include "warp_size.h"
#include "work_item.h"

namespace decuda {

inline sycl::sub_group warp() { return item().get_sub_group(); }

inline unsigned lane_id() { return warp().get_local_linear_id(); }

// A bit for each lane that makes this call with `active` true.
inline unsigned active_mask(bool active = true) {
  unsigned lanes = 0;
  sycl::ext::oneapi::group_ballot(warp(), active).extract_bits(lanes);
  return lanes;
}

inline void sync_warp(unsigned /*mask*/ = ~0u) { sycl::group_barrier(warp()); }

namespace detail {

inline bool names_caller(unsigned mask) { return mask >> lane_id() & 1; }

} // namespace detail
} // namespace decuda

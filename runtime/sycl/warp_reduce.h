// Reductions of integers over the lanes that a mask names.
#pragma once

#include "warp_lanes.h"

namespace decuda {
namespace detail {

// One round for each distinct mask, which is known by its lowest lane.
template <class T, class Op> T reduce_lanes(unsigned mask, T value, Op op) {
  const unsigned callers = active_mask(names_caller(mask));
  T result = value;
  for (unsigned pending = callers; goes_on(pending);) {
    const unsigned lowest = pending & -pending;
    const bool joins = names_caller(mask & pending) && (mask & lowest);
    const T total =
        over_warp(joins ? value : sycl::known_identity_v<Op, T>, op);
    result = joins ? total : result;
    pending &= ~active_mask(joins);
  }
  return result;
}

} // namespace detail

#define DECUDA_REDUCE(NAME, T, OP)                                             \
  inline T NAME(unsigned mask, T value) {                                      \
    return detail::reduce_lanes(mask, value, sycl::OP<T>());                   \
  }

DECUDA_REDUCE(reduce_add_sync, int, plus)
DECUDA_REDUCE(reduce_add_sync, unsigned, plus)
DECUDA_REDUCE(reduce_min_sync, int, minimum)
DECUDA_REDUCE(reduce_min_sync, unsigned, minimum)
DECUDA_REDUCE(reduce_max_sync, int, maximum)
DECUDA_REDUCE(reduce_max_sync, unsigned, maximum)
DECUDA_REDUCE(reduce_and_sync, unsigned, bit_and)
DECUDA_REDUCE(reduce_or_sync, unsigned, bit_or)
DECUDA_REDUCE(reduce_xor_sync, unsigned, bit_xor)

#undef DECUDA_REDUCE

} // namespace decuda

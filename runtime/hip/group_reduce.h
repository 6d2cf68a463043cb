// Reductions and scans over a tile or a coalesced group.
#pragma once

#include "group.h"
#include "warp_reduce.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {

// Every thread gets the result.
template <class Group, class T, class Op>
__device__ inline auto reduce(const Group &group, T value, Op &&op)
    -> decltype(group.reduce(detail::group_value<T>(value), op)) {
  return group.reduce(detail::group_value<T>(value), op);
}

template <class Group, class T, class Op = plus<detail::group_value<T>>>
__device__ inline auto inclusive_scan(const Group &group, T value,
                                      Op &&op = Op())
    -> decltype(group.inclusive_scan(detail::group_value<T>(value), op)) {
  return group.inclusive_scan(detail::group_value<T>(value), op);
}

// As in CUDA, the first thread gets T(), whatever the operation.
template <class Group, class T, class Op = plus<detail::group_value<T>>>
__device__ inline auto exclusive_scan(const Group &group, T value,
                                      Op &&op = Op())
    -> decltype(decuda::inclusive_scan(group, value, op)) {
  const auto before = group.previous(decuda::inclusive_scan(group, value, op));
  return group.thread_rank() == 0 ? detail::group_value<T>() : before;
}

} // namespace decuda

#endif

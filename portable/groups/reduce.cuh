// Reductions and scans over a tile or a coalesced group, with any operator.
#pragma once

#include <cooperative_groups/reduce.h>

namespace decuda {

template <class Group, class T, class Op>
__device__ auto group_inclusive_scan(const Group &group, T &&value, Op &&op)
    -> decltype(op(value, value)) {
  decltype(op(value, value)) result = value;
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    decltype(op(value, value)) below = group.shfl_up(result, delta);
    if (group.thread_rank() >= delta)
      result = op(below, result);
  }
  return result;
}

// As in CUDA, the first thread gets a zero, whatever the operator.
template <class Group, class T, class Op>
__device__ auto group_exclusive_scan(const Group &group, T &&value, Op &&op)
    -> decltype(op(value, value)) {
  const auto before = group.shfl_up(group_inclusive_scan(group, value, op), 1);
  return group.thread_rank() == 0 ? decltype(op(value, value))() : before;
}

// Every thread gets the result.
template <class Group, class T, class Op>
__device__ auto group_reduce(const Group &group, T &&value, Op &&op)
    -> decltype(op(value, value)) {
  return group.shfl(group_inclusive_scan(group, value, op), group.size() - 1);
}

// The result is visible after the next barrier.
template <class Group, class Result, class T, class Op>
__device__ void group_reduce_store_async(const Group &group, Result *result,
                                         T &&value, Op &&op) {
  const Result total = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    *result = total;
}

} // namespace decuda

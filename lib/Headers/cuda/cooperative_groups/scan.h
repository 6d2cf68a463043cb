// Scans over a cooperative group.
#pragma once

#include "../cooperative_groups.h"

#if defined(__cplusplus) && defined(__CUDACC__)

#include "../parts/group_operators.h"

namespace cooperative_groups {

// The bodies instantiate the program's operator, whose own body needs
// migrating.

template <class Group, class T, class Op>
__device__ auto inclusive_scan(const Group &, T &&value, Op &&op)
    -> decltype(op(value, value)) {
  return op(value, value);
}
template <class Group, class T, class Op>
__device__ auto exclusive_scan(const Group &, T &&value, Op &&op)
    -> decltype(op(value, value)) {
  return op(value, value);
}

template <class Group, class T> __device__ T inclusive_scan(const Group &, T);
template <class Group, class T> __device__ T exclusive_scan(const Group &, T);

// These take the atomics of libcu++.
template <class Group, class Atomic, class T, class... Op>
__device__ T inclusive_scan_update(const Group &, Atomic &&, T, Op &&...);
template <class Group, class Atomic, class T, class... Op>
__device__ T exclusive_scan_update(const Group &, Atomic &&, T, Op &&...);

} // namespace cooperative_groups

#endif

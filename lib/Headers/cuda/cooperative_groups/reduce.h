// Reductions over a cooperative group.
#pragma once

#include "../cooperative_groups.h"

#if defined(__cplusplus) && defined(__CUDACC__)

#include "../parts/group_operators.h"

namespace cooperative_groups {

// The bodies instantiate the program's operator, whose own body needs
// migrating.

template <class Group, class T, class Op>
__device__ auto reduce(const Group &, T &&value, Op &&op)
    -> decltype(op(value, value)) {
  return op(value, value);
}

template <class Group, class Result, class T, class Op>
__device__ void reduce_store_async(const Group &, Result *, T &&value,
                                   Op &&op) {
  op(value, value);
}

// This takes an atomic of libcu++.
template <class Group, class Atomic, class T, class Op>
__device__ void reduce_update_async(const Group &, Atomic &&, T &&, Op &&);

} // namespace cooperative_groups

#endif

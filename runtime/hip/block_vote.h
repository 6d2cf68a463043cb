// Barriers that also take a vote among the threads of the block.
//
// CUDA lets threads return before a barrier. HIP's __syncthreads_count and its
// kin then give wrong answers: they rely on thread 0 and on the first lane of
// every wavefront. These rely on no thread in particular.
#pragma once

#include "warp_lanes.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {

// How many of the threads that have not returned pass a non-zero predicate.
__device__ inline int sync_block_count(int predicate) {
  __shared__ unsigned votes;
  __atomic_store_n(&votes, 0u, __ATOMIC_RELAXED);
  __syncthreads();
  if (predicate)
    atomicAdd(&votes, 1u);
  __syncthreads();
  const int count = int(votes);
  // The next call must not clear the count before every thread has read it.
  __syncthreads();
  return count;
}

__device__ inline int sync_block_and(int predicate) {
  return sync_block_count(!predicate) == 0;
}

__device__ inline int sync_block_or(int predicate) {
  return sync_block_count(predicate) != 0;
}

} // namespace decuda

#endif

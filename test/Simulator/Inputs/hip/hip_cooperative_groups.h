// The part of HIP's cooperative groups that migrated code keeps.
#pragma once

#include "hip_runtime.h"

namespace cooperative_groups {

struct thread_block {
  unsigned size() const { return blockDim.x * blockDim.y * blockDim.z; }
  unsigned thread_rank() const {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  void sync() const { __syncthreads(); }
};

struct grid_group {
  bool is_valid() const { return gridDim.x * gridDim.y * gridDim.z == 1; }
  void sync() const {
    if (!is_valid())
      simulator::fail("blocks run in turn, so they cannot wait for each other");
    __syncthreads();
  }
};

inline thread_block this_thread_block() { return {}; }
inline grid_group this_grid() { return {}; }
template <class Group> void sync(const Group &G) { G.sync(); }

} // namespace cooperative_groups

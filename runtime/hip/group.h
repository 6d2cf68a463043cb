// The cooperative groups that the others build on: the grid, the group whose
// kind is known only at run time, and what HIP's thread_block lacks.
#pragma once

#include "warp_lanes.h"
#include <hip/hip_cooperative_groups.h>

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {

// Lets an unqualified sync(group) find HIP's, which takes any group.
using cooperative_groups::sync;

namespace detail {

__device__ inline unsigned threads_in_block() {
  return blockDim.x * blockDim.y * blockDim.z;
}

__device__ inline unsigned long long blocks_in_grid() {
  return 1ull * gridDim.x * gridDim.y * gridDim.z;
}

__device__ inline unsigned long long block_in_grid() {
  return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

// The `size` consecutive lanes, aligned to `size`, that hold the caller.
__device__ inline unsigned segment_lanes(unsigned size) {
  return all_lanes >> (warp_size - size) << (lane_id() & ~(size - 1));
}

// Groups keep the type of a value. Only threadIdx.x and its kin, which are
// empty classes in some versions of HIP, become the number they stand for.
template <class T>
using group_value =
    typename std::conditional<std::is_empty<T>::value, promoted<T>, T>::type;

// Waits for the others of so many threads, which count their arrivals.
__device__ inline void meet_at(unsigned *arrivals, unsigned threads) {
  __threadfence_block();
  const unsigned target = (atomicAdd(arrivals, 1u) / threads + 1) * threads;
  do
    __threadfence_block();
  while (int(__atomic_load_n(arrivals, __ATOMIC_RELAXED) - target) < 0);
  __threadfence_block();
}

} // namespace detail

// Some lanes of a warp, a tile of several warps, the block, or the grid.
class thread_group {
public:
  __device__ thread_group(const cooperative_groups::thread_block &)
      : scope_(scope::block), lanes_(0) {}
  __device__ explicit thread_group(unsigned lanes)
      : scope_(scope::warp), lanes_(lanes) {}
  __device__ thread_group(unsigned *arrivals, unsigned threads)
      : scope_(scope::warps), lanes_(0), width_(threads), arrivals_(arrivals) {}

  __device__ unsigned long long size() const {
    if (scope_ == scope::warps)
      return width_;
    if (scope_ == scope::warp)
      return detail::lane_count(lanes_);
    return detail::threads_in_block() *
           (scope_ == scope::grid ? detail::blocks_in_grid() : 1);
  }

  __device__ unsigned long long num_threads() const { return size(); }

  __device__ unsigned long long thread_rank() const {
    if (scope_ == scope::warps)
      return detail::rank_in_block() % width_;
    if (scope_ == scope::warp)
      return detail::rank_of_lane(lanes_, lane_id());
    return detail::rank_in_block() +
           detail::threads_in_block() *
               (scope_ == scope::grid ? detail::block_in_grid() : 0);
  }

  __device__ void sync() const {
    if (scope_ == scope::warp)
      sync_warp(lanes_);
    else if (scope_ == scope::warps)
      detail::meet_at(arrivals_, width_);
    else if (scope_ == scope::block)
      __syncthreads();
    else
      cooperative_groups::this_grid().sync();
  }

  // The members of a group within a warp; 0 for any wider one.
  __device__ unsigned lanes() const { return lanes_; }

protected:
  enum class scope { warp, warps, block, grid };
  __device__ explicit thread_group(scope extent) : scope_(extent), lanes_(0) {}

private:
  scope scope_;
  unsigned lanes_;
  // Of a tile of several warps.
  unsigned width_ = 0;
  unsigned *arrivals_ = nullptr;
};

// Unlike HIP's, this one counts in 64 bits, as CUDA's does.
class grid_group : public thread_group {
public:
  using arrival_token = unsigned;

  __device__ grid_group() : thread_group(scope::grid) {}

  __device__ bool is_valid() const {
    return cooperative_groups::this_grid().is_valid();
  }
  __device__ void sync() const { cooperative_groups::this_grid().sync(); }
  __device__ arrival_token barrier_arrive() const { return 0; }
  __device__ void barrier_wait(arrival_token) const { sync(); }

  __device__ static unsigned long long num_blocks() {
    return detail::blocks_in_grid();
  }
  __device__ static unsigned long long block_rank() {
    return detail::block_in_grid();
  }
  __device__ static unsigned long long size() {
    return num_blocks() * detail::threads_in_block();
  }
  __device__ static unsigned long long num_threads() { return size(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * detail::threads_in_block() + detail::rank_in_block();
  }

  __device__ static dim3 dim_blocks() {
    return dim3(gridDim.x, gridDim.y, gridDim.z);
  }
  __device__ static dim3 group_dim() { return dim_blocks(); }
  __device__ static dim3 block_index() {
    return dim3(blockIdx.x, blockIdx.y, blockIdx.z);
  }
  __device__ static dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y,
                gridDim.z * blockDim.z);
  }
  __device__ static dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x,
                blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
};

__device__ inline grid_group this_grid() { return grid_group(); }

template <class Group>
__device__ inline auto thread_rank(const Group &group)
    -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <class Group>
__device__ inline auto group_size(const Group &group)
    -> decltype(group.size()) {
  return group.size();
}

// Members that HIP's thread_block lacks, or lacks on a const object. They take
// the grid as well, for the sake of templates that are used with both.

__device__ inline dim3 group_index(const cooperative_groups::thread_block &) {
  return grid_group::block_index();
}

__device__ inline dim3 thread_index(const cooperative_groups::thread_block &) {
  return dim3(threadIdx.x, threadIdx.y, threadIdx.z);
}

__device__ inline dim3 thread_index(const grid_group &) {
  return grid_group::thread_index();
}

__device__ inline dim3 dim_threads(const cooperative_groups::thread_block &) {
  return dim3(blockDim.x, blockDim.y, blockDim.z);
}

__device__ inline dim3 dim_threads(const grid_group &) {
  return grid_group::dim_threads();
}

__device__ inline dim3
group_dim(const cooperative_groups::thread_block &block) {
  return dim_threads(block);
}

__device__ inline dim3 group_dim(const grid_group &) {
  return grid_group::group_dim();
}

using arrival_token = grid_group::arrival_token;

// A split barrier does all its work in the second half.
template <class Group>
__device__ inline arrival_token barrier_arrive(const Group &) {
  return 0;
}

template <class Group>
__device__ inline void barrier_wait(const Group &group, arrival_token) {
  group.sync();
}

} // namespace decuda

#endif

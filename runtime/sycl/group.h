// Groups of threads: the block, the grid, and a group of any kind. One template
// can serve them and the tiles of a warp, for which SYCL 2020 has no type.
#pragma once

#include "trap.h"
#include "warp_lanes.h"

namespace decuda::detail {

// A cooperative launch has one work-group, for the reason in one_block.h. In
// any larger grid the barrier fails the kernel, as it does in CUDA.
inline void require_one_block() {
  if (item().get_group().get_group_linear_range() != 1)
    fail_assertion("the launch is cooperative", __FILE__, __LINE__, __func__);
}

} // namespace decuda::detail

namespace decuda::groups {

// The grid, a block, some of its warps, or some lanes of one.
class thread_group {
public:
  thread_group() = default;
  explicit thread_group(unsigned lanes) : lanes(lanes) {}

  unsigned long long size() const {
    if (lanes)
      return sycl::popcount(lanes);
    if (width == whole_grid)
      return item().get_global_range().size();
    return width ? width : item().get_group().get_local_linear_range();
  }
  unsigned long long num_threads() const { return size(); }
  unsigned long long thread_rank() const {
    if (lanes)
      return sycl::popcount(lanes & ((1u << lane_id()) - 1));
    const size_t in_block = item().get_local_linear_id();
    if (width == whole_grid)
      return item().get_group_linear_id() * item().get_local_range().size() +
             in_block;
    return width ? in_block % width : in_block;
  }
  void sync() const {
    if (lanes)
      return sync_warp();
    if (width == whole_grid)
      detail::require_one_block();
    sycl::group_barrier(item().get_group());
  }

  unsigned lane_mask() const { return lanes; }

protected:
  static constexpr unsigned whole_grid = ~0u;

  thread_group(unsigned lanes, unsigned width) : lanes(lanes), width(width) {}

private:
  unsigned lanes = 0;
  // Without lanes: the threads of a run of warps, or none for the block.
  unsigned width = 0;
};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  static void sync() { sycl::group_barrier(item().get_group()); }
  // SYCL has no split barrier, so the wait does all of it.
  arrival_token barrier_arrive() const { return {}; }
  void barrier_wait(arrival_token &&) const { sync(); }

  static unsigned size() { return item().get_group().get_local_linear_range(); }
  static unsigned num_threads() { return size(); }
  static unsigned thread_rank() { return item().get_local_linear_id(); }
  static dim3 thread_index() { return decuda::thread_index(); }
  static dim3 group_dim() { return block_size(); }
  static dim3 dim_threads() { return block_size(); }
  static dim3 group_index() {
    return dim3(item().get_group(2), item().get_group(1), item().get_group(0));
  }
};

class grid_group : public thread_group {
public:
  using arrival_token = unsigned;

  grid_group() : thread_group(0, whole_grid) {}

  static bool is_valid() { return num_blocks() == 1; }
  static void sync() {
    detail::require_one_block();
    thread_block::sync();
  }
  arrival_token barrier_arrive() const { return 0; }
  void barrier_wait(arrival_token) const { sync(); }

  static unsigned long long num_blocks() {
    return item().get_group().get_group_linear_range();
  }
  static unsigned long long block_rank() {
    return item().get_group_linear_id();
  }
  static unsigned long long size() {
    return num_blocks() * thread_block::size();
  }
  static unsigned long long num_threads() { return size(); }
  static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static dim3 block_index() { return thread_block::group_index(); }
  static dim3 dim_blocks() {
    return dim3(item().get_group_range(2), item().get_group_range(1),
                item().get_group_range(0));
  }
  static dim3 group_dim() { return dim_blocks(); }
  static dim3 dim_threads() {
    const dim3 grid = dim_blocks(), block = block_size();
    return {grid.x * block.x, grid.y * block.y, grid.z * block.z};
  }
  static dim3 thread_index() {
    const dim3 index = block_index(), block = block_size(),
               thread = decuda::thread_index();
    return {index.x * block.x + thread.x, index.y * block.y + thread.y,
            index.z * block.z + thread.z};
  }
};

// Tiles of several warps bring their own memory, so this only holds its place.
template <unsigned MostThreads = 1024> struct block_tile_memory {};

inline thread_block this_thread_block() { return {}; }

template <unsigned MostThreads>
thread_block this_thread_block(block_tile_memory<MostThreads> &) {
  return {};
}

inline grid_group this_grid() { return {}; }

template <class Group> auto sync(const Group &group) -> decltype(group.sync()) {
  group.sync();
}

template <class Group> auto thread_rank(const Group &group) {
  return group.thread_rank();
}

template <class Group> auto group_size(const Group &group) {
  return group.num_threads();
}

} // namespace decuda::groups

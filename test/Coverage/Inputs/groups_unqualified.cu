// Cooperative groups named through using-declarations, a using-directive and
// argument-dependent lookup, and templates over the type of the group.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

namespace by_directive {
using namespace cooperative_groups;

__device__ int sumOf(thread_group group, int *scratch, int v) {
  for (int i = group.size() / 2; i > 0; i /= 2) {
    scratch[group.thread_rank()] = v;
    sync(group);
    if (group.thread_rank() < i)
      v += scratch[group.thread_rank() + i];
    group.sync();
  }
  return v;
}

template <int Size> __global__ void kernel(int *data) {
  thread_block block = this_thread_block();
  thread_block_tile<Size> tile = tiled_partition<Size>(block);
  int v = sumOf(block, data, 1) + sumOf(tile, data, 1) +
          sumOf(tiled_partition(block, 4), data, 1);
  *data = reduce(tile, v, plus<int>()) + this_thread_block().group_index().x;
}

template __global__ void kernel<16>(int *);
} // namespace by_directive

namespace by_declaration {
using cooperative_groups::this_thread_block;
using cooperative_groups::thread_block;
using cooperative_groups::thread_block_tile;
using cooperative_groups::tiled_partition;

using Warp = thread_block_tile<32>;

__global__ void kernel(int *data) {
  thread_block block = this_thread_block();
  const thread_block *pointer = &block;
  Warp warp = tiled_partition<32>(block);
  *data = warp.shfl(*data, 0) + pointer->num_threads() +
          tiled_partition(block, 2).size();
}
} // namespace by_declaration

namespace by_argument {
template <class Group>
__device__ unsigned long long stride(const Group &group) {
  sync(group);
  return group.num_threads() + thread_rank(group);
}

template <class Group> __device__ unsigned width(const Group &group) {
  return group.dim_threads().x + group.thread_index().x + group.group_dim().x;
}

__global__ void kernel(unsigned long long *data) {
  auto block = cooperative_groups::this_thread_block();
  auto grid = cooperative_groups::this_grid();
  *data = stride(block) + stride(grid) +
          stride(cooperative_groups::tiled_partition<8>(block)) + width(block) +
          width(grid);
}
} // namespace by_argument

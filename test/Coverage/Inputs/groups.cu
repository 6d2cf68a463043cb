// A use of every name and member of cooperative groups that has a counterpart.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

struct Pair {
  float value;
  int index;
};

__device__ unsigned sum(dim3 d) { return d.x + d.y + d.z; }

__device__ unsigned long long anyGroup(const cg::thread_group &group) {
  group.sync();
  cg::sync(group);
  return group.size() + group.num_threads() + group.thread_rank();
}

__device__ unsigned constBlock(const cg::thread_block &block) {
  block.sync();
  cg::sync(block);
  cg::thread_block::arrival_token token = block.barrier_arrive();
  block.barrier_wait(static_cast<cg::thread_block::arrival_token &&>(token));
  return block.size() + block.num_threads() + block.thread_rank() +
         sum(block.group_index()) + sum(block.thread_index()) +
         sum(block.group_dim()) + sum(block.dim_threads());
}

__global__ void blockAndGrid(unsigned long long *out) {
  cg::thread_block block = cg::this_thread_block();
  cg::grid_group grid = cg::this_grid();
  if (!grid.is_valid())
    return;
  grid.sync();
  cg::sync(grid);
  cg::grid_group::arrival_token token = grid.barrier_arrive();
  grid.barrier_wait(static_cast<cg::grid_group::arrival_token &&>(token));
  static_assert(sizeof(grid.thread_rank()) == 8,
                "ranks in a grid have 64 bits");
  out[cg::thread_rank(grid)] =
      constBlock(block) + anyGroup(block) + anyGroup(grid) +
      cg::group_size(grid) + cg::group_size(block) + cg::thread_rank(block) +
      grid.size() + grid.num_threads() + grid.thread_rank() +
      grid.num_blocks() + grid.block_rank() + sum(grid.group_dim()) +
      sum(grid.dim_blocks()) + sum(grid.dim_threads()) +
      sum(grid.block_index()) + sum(grid.thread_index());
}

template <class Group> __device__ int collectives(const Group &group, int v) {
  group.sync();
  v += group.size() + group.num_threads() + group.thread_rank();
  v += group.meta_group_rank() + group.meta_group_size();
  v += group.shfl(v, 1);
  v += group.any(v) + group.all(v);
  v += cg::reduce(group, v, cg::plus<int>());
  v += cg::inclusive_scan(group, v) +
       cg::inclusive_scan(group, v, cg::greater<int>());
  return cg::exclusive_scan(group, v) +
         cg::exclusive_scan(group, v, cg::bit_or<int>());
}

template <class Group> __device__ int withinWarp(const Group &group, int v) {
  int same;
  v += collectives(group, v);
  v += group.shfl_up(v, 1) + group.shfl_down(v, 1);
  v += group.ballot(v) + group.match_any(v) + group.match_all(v, same);
  v += group.shfl(Pair{1, v}, 0).index + group.shfl(threadIdx.x, 0);
  v += cg::reduce(group, v, cg::less<int>()) +
       cg::reduce(group, v, cg::bit_and<int>());
  v += cg::reduce(group, v, cg::bit_xor<int>()) + cg::plus<int>()(v, same);
  v += cg::less<int>()(v, same) + cg::greater<int>()(v, same);
  v += cg::bit_and<int>()(v, same) + cg::bit_or<int>()(v, same) +
       cg::bit_xor<int>()(v, same);
  v += cg::reduce(group, Pair{float(v), v}, [](Pair a, Pair b) {
         return a.value < b.value ? a : b;
       }).index;
  cg::invoke_one(group, [](int &target) { ++target; }, v);
  v += cg::invoke_one_broadcast(group, [](int x) { return x + 1; }, v);
  v += cg::binary_partition(group, v > 0).size();
  return v + cg::labeled_partition(group, v % 3).size() + anyGroup(group);
}

template <unsigned Size>
__device__ int butterfly(cg::thread_block_tile<Size> tile, int v) {
  int values[cg::thread_block_tile<Size>::size()] = {v};
  return tile.shfl_xor(values[0], 1);
}

__global__ void tiles(int *data) {
  auto block = cg::this_thread_block();
  cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  cg::thread_block_tile<4, cg::thread_block> quad =
      cg::tiled_partition<4>(block);
  auto pair = cg::tiled_partition<2>(warp);
  cg::thread_group half = cg::tiled_partition(block, 16);
  cg::coalesced_group active = cg::coalesced_threads();
  cg::coalesced_group some = cg::tiled_partition(active, 2);
  int v = data[block.thread_rank()];
  v += withinWarp(warp, v) + withinWarp(active, v) + butterfly(warp, v);
  v += collectives(quad, v) + collectives(pair, v) + some.thread_rank();
  v += anyGroup(cg::tiled_partition(half, 4)) + anyGroup(cg::this_thread());
  v += cg::labeled_partition(warp, data + v).size();
  cg::reduce_store_async(warp, data, v, cg::plus<int>());
}

__global__ void wideTiles(int *data) {
  __shared__ cg::block_tile_memory<256> scratch;
  cg::thread_block block = cg::this_thread_block(scratch);
  auto wide = cg::tiled_partition<128>(block);
  data[block.thread_rank()] =
      collectives(wide, 1) + cg::tiled_partition<32>(wide).meta_group_rank();
}

__global__ void copies(float *data) {
  __shared__ float staged[256];
  cg::thread_block block = cg::this_thread_block();
  cg::memcpy_async(block, staged, data, sizeof(float) * 128);
  cg::memcpy_async(block, staged + 128, 128, data + 128, 100);
  cg::wait_prior<1>(block);
  cg::memcpy_async(cg::tiled_partition<32>(block), static_cast<void *>(staged),
                   static_cast<const void *>(data), 7);
  cg::wait(block);
  data[block.thread_rank()] = staged[255 - block.thread_rank()];
}

// Groups of more than a warp: the grid, and wide tiles.
#include "../show.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

// Each round moves every value to a place that another block may read.
__global__ void rotate(int *values, int *spare, int count, int rounds) {
  cg::grid_group grid = cg::this_grid();
  for (int round = 0; round < rounds; ++round) {
    for (int i = grid.thread_rank(); i < count; i += grid.size())
      spare[i] = values[(i + 333) % count] + 1;
    grid.sync();
    for (int i = grid.thread_rank(); i < count; i += grid.size())
      values[i] = spare[i];
    cg::sync(grid);
  }
}

void grid_barrier() {
  cudaDeviceProp device;
  int each = 0, count = 1000, rounds = 4, *values, *spare;
  OK(cudaGetDeviceProperties(&device, 0));
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, rotate, 64, 0));
  OK(cudaMallocManaged(&values, count * sizeof(int)));
  OK(cudaMalloc(&spare, count * sizeof(int)));
  for (int i = 0; i < count; ++i)
    values[i] = i;
  void *arguments[] = {&values, &spare, &count, &rounds};
  const int blocks = each * device.multiProcessorCount;
  OK(cudaLaunchCooperativeKernel((void *)rotate, blocks, 64, arguments));
  printf("cooperative %d\n", device.cooperativeLaunch);
  show("rotated", values + 666);
  cudaStream_t stream;
  OK(cudaStreamCreate(&stream));
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  OK(cudaLaunchCooperativeKernel(rotate, blocks, 64, arguments, 0, stream));
  replay(stream, 2);
  show("rotated in a graph", values);
  show("too large", cudaLaunchCooperativeKernel(rotate, 1 << 20, 64, arguments));
}

__device__ int last_rank(const cg::thread_group &group) {
  return group.size() - 1;
}

// The tiles of a block go round different numbers of times.
__global__ void tiles(int *out) {
  __shared__ cg::block_tile_memory<192> scratch;
  __shared__ int passed[192];
  cg::thread_block block = cg::this_thread_block(scratch);
  auto tile = cg::tiled_partition<64>(block);
  const int own = block.thread_rank(), rank = tile.thread_rank();
  int sum = 0;
  for (unsigned round = 0; round <= tile.meta_group_rank(); ++round)
    sum += cg::reduce(tile, own, cg::plus<int>());
  passed[own] = own;
  tile.sync();
  const int opposite = passed[own ^ 63];
  const int inclusive = cg::inclusive_scan(tile, rank);
  const int exclusive = cg::exclusive_scan(tile, rank);
  const double read = tile.shfl(own + 0.5, 40);
  const int any = tile.any(own == 70), all = tile.all(own != 170);
  if (rank == 32) {
    out += 8 * tile.meta_group_rank();
    out[0] = sum;
    out[1] = opposite;
    out[2] = inclusive;
    out[3] = exclusive;
    out[4] = int(2 * read);
    out[5] = any;
    out[6] = all;
    out[7] = last_rank(tile);
  }
}

struct extent {
  int least, most;
  short count;
};

__device__ extent join(extent a, extent b) {
  return {min(a.least, b.least), max(a.most, b.most), short(a.count + b.count)};
}

__device__ int3 copied(const int3 &from) {
  int3 to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// Any plain type is shuffled, also while another warp has returned.
__global__ void structs(int *out) {
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  if (tile.meta_group_rank() == 0)
    return;
  const int own = threadIdx.x;
  const extent mine = {own, 2 * own, 1};
  const extent all = cg::reduce(tile, mine, join);
  const extent pair = join(tile.shfl_xor(mine, 1), tile.shfl_down(mine, 4));
  const int3 above = tile.shfl_up(make_int3(0, 0, own), 3);
  if (own == 40) {
    out[0] = all.least;
    out[1] = all.most;
    out[2] = all.count;
    out[3] = pair.least;
    out[4] = pair.most;
    // This needs OpenCL C 2.0, where pointers to variables are generic.
    __threadfence();
    out[5] = copied(above).z;
  }
}

__device__ int warp_sum(int value) {
  for (int bit = 16; bit > 0; bit /= 2)
    value += __shfl_xor_sync(0xFFFFFFFF, value, bit);
  return value;
}

template <int (*Reduce)(int)> __device__ int twice(int value) {
  return 2 * Reduce(value);
}

// One function is a template's argument, and is also called by only one warp.
__global__ void reducers(int *out) {
  out[0] = twice<warp_sum>(threadIdx.x % 32);
  if (threadIdx.x < 32)
    return;
  out[1] = warp_sum(threadIdx.x);
}

// A tile's reduction is no barrier for the block, so each round needs one more.
__global__ void in_rounds(int *out) {
  __shared__ int sums[32];
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  if (tile.meta_group_rank() == 0)
    sums[tile.thread_rank()] = 0;
  int total = 0;
  for (int round = 1; round <= 3; ++round) {
    sums[tile.meta_group_rank()] = cg::reduce(tile, round, cg::plus<int>());
    __syncthreads();
    total += cg::reduce(tile, sums[tile.thread_rank()], cg::plus<int>());
  }
  out[tile.meta_group_rank()] = total;
}

int main() {
  grid_barrier();
  int *out;
  OK(cudaMalloc(&out, 24 * sizeof(int)));
  tiles<<<1, dim3(48, 4)>>>(out);
  for (int tile = 0; tile < 3; ++tile)
    show("tile", out + 8 * tile, 8);
  structs<<<1, 64>>>(out);
  show("structs", out, 6);
  reducers<<<1, 64>>>(out);
  show("reducers", out, 2);
  in_rounds<<<1, 128>>>(out);
  show("rounds", out, 4);
}

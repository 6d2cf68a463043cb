// What cooperative groups do above the shuffle and the barrier.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>

namespace cg = cooperative_groups;

template <class T, class Group> __device__ T sum_over(T value, Group &threads) {
  return cg::reduce(threads, value, cg::plus<T>());
}

__global__ void run(const short *from, int *out) {
  __shared__ short by_bytes[100], by_count[90];
  __shared__ int calls, totals[4];
  const cg::thread_block block = cg::this_thread_block();
  const auto tile = cg::tiled_partition<16>(block);
  const int t = threadIdx.x;

  cg::invoke_one(block, [&](int first) { calls = first; }, 10);
  cg::memcpy_async(block, by_bytes, from, 100 * sizeof *from);
  cg::wait(block);
  if (tile.meta_group_rank() == 3)
    cg::memcpy_async(tile, by_count, 90, from, 77);
  cg::wait_prior<0>(block);
  cg::invoke_one(tile, [&] { atomicAdd(&calls, 1); });
  cg::reduce_store_async(tile, &totals[t / 16], t, cg::plus<int>());
  block.sync();
  int total = totals[t / 16];
  if (tile.meta_group_rank() == 1)
    total += sum_over(1000, tile);

  const auto larger = [](int a, int b) { return a < b ? b : a; };
  const int results[] = {by_bytes[99 - t],
                         by_count[t + 13],
                         calls,
                         total,
                         cg::invoke_one_broadcast(tile, [=] { return t; }),
                         cg::reduce(tile, t * 7 % 23, larger),
                         cg::inclusive_scan(tile, t * 7 % 23, larger),
                         cg::exclusive_scan(tile, t * 7 % 23, larger)};
  for (int i = 0; i < 8; ++i)
    out[8 * t + i] = results[i];
}

int main() {
  short *from;
  int *out;
  cudaMallocManaged(&from, 100 * sizeof *from);
  cudaMallocManaged(&out, 64 * 8 * sizeof *out);
  for (int i = 0; i < 100; ++i)
    from[i] = 300 * i;
  run<<<1, 64>>>(from, out);
  cudaDeviceSynchronize();
  for (int t = 0; t < 64; t += 21) {
    for (int i = 0; i < 8; ++i)
      printf(" %d", out[8 * t + i]);
    printf("\n");
  }
}

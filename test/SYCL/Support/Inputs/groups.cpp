// Cooperative groups: blocks, the grid, tiles and coalesced groups.
#include "group_coalesced.h"
#include "group_reduce.h"
#include "threads.h"

namespace cg = decuda::groups;

template <unsigned Size> static cg::thread_block_tile<Size> tile() {
  return cg::tiled_partition<Size>(cg::this_thread_block());
}

// The even or the odd lanes of a warp.
static cg::coalesced_group alike(unsigned t) {
  return cg::binary_partition(tile<32>(), t % 2);
}

struct range {
  unsigned low, high;
};

static range cover(range a, range b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

static unsigned tree_sum(cg::thread_group group, unsigned *scratch,
                         unsigned value) {
  const unsigned rank = group.thread_rank();
  for (unsigned step = group.size() / 2; step > 0; step /= 2) {
    scratch[rank] = value;
    group.sync();
    value += scratch[rank ^ step];
    cg::sync(group);
  }
  return value;
}

static void check_tiles() {
  THREADS(64, tile<8>().thread_rank(), t % 8);
  THREADS(80, tile<16>().meta_group_rank() * 10 + tile<16>().meta_group_size(),
          t / 16 * 10 + 5);
  THREADS(64, cg::tiled_partition<4>(tile<16>()).meta_group_rank(), t % 16 / 4);
  THREADS(64, tile<8>().shfl(t, 3), (t & ~7) + 3);
  THREADS(64, tile<8>().shfl_up(t, 2), t % 8 < 2 ? t : t - 2);
  THREADS(64, tile<16>().shfl_down(t, 2), t % 16 > 13 ? t : t + 2);
  THREADS(64, tile<4>().shfl_xor(range{0, t}, 3).high, t ^ 3);
  THREADS(64, tile<8>().ballot(t % 8 == t / 8), 1u << t / 8);
  THREADS(64, tile<8>().any(t == 41) + 2 * tile<4>().all(t != 41),
          t / 4 == 10   ? 1
          : t / 4 == 11 ? 3
                        : 2);
  THREADS(64, tile<8>().match_any(t % 2), 0x55u << t % 2);
  THREADS(64, cg::this_thread().size() + cg::this_thread().thread_rank(), 1u);
}

static void check_algorithms() {
  THREADS(64, cg::reduce(tile<32>(), t, cg::plus<unsigned>()),
          sum_from(t - lane, t | 31));
  THREADS(64, cg::reduce(tile<32>(), t * 1.0f, cg::greater<float>()),
          float(t | 31));
  THREADS(64, cg::reduce(tile<8>(), t, cg::less<unsigned>()), t & ~7);
  THREADS(64, cg::reduce(tile<32>(), t, cg::bit_or<unsigned>()), t | 31);
  THREADS(64,
          cg::reduce(tile<16>(), range{t, t},
                     [](range a, range b) { return cover(a, b); })
              .high,
          t | 15);
  THREADS(64, cg::inclusive_scan(tile<32>(), t), sum_from(t - lane, t));
  THREADS(64, cg::inclusive_scan(tile<8>(), t), sum_from(t & ~7, t));
  THREADS(64, cg::exclusive_scan(tile<32>(), t), sum_from(t - lane, t) - t);
}

static void check_coalesced() {
  THREADS(80, cg::coalesced_threads().size(), t < 64 ? 32u : 16);
  THREADS(64, cg::coalesced_threads(t % 4 == 1).thread_rank(),
          t % 4 == 1 ? lane / 4 : 0);
  THREADS(64, alike(t).thread_rank() * 100 + alike(t).size(),
          lane / 2 * 100 + 16);
  THREADS(64, alike(t).shfl(t, 2), t - lane + 4 + t % 2);
  THREADS(64, alike(t).shfl_down(t, 1), lane > 29 ? t : t + 2);
  THREADS(64, alike(t).ballot(lane < 5), t % 2 ? 3u : 7);
  THREADS(64, cg::reduce(alike(t), t, cg::greater<unsigned>()), t | 30);
  THREADS(64, cg::exclusive_scan(alike(t), 1u), lane / 2);
  THREADS(64, cg::labeled_partition(tile<32>(), lane % 3).size(),
          lane % 3 == 2 ? 10u : 11);
  THREADS(64, cg::tiled_partition(alike(t), 4).shfl(t, 0), t & ~6);
}

static void check_barriers() {
  unsigned *const memory = sycl::malloc_shared<unsigned>(200, queue);
  THREADS(128, tree_sum(cg::this_thread_block(), memory, t), sum_from(0, 127));
  THREADS(128,
          tree_sum(cg::tiled_partition(cg::this_thread_block(), 16),
                   memory + (t & ~15), t),
          sum_from(t & ~15, t | 15));
  sycl::free(memory, queue);
}

// A grid of 3 x 2 x 1 blocks, each of 4 x 3 x 2 threads.
static void check_indices() {
  struct place {
    decuda::dim3 block, thread, blocks;
  };
  place *const places = sycl::malloc_shared<place>(6 * 24, queue);
  queue
      .parallel_for(sycl::nd_range<3>({2, 6, 12}, {2, 3, 4}),
                    [=](sycl::nd_item<3>) {
                      const cg::thread_block block = cg::this_thread_block();
                      const cg::grid_group grid = cg::this_grid();
                      places[grid.thread_rank()] = {block.group_index(),
                                                    block.thread_index(),
                                                    grid.dim_blocks()};
                    })
      .wait();
  const auto digits = [](decuda::dim3 d) { return d.x * 100 + d.y * 10 + d.z; };
  for (unsigned rank = 0; rank < 6 * 24; ++rank) {
    EXPECT(digits(places[rank].block), digits({rank / 24 % 3, rank / 72, 0}));
    EXPECT(digits(places[rank].thread),
           digits({rank % 4, rank / 4 % 3, rank / 12 % 2}));
    EXPECT(digits(places[rank].blocks), 321u);
  }
  sycl::free(places, queue);
}

int main() {
  check_tiles();
  check_algorithms();
  check_coalesced();
  check_barriers();
  check_indices();
  return finish();
}

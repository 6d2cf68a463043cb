// Warp functions and block votes, as CUDA's programming guide defines them. A
// block of 80 threads ends in a warp of 16.
#include "block_vote.h"
#include "half_conversions.h"
#include "threads.h"
#include "warp_reduce.h"
#include "warp_shuffle.h"
#include "warp_vote.h"

using namespace decuda;

constexpr unsigned all = ~0u;

static unsigned own_half(unsigned lane) {
  return lane < 16 ? 0xffff : 0xffff0000;
}

static unsigned tree_sum(unsigned value) {
  for (int delta = warp_size / 2; delta > 0; delta /= 2)
    value += shuffle_down_sync(all, value, delta);
  return shuffle_sync(all, value, 0);
}

static unsigned all_match(unsigned value) {
  int same = -1;
  const unsigned mask = match_all_sync(all, value, &same);
  return mask / 2 + same;
}

static void check_shuffles() {
  THREADS(80, lane_id(), lane);
  THREADS(64, shuffle_sync(all, t, 37), t - lane + 5);
  THREADS(64, shuffle_sync(all, t, -1, 8), t | 7);
  THREADS(64, shuffle(t + 0.5, 31 - lane), (t ^ 31) + 0.5);
  THREADS(64, shuffle_up_sync(all, t, 3), lane < 3 ? t : t - 3);
  THREADS(80, shuffle_up_sync(all, t, 3, 8), t % 8 < 3 ? t : t - 3);
  THREADS(64, shuffle_up(t, lane % 3), t - lane % 3);
  THREADS(64, shuffle_down_sync(all, t * 1.0f, 5),
          (lane > 26 ? t : t + 5) * 1.0f);
  THREADS(80, shuffle_down_sync(all, t * -0x100000001ll, 1, 4),
          (t % 4 == 3 ? t : t + 1) * -0x100000001ll);
  THREADS(64, shuffle_down(t, lane % 3), lane == 31 ? t : t + lane % 3);
  THREADS(64, shuffle_xor_sync(all, short(t), 9), int(t ^ 9));
  THREADS(64, shuffle_xor_sync(all, t, 8, 8), t & ~8);
  THREADS(64, shuffle_xor(t, lane % 2), t & ~1);
  THREADS(64, float(shuffle_xor_sync(all, sycl::half(t), 1)), float(t ^ 1));
  THREADS(64, float(shuffle_xor_sync(all, bfloat16(t), 1)), float(t ^ 1));
  THREADS(64, float(shuffle_sync(all, half2(0, t), 2).y), t - lane + 2.0f);
  THREADS(80, tree_sum(t), sum_from(t - lane, std::min(t | 31, 79u)));
  // Only some warps make the call.
  THREADS(96, t / 32 == 1 ? tree_sum(t) : 0,
          t / 32 == 1 ? sum_from(32, 63) : 0);
}

static void check_votes() {
  THREADS(80, active_mask(), t < 64 ? all : 0xffff);
  THREADS(64, ballot_sync(all, t % 4 == t / 32), 0x11111111u << t / 32);
  THREADS(64, ballot_sync(own_half(lane), t & 2), own_half(lane) & 0xcccccccc);
  THREADS(64, ballot_sync(lane < 5 ? 31 : 0, 1), lane < 5 ? 31u : 0);
  THREADS(80, ballot(t > 70), t < 64 ? 0 : 0xff80u);
  THREADS(80, vote_any_sync(all, t == 40), int(t / 32 == 1));
  THREADS(80, vote_all_sync(all, t != 40), int(t / 32 != 1));
  THREADS(64, vote_any_sync(own_half(lane), t == 40), int(t / 16 == 2));
  THREADS(64, vote_all_sync(own_half(lane), t != 40), int(t / 16 != 2));
  THREADS(96, vote_uniform_sync(all, t < 40), int(t / 32 != 1));
  THREADS(80, vote_any(t == 79) + 2 * vote_all(t < 40),
          t < 32 ? 2 : int(t >= 64));
  THREADS(64, match_any_sync(all, t % 4 * 0.5), 0x11111111u << t % 4);
  THREADS(64, match_any_sync(own_half(lane), t % 2),
          own_half(lane) & 0x55555555u << t % 2);
  THREADS(64, all_match(t == 40), t < 32 ? 0x80000000 : 0);

  THREADS(80, sync_block_count(t % 5), 64);
  THREADS(80, sync_block_and(t != 79) + 2 * sync_block_and(t + 1), 2);
  THREADS(80, sync_block_or(t == 79) + 2 * sync_block_or(0), 1);
}

static void check_reductions() {
  THREADS(64, reduce_add_sync(all, t), sum_from(t - lane, t | 31));
  THREADS(64, reduce_add_sync(own_half(lane), t), sum_from(t & ~15, t | 15));
  THREADS(64, reduce_min_sync(all, 40 - int(t)), 40 - int(t | 31));
  THREADS(64, reduce_max_sync(0x55555555u << t % 2, t), t | 30);
  THREADS(64, reduce_and_sync(all, t), t - lane);
  THREADS(64, reduce_or_sync(own_half(lane), t), t | 15);
  THREADS(64, reduce_xor_sync(all, t == 3 || t > 61 ? t : 0), t < 32 ? 3u : 1);
}

int main() {
  check_shuffles();
  check_votes();
  check_reductions();
  return finish();
}

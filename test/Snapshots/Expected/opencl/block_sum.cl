// A template with shared memory, a shuffle, and a barrier after an early return.
#include "decuda/warp_shuffle.clh"

#define WARP 32

static int warp_sum(int value, __local ulong *decuda_warp, bool active) {
  for (int step_ = WARP / 2; step_ > 0; step_ /= 2)
    value += decuda_shuffle_down_int(decuda_warp, 0xffffffff, (active ? value : 0), (uint)step_, 32);
  if (!active) return 0;
  return value;
}

DECUDA_WARP_KERNEL __kernel void block_sum(__global const int *in, __global int *total, int warps, __local ulong *decuda_warp) {
  __local int sums[WARP];
  const int warp = (uint)get_local_id(0) / WARP;
  bool active = true;
  if (warp >= warps)
    active = false;
  const int sum = warp_sum((active ? in[(uint)get_local_id(0)] : 0), decuda_warp, active);
  if (active && ((uint)get_local_id(0) % WARP == 0))
    sums[warp] = sum;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (!active) return;
  if ((uint)get_local_id(0) < warps)
    atomic_add(total, sums[(uint)get_local_id(0)]);
}

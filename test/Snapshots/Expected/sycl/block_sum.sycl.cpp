#include <sycl/sycl.hpp>
#include "decuda/atomics.h"
#include "decuda/convergence.h"
#include "decuda/kernel_source.h"
#include "decuda/launch.h"
#include "decuda/local_memory.h"
#include "decuda/warp_shuffle.h"

// A template with shared memory, a shuffle, and a barrier after an early return.
#define WARP 32

template <class T> T warp_sum(T value, bool active = true) {
  for (int step = WARP / 2; step > 0; step /= 2)
    value += decuda::shuffle_down_sync(0xffffffff, decuda::when(active, [&] { return value; }), step);
  if (!active) return {};
  return value;
}

template <class T> void block_sum(const T *in, T *total, int warps) {
  auto &sums = decuda::local_memory<T[WARP]>([] {});
  const int warp = decuda::thread_index().x / WARP;
  bool active = true;
  if (warp >= warps)
    active = false;
  const T sum = warp_sum(decuda::when(active, [&] { return in[decuda::thread_index().x]; }), active);
  if (active && (decuda::thread_index().x % WARP == 0))
    sums[warp] = sum;
  sycl::group_barrier(decuda::item().get_group());
  if (!active) return;
  if (decuda::thread_index().x < warps)
    decuda::atomic_add(total, sums[decuda::thread_index().x]);
}

void sum(const int *in, int *total, decuda::stream stream) {
  decuda::parallel_for<decuda::warps>(1, 256, 0, stream, [=] { block_sum(in, total, 5); }, "block_sum");
}

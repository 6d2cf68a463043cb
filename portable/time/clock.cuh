// A clock for devices that let a kernel read none. It advances with each
// reading, so a loop that waits on it ends, but it measures nothing.
#pragma once

namespace decuda {

__device__ inline long long clock_ticks64() {
  // About as many cycles as a GPU takes for one round of such a loop.
  const unsigned long long step = 64;
  static unsigned long long ticks;
  return (long long)(atomicAdd(&ticks, step) + step);
}

__device__ inline long clock_ticks() { return (long)clock_ticks64(); }

} // namespace decuda

// C's clock, for text that both sides may run.
#pragma once

#include <ctime>

namespace decuda {

// Of portable/time/clock.h.
inline long clock_ticks();

inline long read_clock() {
#ifdef __SYCL_DEVICE_ONLY__
  return clock_ticks();
#else
  return std::clock();
#endif
}

} // namespace decuda

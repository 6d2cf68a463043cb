// Lets a wavefront give way to others, as a back-off in a polling loop.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
namespace decuda {

// As in CUDA, the time is approximate and at most about a millisecond.
__device__ inline void sleep_nanoseconds(unsigned nanoseconds) {
  // s_sleep(1) lasts about 64 cycles.
  const unsigned step = 50, longest = 1000000;
  for (unsigned slept = 0; slept < nanoseconds && slept < longest;
       slept += step)
    __builtin_amdgcn_s_sleep(1);
}

} // namespace decuda
#endif

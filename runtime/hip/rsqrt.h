// HIP's rsqrt has no overload for floats.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
namespace decuda {

__device__ inline float device_rsqrt(float x) { return ::rsqrtf(x); }

template <class T> __device__ double device_rsqrt(T x) {
  return ::rsqrt(double(x));
}

} // namespace decuda
#endif

// Sums and products that are rounded on their own. The compiler never merges
// them into a fused multiply-add or reorders them, even with -ffast-math.
#pragma once

#include <hip/hip_runtime.h>

namespace decuda {
namespace detail {

// Hides where a value came from. It emits no instruction on the device.
template <class T> __host__ __device__ inline T opaque(T value) {
#ifdef __HIP_DEVICE_COMPILE__
  __asm__("" : "+v"(value));
#else
  __asm__("" : "+m"(value));
#endif
  return value;
}

} // namespace detail

__host__ __device__ inline float fadd_rn(float a, float b) {
  return detail::opaque(detail::opaque(a) + detail::opaque(b));
}

__host__ __device__ inline float fsub_rn(float a, float b) {
  return detail::opaque(detail::opaque(a) - detail::opaque(b));
}

__host__ __device__ inline float fmul_rn(float a, float b) {
  return detail::opaque(detail::opaque(a) * detail::opaque(b));
}

__host__ __device__ inline double dadd_rn(double a, double b) {
  return detail::opaque(detail::opaque(a) + detail::opaque(b));
}

__host__ __device__ inline double dsub_rn(double a, double b) {
  return detail::opaque(detail::opaque(a) - detail::opaque(b));
}

__host__ __device__ inline double dmul_rn(double a, double b) {
  return detail::opaque(detail::opaque(a) * detail::opaque(b));
}

} // namespace decuda

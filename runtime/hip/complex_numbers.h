// The modulus and quotient of complex numbers, without HIP's overflow and
// underflow in the squares of their parts.
#pragma once

#include <hip/hip_runtime.h>

#include <math.h>

namespace decuda {
namespace detail {

template <class T, class Complex>
__host__ __device__ inline Complex scaled_quotient(Complex a, Complex b) {
  const T scale = 1 / (::fabs(T(b.x)) + ::fabs(T(b.y)));
  const T ax = a.x * scale, ay = a.y * scale, bx = b.x * scale,
          by = b.y * scale;
  const T inverse_norm = 1 / (bx * bx + by * by);
  return Complex((ax * bx + ay * by) * inverse_norm,
                 (ay * bx - ax * by) * inverse_norm);
}

} // namespace detail

__host__ __device__ inline float complex_abs(float2 z) {
  return ::hypotf(z.x, z.y);
}

__host__ __device__ inline double complex_abs(double2 z) {
  return ::hypot(double(z.x), double(z.y));
}

__host__ __device__ inline float2 complex_div(float2 a, float2 b) {
  return detail::scaled_quotient<float>(a, b);
}

__host__ __device__ inline double2 complex_div(double2 a, double2 b) {
  return detail::scaled_quotient<double>(a, b);
}

} // namespace decuda

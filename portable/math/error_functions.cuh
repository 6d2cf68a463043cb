// The kin of erf that the C library lacks.
#pragma once

#include "real.cuh"

namespace decuda {
namespace inner {

template <class T> __host__ __device__ T half_root_pi() {
  return T(0.886226925452758);
}

template <class T> __host__ __device__ T erfc_scaled(T x) {
  const T square = x * x;
  // Beyond this, erfc underflows. Below, exp would magnify the square's error.
  if (!(x > (sizeof(T) == 8 ? 25 : 9)))
    return exp(square) * (square < 1000 ? 1 + fma(x, x, -square) : 1) * erfc(x);
  T sum = 1;
  for (int k = 9; k > 0; --k)
    sum = 1 + sum * T(1 - 2 * k) / (2 * square);
  return sum / (2 * half_root_pi<T>()) / x;
}

// Newton's method, for |y| up to 1/2.
template <class T> __host__ __device__ T central_inverse(T y) {
  T x = y;
  for (int step = 0; step < 5 && y != 0; ++step)
    x -= (erf(x) - y) * exp(x * x) * half_root_pi<T>();
  return x;
}

// Newton's method on log(erfc(x)), which is nearly a parabola, for y up to 1/2.
template <class T> __host__ __device__ T tail_inverse(T y) {
  const T target = log(y);
  T x = sqrt(-target);
  for (int step = 0; step < 6 && y > 0; ++step) {
    const T scaled = erfc_scaled(x);
    const T excess = x < 5 ? log(erfc(x) / y) : log(scaled) - fma(x, x, target);
    x += excess * scaled * half_root_pi<T>();
  }
  return x;
}

} // namespace inner

template <class T> __host__ __device__ real<T> scaled_erfc(T x) {
  return inner::erfc_scaled(real<T>(x));
}

template <class T> __host__ __device__ real<T> inverse_erfc(T argument) {
  const real<T> y = argument;
  if (2 * y >= 1 && 2 * y <= 3)
    return inner::central_inverse(1 - y);
  return y > 1 ? -inner::tail_inverse(2 - y) : inner::tail_inverse(y);
}

template <class T> __host__ __device__ real<T> inverse_erf(T argument) {
  const real<T> y = argument, size = fabs(y);
  return 2 * size > 1 ? copysign(inner::tail_inverse(1 - size), y)
                      : inner::central_inverse(y);
}

template <class T> __host__ __device__ real<T> normal_cdf(T argument) {
  // The root of a half, as the sum of two numbers.
  const real<T> high = real<T>(-0.7071067811865476);
  const real<T> low = sizeof high == 8 ? real<T>(4.833646656726457e-17)
                                       : real<T>(-1.21016175e-8);
  const real<T> x = argument, t = x * high, result = erfc(t) / 2;
  // In the lower tail, erfc magnifies the rounding error of its argument.
  if (t > 1 && t < 30)
    return result - result * (2 * t + 1 / t) * (fma(x, high, -t) + x * low);
  return result;
}

template <class T> __host__ __device__ real<T> inverse_normal_cdf(T p) {
  return 0 - real<T>(1.4142135623730951) * inverse_erfc(2 * real<T>(p));
}

} // namespace decuda

// Roots, lengths and multiples of pi, where a target has no function for them.
#pragma once

#include "real.cuh"

namespace decuda {
namespace inner {

// The sine of pi * (x + quarters / 2). The multiple of a half that is taken off
// first is exact.
template <class T> __host__ __device__ T sine_of_turn(T x, int quarters) {
  const T within = fmod(x, T(2)), halves = rint(2 * within);
  const T angle = T(3.141592653589793) * (within - halves / 2);
  const int quadrant = (int(halves) + quarters) & 3;
  const T size = quadrant % 2 == 0 ? sin(angle) : cos(angle);
  if (size == 0)
    return quarters == 0 ? copysign(T(0), x) : 0;
  return quadrant < 2 ? size : -size;
}

} // namespace inner

template <class T> __host__ __device__ real<T> sin_pi(T x) {
  return inner::sine_of_turn(real<T>(x), 0);
}

template <class T> __host__ __device__ real<T> cos_pi(T x) {
  return inner::sine_of_turn(real<T>(x), 1);
}

template <class T>
__host__ __device__ void sin_cos_pi(real<T> x, T *sine, T *cosine) {
  *sine = sin_pi(x);
  *cosine = cos_pi(x);
}

template <class T>
__host__ __device__ void sine_and_cosine(real<T> x, T *sine, T *cosine) {
  *sine = sin(x);
  *cosine = cos(x);
}

template <class T> __host__ __device__ real<T> reciprocal_sqrt(T x) {
  return 1 / sqrt(real<T>(x));
}

template <class T> __host__ __device__ real<T> reciprocal_cbrt(T x) {
  return 1 / cbrt(real<T>(x));
}

template <class T> __host__ __device__ real<T> power_of_ten(T x) {
  return pow(real<T>(10), real<T>(x));
}

// The length of a vector, without overflow or underflow in the squares.
template <class T> __host__ __device__ T length(int count, const T *parts) {
  T result = 0;
  for (int i = 0; i < count; ++i)
    result = hypot(result, parts[i]);
  return result;
}

template <class T> __host__ __device__ T length(T x, T y, T z) {
  return hypot(hypot(x, y), z);
}

template <class T> __host__ __device__ T length(T x, T y, T z, T w) {
  return hypot(hypot(x, y), hypot(z, w));
}

template <class T>
__host__ __device__ T reciprocal_length(int count, const T *parts) {
  return 1 / length(count, parts);
}

template <class T> __host__ __device__ T reciprocal_length(T x, T y) {
  return 1 / hypot(x, y);
}

template <class T> __host__ __device__ T reciprocal_length(T x, T y, T z) {
  return 1 / length(x, y, z);
}

template <class T> __host__ __device__ T reciprocal_length(T x, T y, T z, T w) {
  return 1 / length(x, y, z, w);
}

} // namespace decuda

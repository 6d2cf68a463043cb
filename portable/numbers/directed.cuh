// Arithmetic rounded toward zero, upward or downward. The results are those of
// IEEE 754, unless the program is built with fast math.
#pragma once

#include "wide.cuh"

#ifdef __CUDACC__
namespace decuda {
namespace inner {

// An exact result that overflowed lies on zero's side of the infinity.
template <class T> __device__ T after_overflow(rounding mode, T infinity) {
  return redirect(mode, infinity, infinity > 0 ? -1 : 1);
}

template <class T> __device__ T fused(rounding mode, T a, T b, T c) {
  const T nearest = fma(a, b, c);
  if (!is_finite(a) || !is_finite(b) || !is_finite(c))
    return nearest;
  if (!is_finite(nearest))
    return after_overflow(mode, nearest);
  const int side = sign_of_residual(a, b, c, nearest);
  // Rounding downward, terms that cancel give -0.
  if (mode == downward && nearest == 0 && side == 0)
    return -fma(-a, b, -c);
  return redirect(mode, nearest, side);
}

template <class T> __device__ T quotient(rounding mode, T a, T b, T nearest) {
  if (!is_finite(a) || !is_finite(b) || bits_of(b) << 1 == 0)
    return nearest;
  if (!is_finite(nearest))
    return after_overflow(mode, nearest);
  const int side = sign_of_residual(-nearest, b, a, T(0));
  return redirect(mode, nearest, is_negative(b) ? -side : side);
}

// Whether 1 / sqrt(x) is nearer to `above` than to its neighbour `below`.
__device__ inline bool is_nearer_above(float x, float below, float above) {
  const wide twice = sum(widened(below), widened(above));
  return sign_of(sum(product(product(twice, twice), widened(x)),
                     widened(-4.0f))) < 0;
}

} // namespace inner

template <class T, rounding Mode> __device__ T directed_fma(T a, T b, T c) {
  return inner::fused(Mode, a, b, c);
}

template <class T, rounding Mode> __device__ T directed_add(T a, T b) {
  return inner::fused(Mode, a, T(1), b);
}

template <class T, rounding Mode> __device__ T directed_sub(T a, T b) {
  return inner::fused(Mode, a, T(1), -b);
}

template <class T, rounding Mode> __device__ T directed_mul(T a, T b) {
  // The zero that leaves the sign of a zero product alone.
  return inner::fused(Mode, a, b, Mode == downward ? T(0) : -T(0));
}

template <class T, rounding Mode> __device__ T directed_div(T a, T b) {
  return inner::quotient(Mode, a, b, a / b);
}

template <class T, rounding Mode> __device__ T directed_rcp(T x) {
  return inner::quotient(Mode, T(1), x, 1 / x);
}

template <class T, rounding Mode> __device__ T directed_sqrt(T x) {
  const T nearest = sqrt(x);
  if (!inner::is_finite(nearest))
    return nearest;
  return inner::redirect(Mode, nearest,
                         inner::sign_of_residual(-nearest, nearest, x, T(0)));
}

// The reciprocal square root, correctly rounded to nearest.
__device__ inline float frsqrt_rn(float x) {
  float root = 1 / sqrtf(x);
  if (!inner::is_finite(root) || root == 0)
    return root;
  while (inner::is_nearer_above(x, root, inner::redirect(upward, root, 1)))
    root = inner::redirect(upward, root, 1);
  while (!inner::is_nearer_above(x, inner::redirect(downward, root, -1), root))
    root = inner::redirect(downward, root, -1);
  return root;
}

} // namespace decuda
#endif

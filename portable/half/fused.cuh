// Multiplies and adds 16-bit numbers with one rounding.
#pragma once

#include "formats.cuh"

#ifdef __CUDACC__
namespace decuda {
namespace inner {

// a * b + c, such that rounding it to 16 bits is its only rounding. The product
// is exact, unless that of two bfloat16 numbers leaves the range of a float.
__device__ inline float fma_for_halves(float a, float b, float c) {
  const float product = __fmul_rn(a, b), sum = __fadd_rn(product, c);
  if (!is_finite(product) || fabsf(product) < 1.17549435e-38f)
    return fmaf(a, b, c);
  const float from_c = __fsub_rn(sum, product);
  const float error = __fadd_rn(__fsub_rn(product, __fsub_rn(sum, from_c)),
                                __fsub_rn(c, from_c));
  return round_to_odd(sum, three_way(error, 0.0f));
}

} // namespace inner

template <class A, class B, class C>
__device__ half_scalar<A, B, C> half_fma(A a, B b, C c) {
  typedef half_scalar<A, B, C> T;
  return inner::format<T>::nearest(inner::fma_for_halves(
      inner::as_float(T(a)), inner::as_float(T(b)), inner::as_float(T(c))));
}

namespace inner {

// These go through CUDA's name, which a target may have an instruction for.
__device__ inline __half fused(__half a, __half b, __half c) {
  return __hfma(a, b, c);
}

__device__ inline __nv_bfloat16 fused(__nv_bfloat16 a, __nv_bfloat16 b,
                                      __nv_bfloat16 c) {
  return half_fma(a, b, c);
}

template <class Pair> __device__ Pair fused(Pair a, Pair b, Pair c) {
  return Pair(fused(low_of(a), low_of(b), low_of(c)),
              fused(high_of(a), high_of(b), high_of(c)));
}

template <class T> __device__ T negated(T x) {
  return format<T>::nearest(-as_float(x));
}

} // namespace inner

template <class A, class B, class C>
__device__ half_pair<A, B, C> pair_fma(A a, B b, C c) {
  typedef half_pair<A, B, C> Pair;
  return inner::fused(Pair(a), Pair(b), Pair(c));
}

// Clamps to [0, 1].
template <class A, class B, class C>
__device__ half_value<A, B, C> half_fma_sat(A a, B b, C c) {
  typedef half_value<A, B, C> T;
  const T sum = inner::fused(T(a), T(b), T(c));
  return inner::each([](float x, float) { return clamp_to_unit(x); }, sum, sum);
}

// Gives 0 for a negative result.
template <class A, class B, class C>
__device__ half_value<A, B, C> half_fma_relu(A a, B b, C c) {
  typedef half_value<A, B, C> T;
  const T sum = inner::fused(T(a), T(b), T(c));
  return inner::each([](float x, float) { return x <= 0 ? 0 : x; }, sum, sum);
}

// A pair is a complex number with its real part in the low half.
template <class Pair> __device__ Pair half_complex_fma(Pair a, Pair b, Pair c) {
  const half_scalar<Pair> ax = inner::low_of(a), ay = inner::high_of(a);
  const half_scalar<Pair> bx = inner::low_of(b), by = inner::high_of(b);
  return Pair(inner::fused(inner::negated(ay), by,
                           inner::fused(ax, bx, inner::low_of(c))),
              inner::fused(ax, by, inner::fused(ay, bx, inner::high_of(c))));
}

} // namespace decuda
#endif

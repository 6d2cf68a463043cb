// Arithmetic on half, bfloat16 and their pairs, on the host and the
// device. A suffix _rn means never fused, _sat clamped to [0, 1], and _relu not
// negative. Float has more than twice the precision of either format, so that
// rounding a sum, product or quotient through it is harmless.
#pragma once

#include "half_formats.h"
#include "numbers.h"
#include "unfused.h"

namespace decuda {
namespace detail {

// a * b + c, such that rounding it to 16 bits is its only rounding.
inline float fma_for_halves(float a, float b, float c) {
  const float product = fmul_rn(a, b), sum = fadd_rn(product, c);
  // The product of two bfloat16 numbers may leave the range of a float.
  if (!std::isnormal(product))
    return std::fma(a, b, c);
  const float from_c = fsub_rn(sum, product);
  const float error =
      fadd_rn(fsub_rn(product, fsub_rn(sum, from_c)), fsub_rn(c, from_c));
  return round_to_odd(sum, three_way(error, 0.0f));
}

// Unlike fmaxf, this puts -0 below +0 on every machine.
inline float ordered_max(float a, float b) {
  return a != a || b > a || (b == a && bit_cast<int32_t>(a) < 0) ? b : a;
}

inline float ordered_min(float a, float b) { return -ordered_max(-a, -b); }

} // namespace detail

#define DECUDA_BINARY(NAME, RESULT)                                            \
  template <class A, class B>                                                  \
  detail::half_value<A, B> NAME(A first, B second) {                           \
    return detail::map_halves([](float a, float b) { return RESULT; }, first,  \
                              second);                                         \
  }

DECUDA_BINARY(half_add, a + b)
DECUDA_BINARY(half_sub, a - b)
DECUDA_BINARY(half_mul, (a * b))
DECUDA_BINARY(half_div, a / b)
DECUDA_BINARY(half_add_rn, fadd_rn(a, b))
DECUDA_BINARY(half_sub_rn, fsub_rn(a, b))
DECUDA_BINARY(half_mul_rn, fmul_rn(a, b))
DECUDA_BINARY(half_add_sat, clamp_to_unit(a + b))
DECUDA_BINARY(half_sub_sat, clamp_to_unit(a - b))
DECUDA_BINARY(half_mul_sat, clamp_to_unit((a * b)))
DECUDA_BINARY(half_max, detail::ordered_max(a, b))
DECUDA_BINARY(half_min, detail::ordered_min(a, b))
DECUDA_BINARY(half_max_nan,
              a != a || b != b ? a + b : detail::ordered_max(a, b))
DECUDA_BINARY(half_min_nan,
              a != a || b != b ? a + b : detail::ordered_min(a, b))

#undef DECUDA_BINARY

// CUDA's half addition shares its name with the average of two integers.
inline int half_add(int a, int b) { return (a & b) + ((a ^ b) >> 1); }

template <class T> detail::half_value<T> half_abs(T x) {
  return detail::map_halves([](float a) { return std::fabs(a); }, x);
}

template <class T> detail::half_value<T> half_neg(T x) {
  return detail::map_halves([](float a) { return -a; }, x);
}

template <class A, class B, class C>
detail::half_value<A, B, C> half_fma(A a, B b, C c) {
  using T = detail::half_value<A, B, C>;
  if constexpr (detail::has_native_half && std::is_same_v<T, half>)
    return detail::math::fma(T(a), T(b), T(c));
  if constexpr (detail::has_native_half && std::is_same_v<T, half2>)
    return {detail::math::fma(T(a).x, T(b).x, T(c).x),
            detail::math::fma(T(a).y, T(b).y, T(c).y)};
  return detail::map_halves(
      [](float x, float y, float z) { return detail::fma_for_halves(x, y, z); },
      T(a), T(b), T(c));
}

template <class A, class B, class C>
detail::half_value<A, B, C> half_fma_sat(A a, B b, C c) {
  return detail::map_halves([](float x) { return clamp_to_unit(x); },
                            half_fma(a, b, c));
}

template <class A, class B, class C>
detail::half_value<A, B, C> half_fma_relu(A a, B b, C c) {
  return detail::map_halves([](float x) { return x <= 0 ? 0 : x; },
                            half_fma(a, b, c));
}

// a * b + c, where a pair is a complex number with its real part in x.
template <class Pair> Pair half_complex_fma(Pair a, Pair b, Pair c) {
  using detail::half_at;
  const auto ax = half_at(a, 0), ay = half_at(a, 1), bx = half_at(b, 0),
             by = half_at(b, 1);
  return Pair(half_fma(half_neg(ay), by, half_fma(ax, bx, half_at(c, 0))),
              half_fma(ax, by, half_fma(ay, bx, half_at(c, 1))));
}

} // namespace decuda

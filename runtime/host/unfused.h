// Arithmetic that is rounded to nearest on its own: the compiler never merges a
// sum and a product into a fused multiply-add.
#pragma once

namespace decuda {
namespace detail {

template <class T> T unfused_sum(T a, T b) {
#ifdef __clang__
#pragma clang fp contract(off) reassociate(off)
#endif
  return a + b;
}

template <class T> T unfused_product(T a, T b) {
#ifdef __clang__
#pragma clang fp contract(off) reassociate(off)
#endif
  return a * b;
}

} // namespace detail

inline float fadd_rn(float a, float b) { return detail::unfused_sum(a, b); }
inline float fsub_rn(float a, float b) { return detail::unfused_sum(a, -b); }
inline float fmul_rn(float a, float b) { return detail::unfused_product(a, b); }
inline double dadd_rn(double a, double b) { return detail::unfused_sum(a, b); }
inline double dsub_rn(double a, double b) { return detail::unfused_sum(a, -b); }
inline double dmul_rn(double a, double b) {
  return detail::unfused_product(a, b);
}

inline float fdiv_rn(float a, float b) { return a / b; }
inline float frcp_rn(float x) { return 1 / x; }
inline double ddiv_rn(double a, double b) { return a / b; }
inline double drcp_rn(double x) { return 1 / x; }

} // namespace decuda

// Complex numbers as vectors of two, with the real part in x. Programs mix them
// with float2 and double2, which std::complex would not allow.
#pragma once

#include "vectors.h"

#include <cmath>

namespace decuda {

// Overloads, not templates, so that a braced list or a derived type converts.
#define DECUDA_COMPLEX(COMPLEX, T)                                             \
  inline T complex_real(COMPLEX z) { return z.x; }                             \
  inline T complex_imag(COMPLEX z) { return z.y; }                             \
  inline T complex_abs(COMPLEX z) { return std::hypot(z.x, z.y); }             \
  inline COMPLEX complex_conj(COMPLEX z) { return {z.x, -z.y}; }               \
  inline COMPLEX complex_add(COMPLEX a, COMPLEX b) {                           \
    return {a.x + b.x, a.y + b.y};                                             \
  }                                                                            \
  inline COMPLEX complex_sub(COMPLEX a, COMPLEX b) {                           \
    return {a.x - b.x, a.y - b.y};                                             \
  }                                                                            \
  inline COMPLEX complex_mul(COMPLEX a, COMPLEX b) {                           \
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};                     \
  }                                                                            \
  inline COMPLEX complex_fma(COMPLEX a, COMPLEX b, COMPLEX c) {                \
    return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x};         \
  }                                                                            \
  inline COMPLEX complex_div(COMPLEX a, COMPLEX b) {                           \
    return detail::scaled_quotient<T>(a, b);                                   \
  }

namespace detail {

// Scaling keeps the squares of the parts from overflow and underflow.
template <class T, class Complex>
Complex scaled_quotient(Complex a, Complex b) {
  const T scale = 1 / (std::fabs(b.x) + std::fabs(b.y));
  const T ax = a.x * scale, ay = a.y * scale, bx = b.x * scale,
          by = b.y * scale;
  const T inverse_norm = 1 / (bx * bx + by * by);
  return {(ax * bx + ay * by) * inverse_norm,
          (ay * bx - ax * by) * inverse_norm};
}

} // namespace detail

DECUDA_COMPLEX(float2, float)
DECUDA_COMPLEX(double2, double)

#undef DECUDA_COMPLEX

inline double2 complex_to_double(float2 z) { return {z.x, z.y}; }

inline float2 complex_to_float(double2 z) { return {float(z.x), float(z.y)}; }

} // namespace decuda

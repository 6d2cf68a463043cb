// The kin of erf that the C library lacks. A float argument gives a float, and
// any other a double; both are computed in double precision.
#pragma once

#include "extra_math.h"

namespace decuda {
namespace detail {

constexpr double half_root_pi = 0.886226925452758;

// exp(x * x), which would magnify the rounding error of the square.
inline double exp_of_square(double x) {
  const double square = x * x;
  return math::exp(square) * (square < 1000 ? 1 + math::fma(x, x, -square) : 1);
}

inline double erfcx_of(double x) {
  if (!(x > 25))
    return exp_of_square(x) * math::erfc(x);
  double sum = 1;
  for (int k = 9; k > 0; --k)
    sum = 1 + sum * (1 - 2 * k) / (2 * x * x);
  return sum * (0.5 / half_root_pi) / x;
}

// Newton's method, for |y| up to 1/2.
inline double central_inverse(double y) {
  double x = y;
  for (int step = 0; step < 5 && y != 0; ++step)
    x -= (math::erf(x) - y) * math::exp(x * x) * half_root_pi;
  return x;
}

// Newton's method on log(erfc(x)), which is nearly a parabola, for y up to 1/2.
inline double tail_inverse(double y) {
  const double target = math::log(y);
  double x = math::sqrt(-target);
  for (int step = 0; step < 6 && y > 0; ++step) {
    const double scaled = erfcx_of(x);
    const double excess = x < 5 ? math::log(math::erfc(x) / y)
                                : math::log(scaled) - math::fma(x, x, target);
    x += excess * scaled * half_root_pi;
  }
  return x;
}

inline double erfcinv_of(double y) {
  if (y >= 0.5 && y <= 1.5)
    return central_inverse(1 - y);
  return y > 1 ? -tail_inverse(2 - y) : tail_inverse(y);
}

} // namespace detail

template <class T> detail::real_for<T> scaled_erfc(T x) {
  return detail::real_for<T>(detail::erfcx_of(x));
}

template <class T> detail::real_for<T> inverse_erfc(T y) {
  return detail::real_for<T>(detail::erfcinv_of(y));
}

template <class T> detail::real_for<T> inverse_erf(T argument) {
  const double y = argument, size = detail::math::fabs(y);
  return detail::real_for<T>(
      size > 0.5 ? detail::math::copysign(detail::tail_inverse(1 - size), y)
                 : detail::central_inverse(y));
}

template <class T> detail::real_for<T> normal_cdf(T argument) {
  const double high = -0.7071067811865476, low = 4.833646656726457e-17;
  const double x = argument, t = x * high;
  double result = detail::math::erfc(t) / 2;
  // In the lower tail, erfc magnifies the rounding error of its argument.
  if (!std::is_same_v<T, float> && t > 1 && t < 30)
    result -=
        result * (2 * t + 1 / t) * (detail::math::fma(x, high, -t) + x * low);
  return detail::real_for<T>(result);
}

template <class T> detail::real_for<T> inverse_normal_cdf(T p) {
  return detail::real_for<T>(0 -
                             1.4142135623730951 * detail::erfcinv_of(2.0 * p));
}

} // namespace decuda

// The kin of erf that the C library lacks. A float argument gives a float, and
// any other a double. Floats are computed as floats, since some GPUs lack
// doubles.
#pragma once

#include "extra_math.h"

namespace decuda {
namespace detail {

template <class T> constexpr T half_root_pi = T(0.886226925452758);
template <class T> constexpr T root_of_two = T(1.4142135623730951);

// exp(x * x), which would magnify the rounding error of the square.
template <class T> T exp_of_square(T x) {
  const T square = x * x;
  return math::exp(square) * (square < 1000 ? 1 + math::fma(x, x, -square) : 1);
}

template <class T> T erfcx_of(T x) {
  // Beyond this, erfc underflows.
  if (!(x > (sizeof x == 8 ? 25 : 9)))
    return exp_of_square(x) * math::erfc(x);
  T sum = 1;
  for (int k = 9; k > 0; --k)
    sum = 1 + sum * T(1 - 2 * k) / (2 * x * x);
  return sum * (1 / (2 * half_root_pi<T>)) / x;
}

// Newton's method, for |y| up to 1/2.
template <class T> T central_inverse(T y) {
  T x = y;
  for (int step = 0; step < 5 && y != 0; ++step)
    x -= (math::erf(x) - y) * math::exp(x * x) * half_root_pi<T>;
  return x;
}

// Newton's method on log(erfc(x)), which is nearly a parabola, for y up to 1/2.
template <class T> T tail_inverse(T y) {
  const T target = math::log(y);
  T x = math::sqrt(-target);
  for (int step = 0; step < 6 && y > 0; ++step) {
    const T scaled = erfcx_of(x);
    const T excess = x < 5 ? math::log(math::erfc(x) / y)
                           : math::log(scaled) - math::fma(x, x, target);
    x += excess * scaled * half_root_pi<T>;
  }
  return x;
}

template <class T> T erfcinv_of(T y) {
  if (2 * y >= 1 && 2 * y <= 3)
    return central_inverse(1 - y);
  return y > 1 ? -tail_inverse(2 - y) : tail_inverse(y);
}

} // namespace detail

template <class T> detail::real_for<T> scaled_erfc(T x) {
  return detail::erfcx_of<detail::real_for<T>>(x);
}

template <class T> detail::real_for<T> inverse_erfc(T y) {
  return detail::erfcinv_of<detail::real_for<T>>(y);
}

template <class T> detail::real_for<T> inverse_erf(T argument) {
  const detail::real_for<T> y = argument, size = detail::math::fabs(y);
  return 2 * size > 1
             ? detail::math::copysign(detail::tail_inverse(1 - size), y)
             : detail::central_inverse(y);
}

template <class T> detail::real_for<T> normal_cdf(T argument) {
  using Real = detail::real_for<T>;
  constexpr Real high = -detail::root_of_two<Real> / 2;
  constexpr Real low =
      Real(sizeof(Real) == 8 ? 4.833646656726457e-17 : -1.21016175e-8);
  const Real x = argument, t = x * high;
  Real result = detail::math::erfc(t) / 2;
  // In the lower tail, erfc magnifies the rounding error of its argument.
  if (t > 1 && t < 30)
    result -=
        result * (2 * t + 1 / t) * (detail::math::fma(x, high, -t) + x * low);
  return result;
}

template <class T> detail::real_for<T> inverse_normal_cdf(T p) {
  using Real = detail::real_for<T>;
  return 0 - detail::root_of_two<Real> * detail::erfcinv_of(2 * Real(p));
}

} // namespace decuda

// Math functions that neither the target nor the C library has in this form. A
// float argument gives a float, and any other a double.
#pragma once

#include "numbers.h"

#include <cmath>
#include <limits>
#include <type_traits>

namespace decuda {
namespace detail {

template <class T>
using real_for = std::conditional_t<std::is_same_v<T, float>, float, double>;

// Out of range, and for NaN, a cast would be undefined.
template <class T> long long saturated_integer(T whole) {
  using Limits = std::numeric_limits<long long>;
  if (whole >= T(0x1p63))
    return Limits::max();
  return whole > T(-0x1p63) ? static_cast<long long>(whole) : Limits::min();
}

} // namespace detail

template <class T> void sin_cos(detail::real_for<T> x, T *sine, T *cosine) {
  detail::math::sin_cos<T>(x, *sine, *cosine);
}

template <class T> void sin_cos_pi(detail::real_for<T> x, T *sine, T *cosine) {
  *sine = detail::math::sinpi(x);
  *cosine = detail::math::cospi(x);
}

template <class T> detail::real_for<T> sin_pi(T x) {
  return detail::math::sinpi(detail::real_for<T>(x));
}

template <class T> detail::real_for<T> cos_pi(T x) {
  return detail::math::cospi(detail::real_for<T>(x));
}

template <class T> detail::real_for<T> power_of_ten(T x) {
  return detail::math::exp10(detail::real_for<T>(x));
}

template <class T> detail::real_for<T> reciprocal_sqrt(T x) {
  return detail::math::rsqrt(detail::real_for<T>(x));
}

template <class T> detail::real_for<T> reciprocal_cbrt(T x) {
  return 1 / detail::math::cbrt(detail::real_for<T>(x));
}

// Halves go to the even neighbour.
template <class Integer, class T> Integer nearest_integer(T x) {
  return Integer(detail::saturated_integer(std::rint(detail::real_for<T>(x))));
}

// Halves go away from zero.
template <class Integer, class T> Integer rounded_integer(T x) {
  return Integer(detail::saturated_integer(std::round(detail::real_for<T>(x))));
}

// The length of a vector, without overflow or underflow in the squares.
template <class T> T array_length(int count, const T *parts) {
  T result = 0;
  for (int i = 0; i < count; ++i)
    result = detail::math::hypot(result, parts[i]);
  return result;
}

template <class T, class... Parts> T euclidean_length(Parts... parts) {
  const T array[] = {T(parts)...};
  return decuda::array_length(sizeof...(parts), array);
}

template <class T> T reciprocal_array_length(int count, const T *parts) {
  return 1 / decuda::array_length(count, parts);
}

template <class T, class... Parts> T reciprocal_length(Parts... parts) {
  return 1 / decuda::euclidean_length<T>(parts...);
}

} // namespace decuda

// Math functions of the C library that SYCL has in another form. A float
// argument gives a float, and any other a double.
#pragma once

#include <sycl/sycl.hpp>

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
  T result;
  *sine = sycl::sincos(
      x, sycl::address_space_cast<sycl::access::address_space::private_space,
                                  sycl::access::decorated::no>(&result));
  *cosine = result;
}

// Halves go to the even neighbour.
template <class Integer, class T> Integer nearest_integer(T x) {
  return Integer(detail::saturated_integer(std::rint(detail::real_for<T>(x))));
}

// Halves go away from zero.
template <class Integer, class T> Integer rounded_integer(T x) {
  return Integer(detail::saturated_integer(std::round(detail::real_for<T>(x))));
}

} // namespace decuda

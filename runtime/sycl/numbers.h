// The math functions beneath the headers that the targets share.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda::detail::math {

using namespace sycl;

template <class T> void sin_cos(T x, T &sine, T &cosine) {
  T result;
  sine = sycl::sincos(
      x, sycl::address_space_cast<sycl::access::address_space::private_space,
                                  sycl::access::decorated::no>(&result));
  cosine = result;
}

} // namespace decuda::detail::math

// The upper half of a product, with the types of CUDA's intrinsics.
#pragma once

#include <sycl/sycl.hpp>

#include <type_traits>

namespace decuda {

template <class T>
T multiply_high(std::common_type_t<T> a, std::common_type_t<T> b) {
  return sycl::mul_hi(a, b);
}

} // namespace decuda

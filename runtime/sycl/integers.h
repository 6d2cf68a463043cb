// Integer arithmetic with the parameter and result types of CUDA's intrinsics.
#pragma once

#include <sycl/sycl.hpp>

#include <type_traits>

namespace decuda {

inline int average_down(int a, int b) { return (a & b) + ((a ^ b) >> 1); }

inline int average_up(int a, int b) { return (a | b) - ((a ^ b) >> 1); }

inline unsigned unsigned_average_down(unsigned a, unsigned b) {
  return (a & b) + ((a ^ b) >> 1);
}

inline unsigned unsigned_average_up(unsigned a, unsigned b) {
  return (a | b) - ((a ^ b) >> 1);
}

// These multiply the low 24 bits, whereas sycl::mul24 leaves larger arguments
// to the implementation.
inline int multiply24(int a, int b) {
  const auto extend = [](int x) {
    return unsigned(int(unsigned(x) << 8) >> 8);
  };
  return int(extend(a) * extend(b));
}

inline unsigned unsigned_multiply24(unsigned a, unsigned b) {
  return (a & 0xffffff) * (b & 0xffffff);
}

// The upper half of the product.
template <class T>
T multiply_high(std::common_type_t<T> a, std::common_type_t<T> b) {
  return sycl::mul_hi(a, b);
}

inline unsigned add_distance(int a, int b, unsigned sum) {
  return sum + (a < b ? unsigned(b) - unsigned(a) : unsigned(a) - unsigned(b));
}

inline unsigned unsigned_add_distance(unsigned a, unsigned b, unsigned sum) {
  return sum + (a < b ? b - a : a - b);
}

} // namespace decuda

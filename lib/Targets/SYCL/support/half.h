// A pair of sycl::half, and the bits of one.
#pragma once

#include "half_pair.h"

#include <type_traits>

namespace decuda {
namespace half_types {

struct raw_half {
  unsigned short x;

  raw_half() = default;
  constexpr raw_half(unsigned short bits) : x(bits) {}
  template <class T, std::enable_if_t<std::is_same_v<T, sycl::half>, int> = 0>
  raw_half(const T &value) : x(sycl::bit_cast<unsigned short>(value)) {}
  operator sycl::half() const { return sycl::bit_cast<sycl::half>(x); }
};

} // namespace half_types

using half2 = half_types::half_pair<sycl::half>;
using half_types::raw_half;
using raw_half_pair = half_types::raw_pair<sycl::half>;

} // namespace decuda

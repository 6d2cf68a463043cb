// A pair of halves, and the bits of one.
#pragma once

#include "half_number.h"
#include "half_pair.h"

#include <type_traits>

namespace decuda {
namespace half_types {

struct raw_half {
  unsigned short x;

  raw_half() = default;
  constexpr raw_half(unsigned short bits) : x(bits) {}
  template <class T, std::enable_if_t<std::is_same_v<T, half>, int> = 0>
  raw_half(const T &value) : x(detail::bit_cast<unsigned short>(value)) {}
  operator half() const { return detail::bit_cast<half>(x); }
};

} // namespace half_types

using half2 = half_types::half_pair<half>;
using half_types::raw_half;
using raw_half_pair = half_types::raw_pair<half>;

} // namespace decuda

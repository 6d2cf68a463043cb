// Shuffles within segments of `width` lanes. A lane whose source lies outside
// its segment keeps its own value, which SYCL's shifts leave unspecified.
#pragma once

#include "warp_lanes.h"

#include <type_traits>

namespace decuda {
namespace detail {

// CUDA has no overloads for integers that are narrower than int.
template <class T> auto promoted(T value) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
    return +value;
  else
    return value;
}

// A lane beyond the end of a short warp reads as zero, so that a sum over a
// block of any size comes out right.
template <class T> T read_lane(T value, unsigned lane) {
  const bool exists = lane < warp().get_local_linear_range();
  const T read = sycl::select_from_group(warp(), value, exists ? lane : 0);
  if constexpr (std::is_default_constructible_v<T>)
    return exists ? read : T();
  else
    return read;
}

inline unsigned lane_at(unsigned index, unsigned width) {
  return (lane_id() & -width) | (index & (width - 1));
}

inline unsigned lane_below(unsigned delta, unsigned width) {
  const unsigned lane = lane_id();
  return (lane & (width - 1)) >= delta % 32 ? lane - delta % 32 : lane;
}

inline unsigned lane_above(unsigned delta, unsigned width) {
  const unsigned lane = lane_id();
  return (lane & (width - 1)) + delta % 32 < width ? lane + delta % 32 : lane;
}

// A lane may read from an earlier segment, but not from a later one.
inline unsigned lane_across(unsigned bits, unsigned width) {
  const unsigned lane = lane_id(), source = lane ^ bits % 32;
  return source <= (lane | (width - 1)) ? source : lane;
}

} // namespace detail

// The mask only promises who takes part, so it does not change a result.
#define DECUDA_SHUFFLE(NAME, SOURCE)                                           \
  template <class T>                                                           \
  auto NAME(T value, unsigned operand, int width = warp_size) {                \
    return detail::read_lane(detail::promoted(value),                          \
                             detail::SOURCE(operand, width));                  \
  }                                                                            \
  template <class T>                                                           \
  auto NAME##_sync(unsigned, T value, unsigned operand,                        \
                   int width = warp_size) {                                    \
    return decuda::NAME(value, operand, width);                                \
  }

DECUDA_SHUFFLE(shuffle, lane_at)
DECUDA_SHUFFLE(shuffle_up, lane_below)
DECUDA_SHUFFLE(shuffle_down, lane_above)
DECUDA_SHUFFLE(shuffle_xor, lane_across)

#undef DECUDA_SHUFFLE

} // namespace decuda

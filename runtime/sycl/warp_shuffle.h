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
  const bool exists = lane < lane_count();
  const T read = value_in_lane(value, exists ? lane : 0);
  if constexpr (std::is_default_constructible_v<T>)
    return exists ? read : T();
  else
    return read;
}

// Lanes that name a source mostly name the same one, and on a CPU a broadcast
// is a hundred times as fast as a shuffle.
template <class T> T read_named_lane(T value, unsigned lane) {
  if constexpr (warp_is_sub_group) {
    const unsigned first = sycl::group_broadcast(warp(), lane);
    if (sycl::all_of_group(warp(), lane == first && lane < lane_count()))
      return sycl::group_broadcast(warp(), value, first);
  }
  return read_lane(value, lane);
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
#define DECUDA_SHUFFLE(NAME, READ, SOURCE)                                     \
  template <class T>                                                           \
  auto NAME(T value, unsigned operand, int width = warp_size) {                \
    return detail::READ(detail::promoted(value),                               \
                        detail::SOURCE(operand, width));                       \
  }                                                                            \
  template <class T>                                                           \
  auto NAME##_sync(unsigned, T value, unsigned operand,                        \
                   int width = warp_size) {                                    \
    return decuda::NAME(value, operand, width);                                \
  }

DECUDA_SHUFFLE(shuffle, read_named_lane, lane_at)
DECUDA_SHUFFLE(shuffle_up, read_lane, lane_below)
DECUDA_SHUFFLE(shuffle_down, read_lane, lane_above)
DECUDA_SHUFFLE(shuffle_xor, read_lane, lane_across)

#undef DECUDA_SHUFFLE

} // namespace decuda

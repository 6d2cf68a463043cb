// Arithmetic on the lanes of a 32-bit word. The template argument is a lane's
// type: int8_t, uint8_t, int16_t, uint16_t, int32_t or uint32_t.
#pragma once

#include <stdint.h>
#include <type_traits>

#ifdef __HIP__
#pragma clang force_cuda_host_device begin
#endif

namespace decuda {
namespace detail {

template <class Lane>
using lanes_word = typename std::conditional<std::is_same<Lane, int32_t>::value,
                                             int, unsigned>::type;

// Holds the sum or difference of two lanes.
template <class Lane>
using wide_lane =
    typename std::conditional<sizeof(Lane) < 4, int, long long>::type;

template <class Lane> wide_lane<Lane> saturate_lane(wide_lane<Lane> x) {
  constexpr bool is_signed = std::is_signed<Lane>::value;
  constexpr wide_lane<Lane> limit = wide_lane<Lane>(1)
                                    << (8 * sizeof(Lane) - is_signed);
  constexpr wide_lane<Lane> lowest = is_signed ? -limit : 0;
  return x < lowest ? lowest : x >= limit ? limit - 1 : x;
}

} // namespace detail

// RESULT is computed from the lanes a and b, and cut to a lane's width.
#define DECUDA_LANEWISE(NAME, RESULT)                                          \
  template <class Lane>                                                        \
  detail::lanes_word<Lane> NAME(unsigned first, unsigned second) {             \
    using Bits = typename std::make_unsigned<Lane>::type;                      \
    unsigned word = 0;                                                         \
    for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Lane)) {          \
      const detail::wide_lane<Lane> a = Lane(first >> shift),                  \
                                    b = Lane(second >> shift);                 \
      word |= unsigned(Bits(RESULT)) << shift;                                 \
    }                                                                          \
    return detail::lanes_word<Lane>(word);                                     \
  }

DECUDA_LANEWISE(lanes_add, a + b)
DECUDA_LANEWISE(lanes_sub, a - b)
DECUDA_LANEWISE(lanes_add_saturated, detail::saturate_lane<Lane>(a + b))
DECUDA_LANEWISE(lanes_sub_saturated, detail::saturate_lane<Lane>(a - b))
DECUDA_LANEWISE(lanes_distance, a > b ? a - b : b - a)
DECUDA_LANEWISE(lanes_max, a > b ? a : b)
DECUDA_LANEWISE(lanes_min, a > b ? b : a)
DECUDA_LANEWISE(lanes_average_down, (a + b) >> 1)
// Rounds halves away from zero.
DECUDA_LANEWISE(lanes_average, (a + b + (a + b >= 0)) >> 1)

// A lane is all ones where the comparison holds.
DECUDA_LANEWISE(lanes_equal, -int(a == b))
DECUDA_LANEWISE(lanes_not_equal, -int(a != b))
DECUDA_LANEWISE(lanes_greater, -int(a > b))
DECUDA_LANEWISE(lanes_greater_equal, -int(a >= b))
DECUDA_LANEWISE(lanes_less, -int(b > a))
DECUDA_LANEWISE(lanes_less_equal, -int(b >= a))

#undef DECUDA_LANEWISE

template <class Lane> unsigned lanes_negate(unsigned x) {
  return lanes_sub<Lane>(0, x);
}

template <class Lane> unsigned lanes_negate_saturated(unsigned x) {
  return lanes_sub_saturated<Lane>(0, x);
}

template <class Lane> unsigned lanes_abs(unsigned x) {
  return lanes_distance<Lane>(x, 0);
}

template <class Lane> unsigned lanes_abs_saturated(unsigned x) {
  return lanes_max<Lane>(x, lanes_negate_saturated<Lane>(x));
}

template <class Lane> unsigned lanes_distance_sum(unsigned a, unsigned b) {
  const unsigned distances = lanes_distance<Lane>(a, b);
  unsigned sum = 0;
  for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Lane))
    sum += typename std::make_unsigned<Lane>::type(distances >> shift);
  return sum;
}

// These also tell, for the high lane and the low one if there are two, whether
// the result is a's.
template <class Lane>
detail::lanes_word<Lane> lanes_max(unsigned a, unsigned b, bool *high,
                                   bool *low = nullptr) {
  const unsigned from_a = lanes_greater_equal<Lane>(a, b);
  *high = from_a >> 31;
  if (low)
    *low = from_a & 1;
  return lanes_max<Lane>(a, b);
}

template <class Lane>
detail::lanes_word<Lane> lanes_min(unsigned a, unsigned b, bool *high,
                                   bool *low = nullptr) {
  lanes_max<Lane>(b, a, high, low);
  return lanes_min<Lane>(a, b);
}

} // namespace decuda

#ifdef __HIP__
#pragma clang force_cuda_host_device end
#endif

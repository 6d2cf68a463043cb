// Arithmetic on the lanes of a 32-bit word. The template argument is a lane's
// type: int8_t, uint8_t, int16_t, uint16_t, int32_t or uint32_t.
#pragma once

#include <stdint.h>

namespace decuda {
namespace inner {

template <class Lane> struct lanes {
  typedef unsigned word;
  // Holds the sum or the difference of two lanes.
  typedef int wide;
};
template <> struct lanes<int32_t> {
  typedef int word;
  typedef long long wide;
};
template <> struct lanes<uint32_t> {
  typedef unsigned word;
  typedef long long wide;
};

// Each lane of the result is `combine` of that lane of a and of b.
template <class Lane, class Combine>
__host__ __device__ unsigned lanewise(unsigned a, unsigned b, Combine combine) {
  const unsigned ones = ~0u >> (32 - 8 * sizeof(Lane));
  unsigned word = 0;
  for (unsigned index = 0; index < 4 / sizeof(Lane); ++index) {
    const unsigned shift = (index * 8 * sizeof(Lane)) & 31;
    const typename lanes<Lane>::wide x = Lane(a >> shift), y = Lane(b >> shift);
    word |= (unsigned(combine(x, y)) & ones) << shift;
  }
  return word;
}

template <class Lane> __host__ __device__ int saturated(int x) {
  const bool is_signed = Lane(-1) < 0;
  const int limit =
      is_signed ? 1 << (8 * sizeof(Lane) - 1) : 1 << (8 * sizeof(Lane));
  const int lowest = is_signed ? -limit : 0;
  return x < lowest ? lowest : x >= limit ? limit - 1 : x;
}

} // namespace inner

#define DECUDA_LANEWISE(NAME, RESULT)                                          \
  template <class Lane>                                                        \
  __host__ __device__ unsigned NAME(unsigned first, unsigned second) {         \
    typedef typename inner::lanes<Lane>::wide Wide;                            \
    return inner::lanewise<Lane>(                                              \
        first, second, [](Wide a, Wide b) -> Wide { return RESULT; });         \
  }

DECUDA_LANEWISE(lanes_add, a + b)
DECUDA_LANEWISE(lanes_sub, a - b)
DECUDA_LANEWISE(lanes_add_saturated, inner::saturated<Lane>(a + b))
DECUDA_LANEWISE(lanes_sub_saturated, inner::saturated<Lane>(a - b))
DECUDA_LANEWISE(lanes_distance, a > b ? a - b : b - a)
DECUDA_LANEWISE(lanes_max, a > b ? a : b)
DECUDA_LANEWISE(lanes_min, a > b ? b : a)
DECUDA_LANEWISE(lanes_average_down, (a + b) >> 1)
// Rounds halves away from zero.
DECUDA_LANEWISE(lanes_average, (a + b + (a + b >= 0 ? 1 : 0)) >> 1)

#undef DECUDA_LANEWISE

enum lane_order { lane_below = 1, lane_equal = 2, lane_above = 4 };

// A lane is `IfTrue` where that of a stands to that of b in one of the orders.
template <class Lane, int Orders, int IfTrue = -1>
__host__ __device__ unsigned lanes_compare(unsigned first, unsigned second) {
  typedef typename inner::lanes<Lane>::wide Wide;
  return inner::lanewise<Lane>(first, second, [](Wide a, Wide b) -> Wide {
    const int order = a < b ? lane_below : a == b ? lane_equal : lane_above;
    return (Orders & order) != 0 ? IfTrue : 0;
  });
}

template <class Lane> __host__ __device__ unsigned lanes_negate(unsigned x) {
  return lanes_sub<Lane>(0, x);
}

template <class Lane>
__host__ __device__ unsigned lanes_negate_saturated(unsigned x) {
  return lanes_sub_saturated<Lane>(0, x);
}

template <class Lane> __host__ __device__ unsigned lanes_abs(unsigned x) {
  return lanes_distance<Lane>(x, 0);
}

template <class Lane>
__host__ __device__ unsigned lanes_abs_saturated(unsigned x) {
  return lanes_max<Lane>(x, lanes_negate_saturated<Lane>(x));
}

template <class Lane>
__host__ __device__ unsigned lanes_distance_sum(unsigned a, unsigned b) {
  const unsigned each = lanes_distance<Lane>(a, b);
  if (sizeof(Lane) == 2)
    return (each & 0xffff) + (each >> 16);
  return (each & 0xff) + (each >> 8 & 0xff) + (each >> 16 & 0xff) +
         (each >> 24);
}

} // namespace decuda

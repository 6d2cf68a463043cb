// Rounding modes. Arithmetic rounds to nearest, so a directed result is the
// nearest one, moved by one step where it lies on the wrong side.
#pragma once

#include <cmath>
#include <stdint.h>
#include <type_traits>

namespace decuda {

enum rounding { to_nearest, toward_zero, upward, downward };

namespace detail {

template <class To, class From> To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}

template <class T> struct float_layout {
  using bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  static constexpr int fraction_bits = sizeof(T) == 4 ? 23 : 52;
  static constexpr int bias = sizeof(T) == 4 ? 127 : 1023;
};

// -1, 0 or 1 as a is below, at or above b; 0 for NaN.
template <class T> int three_way(T a, T b) { return (a > b) - (a < b); }

// `side` is the sign of the exact result minus `nearest`.
template <rounding Mode, class T> T redirect(T nearest, int side) {
  using Bits = std::conditional_t<sizeof(T) == 4, int32_t, int64_t>;
  const Bits bits = bit_cast<Bits>(nearest);
  const int outward = bits < 0 ? -1 : 1;
  const int direction = Mode == upward ? 1 : Mode == downward ? -1 : -outward;
  if (Mode == to_nearest || side != direction)
    return nearest;
  return bit_cast<T>(Bits(direction == outward ? bits + 1 : bits - 1));
}

// Of the two numbers around an inexact result, the one whose last bit is set.
// Rounding that to a shorter format gives what rounding the exact result would.
template <class T> T round_to_odd(T nearest, int side) {
  using Bits = typename float_layout<T>::bits;
  const T truncated = redirect<toward_zero>(nearest, side);
  return bit_cast<T>(Bits(bit_cast<Bits>(truncated) | (side != 0)));
}

// The sign of an integer minus its nearest floating-point number.
template <class Integer, class T>
int side_of_integer(Integer exact, T nearest) {
  using Unsigned = std::make_unsigned_t<Integer>;
  const T half_range = T(Unsigned(1) << (8 * sizeof(Integer) - 1));
  if (nearest >= (std::is_signed_v<Integer> ? half_range : 2 * half_range))
    return -1;
  return three_way(exact, static_cast<Integer>(nearest));
}

} // namespace detail
} // namespace decuda

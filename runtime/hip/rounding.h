// Rounding modes. AMD GPUs round to nearest, so a directed result is the
// nearest one, moved by one step where it lies on the wrong side.
#pragma once

#include <hip/hip_runtime.h>

#include <stdint.h>
#include <type_traits>

namespace decuda {

enum rounding { to_nearest, toward_zero, upward, downward };

namespace detail {

template <class To, class From>
__host__ __device__ inline To same_bits(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes must agree");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

// -1, 0 or 1 as a is below, at or above b; 0 for NaN.
template <class T> __host__ __device__ inline int three_way(T a, T b) {
  return (a > b) - (a < b);
}

// `side` is the sign of the exact result minus `nearest`.
template <rounding Mode, class T>
__host__ __device__ inline T redirect(T nearest, int side) {
  using Bits =
      typename std::conditional<sizeof(T) == 4, int32_t, int64_t>::type;
  const Bits bits = same_bits<Bits>(nearest);
  const int outward = bits < 0 ? -1 : 1;
  const int direction = Mode == upward ? 1 : Mode == downward ? -1 : -outward;
  if (Mode == to_nearest || side != direction)
    return nearest;
  return same_bits<T>(Bits(direction == outward ? bits + 1 : bits - 1));
}

// Of the two doubles around an inexact result, the one whose last bit is set.
// Rounding that to a shorter format gives what rounding the exact result would.
__host__ __device__ inline double round_to_odd(double nearest, int side) {
  const double truncated = redirect<toward_zero>(nearest, side);
  return same_bits<double>(same_bits<uint64_t>(truncated) | (side != 0));
}

// The sign of an integer minus its nearest floating-point number.
template <class Integer, class T>
__host__ __device__ inline int side_of_integer(Integer exact, T nearest) {
  using Unsigned = typename std::make_unsigned<Integer>::type;
  const T half_range = T(Unsigned(1) << (8 * sizeof(Integer) - 1));
  if (nearest >= (std::is_signed<Integer>::value ? half_range : 2 * half_range))
    return -1;
  return three_way(exact, static_cast<Integer>(nearest));
}

} // namespace detail
} // namespace decuda

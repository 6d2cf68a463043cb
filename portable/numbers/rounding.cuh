// Rounding modes. Arithmetic rounds to nearest, so a directed result is the
// nearest one, moved by one step where it lies on the wrong side.
#pragma once

#include <math.h>
#include <stdint.h>

namespace decuda {

enum rounding { to_nearest, toward_zero, upward, downward };

namespace inner {

template <class T> struct layout;
template <> struct layout<float> {
  typedef uint32_t bits;
  static constexpr int fraction_bits = 23, bias = 127;
};
template <> struct layout<double> {
  typedef uint64_t bits;
  static constexpr int fraction_bits = 52, bias = 1023;
};

template <class T> __host__ __device__ typename layout<T>::bits bits_of(T x) {
  return __builtin_bit_cast(typename layout<T>::bits, x);
}

template <class T> __host__ __device__ bool is_negative(T x) {
  return bits_of(x) >> (8 * sizeof(T) - 1) != 0;
}

// Asked of the bits, so that no compiler's idea of a subnormal number counts.
template <class T> __host__ __device__ bool is_finite(T x) {
  const int ones = 2 * layout<T>::bias + 1;
  return (int(bits_of(x) >> layout<T>::fraction_bits) & ones) != ones;
}

// -1, 0 or 1 as a is below, at or above b; 0 for NaN.
template <class T> __host__ __device__ int three_way(T a, T b) {
  return a > b ? 1 : a < b ? -1 : 0;
}

// `side` is the sign of the exact result minus `nearest`.
template <class T>
__host__ __device__ T redirect(rounding mode, T nearest, int side) {
  const int outward = is_negative(nearest) ? -1 : 1;
  const int direction = mode == upward ? 1 : mode == downward ? -1 : -outward;
  if (mode == to_nearest || side != direction)
    return nearest;
  const typename layout<T>::bits bits = bits_of(nearest);
  return __builtin_bit_cast(T, direction == outward ? bits + 1 : bits - 1);
}

// Of the two floats around an inexact result, the one whose last bit is set.
// Rounding that to a shorter format gives what rounding the exact result would.
__host__ __device__ inline float round_to_odd(float nearest, int side) {
  const uint32_t truncated = bits_of(redirect(toward_zero, nearest, side));
  return __builtin_bit_cast(float, side == 0 ? truncated : truncated | 1u);
}

template <class Integer> struct limits {
  static constexpr bool is_signed = Integer(-1) < 0;
  static constexpr uint64_t top_bit = uint64_t(1) << (8 * sizeof(Integer) - 1);
  static constexpr Integer lowest = Integer(is_signed ? top_bit : 0);
  static constexpr Integer highest = Integer(~lowest);
};

// The first power of two that the integer cannot hold.
template <class T, class Integer> __host__ __device__ T bound() {
  return T(limits<Integer>::top_bit) * (limits<Integer>::is_signed ? 1 : 2);
}

// The sign of an integer minus its nearest floating-point number.
template <class Integer, class T>
__host__ __device__ int side_of_integer(Integer exact, T nearest) {
  if (nearest >= bound<T, Integer>())
    return -1;
  return three_way(exact, Integer(nearest));
}

// It saturates. NaN becomes the top bit where either type has 64 bits, and else
// zero, as on NVIDIA's GPUs.
template <class Integer, class T>
__host__ __device__ Integer to_integer(rounding mode, T x) {
  if (x != x)
    return Integer(
        sizeof(T) == 8 || sizeof(Integer) == 8 ? limits<Integer>::top_bit : 0);
  const T whole = mode == to_nearest ? rint(x)
                  : mode == upward   ? ceil(x)
                  : mode == downward ? floor(x)
                                     : trunc(x);
  if (whole >= bound<T, Integer>())
    return limits<Integer>::highest;
  if (whole <= T(limits<Integer>::lowest))
    return limits<Integer>::lowest;
  return Integer(whole);
}

template <class T, class Integer>
__host__ __device__ T from_integer(rounding mode, Integer x) {
  const T nearest = T(x);
  return redirect(mode, nearest, side_of_integer(x, nearest));
}

// The bits of a shorter format, without the sign, for a number that is no NaN.
// `largest` is its largest finite number, and the next pattern an overflow.
template <class T>
__host__ __device__ unsigned narrowed(rounding mode, T x, int fraction_bits,
                                      int bias, unsigned largest) {
  typedef typename layout<T>::bits Bits;
  const Bits hidden = Bits(1) << layout<T>::fraction_bits;
  const Bits size = bits_of(x) << 1 >> 1;
  const int own = size < hidden ? 1 : int(size >> layout<T>::fraction_bits);
  const int lowest_normal = layout<T>::bias - bias + 1;
  const int kept = own < lowest_normal ? own : lowest_normal;
  // The exponent now has the new bias, and a carry adds to it.
  const Bits rebiased = size - Bits(kept - 1) * hidden;
  const int dropped =
      layout<T>::fraction_bits - fraction_bits + lowest_normal - kept;
  const int width = 8 * sizeof(T);
  const int shift = (dropped < width ? dropped : width - 1) & (width - 1);
  const Bits unit = Bits(1) << shift;
  const bool is_outward = mode == (is_negative(x) ? downward : upward);
  const Bits nudge = mode == to_nearest ? unit / 2 - 1 + (rebiased >> shift & 1)
                     : is_outward       ? unit - 1
                                        : 0;
  const Bits rounded = (rebiased + nudge) >> shift;
  if (rounded <= largest)
    return unsigned(rounded);
  return mode == to_nearest || is_outward || !is_finite(x) ? largest + 1
                                                           : largest;
}

} // namespace inner

// Clamps to [0, 1]; NaN becomes 0.
__host__ __device__ inline float clamp_to_unit(float x) {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}

} // namespace decuda

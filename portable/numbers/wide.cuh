// Numbers of 126 bits, in which a product and a sum are exact enough to tell
// the sign of a rounding error. A float never passes through a double, which
// some GPUs lack.
#pragma once

#include "rounding.cuh"

#ifdef __CUDACC__
namespace decuda {
namespace inner {

// (high * 2^64 + low) * 2^exponent, with the top bit at bit 125. Bit 0 stands
// for all that was shifted out.
struct wide {
  bool negative;
  int exponent;
  uint64_t high, low;
};

__device__ inline bool is_zero(wide x) { return (x.high | x.low) == 0; }

__device__ inline wide shifted_right(wide x, int count) {
  for (; count > 0 && (x.high != 0 || x.low > 1); count -= 32) {
    const int step = (count < 32 ? count : 32) & 63;
    const uint64_t lost = x.low << ((64 - step) & 63);
    x.low = x.low >> step | x.high << ((64 - step) & 63) | (lost != 0 ? 1 : 0);
    x.high >>= step;
  }
  return x;
}

__device__ inline wide normalized(wide x) {
  if (is_zero(x))
    return {false, -10000, 0, 0};
  const int count = (x.high ? __clzll(x.high) : 64 + __clzll(x.low)) - 2;
  x.exponent -= count;
  if (count <= 0)
    return shifted_right(x, -count);
  if (count >= 64)
    return {x.negative, x.exponent, x.low << (count & 63), 0};
  return {x.negative, x.exponent,
          x.high << (count & 63) | x.low >> (-count & 63),
          x.low << (count & 63)};
}

template <class T> __device__ wide widened(T x) {
  const uint64_t bits = bits_of(x);
  const uint64_t hidden = uint64_t(1) << layout<T>::fraction_bits;
  const int biased =
      int(bits >> layout<T>::fraction_bits) & (2 * layout<T>::bias + 1);
  return normalized(
      {is_negative(x),
       (biased ? biased : 1) - layout<T>::bias - layout<T>::fraction_bits, 0,
       (bits & (hidden - 1)) | (biased ? hidden : 0)});
}

// Of two numbers that have nothing in their low words.
__device__ inline wide product(wide a, wide b) {
  return normalized({a.negative != b.negative, a.exponent + b.exponent + 128,
                     __umul64hi(a.high, b.high), a.high * b.high});
}

__device__ inline wide sum(wide x, wide y) {
  const bool x_is_larger = x.exponent != y.exponent ? x.exponent > y.exponent
                           : x.high != y.high       ? x.high > y.high
                                                    : x.low > y.low;
  const wide a = x_is_larger ? x : y, other = x_is_larger ? y : x;
  const wide b = shifted_right(other, a.exponent - other.exponent);
  if (a.negative != b.negative)
    return normalized({a.negative, a.exponent,
                       a.high - b.high - (a.low < b.low ? 1 : 0),
                       a.low - b.low});
  const uint64_t low = a.low + b.low;
  return normalized(
      {a.negative, a.exponent, a.high + b.high + (low < a.low ? 1 : 0), low});
}

__device__ inline int sign_of(wide x) {
  return is_zero(x) ? 0 : x.negative ? -1 : 1;
}

// The sign of the exact a * b + c - d, for finite arguments.
template <class T> __device__ int sign_of_residual(T a, T b, T c, T d) {
  return sign_of(
      sum(sum(product(widened(a), widened(b)), widened(c)), widened(-d)));
}

} // namespace inner
} // namespace decuda
#endif

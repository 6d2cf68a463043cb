// Moves and finds the bits of words.
#pragma once

#include <stdint.h>

namespace decuda {

__host__ __device__ inline unsigned reverse_bits(unsigned x) {
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
  x = (x & 0x00ff00ff) << 8 | (x >> 8 & 0x00ff00ff);
  return x << 16 | x >> 16;
}

__host__ __device__ inline unsigned long long
reverse_bits64(unsigned long long x) {
  return uint64_t(reverse_bits(unsigned(x))) << 32 |
         reverse_bits(unsigned(x >> 32));
}

// Each nibble of the selector picks one of the eight bytes of high and low.
__host__ __device__ inline unsigned select_bytes(unsigned low, unsigned high,
                                                 unsigned selector) {
  const uint64_t bytes = uint64_t(high) << 32 | low;
  unsigned word = 0;
  for (int i = 0; i < 4; ++i, selector >>= 4)
    word = word >> 8 | unsigned(bytes >> (selector << 3 & 56)) << 24;
  return word;
}

// These shift high and low as one number, and give the word that the other
// moves into. The count wraps around at 32, unless it is clamped to that.
template <bool IsClamped = false>
__host__ __device__ unsigned funnel_left(unsigned low, unsigned high,
                                         unsigned count) {
  if (IsClamped && count >= 32)
    return low;
  return unsigned((uint64_t(high) << 32 | low) << (count & 31) >> 32);
}

template <bool IsClamped = false>
__host__ __device__ unsigned funnel_right(unsigned low, unsigned high,
                                          unsigned count) {
  if (IsClamped && count >= 32)
    return high;
  return unsigned((uint64_t(high) << 32 | low) >> (count & 31));
}

#ifdef __CUDACC__
// These count from 1, and give 0 for no bit.
__device__ inline int first_set_bit(int x) { return 32 - __clz(x & (0u - x)); }

__device__ inline int first_set_bit64(long long x) {
  return 64 - __clzll(x & (0ull - x));
}
#endif

// The place of the nth set bit from `base` on, upward or downward by the sign
// of n; all ones if there is none. For 0, that is `base` if its bit is set.
__host__ __device__ inline unsigned nth_set_bit(unsigned mask, unsigned base,
                                                int n) {
  const int step = n < 0 ? -1 : 1;
  for (unsigned place = base; place < 32; place += step) {
    const bool is_set = (mask >> (place & 31) & 1) != 0;
    if (is_set && (n == 0 || n == step))
      return place;
    if (n == 0)
      break;
    n -= is_set ? step : 0;
  }
  return ~0u;
}

} // namespace decuda

// Counting, finding and moving bits, with the parameter and result types of
// CUDA's intrinsics. SYCL's functions take their width from the argument.
#pragma once

#include <sycl/sycl.hpp>

#include <stdint.h>

namespace decuda {

inline int count_ones(unsigned x) { return int(sycl::popcount(x)); }
inline int count_ones64(unsigned long long x) { return int(sycl::popcount(x)); }
inline int leading_zeros(unsigned x) { return int(sycl::clz(x)); }
inline int leading_zeros64(unsigned long long x) { return int(sycl::clz(x)); }

// These count from 1, and give 0 if no bit is set.
inline int first_set_bit(unsigned x) { return x ? int(sycl::ctz(x)) + 1 : 0; }
inline int first_set_bit64(unsigned long long x) {
  return x ? int(sycl::ctz(x)) + 1 : 0;
}

// The position of the nth set bit from `base` on, counting downward for a
// negative n, or ~0u. For n = 0 it is `base`, if that bit is set.
inline unsigned nth_set_bit(unsigned mask, unsigned base, int n) {
  const int step = n < 0 ? -1 : 1;
  for (unsigned position = base; position < 32; position += step) {
    const bool set = (mask >> position) & 1;
    if (n == 0)
      return set ? position : ~0u;
    if (set && (n -= step) == 0)
      return position;
  }
  return ~0u;
}

inline unsigned short reverse_bytes16(unsigned short x) {
  return static_cast<unsigned short>(x << 8 | x >> 8);
}

inline unsigned reverse_bytes(unsigned x) {
  x = (x & 0x00ff00ff) << 8 | (x >> 8 & 0x00ff00ff);
  return x << 16 | x >> 16;
}

inline unsigned long long reverse_bytes64(unsigned long long x) {
  return uint64_t(reverse_bytes(unsigned(x))) << 32 |
         reverse_bytes(unsigned(x >> 32));
}

inline unsigned reverse_bits(unsigned x) {
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  return reverse_bytes((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}

inline unsigned long long reverse_bits64(unsigned long long x) {
  return uint64_t(reverse_bits(unsigned(x))) << 32 |
         reverse_bits(unsigned(x >> 32));
}

// Each of the selector's four low nibbles picks one of the eight bytes.
inline unsigned select_bytes(unsigned low, unsigned high, unsigned selector) {
  const uint64_t bytes = uint64_t(high) << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; ++i)
    result |= unsigned(bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

// These shift the two words as one, and give the word that bits move into.
inline unsigned funnel_left_clamped(unsigned low, unsigned high,
                                    unsigned count) {
  return unsigned((uint64_t(high) << 32 | low) << (count < 32 ? count : 32) >>
                  32);
}

inline unsigned funnel_right_clamped(unsigned low, unsigned high,
                                     unsigned count) {
  return unsigned((uint64_t(high) << 32 | low) >> (count < 32 ? count : 32));
}

inline unsigned funnel_left(unsigned low, unsigned high, unsigned count) {
  return funnel_left_clamped(low, high, count % 32);
}

inline unsigned funnel_right(unsigned low, unsigned high, unsigned count) {
  return funnel_right_clamped(low, high, count % 32);
}

} // namespace decuda

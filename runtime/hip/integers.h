// Integer intrinsics that HIP lacks, or whose sums overflow in HIP.
#pragma once

#include <hip/hip_runtime.h>

#include <stdint.h>

namespace decuda {

__host__ __device__ inline int average_down(int a, int b) {
  return (a & b) + ((a ^ b) >> 1);
}

__host__ __device__ inline int average_up(int a, int b) {
  return (a | b) - ((a ^ b) >> 1);
}

__host__ __device__ inline unsigned unsigned_average_down(unsigned a,
                                                          unsigned b) {
  return (a & b) + ((a ^ b) >> 1);
}

__host__ __device__ inline unsigned unsigned_average_up(unsigned a,
                                                        unsigned b) {
  return (a | b) - ((a ^ b) >> 1);
}

// The position of the nth set bit from `base` on, counting downward for a
// negative n, or ~0u. For n = 0 it is `base`, if that bit is set.
__host__ __device__ inline unsigned nth_set_bit(unsigned mask, unsigned base,
                                                int n) {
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

namespace detail {

// Adds to `sum` the products of a's lanes with the lowest bytes of b.
template <class Lane, class Byte>
__host__ __device__ inline unsigned dot_lanes(unsigned a, unsigned b,
                                              unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(Lane); ++i)
    sum += Lane(a >> (8 * sizeof(Lane) * i)) * Byte(b >> (8 * i));
  return sum;
}

template <class Vector>
__host__ __device__ inline unsigned as_word(Vector lanes) {
  unsigned word;
  __builtin_memcpy(&word, &lanes, sizeof word);
  return word;
}

} // namespace detail

#define DECUDA_DOT_PRODUCT(NAME, BITS, SIGNED, UNSIGNED, SKIPPED_BITS)         \
  __host__ __device__ inline int NAME(int a, int b, int sum) {                 \
    return int(                                                                \
        detail::dot_lanes<int##BITS##_t, int8_t>(a, b >> SKIPPED_BITS, sum));  \
  }                                                                            \
  __host__ __device__ inline unsigned NAME(unsigned a, unsigned b,             \
                                           unsigned sum) {                     \
    return detail::dot_lanes<uint##BITS##_t, uint8_t>(a, b >> SKIPPED_BITS,    \
                                                      sum);                    \
  }                                                                            \
  __host__ __device__ inline int NAME(SIGNED a, char4 b, int sum) {            \
    return NAME(int(detail::as_word(a)), int(detail::as_word(b)), sum);        \
  }                                                                            \
  __host__ __device__ inline unsigned NAME(UNSIGNED a, uchar4 b,               \
                                           unsigned sum) {                     \
    return NAME(detail::as_word(a), detail::as_word(b), sum);                  \
  }

// Four bytes with four bytes; two halfwords with the low or the high two bytes.
DECUDA_DOT_PRODUCT(dot4, 8, char4, uchar4, 0)
DECUDA_DOT_PRODUCT(dot2_low, 16, short2, ushort2, 0)
DECUDA_DOT_PRODUCT(dot2_high, 16, short2, ushort2, 16)

#undef DECUDA_DOT_PRODUCT

} // namespace decuda

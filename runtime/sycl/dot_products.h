// Dot products of bytes and halfwords that are packed in a word.
#pragma once

#include "vectors.h"

#include <sycl/sycl.hpp>

#include <stdint.h>

namespace decuda {

namespace detail {

// Adds to `sum` the products of a's lanes with the lowest bytes of b.
template <class Lane, class Byte>
unsigned dot_lanes(unsigned a, unsigned b, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(Lane); ++i)
    sum += Lane(a >> (8 * sizeof(Lane) * i)) * Byte(b >> (8 * i));
  return sum;
}

} // namespace detail

#define DECUDA_DOT_PRODUCT(NAME, BITS, SIGNED, UNSIGNED, SKIPPED_BITS)         \
  inline int NAME(int a, int b, int sum) {                                     \
    return int(                                                                \
        detail::dot_lanes<int##BITS##_t, int8_t>(a, b >> SKIPPED_BITS, sum));  \
  }                                                                            \
  inline unsigned NAME(unsigned a, unsigned b, unsigned sum) {                 \
    return detail::dot_lanes<uint##BITS##_t, uint8_t>(a, b >> SKIPPED_BITS,    \
                                                      sum);                    \
  }                                                                            \
  inline int NAME(SIGNED a, char4 b, int sum) {                                \
    return NAME(int(sycl::bit_cast<unsigned>(a)),                              \
                int(sycl::bit_cast<unsigned>(b)), sum);                        \
  }                                                                            \
  inline unsigned NAME(UNSIGNED a, uchar4 b, unsigned sum) {                   \
    return NAME(sycl::bit_cast<unsigned>(a), sycl::bit_cast<unsigned>(b),      \
                sum);                                                          \
  }

// Four bytes with four bytes; two halfwords with the low or the high two bytes.
DECUDA_DOT_PRODUCT(dot4, 8, char4, uchar4, 0)
DECUDA_DOT_PRODUCT(dot2_low, 16, short2, ushort2, 0)
DECUDA_DOT_PRODUCT(dot2_high, 16, short2, ushort2, 16)

#undef DECUDA_DOT_PRODUCT

} // namespace decuda

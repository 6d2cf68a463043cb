// Dot products of bytes and halfwords that are packed in a word: four bytes
// with four bytes, or two halfwords with the low or the high two bytes.
#pragma once

#include <stdint.h>
#include <vector_types.h>

namespace decuda {
namespace inner {

// Adds to `sum` the products of a's lanes with the lowest bytes of b.
template <class Lane, class Byte>
__device__ unsigned dot(unsigned a, unsigned b, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(Lane); ++i)
    sum += unsigned(Lane(a >> (8 * sizeof(Lane) * i & 31)) *
                    Byte(b >> (8 * i & 31)));
  return sum;
}

template <class Vector> __device__ unsigned bytes_of(Vector v) {
  return uint8_t(v.x) | uint8_t(v.y) << 8 | uint8_t(v.z) << 16 |
         unsigned(uint8_t(v.w)) << 24;
}

template <class Vector> __device__ unsigned halfwords_of(Vector v) {
  return uint16_t(v.x) | unsigned(uint16_t(v.y)) << 16;
}

} // namespace inner

__device__ inline int dot4(int a, int b, int sum) {
  return inner::dot<int8_t, int8_t>(a, b, sum);
}

__device__ inline unsigned dot4(unsigned a, unsigned b, unsigned sum) {
  return inner::dot<uint8_t, uint8_t>(a, b, sum);
}

__device__ inline int dot4(char4 a, char4 b, int sum) {
  return dot4(int(inner::bytes_of(a)), int(inner::bytes_of(b)), sum);
}

__device__ inline unsigned dot4(uchar4 a, uchar4 b, unsigned sum) {
  return dot4(inner::bytes_of(a), inner::bytes_of(b), sum);
}

// `First` is the lower of the two bytes of b: 0 or 2.
template <int First> __device__ int dot2(int a, int b, int sum) {
  return inner::dot<int16_t, int8_t>(a, b >> 8 * First, sum);
}

template <int First>
__device__ unsigned dot2(unsigned a, unsigned b, unsigned sum) {
  return inner::dot<uint16_t, uint8_t>(a, b >> 8 * First, sum);
}

template <int First> __device__ int dot2(short2 a, char4 b, int sum) {
  return dot2<First>(int(inner::halfwords_of(a)), int(inner::bytes_of(b)), sum);
}

template <int First>
__device__ unsigned dot2(ushort2 a, uchar4 b, unsigned sum) {
  return dot2<First>(inner::halfwords_of(a), inner::bytes_of(b), sum);
}

} // namespace decuda

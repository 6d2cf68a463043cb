// The types of a matrix's elements: how a fragment stores them, how they
// travel between lanes, and in which type their products are summed.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace nvcuda {
namespace wmma {

namespace precision {
struct tf32 {};
} // namespace precision

namespace experimental {
namespace precision {
struct s4 {};
struct u4 {};
struct b1 {};
} // namespace precision
} // namespace experimental

// To the nearest, and a tie away from zero.
__device__ inline float __float_to_tf32(float x) {
  const unsigned bits = x != x ? 0x7fffffffu : __float_as_uint(x) + 0x1000u;
  return __uint_as_float(bits & 0xffffe000u);
}

namespace inner {

// `stored` holds `packing` elements, and is loaded from a pointer to `loaded`.
// A `word` holds the bits of a quarter of a row, and `value` reads the lowest
// element of one.
template <class T> struct element;

template <class Stored, class Word, class Sum> struct whole_element {
  typedef Stored stored;
  typedef Stored loaded;
  typedef Word word;
  typedef Sum sum;
  enum { width = 8 * sizeof(Stored), packing = 1 };

  static __device__ Stored filled(Stored x) { return x; }
};

template <>
struct element<__half> : whole_element<__half, unsigned long long, float> {
  static __device__ word bits(__half x) { return __half_as_ushort(x); }
  static __device__ float value(word bits) {
    return __half2float(__ushort_as_half((unsigned short)bits));
  }
};

template <>
struct element<__nv_bfloat16>
    : whole_element<__nv_bfloat16, unsigned long long, float> {
  static __device__ word bits(__nv_bfloat16 x) {
    return __bfloat16_as_ushort(x);
  }
  static __device__ float value(word bits) {
    return __uint_as_float(unsigned(bits) << 16);
  }
};

// The hardware does not look at the last 13 bits of the float.
template <>
struct element<precision::tf32>
    : whole_element<float, unsigned long long, float> {
  static __device__ word bits(float x) { return __float_as_uint(x); }
  static __device__ float value(word bits) {
    return __uint_as_float(unsigned(bits) & 0xffffe000u);
  }
};

template <>
struct element<double> : whole_element<double, unsigned long long, double> {
  static __device__ word bits(double x) { return __double_as_longlong(x); }
  static __device__ double value(word bits) {
    return __longlong_as_double(bits);
  }
};

template <>
struct element<signed char> : whole_element<signed char, unsigned, long long> {
  static __device__ word bits(signed char x) { return (unsigned char)x; }
  static __device__ sum value(word bits) { return (signed char)bits; }
};

template <>
struct element<unsigned char>
    : whole_element<unsigned char, unsigned, long long> {
  static __device__ word bits(unsigned char x) { return x; }
  static __device__ sum value(word bits) { return (unsigned char)bits; }
};

// Only accumulators have these two.
template <> struct element<float> : whole_element<float, unsigned, float> {};
template <> struct element<int> : whole_element<int, unsigned, long long> {};

template <class Stored, int Width, int SignBit> struct packed_element {
  typedef Stored stored;
  typedef void loaded;
  typedef unsigned word;
  typedef long long sum;
  enum { width = Width, packing = 32 / Width, ones = (1 << Width) - 1 };

  static __device__ Stored filled(Stored x) {
    return Stored((unsigned(x) & ones) * (~0u / ones));
  }
  static __device__ word bits(Stored x) { return x; }
  static __device__ sum value(word bits) {
    return int((bits & ones) ^ SignBit) - SignBit;
  }
};

template <>
struct element<experimental::precision::s4> : packed_element<int, 4, 8> {};
template <>
struct element<experimental::precision::u4> : packed_element<unsigned, 4, 0> {};
template <>
struct element<experimental::precision::b1> : packed_element<unsigned, 1, 0> {};

} // namespace inner
} // namespace wmma
} // namespace nvcuda

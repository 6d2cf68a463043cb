// A number, a pair and a four of any codec, which is made from `Setting`. CUDA
// gives them conversions and no arithmetic.
#pragma once

#include "conversions.cuh"

namespace decuda {
namespace minifloats {

template <class Codec, int Setting> struct number {
  unsigned char __x;

  number() = default;
  template <class T>
  __host__ __device__ explicit number(T x) : __x(encode(Codec(Setting), x)) {}

  __host__ __device__ float value() const { return Codec(Setting).decode(__x); }

  __host__ __device__ explicit operator float() const { return value(); }
  __host__ __device__ explicit operator double() const { return value(); }
  __host__ __device__ explicit operator __half() const {
    return __ushort_as_half(half_bits_of(value()));
  }
  __host__ __device__ explicit operator __nv_bfloat16() const {
    return __ushort_as_bfloat16(bfloat16_bits_of(value()));
  }
  __host__ __device__ explicit operator bool() const {
    return inner::bits_of(value()) << 1 != 0;
  }

#define DECUDA_TO_INTEGER(T)                                                   \
  __host__ __device__ explicit operator T() const {                            \
    return inner::to_integer<T>(toward_zero, value());                         \
  }

  DECUDA_TO_INTEGER(char)
  DECUDA_TO_INTEGER(signed char)
  DECUDA_TO_INTEGER(unsigned char)
  DECUDA_TO_INTEGER(short)
  DECUDA_TO_INTEGER(unsigned short)
  DECUDA_TO_INTEGER(int)
  DECUDA_TO_INTEGER(unsigned)
  DECUDA_TO_INTEGER(long)
  DECUDA_TO_INTEGER(unsigned long)
  DECUDA_TO_INTEGER(long long)
  DECUDA_TO_INTEGER(unsigned long long)
#undef DECUDA_TO_INTEGER
};

template <class Codec, int Setting, class Storage> struct pair {
  Storage __x;

  pair() = default;
  template <class Pair>
  __host__ __device__ explicit pair(Pair x)
      : __x(encode_pair(Codec(Setting), x)) {}

  __host__ __device__ float value(int index) const {
    return Codec(Setting).decode(__x >> index * Codec::stride);
  }

  __host__ __device__ explicit operator float2() const {
    return make_float2(value(0), value(1));
  }
  __host__ __device__ explicit operator __half2() const {
    return __half2(__ushort_as_half(half_bits_of(value(0))),
                   __ushort_as_half(half_bits_of(value(1))));
  }
  __host__ __device__ explicit operator __nv_bfloat162() const {
    return __nv_bfloat162(__ushort_as_bfloat16(bfloat16_bits_of(value(0))),
                          __ushort_as_bfloat16(bfloat16_bits_of(value(1))));
  }
};

template <class Codec, int Setting, class Storage> struct four {
  Storage __x;

  four() = default;
  template <class Four>
  __host__ __device__ explicit four(Four x)
      : __x(encode(Codec(Setting), x.x, x.y) | encode(Codec(Setting), x.z, x.w)
                                                   << 2 * Codec::stride) {}
  template <class Pair>
  __host__ __device__ explicit four(Pair low, Pair high)
      : __x(encode_pair(Codec(Setting), low) | encode_pair(Codec(Setting), high)
                                                   << 2 * Codec::stride) {}

  __host__ __device__ float value(int index) const {
    return Codec(Setting).decode(__x >> index * Codec::stride);
  }

  __host__ __device__ explicit operator float4() const {
    return make_float4(value(0), value(1), value(2), value(3));
  }
};

} // namespace minifloats
} // namespace decuda

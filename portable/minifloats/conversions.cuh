// Between a codec's bits and CUDA's other numbers and pairs.
#pragma once

#include "../half/formats.cuh"
#include "codecs.cuh"

namespace decuda {
namespace minifloats {

// A float or a double that every codec rounds as it would the number itself.
__host__ __device__ inline float widened(float x) { return x; }
__host__ __device__ inline double widened(double x) { return x; }
__host__ __device__ inline float widened(__half x) { return __half2float(x); }
__host__ __device__ inline float widened(__nv_bfloat16 x) {
  return __bfloat162float(x);
}
__host__ __device__ inline float widened(__half_raw x) {
  return __half2float(__ushort_as_half(x.x));
}
__host__ __device__ inline float widened(__nv_bfloat16_raw x) {
  return float_of_bits(uint32_t(x.x) << 16);
}
template <class Integer> __host__ __device__ float widened(Integer x) {
  const float nearest = float(x);
  return inner::round_to_odd(nearest, inner::side_of_integer(+x, nearest));
}

template <class Codec, class T>
__host__ __device__ unsigned encode(Codec codec, T x) {
  return codec.encode(widened(x));
}

template <class Codec, class T>
__host__ __device__ unsigned encode(Codec codec, T low, T high) {
  return encode(codec, low) | encode(codec, high) << Codec::stride;
}

template <class Codec, class Pair>
__host__ __device__ unsigned encode_pair(Codec codec, Pair x) {
  return encode(codec, x.x, x.y);
}
template <class Codec>
__host__ __device__ unsigned encode_pair(Codec codec, __half2 x) {
  return encode(codec, inner::low_of(x), inner::high_of(x));
}
template <class Codec>
__host__ __device__ unsigned encode_pair(Codec codec, __half2_raw x) {
  return encode(codec, __ushort_as_half(x.x), __ushort_as_half(x.y));
}
template <class Codec>
__host__ __device__ unsigned encode_pair(Codec codec, __nv_bfloat162_raw x) {
  return encode(codec, __ushort_as_bfloat16(x.x), __ushort_as_bfloat16(x.y));
}

// Each target has its own idea of the NaN that a conversion gives.
__host__ __device__ inline unsigned short half_bits_of(float x) {
  return x != x ? 0x7fff : __half_as_ushort(__float2half(x));
}

// No codec has more digits than a bfloat16.
__host__ __device__ inline unsigned short bfloat16_bits_of(float x) {
  return (unsigned short)(inner::bits_of(x) >> 16);
}

template <class Codec>
__host__ __device__ __half_raw decode_half(Codec codec, unsigned bits) {
  __half_raw raw;
  raw.x = half_bits_of(codec.decode(bits));
  return raw;
}

template <class Codec>
__host__ __device__ __half2_raw decode_halves(Codec codec, unsigned bits) {
  __half2_raw raw;
  raw.x = half_bits_of(codec.decode(bits));
  raw.y = half_bits_of(codec.decode(bits >> Codec::stride));
  return raw;
}

} // namespace minifloats
} // namespace decuda

// Lets one function serve __half, __nv_bfloat16 and the pairs of both. It uses
// none of their operators or conversions, which a program may have turned off.
#pragma once

#include "../numbers/rounding.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

namespace decuda {
namespace inner {

__host__ __device__ inline float as_float(__half x) { return __half2float(x); }

__host__ __device__ inline float as_float(__nv_bfloat16 x) {
  return __bfloat162float(x);
}

template <class T> struct format;

template <> struct format<__half> {
  static constexpr int fraction_bits = 10, bias = 15;
  __host__ __device__ static __half nearest(float x) { return __float2half(x); }
  __host__ __device__ static __half from_bits(unsigned short bits) {
    return __ushort_as_half(bits);
  }
};

template <> struct format<__nv_bfloat16> {
  static constexpr int fraction_bits = 7, bias = 127;
  __host__ __device__ static __nv_bfloat16 nearest(float x) {
    return __float2bfloat16(x);
  }
  __host__ __device__ static __nv_bfloat16 from_bits(unsigned short bits) {
    return __ushort_as_bfloat16(bits);
  }
};

template <class T, class A, class B, class C> struct is_among {
  static constexpr bool value = std::is_same<T, A>::value ||
                                std::is_same<T, B>::value ||
                                std::is_same<T, C>::value;
};

// What the arguments of a call convert to. Some may be plain numbers.
template <class A, class B, class C> struct common {
  static constexpr bool is_bfloat = is_among<__nv_bfloat16, A, B, C>::value ||
                                    is_among<__nv_bfloat162, A, B, C>::value;
  typedef
      typename std::conditional<is_bfloat, __nv_bfloat16, __half>::type scalar;
  typedef
      typename std::conditional<is_bfloat, __nv_bfloat162, __half2>::type pair;
  typedef typename std::conditional<is_among<pair, A, B, C>::value, pair,
                                    scalar>::type either;
};

} // namespace inner

template <class A, class B = A, class C = A>
using half_scalar = typename inner::common<A, B, C>::scalar;
template <class A, class B = A, class C = A>
using half_pair = typename inner::common<A, B, C>::pair;
template <class A, class B = A, class C = A>
using half_value = typename inner::common<A, B, C>::either;

namespace inner {

// Calls `function` with the floats of each half, and rounds its result.
template <class Function>
__host__ __device__ __half each(Function function, __half a, __half b) {
  return __float2half(function(as_float(a), as_float(b)));
}

template <class Function>
__host__ __device__ __nv_bfloat16 each(Function function, __nv_bfloat16 a,
                                       __nv_bfloat16 b) {
  return __float2bfloat16(function(as_float(a), as_float(b)));
}

template <class Function>
__host__ __device__ __half2 each(Function function, __half2 a, __half2 b) {
  return __half2(each(function, a.x, b.x), each(function, a.y, b.y));
}

template <class Function>
__host__ __device__ __nv_bfloat162 each(Function function, __nv_bfloat162 a,
                                        __nv_bfloat162 b) {
  return __nv_bfloat162(each(function, a.x, b.x), each(function, a.y, b.y));
}

// The two halves of a pair. Only these know how each target lays them out.
__host__ __device__ inline __half low_of(__half2 pair) { return pair.x; }
__host__ __device__ inline __half high_of(__half2 pair) { return pair.y; }
__host__ __device__ inline __nv_bfloat16 low_of(__nv_bfloat162 pair) {
  return pair.x;
}
__host__ __device__ inline __nv_bfloat16 high_of(__nv_bfloat162 pair) {
  return pair.y;
}

} // namespace inner
} // namespace decuda

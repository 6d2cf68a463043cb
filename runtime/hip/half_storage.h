// The halves of a pair and the bits of a half, which HIP's releases lay out
// under different types.
#pragma once

#include "bit_cast.h"

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <type_traits>

namespace decuda {
namespace detail {

// The two halves of a __half2, through which it may be changed.
struct __attribute__((may_alias)) half_fields {
  __half x, y;
};

template <class T> __host__ __device__ inline T &fields_of(T &vector) {
  return vector;
}
__host__ __device__ inline half_fields &fields_of(__half2 &pair) {
  return reinterpret_cast<half_fields &>(pair);
}
__host__ __device__ inline const half_fields &fields_of(const __half2 &pair) {
  return reinterpret_cast<const half_fields &>(pair);
}
__host__ __device__ inline volatile half_fields &
fields_of(volatile __half2 &pair) {
  return reinterpret_cast<volatile half_fields &>(pair);
}

__host__ __device__ inline void store(__half &target, __half value) {
  target = value;
}
__host__ __device__ inline void store(volatile __half &target, __half value) {
  reinterpret_cast<volatile unsigned short &>(target) =
      bit_cast<unsigned short>(value);
}

template <class Half> struct half_target {
  Half &target;

  template <class T> __host__ __device__ Half &operator=(const T &value) {
    store(target, __half(value));
    return target;
  }
};

} // namespace detail

// The left side of an assignment that HIP may lack for a __half: of an integer
// on the host, or to a volatile one on the device.
template <class T> __host__ __device__ inline T &&assignable(T &&target) {
  return static_cast<T &&>(target);
}
__host__ __device__ inline detail::half_target<__half>
assignable(__half &target) {
  return {target};
}
__host__ __device__ inline detail::half_target<volatile __half>
assignable(volatile __half &target) {
  return {target};
}

// The fields x and y of a __half2, as numbers. They take any other type with
// these fields too, so that templates can call them.
template <class T>
__host__ __device__ inline auto low_half(T &&pair)
    -> decltype((detail::fields_of(pair).x)) {
  return detail::fields_of(pair).x;
}

template <class T>
__host__ __device__ inline auto high_half(T &&pair)
    -> decltype((detail::fields_of(pair).y)) {
  return detail::fields_of(pair).y;
}

// Unlike HIP's raw types, these take the bits from a braced initialiser.
struct raw_half {
  unsigned short x;

  raw_half() = default;
  __host__ __device__ constexpr raw_half(unsigned short bits) : x(bits) {}
  template <class Half, class = typename std::enable_if<
                            std::is_same<Half, __half>::value>::type>
  __host__ __device__ raw_half(const Half &value)
      : x(detail::bit_cast<unsigned short>(value)) {}
  template <class Half, class = typename std::enable_if<
                            std::is_same<Half, __half>::value>::type>
  __host__ __device__ raw_half(const volatile Half &value)
      : x(reinterpret_cast<const volatile unsigned short &>(value)) {}
  __host__ __device__ operator __half() const volatile {
    const unsigned short bits = x;
    return detail::bit_cast<__half>(bits);
  }
  __host__ __device__ operator __half() const {
    return detail::bit_cast<__half>(x);
  }
};

struct alignas(4) raw_half_pair {
  unsigned short x, y;

  raw_half_pair() = default;
  __host__ __device__ constexpr raw_half_pair(unsigned short low,
                                              unsigned short high)
      : x(low), y(high) {}
  __host__ __device__ raw_half_pair(const __half2 &pair)
      : raw_half_pair(detail::bit_cast<raw_half_pair>(pair)) {}
  __host__ __device__ operator __half2() const {
    return detail::bit_cast<__half2>(*this);
  }
};

} // namespace decuda

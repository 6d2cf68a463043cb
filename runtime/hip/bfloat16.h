// A bfloat16 number and a pair of them, with the layout, the conversions and
// the operators of CUDA's. ROCm 5.2 has no such types.
#pragma once

#include "half_rounding.h"

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <type_traits>

namespace decuda {

// Argument-dependent lookup finds the operators here, and no other support
// function, which could hide one of the program's.
namespace bfloat16_types {

struct raw_bfloat16 {
  unsigned short x;
};

struct alignas(4) raw_bfloat16_pair {
  unsigned short x, y;
};

class bfloat16 {
  unsigned short bits;

public:
  bfloat16() = default;
  __host__ __device__ constexpr bfloat16(const raw_bfloat16 &raw)
      : bits(raw.x) {}
  __host__ __device__ bfloat16(float x)
      : bits(detail::nearest_bfloat16_bits(x)) {}
  __host__ __device__ bfloat16(double x)
      : bits(detail::round_to_16_bits<7>(x)) {}
  __host__ __device__ explicit bfloat16(__half x) : bfloat16(__half2float(x)) {}

  __host__ __device__ bfloat16 &operator=(const raw_bfloat16 &raw) {
    bits = raw.x;
    return *this;
  }
  __host__ __device__ volatile bfloat16 &
  operator=(const volatile raw_bfloat16 &raw) volatile {
    bits = raw.x;
    return *this;
  }
  __host__ __device__ volatile bfloat16 &
  operator=(const raw_bfloat16 &raw) volatile {
    bits = raw.x;
    return *this;
  }

  __host__ __device__ operator raw_bfloat16() const { return {bits}; }
  __host__ __device__ operator raw_bfloat16() const volatile { return {bits}; }
  __host__ __device__ operator float() const {
    return detail::bit_cast<float>(uint32_t(bits) << 16);
  }
  __host__ __device__ constexpr operator bool() const {
    return (bits & 0x7fff) != 0;
  }

#ifdef __HIPCC__
  // HIP's __half is constructed from this type.
  template <class T, class = typename std::enable_if<
                         std::is_same<T, _Float16>::value>::type>
  __host__ __device__ operator T() const {
    return float(*this);
  }
#endif

#define DECUDA_TO_INTEGER(INTEGER)                                             \
  __host__ __device__ operator INTEGER() const {                               \
    return detail::truncated<INTEGER>(float(*this));                           \
  }
#define DECUDA_TO_AND_FROM_INTEGER(INTEGER)                                    \
  DECUDA_TO_INTEGER(INTEGER)                                                   \
  __host__ __device__ bfloat16(INTEGER x) : bfloat16(detail::odd_float(x)) {}

  DECUDA_TO_INTEGER(char)
  DECUDA_TO_INTEGER(signed char)
  DECUDA_TO_INTEGER(unsigned char)
  DECUDA_TO_AND_FROM_INTEGER(short)
  DECUDA_TO_AND_FROM_INTEGER(unsigned short)
  DECUDA_TO_AND_FROM_INTEGER(int)
  DECUDA_TO_AND_FROM_INTEGER(unsigned int)
  DECUDA_TO_AND_FROM_INTEGER(long)
  DECUDA_TO_AND_FROM_INTEGER(unsigned long)
  DECUDA_TO_AND_FROM_INTEGER(long long)
  DECUDA_TO_AND_FROM_INTEGER(unsigned long long)

#undef DECUDA_TO_AND_FROM_INTEGER
#undef DECUDA_TO_INTEGER
};

struct alignas(4) bfloat16_pair {
  bfloat16 x, y;

  bfloat16_pair() = default;
  __host__ __device__ constexpr bfloat16_pair(const bfloat16 &low,
                                              const bfloat16 &high)
      : x(low), y(high) {}
  __host__ __device__ bfloat16_pair(const raw_bfloat16_pair &raw)
      : x(raw_bfloat16{raw.x}), y(raw_bfloat16{raw.y}) {}
  __host__ __device__ operator raw_bfloat16_pair() const {
    return detail::bit_cast<raw_bfloat16_pair>(*this);
  }
};

// Float has more than twice the precision, so rounding through it is harmless.
#define DECUDA_ARITHMETIC(OPERATOR)                                            \
  __host__ __device__ inline bfloat16 operator OPERATOR(const bfloat16 &a,     \
                                                        const bfloat16 &b) {   \
    return float(a) OPERATOR float(b);                                         \
  }                                                                            \
  __host__ __device__ inline bfloat16_pair operator OPERATOR(                  \
      const bfloat16_pair &a, const bfloat16_pair &b) {                        \
    return {a.x OPERATOR b.x, a.y OPERATOR b.y};                               \
  }                                                                            \
  __host__ __device__ inline bfloat16 &operator OPERATOR## =                   \
      (bfloat16 & a, const bfloat16 &b) {                                      \
    return a = a OPERATOR b;                                                   \
  }                                                                            \
  __host__ __device__ inline bfloat16_pair &operator OPERATOR## =              \
      (bfloat16_pair & a, const bfloat16_pair &b) {                            \
    return a = a OPERATOR b;                                                   \
  }
#define DECUDA_COMPARISON(OPERATOR)                                            \
  __host__ __device__ inline bool operator OPERATOR(const bfloat16 &a,         \
                                                    const bfloat16 &b) {       \
    return float(a) OPERATOR float(b);                                         \
  }                                                                            \
  __host__ __device__ inline bool operator OPERATOR(const bfloat16_pair &a,    \
                                                    const bfloat16_pair &b) {  \
    return a.x OPERATOR b.x && a.y OPERATOR b.y;                               \
  }
#define DECUDA_UNARY(T, ONE)                                                   \
  __host__ __device__ inline T operator+(const T &a) { return a; }             \
  __host__ __device__ inline T &operator++(T &a) { return a += ONE; }          \
  __host__ __device__ inline T &operator--(T &a) { return a -= ONE; }          \
  __host__ __device__ inline T operator++(T &a, int) {                         \
    const T before = a;                                                        \
    return ++a, before;                                                        \
  }                                                                            \
  __host__ __device__ inline T operator--(T &a, int) {                         \
    const T before = a;                                                        \
    return --a, before;                                                        \
  }

DECUDA_ARITHMETIC(+)
DECUDA_ARITHMETIC(-)
DECUDA_ARITHMETIC(*)
DECUDA_ARITHMETIC(/)
DECUDA_COMPARISON(==)
DECUDA_COMPARISON(!=)
DECUDA_COMPARISON(<)
DECUDA_COMPARISON(<=)
DECUDA_COMPARISON(>)
DECUDA_COMPARISON(>=)
DECUDA_UNARY(bfloat16, bfloat16(1.0f))
DECUDA_UNARY(bfloat16_pair, bfloat16_pair(1.0f, 1.0f))

__host__ __device__ inline bfloat16 operator-(const bfloat16 &a) {
  return -float(a);
}
__host__ __device__ inline bfloat16_pair operator-(const bfloat16_pair &a) {
  return {-a.x, -a.y};
}

#undef DECUDA_UNARY
#undef DECUDA_COMPARISON
#undef DECUDA_ARITHMETIC

} // namespace bfloat16_types

using bfloat16_types::bfloat16;
using bfloat16_types::bfloat16_pair;
using bfloat16_types::raw_bfloat16;
using bfloat16_types::raw_bfloat16_pair;

} // namespace decuda

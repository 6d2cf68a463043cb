// A bfloat16 number and a pair of them, with the layout, the conversions and
// the operators of CUDA's. SYCL 2020 has no such types.
#pragma once

#include "conversions.h"
#include "half_pair.h"
#include "half_rounding.h"

namespace decuda {

// Argument-dependent lookup finds the operators here, and no other support
// function, which could hide one of the program's.
namespace bfloat16_types {

struct raw_bfloat16 {
  unsigned short x;
};

class bfloat16 : ::decuda_global_lookup {
  unsigned short bits;

public:
  bfloat16() = default;
  constexpr bfloat16(const raw_bfloat16 &raw) : bits(raw.x) {}
  bfloat16(float x) : bits(detail::nearest_bfloat16_bits(x)) {}
  bfloat16(double x) : bits(detail::round_to_16_bits<7, to_nearest>(x)) {}
  explicit bfloat16(sycl::half x) : bfloat16(float(x)) {}

  bfloat16 &operator=(const raw_bfloat16 &raw) {
    bits = raw.x;
    return *this;
  }
  volatile bfloat16 &operator=(const volatile raw_bfloat16 &raw) volatile {
    bits = raw.x;
    return *this;
  }
  volatile bfloat16 &operator=(const raw_bfloat16 &raw) volatile {
    bits = raw.x;
    return *this;
  }

  operator raw_bfloat16() const { return {bits}; }
  operator raw_bfloat16() const volatile { return {bits}; }
  operator float() const { return sycl::bit_cast<float>(uint32_t(bits) << 16); }
  constexpr operator bool() const { return (bits & 0x7fff) != 0; }

#define DECUDA_TO_INTEGER(INTEGER)                                             \
  operator INTEGER() const {                                                   \
    return detail::to_integer<INTEGER, toward_zero>(float(*this));             \
  }
#define DECUDA_TO_AND_FROM_INTEGER(INTEGER)                                    \
  DECUDA_TO_INTEGER(INTEGER)                                                   \
  bfloat16(INTEGER x) : bfloat16(detail::odd_double(x)) {}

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

// Float has more than twice the precision, so rounding through it is harmless.
#define DECUDA_ARITHMETIC(OPERATOR)                                            \
  inline bfloat16 operator OPERATOR(const bfloat16 &a, const bfloat16 &b) {    \
    return float(a) OPERATOR float(b);                                         \
  }                                                                            \
  inline bfloat16 &operator OPERATOR## = (bfloat16 & a, const bfloat16 &b) {   \
    return a = a OPERATOR b;                                                   \
  }
#define DECUDA_COMPARISON(OPERATOR)                                            \
  inline bool operator OPERATOR(const bfloat16 &a, const bfloat16 &b) {        \
    return float(a) OPERATOR float(b);                                         \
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

inline bfloat16 operator+(const bfloat16 &a) { return a; }
inline bfloat16 operator-(const bfloat16 &a) { return -float(a); }
inline bfloat16 &operator++(bfloat16 &a) { return a += bfloat16(1.0f); }
inline bfloat16 &operator--(bfloat16 &a) { return a -= bfloat16(1.0f); }
inline bfloat16 operator++(bfloat16 &a, int) {
  return std::exchange(a, a + bfloat16(1.0f));
}
inline bfloat16 operator--(bfloat16 &a, int) {
  return std::exchange(a, a - bfloat16(1.0f));
}

#undef DECUDA_COMPARISON
#undef DECUDA_ARITHMETIC

} // namespace bfloat16_types

using bfloat16_types::bfloat16;
using bfloat16_types::raw_bfloat16;
using bfloat16x2 = half_types::half_pair<bfloat16>;
using raw_bfloat16_pair = half_types::raw_pair<bfloat16>;

} // namespace decuda

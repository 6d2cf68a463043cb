// What the classes of 16-bit numbers share. These are macros, since operators
// that are templates would not convert their operands.
#pragma once

#include "half_rounding.h"

#include <utility>

#define DECUDA_HALF_TO_INTEGER(INTEGER)                                        \
  operator INTEGER() const { return detail::truncated<INTEGER>(float(*this)); }

#define DECUDA_HALF_INTEGER(T, INTEGER)                                        \
  DECUDA_HALF_TO_INTEGER(INTEGER)                                              \
  T(INTEGER x) : T(detail::odd_float(x)) {}

// Within the class T, which converts to and from float.
#define DECUDA_HALF_INTEGERS(T)                                                \
  DECUDA_HALF_TO_INTEGER(char)                                                 \
  DECUDA_HALF_TO_INTEGER(signed char)                                          \
  DECUDA_HALF_TO_INTEGER(unsigned char)                                        \
  DECUDA_HALF_INTEGER(T, short)                                                \
  DECUDA_HALF_INTEGER(T, unsigned short)                                       \
  DECUDA_HALF_INTEGER(T, int)                                                  \
  DECUDA_HALF_INTEGER(T, unsigned int)                                         \
  DECUDA_HALF_INTEGER(T, long)                                                 \
  DECUDA_HALF_INTEGER(T, unsigned long)                                        \
  DECUDA_HALF_INTEGER(T, long long)                                            \
  DECUDA_HALF_INTEGER(T, unsigned long long)

// Float has more than twice the precision, so rounding through it is harmless.
#define DECUDA_HALF_ARITHMETIC(T, OPERATOR)                                    \
  inline T operator OPERATOR(const T &a, const T &b) {                         \
    return float(a) OPERATOR float(b);                                         \
  }                                                                            \
  inline T &operator OPERATOR## = (T & a, const T &b) {                        \
    return a = a OPERATOR b;                                                   \
  }

#define DECUDA_HALF_COMPARISON(T, OPERATOR)                                    \
  inline bool operator OPERATOR(const T &a, const T &b) {                      \
    return float(a) OPERATOR float(b);                                         \
  }

#define DECUDA_HALF_OPERATORS(T)                                               \
  DECUDA_HALF_ARITHMETIC(T, +)                                                 \
  DECUDA_HALF_ARITHMETIC(T, -)                                                 \
  DECUDA_HALF_ARITHMETIC(T, *)                                                 \
  DECUDA_HALF_ARITHMETIC(T, /)                                                 \
  DECUDA_HALF_COMPARISON(T, ==)                                                \
  DECUDA_HALF_COMPARISON(T, !=)                                                \
  DECUDA_HALF_COMPARISON(T, <)                                                 \
  DECUDA_HALF_COMPARISON(T, <=)                                                \
  DECUDA_HALF_COMPARISON(T, >)                                                 \
  DECUDA_HALF_COMPARISON(T, >=)                                                \
  inline T operator+(const T &a) { return a; }                                 \
  inline T operator-(const T &a) { return -float(a); }                         \
  inline T &operator++(T &a) { return a += T(1.0f); }                          \
  inline T &operator--(T &a) { return a -= T(1.0f); }                          \
  inline T operator++(T &a, int) { return std::exchange(a, a + T(1.0f)); }     \
  inline T operator--(T &a, int) { return std::exchange(a, a - T(1.0f)); }

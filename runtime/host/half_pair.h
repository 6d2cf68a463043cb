// Two 16-bit numbers. Unlike a target's vector, the pair has the fields x and
// y, and a comparison gives one bool.
#pragma once

#include "bit_cast.h"
#include "vectors.h"

#include <utility>

// Argument-dependent lookup finds no support function here.
namespace decuda::half_types {

// The bits of a pair.
template <class T> struct alignas(4) raw_pair {
  unsigned short x, y;
};

template <class T, class = ::decuda_global_lookup> struct alignas(4) half_pair {
  T x, y;

  half_pair() = default;
  constexpr half_pair(const T &low, const T &high) : x(low), y(high) {}
  half_pair(const raw_pair<T> &raw)
      : x(detail::bit_cast<T>(raw.x)), y(detail::bit_cast<T>(raw.y)) {}
  operator raw_pair<T>() const { return detail::bit_cast<raw_pair<T>>(*this); }
};

// Templates, so that a program's own operators win.
#define DECUDA_ARITHMETIC(OPERATOR)                                            \
  template <class T>                                                           \
  half_pair<T> operator OPERATOR(const half_pair<T> &a,                        \
                                 const half_pair<T> &b) {                      \
    return {a.x OPERATOR b.x, a.y OPERATOR b.y};                               \
  }                                                                            \
  template <class T>                                                           \
  half_pair<T> &operator OPERATOR## =                                          \
      (half_pair<T> & a, const half_pair<T> &b) {                              \
    return a = a OPERATOR b;                                                   \
  }
#define DECUDA_COMPARISON(OPERATOR)                                            \
  template <class T>                                                           \
  bool operator OPERATOR(const half_pair<T> &a, const half_pair<T> &b) {       \
    return a.x OPERATOR b.x && a.y OPERATOR b.y;                               \
  }
#define DECUDA_STEP(OPERATOR)                                                  \
  template <class T> half_pair<T> &operator OPERATOR(half_pair<T> &a) {        \
    return OPERATOR a.x, OPERATOR a.y, a;                                      \
  }                                                                            \
  template <class T> half_pair<T> operator OPERATOR(half_pair<T> &a, int) {    \
    return {a.x OPERATOR, a.y OPERATOR};                                       \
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
DECUDA_STEP(++)
DECUDA_STEP(--)

#undef DECUDA_STEP
#undef DECUDA_COMPARISON
#undef DECUDA_ARITHMETIC

template <class T> half_pair<T> operator+(const half_pair<T> &a) { return a; }

template <class T> half_pair<T> operator-(const half_pair<T> &a) {
  return {-a.x, -a.y};
}

} // namespace decuda::half_types

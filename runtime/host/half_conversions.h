// Conversions of half and bfloat16 with a rounding mode, and the packing
// of their pairs, on the host and on the device. Those to integers saturate.
#pragma once

#include "half_formats.h"

namespace decuda {
namespace detail {

// A float holds every integer that half precision does not overflow on.
template <class T, rounding Mode, class Integer> T integer_to_half(Integer x) {
  if constexpr (std::is_same_v<T, half> && Mode == to_nearest)
    return T(float(x));
  else
    return round_to_half<T, Mode>(odd_float(x));
}

} // namespace detail

#define DECUDA_TO_INTEGER(WORD, T, INTEGER_WORD, INTEGER)                      \
  template <rounding Mode = to_nearest>                                        \
  INTEGER WORD##_to_##INTEGER_WORD(T x) {                                      \
    return detail::to_integer<INTEGER, Mode>(detail::float_at(x, 0));          \
  }

#define DECUDA_TO_AND_FROM_INTEGER(WORD, T, INTEGER_WORD, INTEGER)             \
  DECUDA_TO_INTEGER(WORD, T, INTEGER_WORD, INTEGER)                            \
  template <rounding Mode = to_nearest>                                        \
  T INTEGER_WORD##_to_##WORD(INTEGER x) {                                      \
    return detail::integer_to_half<T, Mode>(x);                                \
  }

// Defines half_to_int, float_to_bfloat16, make_half_pair and their kin.
#define DECUDA_CONVERSIONS(WORD, T, PAIR)                                      \
  DECUDA_TO_INTEGER(WORD, T, char, signed char)                                \
  DECUDA_TO_INTEGER(WORD, T, uchar, unsigned char)                             \
  DECUDA_TO_AND_FROM_INTEGER(WORD, T, short, short)                            \
  DECUDA_TO_AND_FROM_INTEGER(WORD, T, ushort, unsigned short)                  \
  DECUDA_TO_AND_FROM_INTEGER(WORD, T, int, int)                                \
  DECUDA_TO_AND_FROM_INTEGER(WORD, T, uint, unsigned int)                      \
  DECUDA_TO_AND_FROM_INTEGER(WORD, T, int64, long long)                        \
  DECUDA_TO_AND_FROM_INTEGER(WORD, T, uint64, unsigned long long)              \
  template <rounding Mode = to_nearest> T float_to_##WORD(float x) {           \
    return detail::round_to_half<T, Mode>(x);                                  \
  }                                                                            \
  inline T double_to_##WORD(double x) { return detail::round_to_half<T>(x); }  \
  inline float WORD##_to_float(T x) { return detail::float_at(x, 0); }         \
  inline unsigned short WORD##_bits(T x) {                                     \
    return detail::bit_cast<unsigned short>(x);                                \
  }                                                                            \
  inline T WORD##_from_bits(unsigned short bits) {                             \
    return detail::bit_cast<T>(bits);                                          \
  }                                                                            \
  inline PAIR make_##WORD##_pair(T low, T high) { return PAIR(low, high); }    \
  inline PAIR make_##WORD##_pair(T both) { return PAIR(both, both); }          \
  inline PAIR floats_to_##WORD##_pair(float low, float high) {                 \
    return PAIR(float_to_##WORD(low), float_to_##WORD(high));                  \
  }                                                                            \
  inline PAIR floats_to_##WORD##_pair(float both) {                            \
    return floats_to_##WORD##_pair(both, both);                                \
  }                                                                            \
  inline PAIR float2_to_##WORD##_pair(float2 x) {                              \
    return floats_to_##WORD##_pair(x.x, x.y);                                  \
  }

DECUDA_CONVERSIONS(half, half, half2)
DECUDA_CONVERSIONS(bfloat16, bfloat16, bfloat16x2)

#undef DECUDA_CONVERSIONS
#undef DECUDA_TO_AND_FROM_INTEGER
#undef DECUDA_TO_INTEGER

template <class Pair> detail::half_scalar<Pair> low_value(Pair x) {
  return detail::half_at(x, 0);
}

template <class Pair> detail::half_scalar<Pair> high_value(Pair x) {
  return detail::half_at(x, 1);
}

template <class Pair> float low_float(Pair x) { return detail::float_at(x, 0); }

template <class Pair> float high_float(Pair x) {
  return detail::float_at(x, 1);
}

template <class Pair> float2 pair_to_float2(Pair x) {
  return make_float2(low_float(x), high_float(x));
}

template <class Pair> Pair low_halves(Pair a, Pair b) {
  return Pair(low_value(a), low_value(b));
}

template <class Pair> Pair low_halves(Pair x) { return low_halves(x, x); }

template <class Pair> Pair high_halves(Pair a, Pair b) {
  return Pair(high_value(a), high_value(b));
}

template <class Pair> Pair high_halves(Pair x) { return high_halves(x, x); }

template <class Pair> Pair swap_halves(Pair x) {
  return Pair(high_value(x), low_value(x));
}

} // namespace decuda

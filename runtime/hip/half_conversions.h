// Conversions of __half and bfloat16 with a rounding mode, and the packing of
// their pairs, on the host and on the device. Those to integers saturate.
#pragma once

#include "half_formats.h"

namespace decuda {

#define DECUDA_TO_INTEGER(WORD, T, INTEGER_WORD, INTEGER)                      \
  template <rounding Mode = to_nearest>                                        \
  __host__ __device__ inline INTEGER WORD##_to_##INTEGER_WORD(T x) {           \
    return detail::to_integer<INTEGER, Mode>(detail::float_at(x, 0));          \
  }

#define DECUDA_TO_AND_FROM_INTEGER(WORD, T, INTEGER_WORD, INTEGER)             \
  DECUDA_TO_INTEGER(WORD, T, INTEGER_WORD, INTEGER)                            \
  template <rounding Mode = to_nearest>                                        \
  __host__ __device__ inline T INTEGER_WORD##_to_##WORD(INTEGER x) {           \
    return detail::round_to_half<T, Mode>(detail::odd_double(x));              \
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
  template <rounding Mode = to_nearest>                                        \
  __host__ __device__ inline T float_to_##WORD(float x) {                      \
    return detail::round_to_half<T, Mode>(x);                                  \
  }                                                                            \
  __host__ __device__ inline T double_to_##WORD(double x) {                    \
    return detail::round_to_half<T>(x);                                        \
  }                                                                            \
  __host__ __device__ inline float WORD##_to_float(T x) {                      \
    return detail::float_at(x, 0);                                             \
  }                                                                            \
  __host__ __device__ inline unsigned short WORD##_bits(T x) {                 \
    return detail::same_bits<unsigned short>(x);                               \
  }                                                                            \
  __host__ __device__ inline T WORD##_from_bits(unsigned short bits) {         \
    return detail::same_bits<T>(bits);                                         \
  }                                                                            \
  __host__ __device__ inline PAIR make_##WORD##_pair(T low, T high) {          \
    return PAIR(low, high);                                                    \
  }                                                                            \
  __host__ __device__ inline PAIR make_##WORD##_pair(T both) {                 \
    return PAIR(both, both);                                                   \
  }                                                                            \
  __host__ __device__ inline PAIR floats_to_##WORD##_pair(float low,           \
                                                          float high) {        \
    return PAIR(float_to_##WORD(low), float_to_##WORD(high));                  \
  }                                                                            \
  __host__ __device__ inline PAIR floats_to_##WORD##_pair(float both) {        \
    return floats_to_##WORD##_pair(both, both);                                \
  }                                                                            \
  __host__ __device__ inline PAIR float2_to_##WORD##_pair(float2 x) {          \
    return floats_to_##WORD##_pair(x.x, x.y);                                  \
  }

DECUDA_CONVERSIONS(half, __half, __half2)
DECUDA_CONVERSIONS(bfloat16, bfloat16, bfloat16_pair)

#undef DECUDA_CONVERSIONS
#undef DECUDA_TO_AND_FROM_INTEGER
#undef DECUDA_TO_INTEGER

template <class Pair>
__host__ __device__ inline detail::half_scalar<Pair> low_value(Pair x) {
  return detail::half_at(x, 0);
}

template <class Pair>
__host__ __device__ inline detail::half_scalar<Pair> high_value(Pair x) {
  return detail::half_at(x, 1);
}

template <class Pair> __host__ __device__ inline float low_float(Pair x) {
  return detail::float_at(x, 0);
}

template <class Pair> __host__ __device__ inline float high_float(Pair x) {
  return detail::float_at(x, 1);
}

template <class Pair> __host__ __device__ inline float2 pair_to_float2(Pair x) {
  return make_float2(low_float(x), high_float(x));
}

template <class Pair>
__host__ __device__ inline Pair low_halves(Pair a, Pair b) {
  return Pair(low_value(a), low_value(b));
}

template <class Pair> __host__ __device__ inline Pair low_halves(Pair x) {
  return low_halves(x, x);
}

template <class Pair>
__host__ __device__ inline Pair high_halves(Pair a, Pair b) {
  return Pair(high_value(a), high_value(b));
}

template <class Pair> __host__ __device__ inline Pair high_halves(Pair x) {
  return high_halves(x, x);
}

template <class Pair> __host__ __device__ inline Pair swap_halves(Pair x) {
  return Pair(high_value(x), low_value(x));
}

} // namespace decuda

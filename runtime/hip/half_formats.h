// Lets one function serve __half, bfloat16 and the pairs of both.
#pragma once

#include "bfloat16.h"

namespace decuda {
namespace detail {

template <class T> struct half_format;

template <> struct half_format<__half> {
  using pair = __half2;
  static constexpr int fraction_bits = 10;
  __host__ __device__ static float widen(__half x) { return __half2float(x); }
  __host__ __device__ static __half narrow(float x) { return __float2half(x); }
};

template <> struct half_format<bfloat16> {
  using pair = bfloat16_pair;
  static constexpr int fraction_bits = 7;
  __host__ __device__ static float widen(bfloat16 x) { return x; }
  __host__ __device__ static bfloat16 narrow(float x) { return x; }
};

template <class T, class... List> struct is_among : std::false_type {};
template <class T, class First, class... Rest>
struct is_among<T, First, Rest...>
    : std::integral_constant<bool, std::is_same<T, First>::value ||
                                       is_among<T, Rest...>::value> {};

// The format of a call's arguments, some of which may be plain numbers.
template <class... Arguments>
using half_scalar =
    typename std::conditional<is_among<bfloat16, Arguments...>::value ||
                                  is_among<bfloat16_pair, Arguments...>::value,
                              bfloat16, __half>::type;

// The type that all of a call's arguments convert to.
template <class... Arguments>
using half_value = typename std::conditional<
    is_among<__half2, Arguments...>::value ||
        is_among<bfloat16_pair, Arguments...>::value,
    typename half_format<half_scalar<Arguments...>>::pair,
    half_scalar<Arguments...>>::type;

// Half 0 or 1 of a pair. A scalar is both of its halves.
template <class T>
__host__ __device__ inline half_scalar<T> half_at(T x, int index) {
  return same_bits<half_scalar<T>>(uint16_t(
      same_bits<
          typename std::conditional<sizeof x == 4, uint32_t, uint16_t>::type>(
          x) >>
      (sizeof x == 4 ? 16 * index : 0)));
}

template <class T> __host__ __device__ inline float float_at(T x, int index) {
  return half_format<half_scalar<T>>::widen(half_at(x, index));
}

template <class T, rounding Mode = to_nearest>
__host__ __device__ inline T round_to_half(double x) {
  return same_bits<T>(round_to_16_bits<half_format<T>::fraction_bits, Mode>(x));
}

template <class T, rounding Mode = to_nearest>
__host__ __device__ inline T round_to_half(float x) {
  return Mode == to_nearest ? half_format<T>::narrow(x)
                            : round_to_half<T, Mode>(double(x));
}

template <class T, class Function, class... Rest>
__host__ __device__ inline typename std::enable_if<sizeof(T) == 2, T>::type
map_converted(Function function, T first, Rest... rest) {
  return round_to_half<T>(function(float_at(first, 0), float_at(rest, 0)...));
}

template <class T, class Function, class... Rest>
__host__ __device__ inline typename std::enable_if<sizeof(T) == 4, T>::type
map_converted(Function function, T first, Rest... rest) {
  return T(map_converted(function, half_at(first, 0), half_at(rest, 0)...),
           map_converted(function, half_at(first, 1), half_at(rest, 1)...));
}

// Calls `function` with the floats of each half, and rounds its result.
template <class Function, class... Arguments>
__host__ __device__ inline half_value<Arguments...>
map_halves(Function function, Arguments... arguments) {
  return map_converted(function, half_value<Arguments...>(arguments)...);
}

} // namespace detail
} // namespace decuda

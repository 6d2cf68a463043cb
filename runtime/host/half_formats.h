// Lets one function serve half, bfloat16 and the pairs of both.
#pragma once

#include "bfloat16.h"
#include "half.h"

namespace decuda {
namespace detail {

template <class T> struct half_format;

template <> struct half_format<half> {
  using pair = half2;
  static constexpr int fraction_bits = 10;
};

template <> struct half_format<bfloat16> {
  using pair = bfloat16x2;
  static constexpr int fraction_bits = 7;
};

template <class T, class... List>
constexpr bool is_among = (std::is_same_v<T, List> || ...);

// The format of a call's arguments, some of which may be plain numbers.
template <class... Arguments>
using half_scalar = std::conditional_t<is_among<bfloat16, Arguments...> ||
                                           is_among<bfloat16x2, Arguments...>,
                                       bfloat16, half>;

// The type that all of a call's arguments convert to.
template <class... Arguments>
using half_value =
    std::conditional_t<is_among<half2, Arguments...> ||
                           is_among<bfloat16x2, Arguments...>,
                       typename half_format<half_scalar<Arguments...>>::pair,
                       half_scalar<Arguments...>>;

// Half 0 or 1 of a pair. A scalar is both of its halves.
template <class T> half_scalar<T> half_at(T x, int index) {
  if constexpr (sizeof x == 4)
    return index == 0 ? x.x : x.y;
  else
    return static_cast<void>(index), x;
}

template <class T> float float_at(T x, int index) {
  return float(half_at(x, index));
}

template <class T, rounding Mode = to_nearest> T round_to_half(double x) {
  return bit_cast<T>(round_to_16_bits<half_format<T>::fraction_bits, Mode>(x));
}

template <class T, rounding Mode = to_nearest> T round_to_half(float x) {
  if constexpr (Mode == to_nearest &&
                (has_native_half || !std::is_same_v<T, half>))
    return T(x);
  else
    return bit_cast<T>(
        round_to_16_bits<half_format<T>::fraction_bits, Mode>(x));
}

template <class T, class Function, class... Rest>
std::enable_if_t<sizeof(T) == 2, T> map_converted(Function function, T first,
                                                  Rest... rest) {
  return round_to_half<T>(function(float_at(first, 0), float_at(rest, 0)...));
}

template <class T, class Function, class... Rest>
std::enable_if_t<sizeof(T) == 4, T> map_converted(Function function, T first,
                                                  Rest... rest) {
  return T(map_converted(function, half_at(first, 0), half_at(rest, 0)...),
           map_converted(function, half_at(first, 1), half_at(rest, 1)...));
}

// Calls `function` with the floats of each half, and rounds its result.
template <class Function, class... Arguments>
half_value<Arguments...> map_halves(Function function, Arguments... arguments) {
  return map_converted(function, half_value<Arguments...>(arguments)...);
}

} // namespace detail
} // namespace decuda

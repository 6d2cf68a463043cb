// Comparisons of half, bfloat16 and their pairs. The template argument
// lists the outcomes for which a comparison holds, as in `if_less |
// if_unordered`.
#pragma once

#include "half_formats.h"

namespace decuda {

enum outcome { if_less = 1, if_equal = 2, if_greater = 4, if_unordered = 8 };

namespace detail {

template <int Outcomes, class A, class B>
bool holds_at(A first, B second, int index) {
  const float a = float_at(half_value<A, B>(first), index),
              b = float_at(half_value<A, B>(second), index);
  return Outcomes & (a < b    ? if_less
                     : a == b ? if_equal
                     : a > b  ? if_greater
                              : if_unordered);
}

} // namespace detail

// For pairs, whether it holds for both halves.
template <int Outcomes, class A, class B> bool half_compare(A a, B b) {
  return detail::holds_at<Outcomes>(a, b, 0) &&
         detail::holds_at<Outcomes>(a, b, 1);
}

// Each half of the result is 1 or 0.
template <int Outcomes, class Pair> Pair compare_halves(Pair a, Pair b) {
  return Pair(float(detail::holds_at<Outcomes>(a, b, 0)),
              float(detail::holds_at<Outcomes>(a, b, 1)));
}

// Each half of the result is all ones or all zeros.
template <int Outcomes, class Pair>
unsigned compare_halves_mask(Pair a, Pair b) {
  return (detail::holds_at<Outcomes>(a, b, 0) ? 0x0000ffffu : 0) |
         (detail::holds_at<Outcomes>(a, b, 1) ? 0xffff0000u : 0);
}

template <class T> bool half_is_nan(T x) {
  return half_compare<if_unordered>(x, x);
}

template <class Pair> Pair halves_are_nan(Pair x) {
  return compare_halves<if_unordered>(x, x);
}

// -1 or 1 for an infinity, and otherwise 0.
template <class T> int half_infinity_sign(T x) {
  const float value = detail::float_at(detail::half_value<T>(x), 0);
  return !std::isinf(value) ? 0 : value < 0 ? -1 : 1;
}

} // namespace decuda

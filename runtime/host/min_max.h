// min and max for any two arithmetic types, on the host and on the device.
// std::min demands that both arguments have the same type.
#pragma once

#include <cmath>
#include <type_traits>
#include <utility>

namespace decuda {
namespace detail {

template <class T> constexpr T smaller_of(T a, T b) { return b < a ? b : a; }
template <class T> constexpr T larger_of(T a, T b) { return a < b ? b : a; }

// Of a number and a NaN, these return the number.
inline float smaller_of(float a, float b) { return std::fmin(a, b); }
inline double smaller_of(double a, double b) { return std::fmin(a, b); }
inline float larger_of(float a, float b) { return std::fmax(a, b); }
inline double larger_of(double a, double b) { return std::fmax(a, b); }

// Ranks overloads: the highest that is viable wins.
template <int N> struct preference : preference<N - 1> {};
template <> struct preference<0> {};

// The type of a sum is that of the overload which CUDA would choose.
template <class A, class B,
          class Sum = decltype(std::declval<A>() + std::declval<B>())>
using common_number = std::enable_if_t<std::is_arithmetic_v<Sum>, Sum>;

template <class A, class B>
constexpr common_number<A, B> pick_min(A a, B b, preference<2>) {
  return smaller_of(static_cast<common_number<A, B>>(a),
                    static_cast<common_number<A, B>>(b));
}
template <class A, class B>
constexpr common_number<A, B> pick_max(A a, B b, preference<2>) {
  return larger_of(static_cast<common_number<A, B>>(a),
                   static_cast<common_number<A, B>>(b));
}

// Other types use the program's own overload, or else their operator<.
template <class A, class B>
constexpr auto pick_min(A a, B b, preference<1>)
    -> std::decay_t<decltype(min(a, b))> {
  return min(a, b);
}
template <class A, class B>
constexpr auto pick_max(A a, B b, preference<1>)
    -> std::decay_t<decltype(max(a, b))> {
  return max(a, b);
}

template <class T> constexpr T pick_min(T a, T b, preference<0>) {
  return smaller_of(a, b);
}
template <class T> constexpr T pick_max(T a, T b, preference<0>) {
  return larger_of(a, b);
}

} // namespace detail

template <class A, class B>
constexpr auto minimum(A a, B b)
    -> decltype(detail::pick_min(a, b, detail::preference<2>())) {
  return detail::pick_min(a, b, detail::preference<2>());
}

template <class A, class B>
constexpr auto maximum(A a, B b)
    -> decltype(detail::pick_max(a, b, detail::preference<2>())) {
  return detail::pick_max(a, b, detail::preference<2>());
}

} // namespace decuda

// min and max for any two arithmetic types, on the host and on the device.
// HIP's host has only the overload for int, and its device no mixed ones.
#pragma once

#include <hip/hip_runtime.h>

#include <type_traits>

namespace decuda {
namespace detail {

template <class T> __host__ __device__ constexpr T smaller_of(T a, T b) {
  return b < a ? b : a;
}
template <class T> __host__ __device__ constexpr T larger_of(T a, T b) {
  return a < b ? b : a;
}

// Of a number and a NaN, these return the number.
__host__ __device__ inline float smaller_of(float a, float b) {
  return __builtin_fminf(a, b);
}
__host__ __device__ inline double smaller_of(double a, double b) {
  return __builtin_fmin(a, b);
}
__host__ __device__ inline float larger_of(float a, float b) {
  return __builtin_fmaxf(a, b);
}
__host__ __device__ inline double larger_of(double a, double b) {
  return __builtin_fmax(a, b);
}

// Ranks overloads: the highest that is viable wins.
template <int N> struct preference : preference<N - 1> {};
template <> struct preference<0> {};

// The type of a sum is the common type, also for threadIdx.x, which in some
// releases of HIP is a class that converts to an integer.
template <class A, class B,
          class Sum = decltype(std::declval<A>() + std::declval<B>())>
using common_number =
    typename std::enable_if<std::is_arithmetic<Sum>::value, Sum>::type;

template <class A, class B>
__host__ __device__ constexpr common_number<A, B> pick_min(A a, B b,
                                                           preference<2>) {
  return smaller_of(static_cast<common_number<A, B>>(a),
                    static_cast<common_number<A, B>>(b));
}
template <class A, class B>
__host__ __device__ constexpr common_number<A, B> pick_max(A a, B b,
                                                           preference<2>) {
  return larger_of(static_cast<common_number<A, B>>(a),
                   static_cast<common_number<A, B>>(b));
}

// Other types use the program's own overload, or else their operator<.
template <class A, class B>
__host__ __device__ constexpr auto pick_min(A a, B b, preference<1>) ->
    typename std::decay<decltype(min(a, b))>::type {
  return min(a, b);
}
template <class A, class B>
__host__ __device__ constexpr auto pick_max(A a, B b, preference<1>) ->
    typename std::decay<decltype(max(a, b))>::type {
  return max(a, b);
}

template <class T>
__host__ __device__ constexpr T pick_min(T a, T b, preference<0>) {
  return smaller_of(a, b);
}
template <class T>
__host__ __device__ constexpr T pick_max(T a, T b, preference<0>) {
  return larger_of(a, b);
}

} // namespace detail

template <class A, class B>
__host__ __device__ constexpr auto minimum(A a, B b)
    -> decltype(detail::pick_min(a, b, detail::preference<2>())) {
  return detail::pick_min(a, b, detail::preference<2>());
}

template <class A, class B>
__host__ __device__ constexpr auto maximum(A a, B b)
    -> decltype(detail::pick_max(a, b, detail::preference<2>())) {
  return detail::pick_max(a, b, detail::preference<2>());
}

} // namespace decuda

// The parts of libcu++ that are the C++ library's, and work in a kernel as they
// are: integer types, limits, type traits and arrays.
#pragma once

#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#ifdef __CUDACC__
#define _CCCL_CUDA_COMPILATION() 1
#else
#define _CCCL_CUDA_COMPILATION() 0
#endif

namespace cuda {
namespace std {

using ::std::array;
using ::std::common_type;
using ::std::conditional;
using ::std::decay;
using ::std::declval;
using ::std::enable_if;
using ::std::false_type;
using ::std::forward;
using ::std::int16_t;
using ::std::int32_t;
using ::std::int64_t;
using ::std::int8_t;
using ::std::integral_constant;
using ::std::is_arithmetic;
using ::std::is_floating_point;
using ::std::is_integral;
using ::std::is_pointer;
using ::std::is_same;
using ::std::is_signed;
using ::std::is_unsigned;
using ::std::make_signed;
using ::std::make_unsigned;
using ::std::move;
using ::std::numeric_limits;
using ::std::ptrdiff_t;
using ::std::remove_cv;
using ::std::remove_reference;
using ::std::size_t;
using ::std::true_type;
using ::std::uint16_t;
using ::std::uint32_t;
using ::std::uint64_t;
using ::std::uint8_t;
using ::std::uintptr_t;

template <bool Condition, class A, class B>
using conditional_t = typename conditional<Condition, A, B>::type;
template <bool Condition, class T = void>
using enable_if_t = typename enable_if<Condition, T>::type;
template <class T> using decay_t = typename decay<T>::type;
template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;
template <class T> constexpr bool is_integral_v = is_integral<T>::value;
template <class T>
constexpr bool is_floating_point_v = is_floating_point<T>::value;

} // namespace std
} // namespace cuda

// CUDA's results where C++ has none: a float that does not fit an integer is
// clamped, and a shift by the width or more shifts every bit out.
//
// Each function passes on what it does not apply to, since the text of a macro
// or a template may serve other types too. All is constexpr, which in HIP also
// makes it device code.
#pragma once

#include <limits>
#include <type_traits>

namespace decuda {
namespace detail {

template <bool Holds, class T>
using only_if = typename std::enable_if<Holds, T>::type;

// A GPU converts to 32 bits at least, and then drops the high ones.
template <class T>
using at_least_int = typename std::conditional<
    sizeof(T) >= sizeof(int), T,
    typename std::conditional<std::is_signed<T>::value, int,
                              unsigned>::type>::type;

// NaN gives the top bit where either type has 64 bits, and else zero.
template <class T, class Float> constexpr T clamp_to_range(Float x) {
  using limits = std::numeric_limits<T>;
  return x != x                        ? T(sizeof(T) == 8 || sizeof(Float) >= 8
                                               ? 1ull << (8 * sizeof(T) - 1)
                                               : 0)
         : x >= Float((limits::max)()) ? (limits::max)()
         : x <= Float((limits::min)()) ? (limits::min)()
                                       : T(x);
}

template <class T>
struct is_whole
    : std::integral_constant<bool, std::is_integral<T>::value &&
                                       !std::is_same<T, bool>::value> {};

} // namespace detail

template <class T, class Float>
constexpr detail::only_if<detail::is_whole<T>::value, T> clamped_to(Float x) {
  return T(detail::clamp_to_range<detail::at_least_int<T>>(x));
}

template <class T, class Float>
constexpr detail::only_if<!detail::is_whole<T>::value, T> clamped_to(Float x) {
  return T(x);
}

namespace detail {

template <class Float> struct clamping {
  Float value;

  template <class T, only_if<std::is_arithmetic<T>::value, int> = 0>
  constexpr operator T() const {
    return clamped_to<T>(value);
  }
};

template <class Count> struct shifting {
  Count count;

  constexpr operator Count() const { return count; }
  template <class T> constexpr bool empties() const {
    return static_cast<unsigned>(count) >= 8 * sizeof(T);
  }
};

template <class T>
using promoted_integer =
    only_if<std::is_integral<T>::value || std::is_enum<T>::value,
            decltype(+T())>;

template <class T, class Count>
constexpr promoted_integer<T> operator<<(T x, shifting<Count> by) {
  using Bits = typename std::make_unsigned<promoted_integer<T>>::type;
  return by.template empties<Bits>() ? 0 : Bits(x) << by.count;
}

template <class T, class Count>
constexpr promoted_integer<T> operator>>(T x, shifting<Count> by) {
  return by.template empties<promoted_integer<T>>()
             ? promoted_integer<T>(x < T() ? -1 : 0)
             : x >> by.count;
}

#define DECUDA_SHIFT_ASSIGNMENT(OPERATOR)                                      \
  template <class T, class Count>                                              \
  constexpr only_if<std::is_integral<T>::value, T &> operator OPERATOR## =     \
      (T & x, shifting<Count> by) {                                            \
    return x = T(x OPERATOR by), x;                                            \
  }
#define DECUDA_FLOAT_ASSIGNMENT(OPERATOR)                                      \
  template <class T, class Float>                                              \
  constexpr only_if<std::is_arithmetic<T>::value, T &> operator OPERATOR## =   \
      (T & x, clamping<Float> by) {                                            \
    using Plain = typename std::remove_cv<T>::type;                            \
    return x = clamped_to<Plain>(x OPERATOR by.value), x;                      \
  }

DECUDA_SHIFT_ASSIGNMENT(<<)
DECUDA_SHIFT_ASSIGNMENT(>>)
DECUDA_FLOAT_ASSIGNMENT(+)
DECUDA_FLOAT_ASSIGNMENT(-)
DECUDA_FLOAT_ASSIGNMENT(*)
DECUDA_FLOAT_ASSIGNMENT(/)

#undef DECUDA_FLOAT_ASSIGNMENT
#undef DECUDA_SHIFT_ASSIGNMENT

template <class T> T reloaded(T value) {
  const volatile T stored = value;
  return stored;
}

} // namespace detail

// A float that is clamped to whichever integer it is converted to.
template <class T>
constexpr detail::only_if<std::is_floating_point<T>::value, detail::clamping<T>>
clamped(T x) {
  return {x};
}

template <class T>
constexpr detail::only_if<!std::is_floating_point<T>::value, T> clamped(T x) {
  return x;
}

// The right side of a shift.
template <class T>
constexpr detail::only_if<std::is_integral<T>::value, detail::shifting<T>>
shift_count(T count) {
  return {count};
}

template <class T>
constexpr detail::only_if<
    !std::is_integral<typename std::decay<T>::type>::value, T &&>
shift_count(T &&other) {
  return static_cast<T &&>(other);
}

// Intel's CPU runtime takes a test of the low 8 or 16 bits of a thread's index
// for a test of the index. It cannot follow the index through this.
template <class T> constexpr T opaque(T index) {
  return __builtin_is_constant_evaluated() ? index : detail::reloaded(index);
}

} // namespace decuda

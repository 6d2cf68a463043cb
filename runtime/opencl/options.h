// The end of a host file uses these to pass the build's macros to its kernels,
// and to check those that the kernels cannot follow.
#pragma once

#include <type_traits>

#define DECUDA_TEXT_OF(...) DECUDA_QUOTED(__VA_ARGS__)
#define DECUDA_QUOTED(...) #__VA_ARGS__

#define DECUDA_SAME_TYPE(number, other) decuda::detail::same_type(number, other)
#define DECUDA_SAME_TEXT(macro, text)                                          \
  decuda::detail::same_but_for_spaces(DECUDA_TEXT_OF(macro), text)

// Lets an #if tell float from double. It is 0 for any other name.
#define DECUDA_BITS_OF(type) DECUDA_BITS_BY_NAME(type)
#define DECUDA_BITS_BY_NAME(type) DECUDA_BITS_OF_##type
#define DECUDA_BITS_OF_float 32
#define DECUDA_BITS_OF_double 64

namespace decuda {
namespace detail {

template <class Left, class Right> constexpr bool same_type(Left, Right) {
  return std::is_same_v<Left, Right>;
}

constexpr bool same_but_for_spaces(const char *left, const char *right) {
  for (;; ++left, ++right) {
    while (*left == ' ')
      ++left;
    while (*right == ' ')
      ++right;
    if (*left != *right || !*left)
      return *left == *right;
  }
}

} // namespace detail
} // namespace decuda

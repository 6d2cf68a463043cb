// The size of a grid or a block. x varies fastest.
#pragma once

#include <type_traits>

namespace decuda {

struct uint3;

struct dim3 {
  unsigned x, y, z;

  constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1)
      : x(width), y(height), z(depth) {}

  // Templates, so that uint3 need be complete only where it is used. Any other
  // struct of x, y and z would make calls of the program's overloads ambiguous.
  template <class T, std::enable_if_t<std::is_same_v<T, uint3>, int> = 0>
  constexpr dim3(const T &other) : x(other.x), y(other.y), z(other.z) {}

  template <class T, std::enable_if_t<std::is_same_v<T, uint3>, int> = 0>
  constexpr operator T() const {
    return {x, y, z};
  }
};

} // namespace decuda

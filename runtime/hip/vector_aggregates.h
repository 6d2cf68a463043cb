// Lets HIP's vectors, which are classes, do what CUDA's plain structs do.
#pragma once

#include <hip/hip_runtime.h>

#include <type_traits>
#include <utility>

// For structured bindings, which the standard lets a program add for a class.
// NOLINTBEGIN(bugprone-std-namespace-modification)
template <class T, unsigned Rank>
struct std::tuple_size<HIP_vector_type<T, Rank>>
    : std::integral_constant<size_t, Rank> {};

template <size_t Index, class T, unsigned Rank>
struct std::tuple_element<Index, HIP_vector_type<T, Rank>> {
  using type = T;
};
// NOLINTEND(bugprone-std-namespace-modification)

template <size_t Index, class T, unsigned Rank>
__host__ __device__ T &get(HIP_vector_type<T, Rank> &vector) {
  return reinterpret_cast<T *>(&vector)[Index];
}

template <size_t Index, class T, unsigned Rank>
__host__ __device__ const T &get(const HIP_vector_type<T, Rank> &vector) {
  return reinterpret_cast<const T *>(&vector)[Index];
}

template <size_t Index, class T, unsigned Rank>
__host__ __device__ T &&get(HIP_vector_type<T, Rank> &&vector) {
  return static_cast<T &&>(get<Index>(vector));
}

namespace decuda {
namespace detail {

template <class T> struct from_elements {
  template <class... Values> static constexpr T make(Values... values) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++11-narrowing"
    return T{values...};
#pragma clang diagnostic pop
  }
};

template <class T, unsigned Rank>
struct from_elements<HIP_vector_type<T, Rank>> {
  using vector = HIP_vector_type<T, Rank>;

  template <class... Values,
            typename std::enable_if<sizeof...(Values) == Rank, int>::type = 0>
  static constexpr vector make(Values... values) {
    return vector(T(values)...);
  }
  template <class... Values,
            typename std::enable_if<sizeof...(Values) < Rank, int>::type = 0>
  static constexpr vector make(Values... values) {
    return make(values..., 0);
  }
};

template <class Maker> struct elements {
  Maker maker;

  template <class T> constexpr operator T() const {
    return maker(from_elements<T>());
  }
};

} // namespace detail

// Stands for braces in a template, where the type may be any vector or none.
// The elements that are not given are zero.
template <class... Values> constexpr auto elements(Values... values) {
  const auto maker = [=](auto type) { return type.make(values...); };
  return detail::elements<decltype(maker)>{maker};
}

} // namespace decuda

// Loads and stores that had a cache hint.
#pragma once

#include <sycl/sycl.hpp>

#include <type_traits>

namespace decuda {
namespace detail {

template <class T>
using access_unit = std::conditional_t<
    alignof(T) >= 8, unsigned long long,
    std::conditional_t<
        alignof(T) == 4, unsigned,
        std::conditional_t<alignof(T) == 2, unsigned short, unsigned char>>>;

template <class T> struct access_units {
  access_unit<T> units[sizeof(T) / sizeof(access_unit<T>)];
};

template <class Unit> auto coherent(const Unit *address) {
  return sycl::atomic_ref<Unit, sycl::memory_order::relaxed,
                          sycl::memory_scope::device>(
      *const_cast<Unit *>(address));
}

} // namespace detail

template <class T> T load(const T *address) { return *address; }

template <class T> void store(T *address, std::common_type_t<T> value) {
  *address = value;
}

// Programs rely on these two to exchange data with other work-groups.
template <class T> T load_uncached(const T *address) {
  const auto *from = reinterpret_cast<const detail::access_unit<T> *>(address);
  detail::access_units<T> value;
  for (auto &unit : value.units) {
    if constexpr (sizeof unit >= 4)
      unit = detail::coherent(from++).load();
    else
      unit = *static_cast<const volatile detail::access_unit<T> *>(from++);
  }
  return sycl::bit_cast<T>(value);
}

template <class T>
void store_uncached(T *address, std::common_type_t<T> value) {
  auto *to = reinterpret_cast<detail::access_unit<T> *>(address);
  for (auto unit : sycl::bit_cast<detail::access_units<T>>(value).units) {
    if constexpr (sizeof unit >= 4)
      detail::coherent(to++).store(unit);
    else
      *static_cast<volatile detail::access_unit<T> *>(to++) = unit;
  }
}

} // namespace decuda

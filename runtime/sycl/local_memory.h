// Memory that the work-items of a group share.
#pragma once

#include "dynamic_memory.h"
#include "work_item.h"

#include <algorithm>
#include <type_traits>

namespace decuda {
namespace detail {

// Bytes, since a shared variable is never constructed.
template <size_t Size, size_t Alignment> struct local_bytes {
  alignas(Alignment) unsigned char bytes[Size];
};

// Programs read shared arrays through wider types, such as float4.
template <class T> constexpr size_t local_alignment(size_t asked) {
  return std::max({asked, alignof(T), size_t(std::is_array_v<T> ? 16 : 1)});
}

} // namespace detail

// The lambda's type tells one variable from another of the same type.
template <class T, size_t Alignment = 1, class Variable>
T &local_memory(Variable) {
  struct storage
      : detail::local_bytes<sizeof(T), detail::local_alignment<T>(Alignment)> {
  };
  return *reinterpret_cast<T *>(
      sycl::ext::oneapi::group_local_memory_for_overwrite<storage>(
          item().get_group())
          .get());
}

// The memory whose size the launch gives.
template <class T> T &dynamic_local_memory() {
  detail::dynamic_chunk *const start = &detail::dynamic_memory[0][0];
  return *reinterpret_cast<T *>(start);
}

} // namespace decuda

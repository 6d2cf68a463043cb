// __device__, __constant__ and __managed__ variables.
//
// The first two stay host variables, shadows, which hold the initial value. A
// device's copy is made when it is first needed, and kernels get its address as
// an argument. A managed variable is a reference to managed memory:
//
//   static auto &count = decuda::managed<int>(5);
#pragma once

#include "allocation.h"

#include <cstring>
#include <type_traits>

namespace decuda {
namespace detail {

template <class T> void *address_of(T &object) {
  // Clang lets no static_cast drop __restrict__.
  return (void *)__builtin_addressof(object);
}

struct variable_entry {
  const char *name;
  void *shadow;
  // Zero for an array whose bound only another file knows.
  size_t bytes;
  // Instead of `shadow`, for a reference that is not bound yet.
  void *(*find)();
};

// Those of all programs. Never destroyed, like the runtime.
struct variable_table {
  std::mutex mutex;
  std::vector<variable_entry> entries;
};

inline variable_table &all_variables() {
  static variable_table *const table = new variable_table;
  return *table;
}

struct device_range {
  char *start;
  size_t bytes;
};

// The current device's copy of the variable at `shadow`.
inline error find_variable(runtime &state, const void *shadow,
                           device_range &result) {
  if (const auto found = locate(state, shadow);
      found && found->offset == 0 &&
      (found->owner.origin == allocation::variable ||
       found->owner.origin == allocation::heap)) {
    result = {static_cast<char *>(const_cast<void *>(shadow)),
              found->owner.bytes};
    return success;
  }
  variable_table &table = all_variables();
  const std::lock_guard lock(table.mutex);
  size_t bytes = 0;
  for (const variable_entry &entry : table.entries)
    if (entry.shadow == shadow)
      bytes = std::max(bytes, entry.bytes);
  if (!shadow || bytes == 0)
    return error_invalid_symbol;
  void *&copy = state.variable_addresses[{shadow, current_device}];
  if (!copy) {
    if (const error status =
            allocate(&copy, bytes, device_memory, 0, allocation::variable))
      return status;
    state.platform.copy_now(copy, shadow, bytes);
  }
  result = {static_cast<char *>(copy), bytes};
  return success;
}

// Host code has no way to learn of a failure.
inline void *managed_storage(size_t bytes, const void *initial) {
  void *block = nullptr;
  if (allocate(&block, bytes, managed_memory, 0, allocation::variable)) {
    if (the_runtime().status == success)
      std::fputs("A managed variable cannot be allocated\n", stderr);
    std::exit(EXIT_FAILURE);
  }
  return initial ? std::memcpy(block, initial, bytes)
                 : std::memset(block, 0, bytes);
}

} // namespace detail

template <class T> T &managed() {
  return *static_cast<T *>(detail::managed_storage(sizeof(T), nullptr));
}

template <class T> T &managed(const std::remove_cv_t<T> &initial) {
  return *static_cast<T *>(
      detail::managed_storage(sizeof(T), detail::address_of(initial)));
}

// For a program's list: the name that its kernels know a variable by.
template <class T>
detail::variable_entry variable(const char *name, T &shadow) {
  if constexpr (std::is_array_v<T> && std::extent_v<T> == 0)
    return {name, detail::address_of(shadow), 0, nullptr};
  else
    return {name, detail::address_of(shadow), sizeof(T), nullptr};
}

// A static variable of a device function, which the host file has lost. It
// starts with these bytes, and zeros after them.
inline detail::variable_entry
static_variable(const char *name, size_t bytes,
                std::initializer_list<unsigned char> initial = {}) {
  auto *const shadow = new unsigned char[bytes]();
  std::copy(initial.begin(), initial.end(), shadow);
  return {name, shadow, bytes, nullptr};
}

// The list is made before a managed variable is, so it takes a lambda that
// returns the address.
template <class F, std::enable_if_t<!std::is_reference_v<F>, int> = 0>
detail::variable_entry variable(const char *name, F &&address) {
  static const F kept = address;
  return {name, nullptr, 0, [] { return detail::address_of(*kept()); }};
}

} // namespace decuda

// __managed__ variables: shared USM, which kernels find through a device
// variable that points to it.
//
//   decuda::managed_variable<int> count;
//   [[maybe_unused]] const decuda::initial_value<count> initial{};
//
// Host and device code both use decuda::managed<count>(). The second line is
// needed even for zeros, since it makes the allocation before any kernel runs.
#pragma once

#include "symbol.h"

#include <cstring>

namespace decuda {
namespace detail {

template <class T> struct managed_pointer {
  T *address;
};

template <class T> struct variable_traits<global<managed_pointer<T>>> {
  using type = T;

  template <auto &Variable> static void *storage() {
    static void *const address = [] {
      void *block = nullptr;
      // Host code has no way to learn of a failure.
      if (allocate(&block, sizeof(T), managed_memory, 0,
                   allocation::variable)) {
        std::fputs("A managed variable cannot be allocated\n", stderr);
        std::exit(EXIT_FAILURE);
      }
      std::memset(block, 0, sizeof(T));
      set_on_every_device(Variable, &block);
      return block;
    }();
    return address;
  }

  template <auto &Variable> static error initialize(const void *value) {
    std::memcpy(storage<Variable>(), value, sizeof(T));
    return success;
  }
};

} // namespace detail

template <class T>
using managed_variable = detail::global<detail::managed_pointer<T>>;

template <auto &Variable>
typename detail::traits_of<Variable>::type &managed() {
#ifdef __SYCL_DEVICE_ONLY__
  return *Variable.get().address;
#else
  using traits = detail::traits_of<Variable>;
  return *static_cast<typename traits::type *>(
      traits::template storage<Variable>());
#endif
}

} // namespace decuda

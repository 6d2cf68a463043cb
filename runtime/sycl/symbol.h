// Variables that live on the device: __device__ and __constant__ ones.
//
//   decuda::device_variable<float[3]> weights;
//   [[maybe_unused]] const decuda::initial_value<weights> initial{{1, 2, 1}};
//
// Kernels use weights.get(). Without an initial value it starts as zeros.
// One that several files use is SYCL_EXTERNAL in every declaration.
#pragma once

#include "memory.h"

#include <type_traits>

namespace decuda {
namespace detail {

inline const bool notes_variables = backend::has_device_variables = true;

template <class T>
using global = sycl::ext::oneapi::experimental::device_global<T>;

// A device_global refuses a type with a constructor, even the empty one that
// CUDA allows.
template <class T> struct raw_storage {
  alignas(T) unsigned char bytes[sizeof(T)];
};

template <class T>
using storable =
    std::conditional_t<std::is_trivially_default_constructible_v<T> &&
                           std::is_trivially_destructible_v<T>,
                       T, raw_storage<T>>;

template <class T> T &unwrap(T &value) { return value; }

template <class T> T &unwrap(raw_storage<T> &storage) {
  return *reinterpret_cast<T *>(storage.bytes);
}

template <class T>
error set_on_every_device(global<T> &variable, const void *value) {
  return with_runtime([&](runtime &state) {
    for (device_state &device : state.devices)
      run(state, &device.streams.front(), true, [&](sycl::handler &handler) {
        handler.memcpy(variable, value, sizeof(T), 0);
      });
    return success;
  });
}

// Gives the C++ type of a variable, and sets it before main.
template <class Variable> struct variable_traits;

template <class T> struct variable_traits<global<T>> {
  using type = std::remove_reference_t<decltype(unwrap(std::declval<T &>()))>;

  template <auto &Variable> static error initialize(const void *value) {
    return set_on_every_device(Variable, value);
  }
};

template <auto &Variable>
using traits_of = variable_traits<std::remove_reference_t<decltype(Variable)>>;

template <class T, class F>
error copy_symbol(const void *other, size_t bytes, size_t offset,
                  bool valid_direction, stream where, bool async,
                  F &&command_group) {
  return with_runtime([&](runtime &state) {
    if (!valid_direction)
      return error_invalid_memcpy_direction;
    if (bytes == 0)
      return success;
    const auto type = classify(state, other, bytes);
    if (!type || offset > sizeof(T) || bytes > sizeof(T) - offset)
      return error_invalid_value;
    const bool waits = must_wait(*type, device_memory, async);
    const auto copy = [=](stream on) {
      return run(the_runtime(), on, waits, command_group);
    };
    const auto describe = [&] { return operation{node_copy, copy}; };
    const auto done = async ? capture(state, where, describe) : std::nullopt;
    return done ? *done : copy(where);
  });
}

template <class T>
error write_symbol(global<T> &symbol, const void *from, size_t bytes,
                   size_t offset, copy_kind kind, stream where, bool async) {
  return copy_symbol<T>(from, bytes, offset,
                        kind != host_to_host && kind != device_to_host, where,
                        async, [=, &symbol](sycl::handler &handler) {
                          handler.memcpy(symbol, from, bytes, offset);
                        });
}

template <class T>
error read_symbol(void *to, global<T> &symbol, size_t bytes, size_t offset,
                  copy_kind kind, stream where, bool async) {
  return copy_symbol<T>(to, bytes, offset,
                        kind != host_to_host && kind != host_to_device, where,
                        async, [=, &symbol](sycl::handler &handler) {
                          handler.memcpy(to, symbol, bytes, offset);
                        });
}

// A managed variable comes as the object itself, in shared memory.
template <class T> char *managed_bytes(T &symbol) {
  char *const start = static_cast<char *>(const_cast<void *>(
      static_cast<const volatile void *>(std::addressof(symbol))));
  const auto found = locate(the_runtime(), start);
  return found && found->owner.origin == allocation::variable ? start : nullptr;
}

template <class T>
error write_symbol(T &symbol, const void *from, size_t bytes, size_t offset,
                   copy_kind kind, stream where, bool async) {
  char *const start = managed_bytes(symbol);
  return start ? copy_bytes(start + offset, from, bytes, kind, where, async)
               : record_error(error_invalid_symbol);
}

template <class T>
error read_symbol(void *to, T &symbol, size_t bytes, size_t offset,
                  copy_kind kind, stream where, bool async) {
  char *const start = managed_bytes(symbol);
  return start ? copy_bytes(to, start + offset, bytes, kind, where, async)
               : record_error(error_invalid_symbol);
}

template <class T> constexpr size_t symbol_size = sizeof(T);
template <class T> constexpr size_t symbol_size<global<T>> = sizeof(T);

// Only a kernel can see where a device_global is.
template <auto &Variable> struct address_kernel {
  void **result;
  void operator()() const {
    *result = const_cast<void *>(
        static_cast<const volatile void *>(std::addressof(Variable.get())));
  }
};

} // namespace detail

template <class T>
using device_variable =
    detail::global<detail::storable<std::remove_const_t<T>>>;

// In a kernel: variable.get(), but also for a type that has a constructor.
template <class T> auto &value_of(detail::global<T> &variable) {
  return detail::unwrap(variable.get());
}

// An aggregate, so that it takes whatever initializer the variable's type does.
template <auto &Variable, class T = typename detail::traits_of<Variable>::type,
          bool = std::is_arithmetic_v<T>>
struct initial_value {
  T value{};
  error status = detail::traits_of<Variable>::template initialize<Variable>(
      const_cast<const void *>(static_cast<const volatile void *>(&value)));
};

// Braces would forbid the narrowing in `unsigned x = -1`.
template <auto &Variable, class T> struct initial_value<Variable, T, true> {
  template <class From = std::remove_cv_t<T>> initial_value(From from = {}) {
    const auto value = static_cast<std::remove_cv_t<T>>(from);
    detail::traits_of<Variable>::template initialize<Variable>(&value);
  }
};

template <class Symbol>
error copy_to_symbol(const Symbol &symbol, const void *from, size_t bytes,
                     size_t offset = 0, copy_kind kind = host_to_device) {
  return detail::write_symbol(const_cast<Symbol &>(symbol), from, bytes, offset,
                              kind, default_stream, false);
}

template <class Symbol>
error copy_to_symbol_async(const Symbol &symbol, const void *from, size_t bytes,
                           size_t offset = 0, copy_kind kind = host_to_device,
                           stream where = default_stream) {
  return detail::write_symbol(const_cast<Symbol &>(symbol), from, bytes, offset,
                              kind, where, true);
}

template <class Symbol>
error copy_from_symbol(void *to, const Symbol &symbol, size_t bytes,
                       size_t offset = 0, copy_kind kind = device_to_host) {
  return detail::read_symbol(to, const_cast<Symbol &>(symbol), bytes, offset,
                             kind, default_stream, false);
}

template <class Symbol>
error copy_from_symbol_async(void *to, const Symbol &symbol, size_t bytes,
                             size_t offset = 0, copy_kind kind = device_to_host,
                             stream where = default_stream) {
  return detail::read_symbol(to, const_cast<Symbol &>(symbol), bytes, offset,
                             kind, where, true);
}

template <class Symbol> error get_symbol_size(size_t *bytes, const Symbol &) {
  return detail::answer(bytes, detail::symbol_size<Symbol>);
}

// Runs a kernel, and waits for it, on the first call for each device.
template <auto &Variable> error get_symbol_address(void **address) {
  return detail::with_runtime([&](detail::runtime &state) {
    const auto key = std::pair<const void *, int>(std::addressof(Variable),
                                                  detail::current_device);
    {
      const std::lock_guard lock(state.mutex);
      const auto known = state.variable_addresses.find(key);
      if (known != state.variable_addresses.end())
        return detail::answer(address, known->second);
    }
    // Apart from every stream, since one may be capturing.
    const sycl::device &device = state.current().device;
    auto **const slot = static_cast<void **>(
        state.platform.allocate(sizeof(void *), device, host_memory));
    if (!slot)
      return error_memory_allocation;
    state.wait_for_device(detail::current_device);
    state.platform.make_queue(device, false)
        .single_task(detail::address_kernel<Variable>{slot})
        .wait_and_throw();
    void *const found = *slot;
    state.platform.release(static_cast<void *>(slot));
    detail::remember(state, found,
                     {sizeof(typename detail::traits_of<Variable>::type),
                      device_memory, detail::allocation::variable,
                      detail::current_device, 0, nullptr});
    const std::lock_guard lock(state.mutex);
    state.variable_addresses[key] = found;
    return detail::answer(address, found);
  });
}

} // namespace decuda

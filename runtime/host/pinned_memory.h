// Registering host memory, and asking what a pointer points to.
#pragma once

#include "mirrors.h"

namespace decuda {

inline constexpr unsigned register_default = 0, register_portable = 1,
                          register_mapped = 2, register_io_memory = 4,
                          register_read_only = 8;

struct pointer_attributes {
  memory_type type;
  int device;
  void *devicePointer, *hostPointer;
  memory_type memoryType;
  int isManaged;
};

// Memory that exists already cannot be pinned, and copies work all the same.
inline error register_host(void *start, size_t bytes, unsigned flags) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!start || bytes == 0)
      return error_invalid_value;
    if (detail::locate(state, start) ||
        detail::locate(state, static_cast<char *>(start) + bytes - 1))
      return error_host_memory_already_registered;
    detail::remember(state, start,
                     {bytes, host_memory, detail::allocation::registered,
                      detail::current_device, flags, nullptr, nullptr,
                      detail::current_context});
    return success;
  });
}

inline error unregister_host(void *start) {
  return detail::unless_exiting([&](detail::runtime &state) {
    const auto found = detail::locate(state, start);
    if (!found || found->offset != 0 ||
        found->owner.origin != detail::allocation::registered)
      return error_host_memory_not_registered;
    state.wait_for_device(detail::current_device);
    const std::lock_guard lock(state.mutex);
    if (found->owner.block)
      state.platform.release(found->owner.block);
    state.allocations.erase(reinterpret_cast<uintptr_t>(start));
    return success;
  });
}

template <class T>
error get_device_pointer(T **result, void *host, unsigned flags) {
  return detail::with_runtime([&](detail::runtime &state) {
    const auto found = detail::locate(state, host);
    if (!found || found->owner.type == device_memory || flags != 0)
      return error_invalid_value;
    void *const address = detail::address_for_kernels(state, host);
    return address ? detail::answer(detail::untyped(result), address)
                   : error_memory_allocation;
  });
}

inline error get_host_flags(unsigned *flags, void *host) {
  return detail::with_runtime([&](detail::runtime &state) {
    const auto found = detail::locate(state, host);
    if (!found || found->owner.type != host_memory)
      return error_invalid_value;
    return detail::answer(flags, found->owner.flags);
  });
}

inline error get_pointer_attributes(pointer_attributes *result,
                                    const void *pointer) {
  return detail::with_runtime([&](detail::runtime &state) {
    void *const address = const_cast<void *>(pointer);
    pointer_attributes answer{unregistered_memory, -2, nullptr, address,
                              unregistered_memory, 0};
    if (const auto found = detail::locate(state, pointer)) {
      const memory_type type = found->owner.type;
      answer = {type,
                found->owner.device,
                found->owner.flags & register_mapped ||
                        found->owner.origin != detail::allocation::registered ||
                        backend::reaches_host_memory(state.current().device)
                    ? detail::address_for_kernels(state, address)
                    : nullptr,
                type == device_memory ? nullptr : address,
                type == managed_memory ? device_memory : type,
                type == managed_memory};
    }
    return detail::answer(result, answer);
  });
}

} // namespace decuda

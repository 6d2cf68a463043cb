// Device flags, limits and cache hints. Only the heap's size has an effect; the
// others are kept for the program to read back.
#pragma once

#include "runtime.h"

namespace decuda {

inline constexpr unsigned schedule_auto = 0, schedule_spin = 1,
                          schedule_yield = 2, schedule_blocking_sync = 4,
                          schedule_mask = 7, device_map_host = 8,
                          device_lmem_resize_to_max = 16;

enum limit {
  limit_stack_size,
  limit_printf_fifo_size,
  limit_malloc_heap_size,
  limit_dev_runtime_sync_depth,
  limit_dev_runtime_pending_launch_count,
  limit_max_l2_fetch_granularity,
  limit_persisting_l2_cache_size,
};

enum cache_preference {
  prefer_none,
  prefer_shared,
  prefer_l1,
  prefer_equal,
};

enum bank_size {
  bank_size_default,
  bank_size_four_byte,
  bank_size_eight_byte,
};

enum kernel_attribute {
  kernel_max_dynamic_shared_memory_size = 8,
  kernel_preferred_shared_memory_carveout,
};

enum carveout {
  carveout_default = -1,
  carveout_max_l1 = 0,
  carveout_max_shared = 100,
};

namespace detail {

template <class F> error with_settings(F &&body) {
  return with_runtime([&](runtime &state) {
    const std::lock_guard lock(state.mutex);
    return body(state.current());
  });
}

template <class T, class V> error keep(T device_state::*setting, V value) {
  return with_settings([&](device_state &device) {
    device.*setting = value;
    return success;
  });
}

template <class T, class V> error recall(T device_state::*setting, V *value) {
  return with_settings([&](device_state &device) {
    return answer(value, static_cast<V>(device.*setting));
  });
}

} // namespace detail

inline error set_device_flags(unsigned flags) {
  return detail::keep(&detail::device_state::flags, flags);
}

inline error get_device_flags(unsigned *flags) {
  return detail::with_settings([&](detail::device_state &device) {
    return detail::answer(flags, device.flags | device_map_host);
  });
}

inline error set_cache_preference(cache_preference preference) {
  return detail::keep(&detail::device_state::cache_preference, preference);
}

inline error get_cache_preference(cache_preference *preference) {
  return detail::recall(&detail::device_state::cache_preference, preference);
}

inline error set_bank_size(bank_size size) {
  return detail::keep(&detail::device_state::bank_size, size);
}

inline error get_bank_size(bank_size *size) {
  return detail::recall(&detail::device_state::bank_size, size);
}

inline error set_limit(limit which, size_t value) {
  const error status = detail::with_settings([&](detail::device_state &device) {
    device.resource_limits[which] = value;
    return success;
  });
  if (!status && which == limit_malloc_heap_size && detail::renew_heap)
    detail::renew_heap();
  return status;
}

inline error get_limit(size_t *value, limit which) {
  // CUDA's, in the order of the enumerators.
  constexpr size_t defaults[] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};
  return detail::with_settings([&](detail::device_state &device) {
    if (static_cast<size_t>(which) >= std::size(defaults))
      return error_unsupported_limit;
    return detail::answer(
        value,
        device.resource_limits.emplace(which, defaults[which]).first->second);
  });
}

inline error hint_kernel(cache_preference) { return success; }
inline error hint_kernel(bank_size) { return success; }

// A kernel may have all of the device's local memory without asking.
inline error hint_kernel(kernel_attribute attribute, int value) {
  if (attribute == kernel_max_dynamic_shared_memory_size &&
      static_cast<size_t>(value) > current_limits().max_local_bytes)
    return record_error(error_invalid_value);
  return success;
}

} // namespace decuda

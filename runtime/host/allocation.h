// Allocating and freeing device, pinned and managed memory.
#pragma once

#include "stream.h"

namespace decuda {

// Pinned memory is always mapped and portable, so these flags change nothing.
inline constexpr unsigned host_default = 0, host_portable = 1, host_mapped = 2,
                          host_write_combined = 4;
inline constexpr unsigned attach_global = 1, attach_host = 2, attach_single = 4;

namespace detail {

// CUDA's, on which programs rely when they cast to vector types.
inline constexpr size_t allocation_alignment = 256;

struct located_pointer {
  allocation owner;
  size_t offset;
};

// The allocation that a pointer points into.
inline std::optional<located_pointer> locate(runtime &state,
                                             const void *pointer) {
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const std::lock_guard lock(state.mutex);
  const auto next = state.allocations.upper_bound(address);
  if (next == state.allocations.begin())
    return std::nullopt;
  const auto &[start, owner] = *std::prev(next);
  if (address - start >= owner.bytes)
    return std::nullopt;
  return located_pointer{owner, address - start};
}

inline void remember(runtime &state, const void *start, allocation record) {
  const std::lock_guard lock(state.mutex);
  state.allocations.insert_or_assign(reinterpret_cast<uintptr_t>(start),
                                     record);
}

inline error allocate(void **result, size_t bytes, memory_type type,
                      unsigned flags = 0,
                      allocation::origin_kind origin = allocation::allocated,
                      const void *context = nullptr) {
  return with_runtime([&](runtime &state) {
    if (!result)
      return error_invalid_value;
    *result = nullptr;
    if (bytes == 0)
      return success;
    if (bytes > SIZE_MAX / 2)
      return error_memory_allocation;
    // Aligned here, since a device may refuse to align to more than its widest
    // vector.
    void *const block = state.platform.allocate(
        round_up(bytes, allocation_alignment) + allocation_alignment,
        state.current().device, type);
    if (!block)
      return error_memory_allocation;
    *result = reinterpret_cast<void *>(
        round_up(reinterpret_cast<uintptr_t>(block), allocation_alignment));
    remember(
        state, *result,
        {bytes, type, origin, current_device, flags, block, nullptr, context});
    return success;
  });
}

// For the calls that are in no stream's order.
inline error check_unordered_call() {
  return unless_exiting([](runtime &state) {
    const std::lock_guard lock(state.mutex);
    return check_unrepeatable_call(state);
  });
}

inline error allocate_now(void **result, size_t bytes, memory_type type,
                          unsigned flags = 0) {
  const error status = check_unordered_call();
  return status ? status
                : allocate(result, bytes, type, flags, allocation::allocated,
                           current_context);
}

// The caller holds the mutex.
template <class F> size_t bytes_allocated(runtime &state, F &&counts) {
  size_t bytes = 0;
  for (const auto &[start, each] : state.allocations)
    if (counts(each))
      bytes += each.bytes;
  return bytes;
}

// The memory stays for as long as a node has it.
inline error end_graph_use(runtime &state, void *start) {
  // Outlives the lock, since it may be the last owner.
  std::shared_ptr<void> memory;
  const std::lock_guard lock(state.mutex);
  auto entry = state.graph_memory_in_use.extract(start);
  if (!entry)
    return error_invalid_value;
  memory = std::move(entry.mapped());
  return success;
}

// Frees memory once the work that may use it is done: that of a stream, if one
// is given, or else of the whole device.
inline error release(void *pointer, bool pinned,
                     std::optional<stream> user = std::nullopt) {
  return unless_exiting([&](runtime &state) {
    if (!pointer)
      return success;
    if (const error status = user ? success : check_unordered_call())
      return status;
    const auto found = locate(state, pointer);
    const bool is_of_graph =
        found && found->owner.origin == allocation::of_graph;
    if (!found || found->offset != 0 ||
        (found->owner.origin != allocation::allocated && !is_of_graph) ||
        (found->owner.type == host_memory) != pinned)
      return error_invalid_value;
    if (user) {
      if (const error status = synchronize_stream(*user))
        return status;
    } else {
      for (int id = 0; state.has_device(id); ++id)
        state.wait_for_device(id);
    }
    if (is_of_graph)
      return end_graph_use(state, pointer);
    const std::lock_guard lock(state.mutex);
    if (!state.allocations.erase(reinterpret_cast<uintptr_t>(pointer)))
      return error_invalid_value;
    if (found->owner.pool_usage)
      *found->owner.pool_usage -= found->owner.bytes;
    state.platform.release(found->owner.block);
    return success;
  });
}

template <class T> void **untyped(T **pointer) {
  return static_cast<void **>(
      const_cast<void *>(static_cast<const volatile void *>(pointer)));
}

} // namespace detail

inline error malloc_device(void **result, size_t bytes) {
  return detail::allocate_now(result, bytes, device_memory);
}

template <class T> error malloc_device(T **result, size_t bytes) {
  return malloc_device(detail::untyped(result), bytes);
}

template <class T>
error malloc_host(T **result, size_t bytes, unsigned flags = host_default) {
  if (flags > (host_portable | host_mapped | host_write_combined))
    return record_error(error_invalid_value);
  return detail::allocate_now(detail::untyped(result), bytes, host_memory,
                              flags);
}

template <class T>
error malloc_managed(T **result, size_t bytes, unsigned flags = attach_global) {
  if (flags != attach_global && flags != attach_host)
    return record_error(error_invalid_value);
  return detail::allocate_now(detail::untyped(result), bytes, managed_memory);
}

inline error free_device(void *pointer) {
  return detail::release(pointer, false);
}

inline error free_host(void *pointer) { return detail::release(pointer, true); }

// What other programs hold of the device's memory is not known.
inline error get_memory_info(size_t *available, size_t *total) {
  return detail::with_runtime([&](detail::runtime &state) {
    const size_t size = backend::memory_size(state.current().device);
    const std::lock_guard lock(state.mutex);
    const size_t used =
        detail::bytes_allocated(state, [](const detail::allocation &each) {
          return each.type != host_memory &&
                 each.device == detail::current_device;
        });
    if (available)
      *available = size - std::min(used, size);
    if (total)
      *total = size;
    return success;
  });
}

} // namespace decuda

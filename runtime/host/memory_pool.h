// Memory that is allocated in a stream's order. It is ready at once, which is
// no later than the stream needs it. Freed memory goes straight back to the
// device, so a pool only keeps its settings and counts what is in use.
#pragma once

#include "graph_memory.h"

namespace decuda {

// The numbers are CUDA's.
enum pool_attribute {
  pool_follows_events = 1,
  pool_reuses_opportunistically,
  pool_adds_dependencies,
  pool_release_threshold,
  pool_reserved,
  pool_most_reserved,
  pool_used,
  pool_most_used,
};

struct pool_state {
  int device;
  // Zero is no limit.
  size_t limit = 0;
  // Shared with its allocations, which may outlive it.
  std::shared_ptr<uint64_t> used = std::make_shared<uint64_t>(0);
  std::map<pool_attribute, uint64_t> settings = {
      {pool_follows_events, 1},
      {pool_reuses_opportunistically, 1},
      {pool_adds_dependencies, 1}};
};

using memory_pool = pool_state *;

namespace detail {

// Calls body with the device, under the mutex.
template <class F> error with_pools_of(int id, F &&body) {
  return with_runtime([&](runtime &state) {
    if (!state.has_device(id))
      return error_invalid_device;
    const std::lock_guard lock(state.mutex);
    device_state &device = state.devices[id];
    if (!device.default_pool)
      device.current_pool = device.default_pool = new pool_state{id};
    return body(device);
  });
}

// Calls body under the mutex.
template <class F>
error with_pool(memory_pool pool, pool_attribute attribute, const void *value,
                F &&body) {
  return with_runtime([&](runtime &state) {
    if (!pool || !value || attribute < pool_follows_events ||
        attribute > pool_most_used)
      return error_invalid_value;
    const std::lock_guard lock(state.mutex);
    return body();
  });
}

inline error allocate_from(memory_pool pool, void **result, size_t bytes,
                           stream where) {
  return with_runtime([&](runtime &state) {
    if (!pool || !result)
      return error_invalid_value;
    allocation_parameters node{};
    node.poolProps.allocType = allocation_pinned;
    node.poolProps.location = {location_device, pool->device};
    node.bytesize = bytes;
    if (const auto captured =
            capture(state, where, [&] { return allocation_node(&node); })) {
      *result = *captured ? nullptr : node.dptr;
      return *captured;
    }
    *result = nullptr;
    error status = with_stream(state, where, [&](stream_state &) {
      return pool->limit != 0 && *pool->used + bytes > pool->limit
                 ? error_memory_allocation
                 : success;
    });
    if (!status)
      status = allocate_on(pool->device, result, bytes, allocation::allocated);
    if (status || !*result)
      return status;
    const std::lock_guard lock(state.mutex);
    state.allocations.at(reinterpret_cast<uintptr_t>(*result)).pool_usage =
        pool->used;
    *pool->used += bytes;
    for (const pool_attribute peak : {pool_most_reserved, pool_most_used})
      pool->settings[peak] = std::max(pool->settings[peak], *pool->used);
    return success;
  });
}

} // namespace detail

inline error get_default_pool(memory_pool *pool, int device) {
  return detail::with_pools_of(device, [&](const detail::device_state &own) {
    return detail::answer(pool, own.default_pool);
  });
}

inline error get_device_pool(memory_pool *pool, int device) {
  return detail::with_pools_of(device, [&](const detail::device_state &own) {
    return detail::answer(pool, own.current_pool);
  });
}

inline error set_device_pool(int device, memory_pool pool) {
  return detail::with_pools_of(device, [&](detail::device_state &own) {
    if (!pool || pool->device != device)
      return error_invalid_value;
    own.current_pool = pool;
    return success;
  });
}

inline error create_pool(memory_pool *pool, const pool_properties *properties) {
  if (!pool || !properties)
    return record_error(error_invalid_value);
  if (const error status = detail::check_location(*properties))
    return record_error(status);
  *pool = new pool_state{properties->location.id, properties->maxSize};
  return success;
}

// Its memory stays valid until it is freed.
inline error destroy_pool(memory_pool pool) {
  if (!pool)
    return record_error(error_invalid_value);
  return detail::unless_exiting([&](detail::runtime &) {
    return detail::with_pools_of(pool->device, [&](detail::device_state &own) {
      if (pool == own.default_pool)
        return error_invalid_value;
      if (pool == own.current_pool)
        own.current_pool = own.default_pool;
      delete pool;
      return success;
    });
  });
}

inline error get_pool_attribute(memory_pool pool, pool_attribute attribute,
                                void *value) {
  return detail::with_pool(pool, attribute, value, [&] {
    if (attribute < pool_release_threshold)
      return detail::answer(static_cast<int *>(value),
                            pool->settings[attribute] != 0);
    const bool is_current =
        attribute == pool_reserved || attribute == pool_used;
    return detail::answer(static_cast<uint64_t *>(value),
                          is_current ? *pool->used : pool->settings[attribute]);
  });
}

inline error set_pool_attribute(memory_pool pool, pool_attribute attribute,
                                void *value) {
  return detail::with_pool(pool, attribute, value, [&] {
    if (attribute < pool_release_threshold)
      pool->settings[attribute] = *static_cast<int *>(value) != 0;
    else if (attribute == pool_release_threshold)
      pool->settings[attribute] = *static_cast<uint64_t *>(value);
    // A peak can only be set back.
    else if (attribute != pool_reserved && attribute != pool_used &&
             *static_cast<uint64_t *>(value) == 0)
      pool->settings[attribute] = *pool->used;
    else
      return error_invalid_value;
    return success;
  });
}

inline error trim_pool(memory_pool pool, size_t /*bytes_to_keep*/) {
  return pool ? success : record_error(error_invalid_value);
}

// No device is another's peer, so a pool's own is the only one with access.
inline error set_pool_access(memory_pool pool, const access_descriptor *list,
                             size_t count) {
  if (!pool || (count != 0 && !list))
    return record_error(error_invalid_value);
  for (const access_descriptor *each = list; each != list + count; ++each)
    if (each->flags !=
        (each->location.id == pool->device ? access_read_write : access_none))
      return record_error(error_invalid_device);
  return success;
}

inline error get_pool_access(access_flags *flags, memory_pool pool,
                             const memory_location *location) {
  if (!pool || !location)
    return record_error(error_invalid_value);
  const bool is_own =
      location->type == location_device && location->id == pool->device;
  return detail::answer(flags, is_own ? access_read_write : access_none);
}

template <class T>
error malloc_async(T **result, size_t bytes, memory_pool pool, stream where) {
  return detail::allocate_from(pool, detail::untyped(result), bytes, where);
}

template <class T> error malloc_async(T **result, size_t bytes, stream where) {
  int device = 0;
  memory_pool pool = nullptr;
  error status = get_stream_device(where, &device);
  if (!status)
    status = get_device_pool(&pool, device);
  return status ? status : malloc_async(result, bytes, pool, where);
}

inline error free_async(void *pointer, stream user) {
  return detail::unless_exiting([&](detail::runtime &state) {
    if (!pointer)
      return success;
    const auto captured =
        detail::capture(state, user, [&] { return free_node(pointer); });
    return captured ? *captured : detail::release(pointer, false, user);
  });
}

} // namespace decuda

// Memory that a graph allocates. Its address is fixed when the node is made, so
// the node keeps it, and a launch only marks it as in use.
#pragma once

#include "allocation.h"
#include "pool_properties.h"

namespace decuda {

struct allocation_parameters {
  pool_properties poolProps;
  const access_descriptor *accessDescs;
  size_t accessDescCount, bytesize;
  void *dptr;
};

// The numbers are CUDA's.
enum graph_memory_attribute {
  graph_memory_used,
  graph_memory_most_used,
  graph_memory_reserved,
  graph_memory_most_reserved,
};

namespace detail {

inline bool is_of_graph(const allocation &memory) {
  return memory.origin == allocation::of_graph;
}

// Frees the memory once no node has it and it is not in use.
inline std::shared_ptr<void> keep_for_graph(runtime &state, void *start) {
  const auto found = locate(state, start);
  if (!found)
    return nullptr;
  const allocation memory = found->owner;
  const auto release = [memory](void *address) {
    unless_exiting([&](runtime &now) {
      now.wait_for_device(memory.device);
      const std::lock_guard lock(now.mutex);
      now.allocations.erase(reinterpret_cast<uintptr_t>(address));
      now.platform.release(memory.block);
      return success;
    });
  };
  return {start, release};
}

inline bool is_still_allocated(runtime &state, const operation &work) {
  const auto *const made =
      std::any_cast<allocation_parameters>(&work.parameters);
  const std::lock_guard lock(state.mutex);
  return made && state.graph_memory_in_use.count(made->dptr) != 0;
}

template <class F> error with_graph_peak(int device, F &&body) {
  return with_runtime([&](runtime &state) {
    if (!state.has_device(device))
      return error_invalid_device;
    const std::lock_guard lock(state.mutex);
    const size_t used = bytes_allocated(state, [&](const allocation &each) {
      return is_of_graph(each) && each.device == device;
    });
    size_t &peak = state.devices[device].most_graph_memory;
    peak = std::max(peak, used);
    return body(used, peak);
  });
}

} // namespace detail

// Sets the parameters' dptr.
inline operation allocation_node(allocation_parameters *parameters) {
  if (!parameters)
    return detail::refused(error_invalid_value);
  if (const error status = detail::check_location(parameters->poolProps))
    return detail::refused(status);
  const int device = parameters->poolProps.location.id;
  if (const error status =
          detail::allocate_on(device, &parameters->dptr, parameters->bytesize,
                              detail::allocation::of_graph))
    return detail::refused(status);
  detail::with_graph_peak(device, [](size_t, size_t) { return success; });
  const auto run = [memory = detail::keep_for_graph(detail::the_runtime(),
                                                    parameters->dptr)](stream) {
    detail::runtime &state = detail::the_runtime();
    const std::lock_guard lock(state.mutex);
    if (memory)
      state.graph_memory_in_use.emplace(memory.get(), memory);
    return success;
  };
  return {node_allocation, run, *parameters};
}

inline operation free_node(void *start) {
  const auto found = detail::locate(detail::the_runtime(), start);
  if (!found || found->offset != 0 || !detail::is_of_graph(found->owner))
    return detail::refused(error_invalid_value);
  const auto run = [start](stream) {
    return detail::end_graph_use(detail::the_runtime(), start);
  };
  return {node_free, run, start};
}

inline error get_graph_memory_attribute(int device,
                                        graph_memory_attribute attribute,
                                        void *value) {
  return detail::with_graph_peak(device, [&](size_t used, size_t peak) {
    if (static_cast<unsigned>(attribute) > graph_memory_most_reserved)
      return error_invalid_value;
    const bool is_peak = attribute == graph_memory_most_used ||
                         attribute == graph_memory_most_reserved;
    return detail::answer(static_cast<uint64_t *>(value),
                          is_peak ? peak : used);
  });
}

// A peak can only be set back.
inline error set_graph_memory_attribute(int device,
                                        graph_memory_attribute attribute,
                                        void *value) {
  return detail::with_graph_peak(device, [&](size_t used, size_t &peak) {
    if ((attribute != graph_memory_most_used &&
         attribute != graph_memory_most_reserved) ||
        !value || *static_cast<uint64_t *>(value) != 0)
      return error_invalid_value;
    peak = used;
    return success;
  });
}

// None is kept in reserve.
inline error trim_graph_memory(int device) {
  return detail::with_graph_peak(device,
                                 [](size_t, size_t) { return success; });
}

} // namespace decuda

// Nodes that run a graph as a word of device memory says. The host reads it, so
// the launch waits for the work before such a node.
#pragma once

#include "graph.h"
#include "graph_memory.h"
#include "memory.h"

namespace decuda {

// The word's address.
using condition_handle = unsigned long long;

// The numbers of both are CUDA's.
enum condition_flags { condition_has_default = 1 };
enum condition_type { condition_if, condition_while, condition_switch };

struct condition_parameters {
  condition_handle handle;
  condition_type type;
  unsigned size;
  graph *phGraph_out;
};

namespace detail {

struct conditional {
  condition_parameters given;
  // As `given` points to them.
  std::vector<graph> handles;
  std::vector<child_graph> bodies;
};

using shared_conditional = std::shared_ptr<conditional>;

inline error run_conditional(const condition_parameters &node,
                             const std::vector<operation> &bodies,
                             stream where) {
  while (true) {
    unsigned value = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto *const word = reinterpret_cast<const void *>(node.handle);
    error status =
        copy_memory_async(&value, word, sizeof value, device_to_host, where);
    const size_t chosen = node.type == condition_switch ? value : value == 0;
    if (status || chosen >= bodies.size())
      return status;
    status = bodies[chosen].run(where);
    if (status || node.type != condition_while)
      return status;
  }
}

} // namespace detail

inline error create_condition(condition_handle *result, graph whole,
                              unsigned first_value = 0, unsigned flags = 0) {
  if (!result || !whole || flags > condition_has_default)
    return record_error(error_invalid_value);
  void *word = nullptr;
  if (const error status =
          detail::allocate(&word, sizeof(unsigned), device_memory, 0,
                           detail::allocation::of_graph))
    return status;
  const auto memory = detail::keep_for_graph(detail::the_runtime(), word);
  whole->preamble.push_back({node_copy, [=](stream where) {
                               return flags ? copy_memory_async(
                                                  memory.get(), &first_value,
                                                  sizeof first_value,
                                                  host_to_device, where)
                                            : success;
                             }});
  *result = reinterpret_cast<condition_handle>(word);
  return success;
}

// Sets the parameters' phGraph_out to the bodies, which belong to the node.
inline operation conditional_node(condition_parameters *parameters) {
  const unsigned most = parameters->type == condition_if      ? 2
                        : parameters->type == condition_while ? 1
                                                              : ~0u;
  if (!parameters->handle || parameters->type > condition_switch ||
      parameters->size == 0 || parameters->size > most)
    return detail::refused(error_invalid_value);
  const auto made = std::make_shared<detail::conditional>();
  for (unsigned index = 0; index < parameters->size; ++index) {
    made->bodies.push_back(std::make_shared<graph_state>());
    made->handles.push_back(made->bodies.back().get());
  }
  parameters->phGraph_out = made->handles.data();
  made->given = *parameters;
  return {node_conditional, nullptr, made};
}

} // namespace decuda

// The operations that a graph's nodes do, and reading their parameters back.
// Most are what a capture makes of the asynchronous call that does the same.
#pragma once

#include "callback.h"
#include "event.h"
#include "graph.h"
#include "graph_memory.h"
#include "launch_by_address.h"
#include "pitched_memory.h"

namespace decuda {

struct kernel_parameters {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};

namespace detail {

// A node's parameters, with a copy of each argument.
class kept_launch {
public:
  kept_launch(const kernel_parameters &given, const std::vector<size_t> &sizes)
      : own(given) {
    for (size_t index = 0; index < sizes.size(); ++index) {
      values.emplace_back(sizes[index] / sizeof(chunk) + 1);
      addresses.push_back(std::memcpy(values.back().data(),
                                      given.kernelParams[index], sizes[index]));
    }
    own.kernelParams = addresses.data();
  }
  kept_launch(const kept_launch &) = delete;
  kept_launch &operator=(const kept_launch &) = delete;

  const kernel_parameters &parameters() const { return own; }

private:
  struct alignas(64) chunk {
    unsigned char bytes[64];
  };

  kernel_parameters own;
  std::vector<std::vector<chunk>> values;
  std::vector<void *> addresses;
};

inline error launch_as(const kernel_parameters &launch, stream where) {
  return launch_kernel(launch.func, launch.gridDim, launch.blockDim,
                       launch.kernelParams, launch.sharedMemBytes, where);
}

// Null unless the node has parameters of this type.
template <class T> const T *parameters_of(graph_node node) {
  return node ? std::any_cast<T>(&node->work.parameters) : nullptr;
}

template <class T> error read_parameters(graph_node node, T *result) {
  const T *const found = parameters_of<T>(node);
  return found ? answer(result, *found) : record_error(error_invalid_value);
}

// No backend's fill takes more than a byte, so this copies a row of values.
inline operation fill_with_pattern(const fill_parameters &fill) {
  const size_t bytes = fill.width * fill.elementSize;
  auto row = std::make_shared<std::vector<char>>(bytes);
  for (size_t at = 0; at < bytes; at += fill.elementSize)
    std::memcpy(&(*row)[at], &fill.value, fill.elementSize);
  return {node_fill, [=](stream where) {
            error status = success;
            for (size_t y = 0; y < fill.height && !status; ++y)
              status = copy_memory_async(
                  static_cast<char *>(fill.dst) + y * fill.pitch, row->data(),
                  bytes, any_direction, where);
            return status;
          }};
}

inline pitched_pointer pitched(box part, extent size) {
  return {part.start, part.pitch, size.width,
          part.slice ? part.slice / part.pitch : size.height};
}

} // namespace detail

inline operation kernel_node(const kernel_parameters *launch) {
  if (!launch || launch->extra)
    return detail::refused(error_invalid_value);
  // Only to hear whether it would be refused.
  if (const error status = detail::recorded(node_kernel, [&](stream where) {
                             return detail::launch_as(*launch, where);
                           }).status)
    return detail::refused(status);
  const auto kept = std::make_shared<const detail::kept_launch>(
      *launch, detail::find_kernel(launch->func)->sizes);
  return {node_kernel,
          [kept](stream where) {
            return detail::launch_as(kept->parameters(), where);
          },
          kept->parameters()};
}

inline operation copy_node(void *to, const void *from, size_t bytes,
                           copy_kind kind) {
  return detail::recorded(node_copy, [&](stream where) {
    return copy_memory_async(to, from, bytes, kind, where);
  });
}

inline operation copy_node(const copy_3d_parameters *copy) {
  operation work = detail::recorded(
      node_copy, [&](stream where) { return copy_3d_async(copy, where); });
  if (!work.status)
    work.parameters = *copy;
  return work;
}

inline operation fill_node(const fill_parameters *fill) {
  if (!fill || (fill->elementSize != 1 && fill->elementSize != 2 &&
                fill->elementSize != 4))
    return detail::refused(error_invalid_value);
  const size_t bytes = fill->width * fill->elementSize;
  const unsigned byte = fill->value & 0xff;
  operation work = detail::recorded(node_fill, [&](stream where) {
    return set_2d_async(fill->dst, fill->height > 1 ? fill->pitch : bytes,
                        static_cast<int>(byte), bytes, fill->height, where);
  });
  const unsigned unused_bits = 32 - 8 * fill->elementSize;
  if (!work.status && (fill->value ^ byte * 0x01010101) << unused_bits != 0)
    work = detail::fill_with_pattern(*fill);
  work.parameters = *fill;
  return work;
}

inline operation host_node(const host_parameters *call) {
  if (!call)
    return detail::refused(error_invalid_value);
  return detail::recorded(node_host, [&](stream where) {
    return launch_host_function(where, call->fn, call->userData);
  });
}

// The node has a clone of its own.
inline operation child_node(graph child) {
  if (!child)
    return detail::refused(error_invalid_value);
  const auto clone = std::make_shared<graph_state>();
  detail::copy_nodes(*child, *clone);
  return {node_child_graph, nullptr, clone};
}

// The arguments that they lead to belong to the node.
inline error get_node_parameters(graph_node node, kernel_parameters *result) {
  if (node && node->work.type == node_kernel &&
      !node->work.parameters.has_value())
    return record_error(detail::refuse(
        "of this node", "was captured, and has no parameters to read",
        error_not_supported));
  return detail::read_parameters(node, result);
}

inline error get_node_parameters(graph_node node, copy_3d_parameters *result) {
  copy_3d_parameters copy{};
  if (const auto *const line = detail::parameters_of<detail::line_copy>(node)) {
    copy.dstPtr = {line->to, line->bytes, line->bytes, 1};
    copy.srcPtr = {const_cast<void *>(line->from), line->bytes, line->bytes, 1};
    copy.extent = {line->bytes, 1, 1};
    copy.kind = line->kind;
  } else if (const auto *const rows =
                 detail::parameters_of<detail::box_copy>(node)) {
    copy.dstPtr = detail::pitched(rows->to, rows->size);
    copy.srcPtr = detail::pitched(rows->from, rows->size);
    copy.extent = rows->size;
    copy.kind = rows->kind;
  } else {
    return detail::read_parameters(node, result);
  }
  return detail::answer(result, copy);
}

inline error get_node_parameters(graph_node node, fill_parameters *result) {
  return detail::read_parameters(node, result);
}

inline error get_node_parameters(graph_node node, host_parameters *result) {
  return detail::read_parameters(node, result);
}

inline error get_node_parameters(graph_node node,
                                 allocation_parameters *result) {
  return detail::read_parameters(node, result);
}

inline error get_node_event(graph_node node, event *result) {
  return detail::read_parameters(node, result);
}

// The result is a void *.
inline error get_freed_address(graph_node node, void *result) {
  return detail::read_parameters(node, static_cast<void **>(result));
}

inline error get_child_graph(graph_node node, graph *result) {
  const auto *const child = detail::parameters_of<detail::child_graph>(node);
  return child ? detail::answer(result, child->get())
               : record_error(error_invalid_value);
}

} // namespace decuda

// Turning a stream's work into a graph.
#pragma once

#include "capture_status.h"
#include "graph.h"

#include <set>

namespace decuda {

enum dependency_update { add_to_dependencies, replace_dependencies };

namespace detail {

// Into a graph of its own, if none is given.
inline error start_capture(stream where, graph into,
                           const std::vector<graph_node> &after,
                           capture_mode mode) {
  return with_runtime([&](runtime &state) {
    if (static_cast<unsigned>(mode) > capture_relaxed)
      return error_invalid_value;
    return with_any_stream(state, where, [&](stream_state &own) {
      if (&own == &state.devices[own.device].streams.front())
        return error_stream_capture_unsupported;
      if (own.capture)
        return error_illegal_state;
      own.capture = std::make_shared<capture_state>(
          capture_state{into ? into : new graph_state, !into, &own, mode,
                        std::this_thread::get_id(), ++state.captures});
      own.frontier = after;
      return success;
    });
  });
}

// Whether the stream that began the capture has waited for all the others.
inline bool is_joined(runtime &state, const capture_state &capture) {
  std::vector<graph_node> pending = capture.origin->frontier;
  unite(pending, capture.dismissed);
  std::set<graph_node> awaited;
  while (!pending.empty()) {
    graph_node next = pending.back();
    pending.pop_back();
    if (awaited.insert(next).second)
      pending.insert(pending.end(), next->dependencies.begin(),
                     next->dependencies.end());
  }
  for (device_state &device : state.devices)
    for (stream_state &each : device.streams)
      for (graph_node node : each.frontier)
        if (each.capture.get() == &capture && !awaited.count(node))
          return false;
  return true;
}

} // namespace detail

inline error begin_capture(stream where, capture_mode mode) {
  return detail::start_capture(where, nullptr, {}, mode);
}

inline error begin_capture_into(stream where, graph into,
                                const graph_node *dependencies, size_t count,
                                capture_mode mode) {
  if (!detail::are_nodes_of(into, dependencies, count))
    return record_error(error_invalid_value);
  return detail::start_capture(where, into,
                               {dependencies, dependencies + count}, mode);
}

inline error end_capture(stream where, graph *result) {
  if (result)
    *result = nullptr;
  return detail::with_runtime([&](detail::runtime &state) {
    // Destroyed outside the mutex, since it may free memory.
    std::unique_ptr<graph_state> unwanted;
    return detail::with_any_stream(state, where, [&](stream_state &own) {
      const auto capture = own.capture;
      if (!capture)
        return error_illegal_state;
      if (capture->origin != &own)
        return detail::spoil(*capture, error_stream_capture_unmatched);
      error status = success;
      if (capture->mode != capture_relaxed &&
          capture->thread != std::this_thread::get_id())
        status = error_stream_capture_wrong_thread;
      else if (capture->is_spoiled)
        status = error_stream_capture_invalidated;
      else if (!detail::is_joined(state, *capture))
        status = error_stream_capture_unjoined;
      detail::disband(state, *capture);
      if (!status && result)
        *result = capture->into;
      else if (capture->owns_graph)
        unwanted.reset(capture->into);
      return status;
    });
  });
}

inline error update_capture_dependencies(stream where, const graph_node *nodes,
                                         size_t count, unsigned how = 0) {
  return detail::with_runtime([&](detail::runtime &state) {
    return detail::with_any_stream(state, where, [&](stream_state &own) {
      if (!own.capture)
        return error_illegal_state;
      if (how > replace_dependencies ||
          !detail::are_nodes_of(own.capture->into, nodes, count))
        return error_invalid_value;
      const std::vector<graph_node> given(nodes, nodes + count);
      if (how == replace_dependencies)
        detail::unite(own.capture->dismissed, std::exchange(own.frontier, {}));
      detail::unite(own.frontier, given);
      return success;
    });
  });
}

inline error exchange_capture_mode(capture_mode *mode) {
  if (!mode || static_cast<unsigned>(*mode) > capture_relaxed)
    return record_error(error_invalid_value);
  std::swap(*mode, detail::thread_capture_mode);
  return success;
}

} // namespace decuda

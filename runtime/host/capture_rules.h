// What may not be done while a stream's work is being captured. As in CUDA, the
// attempt spoils the capture. The callers hold the mutex.
#pragma once

#include "graph_state.h"
#include "runtime.h"

#include <utility>

namespace decuda {

// The numbers are CUDA's.
enum capture_mode { capture_global, capture_thread_local, capture_relaxed };

namespace detail {

struct capture_state {
  graph into;
  bool owns_graph;
  stream_state *origin;
  capture_mode mode;
  std::thread::id thread;
  unsigned long long id;
  bool is_spoiled = false, has_ended = false;
  // Nodes that the program took out of a frontier, and need not join.
  std::vector<graph_node> dismissed = {};
};

inline thread_local capture_mode thread_capture_mode = capture_global;

inline error spoil(capture_state &capture, error code) {
  return std::exchange(capture.is_spoiled, true)
             ? error_stream_capture_invalidated
             : code;
}

// Spoils the captures of those of the device's streams that are in the way.
template <class F>
error spoil_if(device_state &device, error code, F &&is_in_the_way) {
  error status = success;
  for (stream_state &each : device.streams)
    if (each.capture && is_in_the_way(each)) {
      each.capture->is_spoiled = true;
      status = code;
    }
  return status;
}

inline bool blocks_legacy_stream(const stream_state &each) {
  return each.capture && each.flags == 0;
}

// Whether it is a legacy stream that would wait for captured work.
inline bool waits_for_capture(runtime &state, const stream_state &own) {
  const std::list<stream_state> &all = state.devices[own.device].streams;
  return &own == &all.front() &&
         std::any_of(all.begin(), all.end(), blocks_legacy_stream);
}

// For work that would run at once, and for a wait.
inline error check_not_captured(runtime &state, stream_state &own) {
  if (own.capture)
    return spoil(*own.capture, error_stream_capture_unsupported);
  return waits_for_capture(state, own)
             ? spoil_if(state.devices[own.device],
                        error_stream_capture_implicit, blocks_legacy_stream)
             : success;
}

inline error check_device_not_captured(runtime &state) {
  return spoil_if(state.current(), error_stream_capture_unsupported,
                  [](const stream_state &) { return true; });
}

// For a call such as cudaMalloc, which a graph would not repeat.
inline error check_unrepeatable_call(runtime &state) {
  if (thread_capture_mode == capture_relaxed)
    return success;
  const auto forbids = [](const stream_state &each) {
    const capture_state &capture = *each.capture;
    return capture.thread == std::this_thread::get_id()
               ? capture.mode != capture_relaxed
               : capture.mode == capture_global &&
                     thread_capture_mode == capture_global;
  };
  error status = success;
  for (device_state &device : state.devices)
    if (const error code =
            spoil_if(device, error_stream_capture_unsupported, forbids))
      status = code;
  return status;
}

// The capture's streams go back to running their work.
inline void disband(runtime &state, capture_state &capture) {
  capture.has_ended = true;
  for (device_state &device : state.devices)
    for (stream_state &each : device.streams)
      if (each.capture.get() == &capture) {
        each.capture = nullptr;
        each.frontier.clear();
      }
}

// Adds a node after the stream's earlier ones.
inline error append(stream_state &own, operation &&work) {
  if (own.capture->is_spoiled)
    return error_stream_capture_invalidated;
  graph into = own.capture->into;
  into->nodes.push_back({into, std::move(work), own.frontier});
  own.frontier = {&into->nodes.back()};
  return success;
}

} // namespace detail
} // namespace decuda

// The state that CUDA keeps out of sight: devices, their streams, and what has
// been allocated. The other headers reach it through detail::with_runtime.
// Each target's backend.h supplies the devices, queues and memory beneath it.
#pragma once

#include "backend.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace decuda {

struct node_state;
struct pool_state;
namespace detail {
struct capture_state;
} // namespace detail

struct stream_state {
  backend::queue queue;
  int device = 0;
  unsigned flags = 0;
  std::optional<backend::marker> last_command = std::nullopt;
  uint64_t commands = 0;
  // How many of the default stream's commands this one is ordered after, and
  // the reverse.
  uint64_t awaited_of_default = 0, awaited_by_default = 0;
  // While its work goes into a graph: the nodes that the next one will follow.
  std::shared_ptr<detail::capture_state> capture = nullptr;
  std::vector<node_state *> frontier = {};
  // A default stream whose queue is a framework's.
  bool is_borrowed = false;
};

namespace detail {

struct allocation {
  enum origin_kind { allocated, registered, variable, of_graph, heap };

  size_t bytes;
  memory_type type;
  origin_kind origin;
  int device;
  unsigned flags;
  // What the backend returned, before it was aligned. For registered memory,
  // its mirror, if it has one.
  void *block;
  // The bytes in use of the pool that it came from, if any.
  std::shared_ptr<uint64_t> pool_usage = nullptr;
  // The driver API's context that it ends with, if any.
  const void *context = nullptr;
};

struct device_state {
  backend::device device;
  launch_limits limits;
  // The first is the legacy default stream.
  std::list<stream_state> streams;
  // Hints that the backend has no use for, which a program may read back.
  unsigned flags = 0;
  int cache_preference = 0, bank_size = 1;
  std::map<int, size_t> resource_limits = {};
  std::map<std::thread::id, stream_state *> thread_streams = {};
  // Null until they are asked for.
  pool_state *default_pool = nullptr, *current_pool = nullptr;
  size_t most_graph_memory = 0;
  // What kernels allocate from; null until one needs it.
  void *heap = nullptr;
};

inline thread_local int current_device = 0;
// Null for the device's primary one.
inline thread_local const void *current_context = nullptr;

// Set before main, by a backend that cannot wait for a launch to make the heap.
inline void (*renew_heap)() = nullptr;

struct runtime {
  // Why no call can be served, if none can.
  std::atomic<error> status{success};
  backend::platform platform;
  std::vector<device_state> devices;
  // Guards the streams, hints and allocations. Never held during a wait.
  std::mutex mutex;
  std::map<uintptr_t, allocation> allocations;
  // Whether any registered memory has ever had a mirror.
  std::atomic<bool> has_mirrors{false};
  // Where it slows every launch, it is off until an event needs it.
  bool profiling = backend::always_profiles;
  // By host object and device.
  std::map<std::pair<const void *, int>, void *> variable_addresses;
  // What a launch of a graph has allocated, and nothing has freed yet.
  std::map<void *, std::shared_ptr<void>> graph_memory_in_use;
  // How many have begun.
  unsigned long long captures = 0;

  runtime() {
    status = backend::guarded([&] {
      if (const error failure = platform.open())
        return failure;
      for (const backend::device &device : platform.devices) {
        devices.push_back({device, backend::limits_of(device), {}});
        add_stream(static_cast<int>(devices.size()) - 1, 0);
      }
      return success;
    });
  }

  bool has_device(int id) const {
    return id >= 0 && static_cast<size_t>(id) < devices.size();
  }

  device_state &current() { return devices[current_device]; }

  stream_state &add_stream(int id, unsigned flags) {
    devices[id].streams.push_back(
        {platform.make_queue(devices[id].device, profiling), id, flags});
    return devices[id].streams.back();
  }

  void wait_for_device(int id) {
    std::vector<backend::queue> queues;
    {
      const std::lock_guard lock(mutex);
      for (const stream_state &each : devices[id].streams)
        queues.push_back(each.queue);
    }
    for (backend::queue &queue : queues)
      platform.wait(queue);
  }
};

// Set before main by a framework that has its own current device and stream.
struct framework_hooks {
  void (*before_call)(runtime &) = nullptr;
  // The caller holds the mutex.
  stream_state *(*default_stream)(runtime &) = nullptr;
};
inline framework_hooks framework;

inline void finish_at_exit();

// Never destroyed, since a static destructor may call the runtime.
inline runtime &the_runtime() {
  static runtime *const instance = [] {
    runtime *const created = new runtime;
    std::atexit(finish_at_exit);
    return created;
  }();
  return *instance;
}

// Runs a call's body, and records the code that it returns or that stands for
// its exception.
template <class F> error with_runtime(F &&body) {
  return record_error(backend::guarded([&] {
    runtime &state = the_runtime();
    const error before = state.status;
    if (!before && framework.before_call)
      framework.before_call(state);
    const error code = before ? before : body(state);
    return code ? code : state.platform.fault();
  }));
}

// The backend shuts down next, so later calls must not reach it.
inline void finish_at_exit() {
  framework = {};
  with_runtime([](runtime &state) {
    state.status = error_runtime_unloading;
    for (int id = 0; state.has_device(id); ++id)
      state.wait_for_device(id);
    return success;
  });
}

// For calls that free or wait: once the program is ending there is nothing left
// for them to do, and a destructor that checks their result should pass.
template <class F> error unless_exiting(F &&body) {
  return the_runtime().status == error_runtime_unloading ? success
                                                         : with_runtime(body);
}

// Answers a query through its pointer.
template <class T, class V> error answer(T *result, const V &value) {
  if (!result)
    return record_error(error_invalid_value);
  *result = value;
  return success;
}

} // namespace detail

// Without a device these are CUDA's, so that the launch goes on to report that.
inline launch_limits current_limits() {
  detail::runtime &state = detail::the_runtime();
  return state.status == success ? state.current().limits : launch_limits();
}

} // namespace decuda

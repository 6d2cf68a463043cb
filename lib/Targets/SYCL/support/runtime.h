// The state that CUDA keeps out of sight: devices, their streams, and what has
// been allocated. The other headers reach it through detail::with_runtime.
#pragma once

#include "error.h"

#include <sycl/sycl.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace decuda {

struct launch_limits {
  unsigned max_block_threads = 1024;
  size_t max_local_bytes = 48 * 1024;
  bool has_sub_groups_of_32 = true;
};

enum memory_type {
  unregistered_memory,
  host_memory,
  device_memory,
  managed_memory,
};

struct stream_state {
  sycl::queue queue;
  int device = 0;
  unsigned flags = 0;
  std::optional<sycl::event> last_command = std::nullopt;
  uint64_t commands = 0;
  // How many of the default stream's commands this one is ordered after, and
  // the reverse.
  uint64_t awaited_of_default = 0, awaited_by_default = 0;
};

namespace detail {

struct allocation {
  enum origin_kind { allocated, registered, variable };

  size_t bytes;
  memory_type type;
  origin_kind origin;
  int device;
  unsigned flags;
  // What SYCL returned, before it was aligned.
  void *block;
};

struct device_state {
  sycl::device device;
  launch_limits limits;
  // The first is the default stream.
  std::list<stream_state> streams;
  // Hints that SYCL has no use for, which a program may read back.
  unsigned flags = 0;
  int cache_preference = 0, bank_size = 1;
  std::map<int, size_t> resource_limits = {};

  // Whether its kernels can use memory that is not USM.
  bool reaches_host_memory() const {
    return device.is_cpu() || device.has(sycl::aspect::usm_system_allocations);
  }
};

inline thread_local int current_device = 0;

inline void rethrow_first(sycl::exception_list errors) {
  for (const std::exception_ptr &failure : errors)
    std::rethrow_exception(failure);
}

inline launch_limits limits_of(const sycl::device &device) {
  namespace info = sycl::info::device;
  const auto sizes = device.get_info<info::sub_group_sizes>();
  const size_t threads = device.get_info<info::max_work_group_size>();
  return {static_cast<unsigned>(std::min<size_t>(threads, 1024)),
          static_cast<size_t>(device.get_info<info::local_mem_size>()),
          std::find(sizes.begin(), sizes.end(), 32) != sizes.end()};
}

struct runtime {
  // Why no call can be served, if none can.
  std::atomic<error> status{success};
  std::optional<sycl::context> context;
  std::vector<device_state> devices;
  // Guards the streams, hints and allocations. Never held during a wait.
  std::mutex mutex;
  std::map<uintptr_t, allocation> allocations;
  // Slows every launch, so it is off until an event needs it.
  bool profiling = false;
  // By host object and device.
  std::map<std::pair<const void *, int>, void *> variable_addresses;

  // Device 0 is SYCL's default, which ONEAPI_DEVICE_SELECTOR can choose. The
  // others are those of its kind that can share a context with it.
  runtime() {
    try {
      const sycl::device first;
      std::vector<sycl::device> all{first};
      for (const sycl::device &other : first.get_platform().get_devices(
               first.get_info<sycl::info::device::device_type>()))
        if (other != first)
          all.push_back(other);
      context.emplace(all);
      for (const sycl::device &device : all) {
        devices.push_back({device, limits_of(device), {}});
        add_stream(static_cast<int>(devices.size()) - 1, 0);
      }
    } catch (const sycl::exception &failure) {
      std::fprintf(stderr, "No SYCL device can be used: %s\n", failure.what());
      status = error_no_device;
    }
  }

  bool has_device(int id) const {
    return id >= 0 && static_cast<size_t>(id) < devices.size();
  }

  device_state &current() { return devices[current_device]; }

  sycl::queue make_queue(const sycl::device &device) const {
    namespace property = sycl::property::queue;
    return {*context, device, rethrow_first,
            profiling && device.has(sycl::aspect::queue_profiling)
                ? sycl::property_list{property::in_order(),
                                      property::enable_profiling()}
                : sycl::property_list{property::in_order()}};
  }

  stream_state &add_stream(int id, unsigned flags) {
    devices[id].streams.push_back({make_queue(devices[id].device), id, flags});
    return devices[id].streams.back();
  }

  void wait_for_device(int id) {
    std::vector<sycl::queue> queues;
    {
      const std::lock_guard lock(mutex);
      for (const stream_state &each : devices[id].streams)
        queues.push_back(each.queue);
    }
    for (sycl::queue &queue : queues)
      queue.wait_and_throw();
  }
};

inline error code_of(const sycl::exception &failure) {
  const std::error_code code = failure.code();
  if (code == sycl::errc::memory_allocation)
    return error_memory_allocation;
  if (code == sycl::errc::nd_range)
    return error_invalid_configuration;
  if (code == sycl::errc::invalid || code == sycl::errc::kernel_argument)
    return error_invalid_value;
  if (code == sycl::errc::build || code == sycl::errc::kernel_not_supported)
    return error_no_kernel_image_for_device;
  if (code == sycl::errc::feature_not_supported)
    return error_not_supported;
  return code == sycl::errc::kernel ? error_launch_failure : error_unknown;
}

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
  try {
    runtime &state = the_runtime();
    const error status = state.status;
    return record_error(status == success ? body(state) : status);
  } catch (const sycl::exception &failure) {
    // The code says far less than this, and many programs never look at it.
    std::fprintf(stderr, "SYCL error: %s\n", failure.what());
    return record_error(code_of(failure));
  } catch (const std::bad_alloc &) {
    return record_error(error_memory_allocation);
  }
}

// SYCL shuts down next, so later calls must not reach it.
inline void finish_at_exit() {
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

// The devices, queues and memory beneath runtime.h, in SYCL. Memory is USM.
#pragma once

#include "runtime_types.h"

#include <sycl/sycl.hpp>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <vector>

namespace decuda::backend {

using device = sycl::device;
using queue = sycl::queue;
using marker = sycl::event;
using command = sycl::handler;

inline constexpr bool always_profiles = false;

// Set before main by the header that declares them.
inline bool has_device_variables = false;

// Set before main by a framework whose memory the kernels work on. It fills the
// list, and gives the context.
inline sycl::context (*lend_devices)(std::vector<device> &) = nullptr;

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

inline size_t memory_size(const device &of) {
  return of.get_info<sycl::info::device::global_mem_size>();
}

// Whether its kernels can use memory that is not USM.
inline bool reaches_host_memory(const device &of) {
  return of.is_cpu() || of.has(sycl::aspect::usm_system_allocations);
}

inline void do_nothing(command &handler) { handler.ext_oneapi_barrier(); }

inline void prefetch(command &handler, const void *start, size_t bytes) {
  handler.prefetch(start, bytes);
}

// In nanoseconds.
inline uint64_t end_time(const marker &done) {
  return done.get_profiling_info<sycl::info::event_profiling::command_end>();
}

class platform {
public:
  std::vector<device> devices;

  // Device 0 is SYCL's default, which ONEAPI_DEVICE_SELECTOR can choose. The
  // others are those of its kind that can share a context with it.
  error open() {
    try {
      if (lend_devices) {
        context = lend_devices(devices);
        return success;
      }
      const device first;
      devices = {first};
      for (const device &other : first.get_platform().get_devices(
               first.get_info<sycl::info::device::device_type>()))
        if (other != first)
          devices.push_back(other);
      context.emplace(devices);
      return success;
    } catch (const sycl::exception &failure) {
      std::fprintf(stderr, "No SYCL device can be used: %s\n", failure.what());
      return error_no_device;
    }
  }

  queue make_queue(const device &on, bool profiling) const {
    namespace property = sycl::property::queue;
    return {*context, on, rethrow_first,
            profiling && on.has(sycl::aspect::queue_profiling)
                ? sycl::property_list{property::in_order(),
                                      property::enable_profiling()}
                : sycl::property_list{property::in_order()}};
  }

  void *allocate(size_t bytes, const device &on, memory_type type) const {
    return sycl::malloc(bytes, on, *context,
                        type == device_memory ? sycl::usm::alloc::device
                        : type == host_memory ? sycl::usm::alloc::host
                                              : sycl::usm::alloc::shared);
  }

  void release(void *block) const { sycl::free(block, *context); }

  template <class F> static marker submit(queue &to, F &&command_group) {
    return to.submit(command_group);
  }

  static void wait(queue &all) { all.wait_and_throw(); }
  static void wait(marker &done) { done.wait_and_throw(); }

  static bool is_complete(const marker &done) {
    return done.get_info<sycl::info::event::command_execution_status>() ==
           sycl::info::event_command_status::complete;
  }

  // A kernel that fails ends the program, or is reported by an exception.
  static error fault() { return success; }

private:
  std::optional<sycl::context> context;
};

// Runs a library's calls, which reach USM as it is.
template <class Pointers, class F>
void lend_memory(platform &, queue &, const Pointers &, F &&calls) {
  calls();
}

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

// Runs a call's body, and returns its code or the one for its exception.
template <class F> error guarded(F &&body) {
  try {
    return body();
  } catch (const sycl::exception &failure) {
    // The code says far less than this, and many programs never look at it.
    std::fprintf(stderr, "SYCL error: %s\n", failure.what());
    return code_of(failure);
  } catch (const std::bad_alloc &) {
    return error_memory_allocation;
  }
}

} // namespace decuda::backend

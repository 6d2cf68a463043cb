// Runs a kernel over a grid of blocks.
//
//   decuda::parallel_for(grid, block, [=] { kernel(data, size); }, "kernel");
//
// The bytes of dynamic local memory and a stream may follow the block. A kernel
// that has warp operations needs parallel_for<decuda::warps>. The name is for
// the message of a launch that the device refuses.
#pragma once

#include "dynamic_memory.h"
#include "launch_configuration.h"
#include "mirrors.h"
#include "warp_layout.h"
#include "work_item.h"

#include <cstring>
#include <functional>

namespace decuda {

enum kernel_needs { no_warps, warps };

// CUDA copies the bytes of a kernel's argument, whatever its constructors do.
template <class T> class bitwise {
public:
  explicit bitwise(const T &value) {
    std::memcpy(bytes, static_cast<const void *>(&value), sizeof(T));
  }
  operator T &() const { return get(); }
  T &get() const {
    return *reinterpret_cast<T *>(const_cast<unsigned char *>(bytes));
  }

private:
  alignas(T) unsigned char bytes[sizeof(T)];
};

namespace detail {

// DPC++ names a kernel after its type, which static functions of the same name
// in two files would share.
constexpr unsigned long long file_number(const char *name) {
  unsigned long long hash = 0;
  for (; *name; ++name)
    hash = hash * 131 + static_cast<unsigned char>(*name);
  return hash;
}
constexpr unsigned long long this_file = file_number(__BASE_FILE__);

constexpr const char *unnamed = "of this launch";

// The memory of a launch that names no bytes.
struct no_memory {};
using some_memory = sycl::local_accessor<dynamic_chunk>;

template <kernel_needs Needs, unsigned long long File, class Memory, class Body>
struct kernel {
  Memory memory;
  Body body;

  void operator()(sycl::nd_item<3>) const {
    // Each work-item stores the same address, and so needs no barrier.
    if constexpr (std::is_same_v<Memory, some_memory>)
      dynamic_memory[0] =
          memory.template get_multi_ptr<sycl::access::decorated::yes>().get();
    body();
  }

  auto get(sycl::ext::oneapi::experimental::properties_tag) const {
    namespace experimental = sycl::ext::oneapi::experimental;
    constexpr unsigned size = Needs == warps ? required_sub_group_size : 0;
    if constexpr (size != 0)
      return experimental::properties{experimental::sub_group_size<size>};
    else
      return experimental::empty_properties_t{};
  }
};

inline error check_sub_groups(const char *name, const sycl::device &device) {
  if (warps_use_local_memory ||
      device.get_backend() == sycl::backend::ext_oneapi_hip ||
      (warp_is_sub_group && current_limits().has_sub_groups_of_32))
    return success;
  std::string sizes;
  for (const size_t size :
       device.get_info<sycl::info::device::sub_group_sizes>()) {
    if (size == required_sub_group_size)
      return success;
    sizes += (sizes.empty() ? "" : ", ") + std::to_string(size);
  }
  return refuse(name,
                "needs sub-groups of " +
                    std::to_string(required_sub_group_size) +
                    ", and this device has " + sizes +
                    ": migrate with --sycl-warps=local-memory",
                error_not_supported);
}

inline sycl::nd_range<3> range_of(dim3 grid, dim3 block, kernel_needs needs) {
  const sycl::range<3> groups(grid.z, grid.y, grid.x);
  const sycl::range<3> shape(block.z, block.y, block.x);
  // A sub-group need not span rows, as a warp does.
  if (needs == no_warps || block.x % 32 == 0 || shape.size() == block.x)
    return {groups * shape, shape};
  const sycl::range<3> flat(1, 1, shape.size());
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  return {groups * flat, flat, sycl::id<3>(shape)};
#pragma clang diagnostic pop
}

struct kernel_launch {
  const char *name;
  std::function<void(sycl::handler &)> describe;
  // One for each kernel.
  std::atomic<bool> *has_run;
};

inline error submit_kernel(const kernel_launch &kernel, stream where) {
  runtime &state = the_runtime();
  try {
    const error status = with_mirrors(state, where, [&] {
      return run(state, where, false, kernel.describe);
    });
    // DPC++ 2025.3 sets up device variables with a kernel's first launch, and a
    // launch that comes while it is half done releases the wrong events.
    return !status && backend::has_device_variables &&
                   !kernel.has_run->exchange(true)
               ? synchronize_stream(where)
               : status;
  } catch (const sycl::exception &failure) {
    std::string reason = failure.what();
    std::replace(reason.begin(), reason.end(), '\n', ' ');
    return refuse(kernel.name, "does not start on this device: " + reason,
                  backend::code_of(failure));
  }
}

// Apart from run_kernel, so that it is compiled once and not for each kernel.
inline void start(const kernel_launch &kernel,
                  const launch_configuration &launch, kernel_needs needs) {
  with_runtime([&](runtime &state) {
    error status = check_limits(kernel.name, launch);
    if (!status && needs == warps)
      status = check_sub_groups(kernel.name, state.current().device);
    if (status)
      return status;
    const auto captured = capture(state, launch.where, [&]() -> operation {
      return {node_kernel,
              [kernel](stream where) { return submit_kernel(kernel, where); }};
    });
    return captured ? *captured : submit_kernel(kernel, launch.where);
  });
}

template <kernel_needs Needs, unsigned long long File, class Memory, class Body>
void run_kernel(const char *name, const launch_configuration &launch,
                const Body &body) {
  // It has its own copies, since a graph may keep it.
  const auto describe = [launch, body](sycl::handler &handler) {
    Memory memory{};
    // SYCL refuses a size of zero.
    if constexpr (std::is_same_v<Memory, some_memory>)
      memory = {round_up(std::max<size_t>(launch.local_bytes, 1),
                         sizeof(dynamic_chunk)) /
                    sizeof(dynamic_chunk),
                handler};
    handler.parallel_for(range_of(launch.grid, launch.block, Needs),
                         kernel<Needs, File, Memory, Body>{memory, body});
  };
  static std::atomic<bool> has_run{false};
  start({name, describe, &has_run}, launch, Needs);
}

} // namespace detail

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Body>
void parallel_for(dim3 grid, dim3 block, size_t local_bytes, stream where,
                  const Body &body, const char *name = detail::unnamed) {
  detail::run_kernel<Needs, File, detail::some_memory>(
      name, {grid, block, local_bytes, where}, body);
}

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Body>
void parallel_for(dim3 grid, dim3 block, size_t local_bytes, const Body &body,
                  const char *name = detail::unnamed) {
  detail::run_kernel<Needs, File, detail::some_memory>(
      name, {grid, block, local_bytes}, body);
}

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Body>
void parallel_for(dim3 grid, dim3 block, const Body &body,
                  const char *name = detail::unnamed) {
  detail::run_kernel<Needs, File, detail::no_memory>(name, {grid, block}, body);
}

} // namespace decuda

// Runs a kernel over a grid of blocks.
//
//   decuda::parallel_for(grid, block, [=] { kernel(data, size); });
//
// The bytes of dynamic local memory and a stream may follow the block. A kernel
// that has warp operations needs parallel_for<decuda::warps>.
#pragma once

#include "launch_configuration.h"
#include "work_item.h"

#include <cstdio>
#include <cstring>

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

template <kernel_needs Needs, unsigned long long File, class Body>
struct kernel {
  Body body;

  void operator()(sycl::nd_item<3>) const { body(); }

  auto get(sycl::ext::oneapi::experimental::properties_tag) const {
    namespace experimental = sycl::ext::oneapi::experimental;
    if constexpr (Needs == warps)
      return experimental::properties{experimental::sub_group_size<32>};
    else
      return experimental::empty_properties_t{};
  }
};

inline error check(const launch_configuration &launch, kernel_needs needs) {
  if (const error status = check_limits(launch))
    return status;
  if (needs == warps && !current_limits().has_sub_groups_of_32) {
    std::fputs("A kernel has warp operations, which need sub-groups of 32 "
               "work-items, and this device has none\n",
               stderr);
    return error_not_supported;
  }
  return success;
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

template <kernel_needs Needs, unsigned long long File, class Body>
void run_kernel(const launch_configuration &launch, const Body &body) {
  namespace experimental = sycl::ext::oneapi::experimental;
  if (const error status = check(launch, Needs)) {
    record_error(status);
    return;
  }
  // A kernel that asks where this memory is must have some.
  const experimental::launch_config configuration(
      range_of(launch.grid, launch.block, Needs),
      experimental::properties{experimental::work_group_scratch_size(
          launch.local_bytes ? launch.local_bytes : 1)});
  submit(launch.where, [&](sycl::handler &handler) {
    experimental::nd_launch(handler, configuration,
                            kernel<Needs, File, Body>{body});
  });
  // DPC++ 2025.3 sets up device variables with a kernel's first launch, and a
  // launch that comes while it is half done releases the wrong events.
  static std::atomic<bool> has_run{false};
  if (backend::has_device_variables && !has_run.exchange(true))
    synchronize_stream(launch.where);
}

} // namespace detail

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Body>
void parallel_for(dim3 grid, dim3 block, size_t local_bytes, stream where,
                  const Body &body) {
  detail::run_kernel<Needs, File>({grid, block, local_bytes, where}, body);
}

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Body>
void parallel_for(dim3 grid, dim3 block, size_t local_bytes, const Body &body) {
  detail::run_kernel<Needs, File>({grid, block, local_bytes}, body);
}

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Body>
void parallel_for(dim3 grid, dim3 block, const Body &body) {
  detail::run_kernel<Needs, File>({grid, block}, body);
}

} // namespace decuda

// A launch whose arguments cannot be captured by name, as in a macro:
//
//   decuda::launch(grid, block, [=](auto... a) { kernel(a...); })(data, size);
//
// SYCL has no pointers to kernels. decuda::launcher<kernel> takes the place of
// one: it points to a host function that starts the kernel, and can be given to
// decuda::launch instead of the lambda.
#pragma once

#include "configure.h"
#include "kernel_address.h"
#include "launch.h"

#include <type_traits>

namespace decuda {
namespace detail {

template <class T> auto captured(const T &value) {
  if constexpr (std::is_array_v<T>)
    return const_cast<std::remove_extent_t<T> *>(value);
  else if constexpr (std::is_trivially_copyable_v<T>)
    return value;
  else
    return bitwise<T>(value);
}

template <class T> const T &released(const T &value) { return value; }
template <class T> T &released(const bitwise<T> &value) { return value.get(); }

template <kernel_needs Needs, unsigned long long File, class Call,
          class... Captured>
void run_call(const char *name, const launch_configuration &launch, Call call,
              Captured... arguments) {
  run_kernel<Needs, File, some_memory>(name, launch,
                                       [=] { call(released(arguments)...); });
}

template <kernel_needs Needs, unsigned long long File, class Call>
struct configured_call {
  launch_configuration launch;
  Call call;
  const char *name;

  template <class... Arguments>
  void operator()(const Arguments &...arguments) const {
    run_call<Needs, File>(name, launch, call, captured(arguments)...);
  }
};

// What the launcher that is being called is known as.
inline thread_local const char *launcher_name = unnamed;

template <kernel_needs Needs, unsigned long long File, class... Parameters>
struct configured_call<Needs, File, void (*)(Parameters...)> {
  launch_configuration launch;
  void (*launcher)(Parameters...);
  const char *name;

  void operator()(Parameters... arguments) const {
    const configure scope(launch.grid, launch.block, launch.local_bytes,
                          launch.where);
    launcher_name = name;
    launcher(arguments...);
  }
};

template <auto Kernel, kernel_needs Needs, unsigned long long File,
          class = decltype(Kernel)>
struct launcher_of;

template <auto Kernel, kernel_needs Needs, unsigned long long File,
          class... Parameters>
struct launcher_of<Kernel, Needs, File, void (*)(Parameters...)> {
  static void start(Parameters... arguments) {
    static_cast<void>(&address);
    const launch_configuration *const launch = configure::take();
    if (!launch) {
      record_error(error_missing_configuration);
      return;
    }
    run_call<Needs, File>(
        std::exchange(launcher_name, unnamed), *launch,
        [](const auto &...all) { Kernel(all...); }, captured(arguments)...);
  }

  // Noted before main, so that it can be launched as a void * too.
  static inline const void *const address = kernel_address(start);
};

} // namespace detail

template <auto Kernel, kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file>
constexpr auto &launcher = detail::launcher_of<Kernel, Needs, File>::start;

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Call>
detail::configured_call<Needs, File, Call>
launch(dim3 grid, dim3 block, size_t local_bytes, stream where, Call call,
       const char *name = detail::unnamed) {
  return {{grid, block, local_bytes, where}, call, name};
}

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Call>
auto launch(dim3 grid, dim3 block, size_t local_bytes, Call call,
            const char *name = detail::unnamed) {
  return decuda::launch<Needs, File>(grid, block, local_bytes, default_stream,
                                     call, name);
}

template <kernel_needs Needs = no_warps,
          unsigned long long File = detail::this_file, class Call>
auto launch(dim3 grid, dim3 block, Call call,
            const char *name = detail::unnamed) {
  return decuda::launch<Needs, File>(grid, block, 0, default_stream, call,
                                     name);
}

} // namespace decuda

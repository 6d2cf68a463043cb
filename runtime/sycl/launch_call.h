// A launch whose arguments cannot be captured by name, as in a macro:
//
//   decuda::launch(grid, block, [=](auto... a) { kernel(a...); })(data, size);
//
// SYCL has no pointers to kernels. decuda::launcher<kernel> takes the place of
// one: it points to a host function that starts the kernel, and can be given to
// decuda::launch instead of the lambda.
#pragma once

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

// What the launcher that is being called is to use.
inline thread_local const launch_configuration *launcher_configuration;
inline thread_local const char *launcher_name;

template <kernel_needs Needs, unsigned long long File, class... Parameters>
struct configured_call<Needs, File, void (*)(Parameters...)> {
  launch_configuration launch;
  void (*launcher)(Parameters...);
  const char *name;

  void operator()(Parameters... arguments) const {
    launcher_configuration = &launch;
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
    run_call<Needs, File>(
        launcher_name, *launcher_configuration,
        [](const auto &...all) { Kernel(all...); }, captured(arguments)...);
  }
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

// Launches a kernel that is given as a pointer, typed or not.
#pragma once

#include "configure.h"
#include "kernel_address.h"

namespace decuda {
namespace detail {

// Returns the launch's own error, and keeps an earlier one if it has none.
template <class F>
error launch_checked(const launch_configuration &launch, F &&call) {
  const error earlier = take_last_error();
  const configure scope(launch.grid, launch.block, launch.local_bytes,
                        launch.where);
  call();
  const error status = peek_last_error();
  if (!status)
    record_error(earlier);
  return status;
}

inline error launch_at(const void *address, const launch_configuration &launch,
                       void **arguments) {
  if (!address)
    return record_error(error_invalid_device_function);
  const kernel_signature *const kernel = find_kernel(address);
  if (!kernel)
    return record_error(refuse("of this launch",
                               "has an address that is not known as a kernel's",
                               error_invalid_device_function));
  if (!arguments && !kernel->sizes.empty())
    return record_error(error_invalid_value);
  return launch_checked(launch, [&] { kernel->call(address, arguments); });
}

} // namespace detail

// `arguments` points to each argument.
template <class Kernel>
error launch_kernel(Kernel kernel, dim3 grid, dim3 block, void **arguments,
                    size_t local_bytes = 0, stream where = default_stream) {
  return detail::launch_at(kernel_address(kernel),
                           {grid, block, local_bytes, where}, arguments);
}

} // namespace decuda

// Launches that have attributes, and cooperative ones.
#pragma once

#include "launch_attributes.h"
#include "launch_by_address.h"

namespace decuda {

struct extended_launch {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  decuda::stream stream;
  launch_attribute *attrs;
  unsigned numAttrs;
};

namespace detail {

// one_block.h says why.
inline error check_cooperative(dim3 grid) {
  const size_t blocks = size_t{grid.x} * grid.y * grid.z;
  return blocks <= 1 ? success
                     : refuse("of this cooperative launch",
                              shortfall(blocks, "blocks at once", 1),
                              error_cooperative_launch_too_large);
}

// The other attributes change no result.
template <class F>
error with_attributes(const extended_launch *launch, F &&start) {
  if (!launch || (launch->numAttrs != 0 && !launch->attrs))
    return record_error(error_invalid_value);
  for (unsigned index = 0; index < launch->numAttrs; ++index)
    if (const launch_attribute &each = launch->attrs[index];
        each.id == launch_cooperative && each.val.cooperative)
      if (const error status = check_cooperative(launch->gridDim))
        return record_error(status);
  return start(launch_configuration{launch->gridDim, launch->blockDim,
                                    launch->dynamicSmemBytes, launch->stream});
}

} // namespace detail

template <class Kernel>
error launch_cooperative_kernel(Kernel kernel, dim3 grid, dim3 block,
                                void **arguments, size_t local_bytes = 0,
                                stream where = default_stream) {
  if (const error status = detail::check_cooperative(grid))
    return record_error(status);
  return launch_kernel(kernel, grid, block, arguments, local_bytes, where);
}

inline error launch_extended_at(const extended_launch *launch,
                                const void *kernel, void **arguments) {
  return detail::with_attributes(launch, [&](const launch_configuration &own) {
    return detail::launch_at(kernel, own, arguments);
  });
}

template <class... Parameters, class... Arguments>
error launch_extended(const extended_launch *launch,
                      void (*kernel)(Parameters...), Arguments &&...arguments) {
  if (!kernel)
    return record_error(error_invalid_device_function);
  return detail::with_attributes(launch, [&](const launch_configuration &own) {
    return detail::launch_checked(
        own, [&] { kernel(std::forward<Arguments>(arguments)...); });
  });
}

} // namespace decuda

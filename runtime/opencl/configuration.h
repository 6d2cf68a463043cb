// Gives the call of a kernel's host function its grid and block:
//
//   decuda::launch(grid, block, [&] { saxpy(n, 2, x, y); });
//   decuda::configure(grid, block), saxpy(n, 2, x, y);
//
// The bytes of dynamic local memory and a stream may follow the block.
#pragma once

#include "launch_configuration.h"

namespace decuda {

// Serves the next kernel that its thread starts while it lives. An argument of
// that kernel may hold launches of its own.
class configure {
public:
  configure(dim3 grid, dim3 block, size_t local_bytes = 0,
            stream where = default_stream)
      : own{grid, block, local_bytes, where},
        outer(std::exchange(innermost, this)) {}
  configure(const configure &) = delete;
  configure &operator=(const configure &) = delete;
  ~configure() { innermost = outer; }

  // Null if a kernel's function was called without a launch.
  static const launch_configuration *take() {
    for (configure *each = innermost; each; each = each->outer)
      if (!std::exchange(each->taken, true))
        return &each->own;
    return nullptr;
  }

private:
  static inline thread_local configure *innermost = nullptr;
  launch_configuration own;
  configure *outer;
  bool taken = false;
};

template <class Call>
void launch(dim3 grid, dim3 block, size_t local_bytes, stream where,
            Call &&call) {
  const configure scope(grid, block, local_bytes, where);
  call();
}

template <class Call>
void launch(dim3 grid, dim3 block, size_t local_bytes, Call &&call) {
  decuda::launch(grid, block, local_bytes, default_stream, call);
}

template <class Call> void launch(dim3 grid, dim3 block, Call &&call) {
  decuda::launch(grid, block, 0, default_stream, call);
}

namespace detail {

template <class... Parameters, size_t... Index>
void call_with(void (*kernel)(Parameters...), [[maybe_unused]] void **arguments,
               std::index_sequence<Index...>) {
  kernel(*static_cast<Parameters *>(arguments[Index])...);
}

} // namespace detail

// `arguments` points to each argument. Returns the launch's own error.
template <class... Parameters>
error launch_kernel(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                    void **arguments, size_t local_bytes = 0,
                    stream where = default_stream) {
  if (!kernel)
    return record_error(error_invalid_device_function);
  const error earlier = take_last_error();
  const configure scope(grid, block, local_bytes, where);
  detail::call_with(kernel, arguments,
                    std::index_sequence_for<Parameters...>());
  const error status = peek_last_error();
  if (!status)
    record_error(earlier);
  return status;
}

} // namespace decuda

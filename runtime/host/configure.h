// Gives the call of a kernel's host function its grid and block.
#pragma once

#include "launch_configuration.h"

#include <utility>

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

} // namespace decuda

// What a call that cannot be made gives. The kernel has failed by then, but it
// may run on for a while.
#pragma once

#include "trap.h"

#include <type_traits>

namespace decuda::detail {

template <class Result> Result failed_call(const char *why) {
  if (why)
    fail_assertion(why, __FILE__, __LINE__, "kernel");
  if constexpr (!std::is_void_v<Result>) {
    using value = std::remove_reference_t<Result>;
    alignas(value) unsigned char zeros[sizeof(value)] = {};
    value *volatile result = reinterpret_cast<value *>(zeros);
    return static_cast<Result &&>(*result);
  }
}

} // namespace decuda::detail

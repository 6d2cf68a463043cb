// Ends a kernel with an error, as a failed assertion does, even under NDEBUG.
#pragma once

#include <sycl/sycl.hpp>

#include <cassert>
#include <cstdlib>

namespace decuda {

inline void trap() {
#ifdef __SYCL_DEVICE_ONLY__
  __assert_fail("trap", __FILE__, __LINE__, __func__);
#else
  std::abort();
#endif
}

} // namespace decuda

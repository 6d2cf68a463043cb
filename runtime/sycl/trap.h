// Ends the program from a kernel, as a failed assertion does, even under
// NDEBUG.
#pragma once

#include <sycl/sycl.hpp>

#include <cassert>
#include <cstdio>
#include <cstdlib>

namespace decuda {

inline void fail_assertion(const char *text, const char *file, unsigned line,
                           const char *function) {
#ifdef __SYCL_DEVICE_ONLY__
  __assert_fail(text, file, line, function);
#else
  std::fprintf(stderr, "%s:%u: %s: Assertion `%s` failed.\n", file, line,
               function, text);
  std::abort();
#endif
}

inline void trap() { fail_assertion("trap", __FILE__, __LINE__, __func__); }

} // namespace decuda

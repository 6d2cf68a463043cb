// What the checks of the OpenCL support code share.
#pragma once

#include "launch.h"

#include <cstdio>

inline int failures;

inline void expect(bool holds, const char *what, int line) {
  if (!holds && ++failures < 30)
    std::printf("line %d: %s\n", line, what);
}

#define EXPECT(...) expect(__VA_ARGS__, #__VA_ARGS__, __LINE__)
#define OK(...) EXPECT((__VA_ARGS__) == decuda::success)
// The call returns the code, and leaves it as the last error.
#define FAILS(code, ...)                                                       \
  EXPECT((__VA_ARGS__) == decuda::code &&                                      \
         decuda::take_last_error() == decuda::code)

// Returns the launch's error.
template <class... Arguments>
static decuda::error start(const decuda::launch_configuration &how,
                           const char *name, const Arguments &...arguments) {
  decuda::launch(how.grid, how.block, how.local_bytes, how.where,
                 [&] { decuda::kernels().enqueue(name, arguments...); });
  return decuda::peek_last_error();
}

// What the checks of the host support code share.
#pragma once

#include "callback.h"

#include <chrono>
#include <cstdio>
#include <thread>

inline int failures;

inline void expect(bool holds, const char *what, int line) {
  if (!holds) {
    std::printf("line %d: %s\n", line, what);
    ++failures;
  }
}

#define EXPECT(...) expect(__VA_ARGS__, #__VA_ARGS__, __LINE__)
#define OK(...) EXPECT((__VA_ARGS__) == decuda::success)
// The call returns the code, and leaves it as the last error.
#define FAILS(code, ...)                                                       \
  EXPECT((__VA_ARGS__) == decuda::code &&                                      \
         decuda::take_last_error() == decuda::code)

template <class F> decuda::error task(decuda::stream where, F body) {
  return decuda::submit(
      where, [&](sycl::handler &handler) { handler.single_task(body); });
}

// Holds a stream up, so that work which fails to wait for it runs too early.
inline decuda::error stall(decuda::stream where) {
  return decuda::launch_host_function(
      where,
      [](void *) {
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
      },
      nullptr);
}

void check_variables();
int read_shared_in_other_file();

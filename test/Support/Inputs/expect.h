// What the checks of the device support code share: a comparison that counts
// failures, and seeded numbers that favour the edges of each format.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>

static long checks, failures;

// Zeros must agree in sign; all NaNs are alike.
template <class T> bool identical(T a, T b) {
  return a == b ? std::signbit(a) == std::signbit(b) : a != a && b != b;
}

template <class T>
void expect(T actual, T expected, const char *what, int line) {
  ++checks;
  if (!identical(actual, expected) && ++failures <= 20)
    std::printf("line %d: %s is %La, not %La\n", line, what,
                static_cast<long double>(actual),
                static_cast<long double>(expected));
}

#define EXPECT(actual, expected) expect(actual, expected, #actual, __LINE__)

inline int finish() {
  std::printf("%ld checks, %ld failures\n", checks, failures);
  return failures != 0;
}

template <class To, class From> To bits_as(From from) {
  To to;
  std::memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

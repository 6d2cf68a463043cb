// What the checks of the device support code share: a comparison that counts
// failures, and seeded numbers that favour the edges of each format.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <random>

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

inline uint64_t random_bits() {
  static std::mt19937_64 engine(20240229);
  return engine();
}

// Often has long runs of zeros or ones, which make ties and carries.
inline uint64_t random_integer() {
  const uint64_t bits = random_bits() >> random_bits() % 64
                                             << random_bits() % 64;
  return random_bits() % 2 ? ~bits : bits;
}

template <class T> T random_real() {
  using Limits = std::numeric_limits<T>;
  const T special[] = {0,
                       1,
                       Limits::infinity(),
                       Limits::quiet_NaN(),
                       Limits::max(),
                       Limits::min(),
                       Limits::denorm_min()};
  const T sign = random_bits() % 2 ? 1 : -1;
  const T significand = 1 + std::ldexp(T(random_integer()), -64);
  switch (random_bits() % 8) {
  case 0:
    return sign * special[random_bits() % 7];
  case 1:
  case 2:
    return bits_as<T>(random_bits());
  case 3:
    return sign *
           std::ldexp(significand, Limits::min_exponent -
                                       int(random_bits() % Limits::digits));
  default:
    return sign * std::ldexp(significand, int(random_bits() % 80) - 12);
  }
}

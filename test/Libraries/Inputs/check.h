// Compares what a library has computed with what plain code has.
#pragma once

#include <cstdio>
#include <vector>

struct Checks {
  int count = 0;

  void expect(bool is_right, const char *claim) {
    ++count;
    if (!is_right)
      printf("wrong: %s\n", claim);
  }
  ~Checks() { printf("%d checks\n", count); }
};

#define EXPECT(...) checks.expect((__VA_ARGS__), #__VA_ARGS__)

typedef std::vector<int> Numbers;

// Seeded, from 0 up to the limit.
inline Numbers numbers(int count, int limit, unsigned seed = 1) {
  Numbers all(count);
  for (int &each : all)
    each = ((seed = seed * 1664525 + 1013904223) >> 8) % limit;
  return all;
}

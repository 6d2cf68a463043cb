#pragma once
#include <cstdio>

#ifdef WIDE
typedef long long number;
#else
typedef signed char number;
#endif

struct Tally {
  int calls;
#ifdef TRACE
  int last;
  int twice() const { return 2 * last; }
#endif
  void add(int value) {
    ++calls;
#if defined(TRACE)
    last = value;
#endif
  }
};

#ifdef TRACE
#define SAY(text, value) printf("trace: %s %d\n", text, value)
#else
#define SAY(text, value) printf("%s %d\n", text, value)
#endif

int other(Tally *tally);

// A macro that is a statement becomes a function only where that means the same.
#include <cstdio>

int calls = 0;
int next() { return ++calls; }
const char *describe(int status) { return status % 2 ? "odd" : "even"; }

#define CHECK(call)                                                              \
  do {                                                                           \
    int status = (call);                                                         \
    if (status != 0)                                                             \
      printf("%s:%d: %s is %s\n", __func__, __LINE__, #call, describe(status)); \
  } while (0)
#define CHECK_NEXT() CHECK(next())
#define REQUIRE(condition, message) \
  if (!(condition)) {               \
    puts(message);                  \
  }
#define SHOW(value) \
  { printf("%g %g\n", (double)(value), (double)(value)); }
#define LATER(value)       \
  {                        \
    calls += 10;           \
    printf("%d\n", value); \
  }
#define MAYBE(condition, value) \
  if (condition) {              \
    printf("%d\n", value);      \
  }
#define BUMP(variable) \
  do {                 \
    variable++;        \
  } while (0)
#define LEAVE(status) \
  if (status) {       \
    return 3;         \
  }

int main() {
  int status = 2, count = 5, *pointer = &count;
  CHECK(next());
  CHECK(count - 5);
  for (int i = 0; i < 2; i++)
    CHECK_NEXT();
  REQUIRE(next() > 100, "small");
  REQUIRE(pointer, "null");
  if (count)
    SHOW(status)
  SHOW(next() * 0);
  SHOW(1.5f);
  LATER(calls);
  LATER(next());
  MAYBE(status == 0, next());
  MAYBE(status++, status);
  BUMP(count);
  BUMP(calls);
  printf("%d %d\n", calls, count);
  LEAVE(status);
}

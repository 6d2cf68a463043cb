#include <cstdio>
#include <cstdlib>
#include <cstring>
#define STAMP "on \"" __DATE__
int main() {
  const char time[] = __TIME__;
  printf("%d %d %c\n", atoi(__DATE__ + 7) > 2000, atoi(STAMP + 11) > 2000, time[2]);
  printf("what??! %zu\n", strlen(STAMP));
}

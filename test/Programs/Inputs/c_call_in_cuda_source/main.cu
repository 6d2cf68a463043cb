#include <cstdio>
extern "C" int start(void);
int main() { printf("%d\n", start()); }

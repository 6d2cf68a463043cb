// Only an inline function of the header uses the member that another file defines.
#include "counter.h"
#include <cstdio>
int main() { printf("%d\n", Counter::next()); }

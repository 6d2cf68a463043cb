#include "shared.h"

#include <cmath>

#ifdef TRACE
// Only one setting has this.
static int root(const int *value) { return (int)std::sqrt((double)*value); }
#endif

int other(Tally *tally) {
  tally->add(49);
  SAY("size", (int)sizeof(Tally));
#ifdef UNEVEN
  puts("uneven");
#endif
#ifdef TRACE
  return root(&tally->last) + tally->twice();
#else
  return -1;
#endif
}

#include "counter.h"
int Counter::last = 41;

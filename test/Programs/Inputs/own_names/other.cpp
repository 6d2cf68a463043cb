#include "names.h"
int fromOtherUnit() { return success + warp_size + item(0) + active; }

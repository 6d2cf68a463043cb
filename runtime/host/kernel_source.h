// What nvcc gives each of its files without being asked.
#pragma once

// Takes the place of __CUDACC__. A target's own macros are set in host files
// too.
#define DECUDA_KERNEL_SOURCE 1

#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Programs include this name; the declarations are in the header below.
#ifndef __COMMON_FUNCTIONS_H__
#define __COMMON_FUNCTIONS_H__

#include "../cuda_runtime.h"

#endif

// Constructors of the structs that describe 3D memory.
#ifndef __DRIVER_FUNCTIONS_H__
#define __DRIVER_FUNCTIONS_H__

#include "builtin_types.h"

struct cudaExtent make_cudaExtent(size_t, size_t, size_t);
struct cudaPitchedPtr make_cudaPitchedPtr(void *, size_t, size_t, size_t);
struct cudaPos make_cudaPos(size_t, size_t, size_t);

#endif

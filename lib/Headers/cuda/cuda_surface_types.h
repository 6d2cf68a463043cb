// Programs include this name; the declarations are in the header below.
#ifndef __CUDA_SURFACE_TYPES_H__
#define __CUDA_SURFACE_TYPES_H__

#include "cuda_runtime.h"

#endif

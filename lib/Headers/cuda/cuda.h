// The version and basic types of the driver API. Its functions are not
// declared: mappings/libraries.yaml recognises them by name.
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION 13000

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;

#endif

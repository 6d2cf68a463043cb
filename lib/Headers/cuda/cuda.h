// The version and basic types of the driver API. The rest is in
// portable/driver, which is read once mappings/libraries.yaml has recognised
// one of its names.
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION 13000

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef struct CUstream_st *CUstream;
typedef struct CUevent_st *CUevent;

#endif

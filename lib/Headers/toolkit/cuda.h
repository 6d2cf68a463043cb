// Reads the toolkit's cuda.h once, and restores what prelude.h hid.

#ifndef __DECUDA_READ_CUDA_H__
#define __DECUDA_READ_CUDA_H__
#include_next <cuda.h>
#endif

#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__
#define CUDA_VERSION CUDART_VERSION
#endif

// Takes the place of mma.h.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#ifdef __CUDACC__
#include "products.cuh"
#include "transfers.cuh"
#endif

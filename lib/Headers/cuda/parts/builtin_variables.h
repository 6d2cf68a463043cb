// The variables that tell a thread where it is.
#pragma once

#include "../vector_types.h"
#include "qualifiers.h"

extern const __device__ uint3 threadIdx;
extern const __device__ uint3 blockIdx;
extern const __device__ dim3 blockDim;
extern const __device__ dim3 gridDim;

// nvcc has a variable here, but Clang a constant, which accepts more programs.
static const __device__ int warpSize = 32;

// cuBLAS. api/ has its names, routines/ checks and converts the arguments, and
// kernels/ does the work.
#pragma once

#define CUBLAS_V2_H_

// Programs that mix C and C++ include it inside extern "C".
extern "C++" {
#include "api/aliases.cuh"
#include "api/factorizations.cuh"
#include "api/handle.cuh"
#include "api/level1.cuh"
#include "api/level2.cuh"
#include "api/level3.cuh"
#include "api/mixed.cuh"
#include "api/statuses.cuh"
#include "api/transfers.cuh"
}

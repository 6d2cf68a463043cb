// cuSPARSE. api/ has its names, routines/ checks and converts the arguments,
// and kernels/ does the work.
#pragma once

// Programs that mix C and C++ include it inside extern "C".
extern "C++" {
#include "api/conversions.cuh"
#include "api/dense.cuh"
#include "api/factorizations.cuh"
#include "api/handle.cuh"
#include "api/products.cuh"
#include "api/solvers.cuh"
#include "api/sparse.cuh"
#include "api/spgemm.cuh"
#include "api/statuses.cuh"
#include "api/sums.cuh"
#include "api/tridiagonal.cuh"
}

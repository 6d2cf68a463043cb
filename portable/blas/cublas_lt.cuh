// cuBLASLt: a product of matrices, with a bias and an activation.
#pragma once

#include "cublas.cuh"

extern "C++" {
#include "api/attributes.cuh"
#include "api/matmul.cuh"
}

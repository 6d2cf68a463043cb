// cuRAND's device API, which gives the numbers that CUDA does.
#pragma once

#include "normal.cuh"
#include "poisson.cuh"

// Programs count on the host API coming with it.
#include "host.cuh"

#define CURAND_KERNEL_H_

#pragma once

#include <ATen/ceil_div.h>
#include <ATen/core/TensorBase.h>
#include <ATen/cuda/Atomic.cuh>
#include <ATen/cuda/CUDAContext.h>

namespace at {
namespace cuda {
template <class T> __host__ __device__ T ATenCeilDiv(T, T);
} // namespace cuda
} // namespace at

// Takes the place of ATen/cuda/detail/KernelUtils.h.
#pragma once

#include <stdint.h>

// The position has 64 bits, so that a step past the end does not wrap.
#define CUDA_KERNEL_LOOP_TYPE(index, count, Type)                              \
  int64_t index##_position = int64_t(blockIdx.x) * blockDim.x + threadIdx.x;   \
  for (Type index = index##_position; index##_position < (count);              \
       index = index##_position += int64_t(blockDim.x) * gridDim.x)
#define CUDA_KERNEL_LOOP(index, count) CUDA_KERNEL_LOOP_TYPE(index, count, int)

namespace at::cuda::detail {

constexpr int CUDA_NUM_THREADS = 1024;

inline int GET_BLOCKS(int64_t items, int64_t block = CUDA_NUM_THREADS) {
  return int((items + block - 1) / block);
}

} // namespace at::cuda::detail

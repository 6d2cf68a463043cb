#pragma once

#include <cuda_runtime.h>

namespace house {

constexpr int block_size = 64;

template <class T> struct assign {
  T value;
  __device__ void operator()(T &element) const { element = value; }
};

template <class Iterator, class Function>
__global__ void visit(Iterator first, int count, Function function) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count)
    function(first.at(index));
}

template <class Iterator, class Function>
void for_each(Iterator first, Iterator last, Function function) {
  const int count = last - first;
  visit<<<(count + block_size - 1) / block_size, block_size>>>(first, count,
                                                                function);
}

template <class Iterator, class T, class Function>
__global__ void add_up(Iterator first, int count, Function function, T *total) {
  __shared__ T sums[block_size];
  T own = 0;
  for (int index = threadIdx.x; index < count; index += block_size)
    own += function(first.at(index));
  sums[threadIdx.x] = own;
  for (int half = block_size / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half)
      sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  if (threadIdx.x == 0)
    *total = sums[0];
}

template <class T, class Iterator, class Function>
T sum(Iterator first, Iterator last, Function function) {
  T *total, result;
  cudaMalloc(&total, sizeof(T));
  add_up<<<1, block_size>>>(first, last - first, function, total);
  cudaMemcpy(&result, total, sizeof(T), cudaMemcpyDeviceToHost);
  cudaFree(total);
  return result;
}

} // namespace house

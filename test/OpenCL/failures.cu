// A thread does nothing more once its assertion has failed, in a helper or
// between barriers too.
// REQUIRES: pocl
// RUN: %{precompile} && export CXX=%clangxx
// RUN: rm -rf %t && %decuda %s -t opencl -o %t --strict
// RUN: for kernel in 0 1 2; do %on_pocl %{verify} -v -- $kernel 2>&1 | FileCheck %s || exit 1; done
// CHECK: error 710, untouched 1

// The build's NDEBUG reaches the kernels.
// RUN: cmake -S %t/opencl -B %t/release -DCMAKE_CXX_FLAGS=-DNDEBUG && cmake --build %t/release
// RUN: %on_pocl %t/release/failures 2 | grep -x 'error 0, untouched 0'
#include <cassert>
#include <cstdio>
#include <cstdlib>

__device__ int checked(int index) {
  assert(index < 0);
  return index;
}

__global__ void plain(int *out) {
  if (out)
    assert(threadIdx.x > 100);
  *out = 1;
}

__global__ void inHelper(int *out) {
  const int index = checked(threadIdx.x);
  out[index] = 1;
}

__global__ void betweenBarriers(int *out) {
  for (int round = 0; round < 3; round++) {
    assert(round < 0);
    __syncthreads();
    *out = 1;
  }
}

int main(int, char **arguments) {
  int *out;
  cudaMallocManaged(&out, 64 * sizeof *out);
  *out = 0;
  void (*const kernels[])(int *) = {plain, inHelper, betweenBarriers};
  kernels[atoi(arguments[1])]<<<1, 64>>>(out);
  const int code = cudaDeviceSynchronize();
  printf("error %d, untouched %d\n", code, *out == 0);
}

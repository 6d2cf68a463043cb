// One kernel and its launch. docs/architecture.md follows them through the tool.
#include <hip/hip_runtime.h>
#include <cstdio>

__global__ void scale(float *x, float a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    x[i] *= a;
}

int main() {
  float *x;
  hipMallocManaged(&x, 4 * sizeof(float));
  for (int i = 0; i < 4; ++i)
    x[i] = i;
  hipLaunchKernelGGL(scale, 1, 256, 0, 0, x, 2, 4);
  hipDeviceSynchronize();
  printf("%g\n", x[3]);
}

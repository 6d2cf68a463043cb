// One kernel and its launch. docs/architecture.md follows them through the tool.
#include <cstdio>

__global__ void scale(float *x, float a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    x[i] *= a;
}

int main() {
  float *x;
  cudaMallocManaged(&x, 4 * sizeof(float));
  for (int i = 0; i < 4; ++i)
    x[i] = i;
  scale<<<1, 256>>>(x, 2, 4);
  cudaDeviceSynchronize();
  printf("%g\n", x[3]);
}

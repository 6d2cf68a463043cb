// A value that was loaded before a barrier stays, whatever is stored after it.
#include <cstdio>

__global__ void rotate(int *values) {
  const int next = values[(threadIdx.x + 1) % 4];
  __syncthreads();
  values[threadIdx.x] = next;
}

int main() {
  int *values;
  cudaMallocManaged(&values, 4 * sizeof *values);
  for (int i = 0; i < 4; ++i)
    values[i] = i;
  rotate<<<1, 4>>>(values);
  cudaDeviceSynchronize();
  printf("%d %d %d %d\n", values[0], values[1], values[2], values[3]);
}

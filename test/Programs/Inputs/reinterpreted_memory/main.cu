// One place is stored and read as two types, with no barrier between.
#include <cstdio>
__device__ __noinline__ int overwrite(int *whole, float *real) {
  *whole = 1;
  *real = 1.0f;
  return *whole;
}
__global__ void pun(int *data, int at) { data[1] = overwrite(data, (float *)data + at); }
int main() {
  int *data;
  cudaMallocManaged(&data, 2 * sizeof *data);
  pun<<<1, 1>>>(data, 0);
  cudaDeviceSynchronize();
  printf("%x\n", data[1]);
}

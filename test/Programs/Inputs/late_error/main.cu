// An error stays the last one while other calls and launches succeed.
#include <cstdio>
__global__ void nothing() {}
int main() {
  nothing<<<1, 2048>>>();
  nothing<<<1, 1>>>();
  ::cudaDeviceSynchronize();
  const int first = cudaPeekAtLastError() != cudaSuccess;
  const int second = cudaGetLastError() != cudaSuccess;
  printf("%d %d %d\n", first, second, cudaGetLastError() != cudaSuccess);
}

#include "names.h"
#include <cstdio>
#define RUN(launch, stream) cudaStream_t stream = 0; launch<<<1, 4, 0, stream>>>(out, 3)

__global__ void put(int *out, int n) {
  if (threadIdx.x >= n)
    return;
  __syncthreads();
  out[threadIdx.x] = warpSize + warp_size;
}

int main() {
  int *out;
  cudaMallocManaged(&out, 4 * sizeof *out);
  RUN(put, queue);
  printf("%d ", cudaDeviceSynchronize() == cudaSuccess ? success : 0);
  printf("%d %d\n", out[2], fromOtherUnit());
}

#include "shared.h"

__global__ void fill(number *out) {
  int value = 100 * threadIdx.x;
#if REVERSED
  __shared__ int all[4];
  all[threadIdx.x] = value;
  __syncthreads();
  value = all[3 - threadIdx.x];
#endif
  out[threadIdx.x] = value;
}

int main() {
  number *out;
  cudaMallocManaged(&out, 4 * sizeof(number));
  fill<<<1, 4>>>(out);
  cudaDeviceSynchronize();
  for (int i = 0; i < 4; ++i) {
#ifdef TRACE
    printf("[%d]", i);
#endif
    printf("%lld ", (long long)out[i]);
  }
  Tally tally = {};
  SAY("other", other(&tally));
#ifdef FLAGGED
  long double third = 1.0L / 3;
  putchar(third < 1);
#endif
#ifdef _WIN32
  puts("elsewhere");
#endif
}

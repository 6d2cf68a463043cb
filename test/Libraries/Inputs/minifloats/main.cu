// The floats of 8, 6 and 4 bits, on the host and in a kernel.
#include "digests.h"

static_assert(sizeof(__nv_fp8_e4m3) == 1 && alignof(__nv_fp8x4_e5m2) == 4 && sizeof(__nv_fp4x4_e2m1) == 2, "");

__global__ void digest_all(unsigned *all) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  digest_case(i, all + i * kinds);
}

int main() {
  print_host_digests();
  unsigned *all;
  cudaMallocManaged(&all, cases * kinds * sizeof(unsigned));
  digest_all<<<cases / 64, 64>>>(all);
  cudaDeviceSynchronize();
  print_digests(all);
}

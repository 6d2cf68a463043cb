// This becomes C++ for some targets, which calls nothing that is not declared.
#include <cuda_runtime.h>
int start(void) {
  cudaDeviceSynchronize();
  remember(2.5);
  return recall() + strlen("ab");
}

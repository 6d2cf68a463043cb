#include <cuda_runtime.h>
extern "C" {
#include <cufft.h>
}

cufftHandle plan_elsewhere(int length) {
  cufftHandle plan;
  cufftPlan1d(&plan, length, CUFFT_C2C, 1);
  return plan;
}

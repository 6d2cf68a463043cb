#include <hip/hip_runtime.h>
#include "decuda/portable/integers/dot_products.h"

// A struct with a method, a device variable, and a portable intrinsic.
struct Window {
  int low, high;
  __device__ int operator()(int x) const { return min(max(x, low), high); }
};

__constant__ int weights;

__global__ void filter(int *pixels, Window window) {
  int &pixel = pixels[threadIdx.x];
  pixel = window(decuda::dot4(pixel, weights, 0));
}

void run(int *pixels, int chosen) {
  hipMemcpyToSymbol(HIP_SYMBOL(weights), &chosen, sizeof chosen);
  hipLaunchKernelGGL(filter, 1, 64, 0, 0, pixels, {0, 255});
}

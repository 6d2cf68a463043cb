#include "draws.h"

template <class State> __global__ void draw_all(State *states, Draws *seen) {
  seen[threadIdx.x] = draw(threadIdx.x, states + threadIdx.x);
}

template <class State> void run(const char *generator) {
  State *states;
  Draws *seen;
  cudaMalloc(&states, starts * sizeof(State));
  cudaMallocManaged(&seen, starts * sizeof(Draws));
  draw_all<<<1, starts>>>(states, seen);
  cudaDeviceSynchronize();
  print(generator, seen);
  cudaFree(states);
  cudaFree(seen);
}

int main() {
  run<curandState>("xorwow");
  run<curandStatePhilox4_32_10_t>("philox");
  run<curandStateMRG32k3a>("mrg32k3a");
}

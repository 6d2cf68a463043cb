// The draws of rand_device, with NVIDIA's headers on the host.
#include <cuda_runtime.h>

#define QUALIFIERS static inline
#include "../rand_device/draws.h"

template <class State> void run(const char *generator) {
  Draws seen[starts];
  State state;
  for (int i = 0; i < starts; ++i)
    seen[i] = draw(i, &state);
  print(generator, seen);
}

int main() {
  run<curandState>("xorwow");
  run<curandStatePhilox4_32_10_t>("philox");
  run<curandStateMRG32k3a>("mrg32k3a");
}

// The calls of rand_host, with the generators that NVIDIA's library has for the
// host.
#include "../rand_host/calls.h"

int main() {
  run_on_host("xorwow", CURAND_RNG_PSEUDO_DEFAULT);
  run_on_host("philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
  run_on_host("mrg32k3a", CURAND_RNG_PSEUDO_MRG32K3A);
  run_on_host("philox on the host", CURAND_RNG_PSEUDO_PHILOX4_32_10);
  misuse();
}

// Runs functions over the same seeded arguments, and prints a digest of the
// results of each call. A program defines `compute`, and then includes this.
#pragma once

#include "arguments.h"

#include <cstdio>

__global__ void digest_on_device(unsigned *totals) {
  for (unsigned round = threadIdx.x; round < rounds; round += blockDim.x) {
    Digests own = {};
    compute(Arguments(round), own);
    for (int call = 0; call < calls; ++call)
      if (own.of_call[call])
        atomicAdd(&totals[call], own.of_call[call]);
  }
}

inline void print(const Digests &all) {
  for (int call = 0; call < calls; ++call)
    if (all.of_call[call])
      printf("%d: %08x\n", call, all.of_call[call]);
}

#ifdef ALSO_ON_HOST
inline Digests digest_on_host() {
  Digests all = {};
  for (unsigned round = 0; round < rounds; ++round)
    all.next = 0, compute(Arguments(round), all);
  return all;
}
#endif

// With an argument, only the host computes, so that no device is needed.
int main(int count, char **) {
  Digests all = {};
#ifdef ALSO_ON_HOST
  const Digests on_host = digest_on_host();
  if (count > 1) {
    print(on_host);
    return 0;
  }
#endif
  unsigned *totals;
  cudaMalloc(&totals, sizeof all);
  cudaMemset(totals, 0, sizeof all);
  digest_on_device<<<1, 32>>>(totals);
  cudaMemcpy(&all, totals, sizeof all, cudaMemcpyDeviceToHost);
  print(all);
#ifdef ALSO_ON_HOST
  for (int call = 0; call < calls; ++call)
    if (all.of_call[call] != on_host.of_call[call])
      printf("the host differs in call %d\n", call);
#endif
}

#pragma once

#include <cstdio>
#include <vector>

// Runs a launch on a buffer of -1s, and compares each element with want(index).
template <class Launch, class Want>
void check(const char *name, int count, Launch launch, Want want) {
  int *out;
  cudaMalloc(&out, count * sizeof(int));
  cudaMemset(out, 0xff, count * sizeof(int));
  launch(out);
  std::vector<int> got(count);
  cudaMemcpy(got.data(), out, count * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(out);
  if (cudaError_t status = cudaGetLastError())
    printf("%s: WRONG, %s\n", name, cudaGetErrorString(status));
  for (int i = 0; i < count; i++) {
    if (got[i] != int(want(i))) {
      printf("%s: WRONG at %d, %d and not %d\n", name, i, got[i], int(want(i)));
      return;
    }
  }
  printf("%s: right\n", name);
}

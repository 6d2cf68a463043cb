// Prints values and error codes, for a comparison with expected.txt.
#pragma once

#include <cstdio>

#define OK(call)                                                               \
  if (const cudaError_t code = (call))                                         \
  printf("line %d: %s\n", __LINE__, cudaGetErrorName(code))

inline void show(const char *what, cudaError_t code) {
  printf("%s: %s\n", what, cudaGetErrorName(code));
  (void)cudaGetLastError();
}

inline void show(const char *what, const int *on_device, int count = 4) {
  int values[16];
  OK(cudaDeviceSynchronize());
  OK(cudaMemcpy(values, on_device, count * sizeof(int),
                cudaMemcpyDeviceToHost));
  printf("%s:", what);
  for (int i = 0; i < count; ++i)
    printf(" %d", values[i]);
  printf("\n");
}

// Ends the capture, and launches what it has made.
inline void replay(cudaStream_t stream, int times) {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  OK(cudaStreamEndCapture(stream, &graph));
  OK(cudaGraphInstantiate(&executable, graph, 0));
  OK(cudaGraphDestroy(graph));
  for (int i = 0; i < times; ++i)
    OK(cudaGraphLaunch(executable, stream));
  OK(cudaGraphExecDestroy(executable));
}

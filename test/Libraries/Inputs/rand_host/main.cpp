#include "calls.h"

#include <cuda_runtime.h>

// In another unit, whose copy of the library must know this generator.
void create(curandGenerator_t *generator, curandRngType_t type,
            cudaStream_t stream);

struct DeviceMemory {
  void *values;
  cudaStream_t stream;

  void *cleared(size_t bytes) {
    cudaMemsetAsync(values, 0, bytes, stream);
    return values;
  }
  void fetch(void *to, size_t bytes) {
    cudaMemcpyAsync(to, values, bytes, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
  }
};

void run_on_device(const char *name, curandRngType_t type) {
  Calls<DeviceMemory> calls;
  cudaMalloc(&calls.memory.values, calls.most * sizeof(double));
  cudaStreamCreateWithFlags(&calls.memory.stream, cudaStreamNonBlocking);
  create(&calls.generator, type, calls.memory.stream);
  calls.run(name);
  cudaStreamDestroy(calls.memory.stream);
  cudaFree(calls.memory.values);
}

int main() {
  run_on_device("xorwow", CURAND_RNG_PSEUDO_DEFAULT);
  run_on_device("philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
  run_on_device("mrg32k3a", CURAND_RNG_PSEUDO_MRG32K3A);
  run_on_host("philox on the host", CURAND_RNG_PSEUDO_PHILOX4_32_10);
  misuse();
}

// A little of everything: a template kernel, shared and constant memory, a warp
// reduction, atomics, a stream, an event, and a launch inside a macro.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#define CHECK(call)                                                            \
  do {                                                                         \
    const cudaError_t error = (call);                                          \
    if (error != cudaSuccess) {                                                \
      std::printf("FAIL: %s\n", cudaGetErrorString(error));                    \
      std::exit(1);                                                            \
    }                                                                          \
  } while (0)

#define LAUNCH(kernel, n, ...)                                                 \
  kernel<<<((n) + Block - 1) / Block, Block, 0, stream>>>(__VA_ARGS__)

constexpr int Block = 128;

__constant__ int weights[2];

__device__ __forceinline__ int warp_sum(int value) {
  for (int step = warpSize / 2; step > 0; step /= 2)
    value += __shfl_down_sync(0xffffffff, value, step);
  return value;
}

__global__ void iota(int *values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    values[i] = i;
}

template <class T, int Threads>
__global__ void __launch_bounds__(Threads)
    weighted_sum(const T *__restrict__ values, int n, T *total) {
  __shared__ T partial[Threads / 32];
  const int i = blockIdx.x * Threads + threadIdx.x;
  const T sum = warp_sum(i < n ? values[i] * weights[i % 2] : 0);
  if (threadIdx.x % 32 == 0)
    partial[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x < Threads / 32)
    atomicAdd(total, partial[threadIdx.x]);
}

int main() {
  const int n = 1000;
  const int host_weights[2] = {1, 3};
  int *values, *total;
  cudaStream_t stream;
  cudaEvent_t done;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaEventCreate(&done));
  CHECK(cudaMalloc(&values, n * sizeof(int)));
  CHECK(cudaMalloc(&total, sizeof(int)));
  CHECK(cudaMemset(total, 0, sizeof(int)));
  CHECK(cudaMemcpyToSymbol(weights, host_weights, sizeof host_weights));

  LAUNCH(iota, n, values, n);
  weighted_sum<int, Block>
      <<<(n + Block - 1) / Block, Block, 0, stream>>>(values, n, total);
  CHECK(cudaGetLastError());
  CHECK(cudaEventRecord(done, stream));
  CHECK(cudaEventSynchronize(done));

  int result = 0, expected = 0;
  CHECK(cudaMemcpy(&result, total, sizeof(int), cudaMemcpyDeviceToHost));
  for (int i = 0; i < n; ++i)
    expected += i * host_weights[i % 2];
  CHECK(cudaFree(values));
  CHECK(cudaFree(total));
  CHECK(cudaEventDestroy(done));
  CHECK(cudaStreamDestroy(stream));
  std::printf("weighted sum: %d\n%s\n", result,
              result == expected ? "PASS" : "FAIL");
  return result != expected;
}

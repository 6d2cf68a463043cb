// Threads that take turns through memory all get theirs on the CPU.
// REQUIRES: cargo
// RUN: %{enter} && %decuda %s -t rust -o out --strict
// RUN: %{build} 2>&1 | not grep warning
// RUN: timeout 20 target/debug/waiting | FileCheck %s
#include <cstdio>

__device__ int load(volatile int *word) { return *word; }
__device__ bool try_lock(int *lock) { return atomicCAS(lock, 0, 1) == 0; }

// The loops read memory only in the functions that they call.
__global__ void last_first(int *words) {
  while (load(words) != 63 - threadIdx.x) {
  }
  atomicAdd(words, 1);
  __syncwarp();
  while (!try_lock(words + 1)) {
  }
  words[2] += 1;
  __threadfence();
  atomicExch(words + 1, 0);
}

// The first lane hands over what the whole warp has stored before the fence.
__global__ void publish(int *words, int *sum) {
  words[threadIdx.x] = __shfl_xor_sync(~0u, threadIdx.x, 1);
  __threadfence();
  if (threadIdx.x == 0)
    for (int lane = 0; lane < 32; lane++)
      *sum += words[lane];
}

int main() {
  int *words;
  cudaMallocManaged(&words, 64 * sizeof(int));
  cudaMemset(words, 0, 64 * sizeof(int));
  last_first<<<1, 64>>>(words);
  publish<<<1, 32>>>(words + 32, words + 3);
  cudaDeviceSynchronize();
  // CHECK: 64 0 64 496
  printf("%d %d %d %d\n", words[0], words[1], words[2], words[3]);
}

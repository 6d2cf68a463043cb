// Races that a GPU's timing hides get a barrier, and kernels without one stay
// as they are.
// RUN: %{precompile} && rm -rf %t && %decuda %s -o %t --strict
// RUN: %report %t | FileCheck %s --check-prefix=NOTE
// RUN: FileCheck %s < %t/hip/races.hip.cpp --check-prefix=TEXT
// RUN: %if icpx %{ %verify -t sycl -o %t -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// NOTE: note barrier-added
// CHECK-COUNT-9: : right
#include "Inputs/check.h"

__device__ int block_sum(int value) {
  __shared__ int sums[32];
  for (int step = 16; step; step /= 2)
    value += __shfl_down_sync(~0u, value, step);
  if (threadIdx.x % 32 == 0)
    sums[threadIdx.x / 32] = value;
  __syncthreads();
  int total = 0;
  for (int warp = 0; warp < blockDim.x / 32; warp++)
    total += sums[warp];
  return total;
}

// TEXT-LABEL: {{^}}__global__ void sums_twice(
// TEXT: {{^}}  __syncthreads();
// TEXT-NEXT: const int second
__global__ void sums_twice(int *out) {
  const int first = block_sum(1);
  const int second = block_sum(2);
  out[threadIdx.x] = first * 1000 + second;
}

__global__ void sums_in_one_statement(int *out) {
  out[threadIdx.x] = block_sum(1) + block_sum(2);
}

template <class T> __global__ void tiles(T *out, int rounds) {
  __shared__ T tile[64];
  T sum = 0;
  for (int round = 0; round < rounds; round++) {
    tile[threadIdx.x] = round;
    __syncthreads();
    sum += tile[63 - threadIdx.x];
  }
  out[threadIdx.x] = sum;
}

__global__ void first_warp(int *out) {
  extern __shared__ int cell[];
  if (threadIdx.x < 8)
    cell[threadIdx.x] = threadIdx.x + 1;
  if (!threadIdx.x)
    for (int k = 0; k < 8; k++)
      *out = k ? *out + cell[k] : cell[0];
}

__global__ void last_warp(int *out) {
  __shared__ int s[64];
  const int t = threadIdx.x;
  s[t] = t;
  __syncthreads();
  if (t < 32) {
    s[t] += s[t + 32];
    s[t] += s[t + 16];
    s[t] += s[t + 8];
    s[t] += s[t + 4];
    s[t] += s[t + 2];
    s[t] += s[t + 1];
  }
  if (t == 0)
    *out = s[0];
}

__global__ void rotates(int *out) {
  __shared__ int s[64];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  s[threadIdx.x] = s[(threadIdx.x + 63) % 64];
  out[threadIdx.x] = s[threadIdx.x];
}

__global__ void counts(int *out) {
  __shared__ int count;
  if (threadIdx.x == 63)
    count = 0;
  atomicAdd(&count, 1);
  out[threadIdx.x] = count;
}

// TEXT-LABEL: {{^}}__global__ void scans(
// TEXT-COUNT-2: __syncthreads
// TEXT-NOT: __syncthreads
// TEXT: {{^}}}
__global__ void scans(int *out) {
  __shared__ int s[2][64];
  const int t = threadIdx.x;
  int from = 0;
  s[from][t] = 1;
  __syncthreads();
  for (int step = 1; step < blockDim.x; step *= 2, from = 1 - from) {
    s[1 - from][t] = s[from][t] + (t >= step ? s[from][t - step] : 0);
    __syncthreads();
  }
  out[t] = s[from][t];
}

// TEXT-LABEL: {{^}}__global__ void reduces(
// TEXT-COUNT-2: __syncthreads
// TEXT-NOT: __syncthreads
// TEXT: {{^}}}
__global__ void reduces(int *out, int n) {
  extern __shared__ int cell[];
  int *own = cell + n;
  const int t = threadIdx.x;
  own[t] = t;
  cell[t] = own[t];
  __syncthreads();
  for (int step = n / 2; step > 0; step /= 2) {
    if (t < step)
      cell[t] += cell[t + step];
    __syncthreads();
  }
  if (t == 0)
    *out = cell[0];
}

int main() {
  check(
      "sums_twice", 128, [](int *out) { sums_twice<<<1, 128>>>(out); },
      [](int) { return 128256; });
  check(
      "sums_in_one_statement", 128,
      [](int *out) { sums_in_one_statement<<<1, 128>>>(out); },
      [](int) { return 384; });
  check(
      "tiles", 64, [](int *out) { tiles<<<1, 64>>>(out, 5); },
      [](int) { return 10; });
  check(
      "first_warp", 1, [](int *out) { first_warp<<<1, 64, 32>>>(out); },
      [](int) { return 36; });
  check(
      "last_warp", 1, [](int *out) { last_warp<<<1, 64>>>(out); },
      [](int) { return 2016; });
  check(
      "rotates", 64, [](int *out) { rotates<<<1, 64>>>(out); },
      [](int i) { return (i + 63) % 64; });
  check(
      "counts", 64, [](int *out) { counts<<<1, 64>>>(out); },
      [](int) { return 64; });
  check(
      "scans", 64, [](int *out) { scans<<<1, 64>>>(out); },
      [](int i) { return i + 1; });
  check(
      "reduces", 1, [](int *out) { reduces<<<1, 64, 512>>>(out, 64); },
      [](int) { return 2016; });
}

// Shared, constant, device and managed variables.
// RUN: %{precompile} && rm -rf %t && %decuda %s -t sycl -o %t --strict -- -DFIRST
// RUN: FileCheck %s < %t/sycl/variables.sycl.cpp --check-prefix=TEXT
// RUN: %if icpx %{ %verify -o %t -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// RUN: grep -e -fno-strict-aliasing %t/sycl/CMakeLists.txt
// CHECK-COUNT-9: : right
// CHECK: printed 7 from thread 0
#include "Inputs/check.h"

#define SHARED static __shared__
#define TABLE(name, size) __constant__ int name##_table[size]

// TEXT: {{^}}const int primes[] = {2, 3, 5, 7};
__constant__ const int primes[] = {2, 3, 5, 7};
__constant__ float weights[] = {1, 2, 3, 4}, bias = 0.5f;
__device__ unsigned counter = -1;
__device__ volatile int flag;
__device__ int *target;
__managed__ int total = 5;
template <class T> __constant__ T offsets[2];
TABLE(square, 4);

namespace config {
struct Range {
  int low, high;
};
static __device__ __constant__ Range range = {1, 9};
} // namespace config

#ifdef FIRST
#define WEIGHT(i) weights[i]
#else
__constant__ float others[4];
// TEXT: #define WEIGHT(i) (weights.get()[i] + decuda::value_of(others)[i])
#define WEIGHT(i) (weights[i] + others[i])
#endif

__global__ void constants(int *out) {
  const int i = threadIdx.x;
  out[i] = 2 * (WEIGHT(i) + bias) + primes[i] + square_table[i] +
           config::range.high + offsets<int>[1] + offsets<short>[1] +
           sizeof(weights);
}

__global__ void globals() {
  flag = 1;
  target[threadIdx.x] = flag;
  atomicAdd(&counter, 1);
  atomicAdd(&total, 2);
}

__shared__ int outside[4];
extern __shared__ float dynamic[];

__device__ int &slot() {
  __shared__ int only;
  return only;
}

__global__ void shared(int *out) {
  __shared__ int a[4], b[4];
  SHARED __align__(32) unsigned char bytes[2][4];
  __shared__ union {
    int number;
    float4 vector;
  } either;
  const int i = threadIdx.x;
  a[i] = 1, b[i] = 10, outside[i] = 100, bytes[1][i] = 2, dynamic[i] = 1000;
  if (i == 0)
    slot() = 20, either.number = 200;
  __syncthreads();
  decltype(b) own = {};
  own[0] += 1;
  const auto read = [=](int k) { return a[k] + b[k]; };
  __syncthreads();
  a[i] = 3;
  __syncthreads();
  out[i] = read(3 - i) + outside[3 - i] + bytes[1][3 - i] + dynamic[3 - i] +
           slot() + either.number + reinterpret_cast<size_t>(bytes) % 32;
}

template <class T> struct Scratch {
  __device__ operator T *() {
    extern __shared__ int memory[];
    return reinterpret_cast<T *>(memory);
  }
};

template <class T> __global__ void reverse(int *out) {
  T *s = Scratch<T>();
  __shared__ T fixed[4];
  s[threadIdx.x] = threadIdx.x;
  fixed[threadIdx.x] = 10;
  __syncthreads();
  out[threadIdx.x] = s[3 - threadIdx.x] + fixed[0];
}

__host__ __device__ __noinline__ long rounded(float x, int thread) {
  if (thread == 0)
    printf("printed %ld from thread %d\n", lrintf(x), thread);
  return x > 100 ? nanf("") : std::lround(x);
}

__global__ void both_sides(int *out) {
  out[threadIdx.x] = rounded(6.6f, threadIdx.x);
}

__global__ void punned(int *out) {
  uint2 words = *reinterpret_cast<uint2 *>(out);
  short *parts = reinterpret_cast<short *>(&words);
  for (int k = 0; k < 4; k++)
    parts[k] = k % 2 ? 0 : parts[k] + 6;
  *reinterpret_cast<uint2 *>(out) = words;
}

template <int Size> struct Window {
  int values[Size];
  template <bool IsLast> __device__ int pick() { return values[IsLast ? Size - 1 : 0]; }
  __device__ static int last() {
    __shared__ Window<Size> window;
    window.values[Size - 1] = Size;
    // TEXT: return window.template pick<true>();
    return window.pick<true>();
  }
};
__global__ void in_own_class(int *out) { *out = Window<3>::last(); }

int main() {
  check(
      "in its own class", 1, [](int *out) { in_own_class<<<1, 1>>>(out); },
      [](int) { return 3; });
  check(
      "punned", 2, [](int *out) { punned<<<1, 1>>>(out); },
      [](int) { return 5; });
  check(
      "constants", 4,
      [](int *out) {
        const int squares[] = {0, 1, 4, 9}, wide[] = {0, 100};
        const short narrow[] = {0, 1000};
        cudaMemcpyToSymbol(square_table, squares, sizeof(square_table));
        cudaMemcpyToSymbol(offsets<int>, wide, sizeof wide);
        cudaMemcpyToSymbol(offsets<short>, narrow, sizeof narrow);
        constants<<<1, 4>>>(out);
      },
      [](int i) {
        return 2 * i + 3 + std::vector<int>{2, 3, 5, 7}[i] + i * i + 1125;
      });
  check(
      "device variables", 4,
      [](int *out) {
        cudaMemcpyToSymbol(target, &out, sizeof out);
        globals<<<1, 4>>>();
      },
      [](int) { return 1; });
  check(
      "initial value", 1,
      [](int *out) {
        void *address;
        cudaGetSymbolAddress(&address, counter);
        cudaMemcpy(out, address, sizeof(counter), cudaMemcpyDeviceToDevice);
      },
      [](int) { return 3; });
  check(
      "managed", 1,
      [](int *out) { cudaMemcpy(out, &total, sizeof total, cudaMemcpyDefault); },
      [](int) { return 13; });
  check(
      "shared", 4, [](int *out) { shared<<<1, 4, 4 * sizeof(float)>>>(out); },
      [](int) { return 1335; });
  check(
      "dynamic", 4,
      [](int *out) { reverse<double><<<1, 4, 4 * sizeof(double)>>>(out); },
      [](int i) { return 13 - i; });
  check(
      "rounding", 1, [](int *out) { cudaMemset(out, 0, sizeof(int)); },
      [](int) { return rounded(0.4f, 1); });
  fflush(stdout);
  int *out;
  cudaMalloc(&out, 4 * sizeof(int));
  both_sides<<<1, 4>>>(out);
  cudaDeviceSynchronize();
}

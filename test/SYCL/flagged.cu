// What SYCL cannot do is flagged where it occurs.
// RUN: rm -rf %t && %decuda %s -t sycl -o %t -- -Dwarp_size=16 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -c 'TODO(decuda): \[' %t/sycl/flagged.sycl.cpp | FileCheck %s --check-prefix=TODOS
// TODOS: {{^}}18{{$}}
#include <cooperative_groups.h>

__device__ constexpr int factorial(int n) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} cannot recurse in a constexpr function [unsupported-code]
  return n < 2 ? 1 : n * factorial(n - 1);
}

// Only the host calls this one.
__host__ __device__ int depth(int n) { return n ? 1 + depth(n / 2) : 0; }

struct Shape {
  __device__ virtual int sides() const { return 0; }
  int corners;
};
struct Square : virtual Shape {};

__device__ int table[4];

__global__ void kernel(int *out, int (Shape::*pick)() const, Shape *shape,
                       const char *format) {
  out[0] = factorial(*out);
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} cannot call through a pointer to a member [unsupported-code]
  out[1] = (shape->*pick)();
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} cannot call this virtual function, since 'Square' has a virtual base{{.*}} [unsupported-code]
  out[2] = shape->sides();
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} cannot have a dynamic_cast [unsupported-code]
  out[3] = !dynamic_cast<Square *>(shape);
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} cannot have this static variable [unsupported-code]
  static auto calls = 1;
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} format that is made at run time [unsupported-code]
  printf(format, calls);
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} inline PTX {{.*}} [inline-ptx]
  asm("mov.u32 %0, %%smid;" : "=r"(out[4]));
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} [unsupported-api]
  cooperative_groups::this_cluster();
}

__global__ void jumps(int *out) {
  if (threadIdx.x > 3)
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} this goto jumps over the operation [divergence]
    goto done;
  __syncthreads();
done:
  *out = 1;
}

__global__ void switches(int *out) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} under a switch or a label [divergence]
  switch (threadIdx.x % 2) {
  case 0:
    *out = __activemask();
  }
}

__device__ int halvings(int n) { return n ? 1 + halvings(n / 2) : 0; }

// CHECK-DAG: :[[@LINE+1]]:{{.*}} cannot both recurse and have a barrier{{.*}} [unsupported-code]
__global__ void meets(int *out) {
  out[threadIdx.x] = halvings(threadIdx.x);
  __syncthreads();
}

__global__ void parent(int *out) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} [device-launch]
  jumps<<<1, 1>>>(out);
}

__global__ void numbers(int *out, long long n) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} with a long double [unsupported-code]
  out[0] = 1.5L * n;
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} with a 128-bit integer [unsupported-code]
  out[1] = __int128(n) * n >> 64;
}

__global__ void passes(int *out) {
  switch (blockIdx.x) {
  case 0:
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which a jump cannot pass [unsupported-code]
    __shared__ int s;
    *out = s = 1;
  default:;
  }
}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} macro 'warp_size' of a -D flag {{.*}} [macro-clash]
__global__ void clashes(int *out) { *out = warpSize / warp_size; }

void upload(const void *symbol);

int host() {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} 'table' can only be named {{.*}} [unsupported-code]
  upload(table);
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} [unsupported-api]
  cudaUserObject_t object;
  return depth(9);
}

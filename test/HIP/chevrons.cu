// --hip-launch=chevrons keeps launches, and still migrates what is in them.
// REQUIRES: hipcc
// RUN: %{migrate} --strict --hip-launch=chevrons
// RUN: %{check}
// RUN: %{compile}
// RUN: test ! -e %t/hip/decuda

// CHECK: #include <hip/hip_runtime.h>
// CHECK-NOT: #include
__global__ void k(int) {}

void f() {
  // CHECK: k<<<1, 2, 0, hipStreamPerThread>>>(hipSuccess);
  k<<<1, 2, 0, cudaStreamPerThread>>>(cudaSuccess);
  // CHECK-NEXT: k <<<1, 2 >>> (3);
  k << <1, 2 >> > (3);
}

// A kernel that prints starts even if the host only watches memory. Rust runs a
// kernel inside its launch, so there one that waits for the host is flagged.
// REQUIRES: pocl
// RUN: %{precompile} && export CXX=%clangxx
// RUN: rm -rf %t && %decuda %s -t opencl -o %t --strict
// RUN: %on_pocl %{verify} -v 2>&1 | FileCheck %s
// RUN: %decuda %s -t rust --dry-run 2>&1 | FileCheck %s --check-prefix=RUST
// CHECK: answered
// RUST: spinning-host.cu:[[@LINE+5]]:{{.*}} waits for the host {{.*}} [spin-lock]
#include <cstdio>

__global__ void answer(volatile int *question, volatile int *reply) {
  printf("asked\n");
  while (*question == 0) {
  }
  *reply = 1;
}

int main() {
  int *flags;
  cudaHostAlloc(&flags, 2 * sizeof *flags, cudaHostAllocMapped);
  volatile int *const shared = flags;
  shared[0] = shared[1] = 0;
  answer<<<1, 1>>>(flags, flags + 1);
  shared[0] = 1;
  while (!shared[1]) {
  }
  cudaDeviceSynchronize();
  puts("answered");
}

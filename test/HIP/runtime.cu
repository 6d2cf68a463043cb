// Calls whose arguments or overloads differ from CUDA's.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile}

__constant__ float table[4];
__managed__ int counter;

// CHECK: __launch_bounds__(256) two() {}
__global__ void __launch_bounds__(256, 4) two() {}
// CHECK-NEXT: __launch_bounds__(128) one() {}
__global__ void __launch_bounds__(128) one() {}

void f(float *p, size_t pitch, struct cudaGraphicsResource *r, enum cudaMemcpyKind kind) {
  // CHECK: hipMemcpyToSymbol(HIP_SYMBOL(table), p, 16);
  cudaMemcpyToSymbol(table, p, 16);
  // CHECK-NEXT: hipMemcpyFromSymbol(p, HIP_SYMBOL(table), 16, 0, kind);
  cudaMemcpyFromSymbol(p, table, 16, 0, kind);
  // CHECK-NEXT: MallocPitch({{.*}}&p{{.*}}, &pitch, 4, 4);
  cudaMallocPitch(&p, &pitch, 4, 4);
  // CHECK-NEXT: hipHostMalloc(&p, 4);
  cudaMallocHost(&p, 4);
  // CHECK-NEXT: hipDeviceSynchronize();
  cudaThreadSynchronize();
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  // CHECK: counter = {{.*}}decuda::{{.*}};
  counter = properties.warpSize;
  // CHECK-NEXT: decuda::{{.*}}(&counter, hipDeviceAttributeWarpSize, 0);
  cudaDeviceGetAttribute(&counter, cudaDevAttrWarpSize, 0);
}

__global__ void atomics(long long *wide, int *narrow) {
  // CHECK: decuda::atomic_min(wide, -1ll), atomicMin(narrow, -1);
  atomicMin(wide, -1ll), atomicMin(narrow, -1);
}

// Macros stay macros: the definition or the argument is edited, and a use is
// expanded only when pasting leaves no other way.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile}

#include <stdio.h>

// CHECK: #define TRY(call) if (hipError_t e = (call)) puts(hipGetErrorString(e))
#define TRY(call) if (cudaError_t e = (call)) puts(cudaGetErrorString(e))
// CHECK: #define UNUSED(p) hipFree(p)
#define UNUSED(p) cudaFree(p)
// CHECK: #define API(name, ...) hip##name(__VA_ARGS__)
#define API(name, ...) cuda##name(__VA_ARGS__)
// CHECK: #define ALIAS hipMemset
#define ALIAS cudaMemset
// CHECK: #define LANE (threadIdx.x % decuda::warp_size)
#define LANE (threadIdx.x % warpSize)

__global__ void k(int *p) { p[LANE] = 1; }

void f(void *p) {
  // CHECK: TRY(hipMalloc(&p, 4));
  TRY(cudaMalloc(&p, 4));
  // CHECK-NEXT: API(Malloc, &p, 4), API(Free, p), ALIAS(p, 0, 4);
  API(Malloc, &p, 4), API(Free, p), ALIAS(p, 0, 4);
  // CHECK-NEXT: hipHostFree(p);
  API(FreeHost, p);
}

// These also build names of the program's own, so their definitions must stay.
// CHECK: #define CALL(name) cuda##name()
#define CALL(name) cuda##name()
// CHECK: #define JOIN(a, b) a##b
#define JOIN(a, b) a##b
void cudaWarmUp() {}
void g() {
  // CHECK: CALL(WarmUp), hipDeviceReset(), hipGetLastError();
  CALL(WarmUp), CALL(DeviceReset), JOIN(cuda, GetLastError)();
}

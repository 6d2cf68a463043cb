// The program's own names stay, whatever they are called.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile}

// CHECK: #include "Inputs/cuda_utils.h"
#include "Inputs/cuda_utils.h"

// CHECK: namespace my { void cudaFree(void *); struct cudaStream_t {}; }
namespace my { void cudaFree(void *); struct cudaStream_t {}; }
// CHECK-NEXT: struct Stats { int cudaMalloc, warpSize; };
struct Stats { int cudaMalloc, warpSize; };

void f(void *p, Stats s, my::cudaStream_t) {
  // CHECK: my::cudaFree(p), hipFree(p), ::hipFree(p);
  my::cudaFree(p), cudaFree(p), ::cudaFree(p);
  // CHECK-NEXT: int cudaSuccess = s.cudaMalloc + s.warpSize + cudaDivUp(1, 2);
  int cudaSuccess = s.cudaMalloc + s.warpSize + cudaDivUp(1, 2);
}

// CHECK: DECUDA_PREFERRED float3 operator+(float3 a, float3 b)
__host__ __device__ float3 operator+(float3 a, float3 b) { return a; }
// CHECK: DECUDA_PREFERRED void operator*=(float3 &a, float b)
__host__ __device__ void operator*=(float3 &a, float b) {}
// CHECK: DECUDA_PREFERRED float atomicMax(float *p, float v)
__device__ float atomicMax(float *p, float v) { return *p; }

// CHECK: #if defined(__HIP_DEVICE_COMPILE__) && (800 * __HIP_DEVICE_COMPILE__) < 600
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
// CHECK-NEXT: double atomicAdd(double *p, double v)
__device__ double atomicAdd(double *p, double v) { return *p; }
#endif

// The original decuda took these, and a program may still define its own.
// CHECK: float __sqrtf(float x)
__device__ float __sqrtf(float x) { return x; }

__global__ void k(float3 *v, double *d) {
  v[0] = v[1] + v[2];
  // CHECK: v[0] *= static_cast<float>(2);
  v[0] *= 2;
  // CHECK-NEXT: atomicMax(&v->x, __sqrtf(1)), atomicAdd(d, 1.0);
  atomicMax(&v->x, __sqrtf(1)), atomicAdd(d, 1.0);
  // CHECK-NEXT: v->y = decuda::lane_id() + decuda::{{.*}}(1, 2, 3);
  v->y = __laneid() + __fmadd_rd(1, 2, 3);
}

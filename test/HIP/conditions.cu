// Every #if branch is migrated, and the output takes the CUDA build's branches.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile} -DPINNED

// CHECK: #ifdef __HIPCC__
#ifdef __CUDACC__
#define BOTH __host__ __device__
#else
#error not a GPU compiler
#endif

// CHECK: #if 13000 < 11000 || !defined(HIP_VERSION)
#if CUDART_VERSION < 11000 || !defined(CUDART_VERSION)
#error the wrong version
#endif

__device__ int on_device();
int on_host();

BOTH int side() {
// CHECK: #ifdef __HIP_DEVICE_COMPILE__
#ifdef __CUDA_ARCH__
  // CHECK-NEXT: return on_device() + decuda::ballot_sync(~0u, 1);
  return on_device() + __ballot_sync(~0u, 1);
#else
  return on_host();
#endif
}

__global__ void k(int *p) {
  *p = side();
// CHECK: #if (800 * __HIP_DEVICE_COMPILE__) >= 900
#if __CUDA_ARCH__ >= 900
#error too new
#elif defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#error too old
#endif
}

void f(int *p) {
#ifdef PINNED
  // CHECK: hipHostFree(p);
  cudaFreeHost(p);
  // CHECK-NEXT: hipLaunchKernelGGL(k, 1, 1, 0, 0, p);
  k<<<1, 1>>>(p);
#endif
#if 0
  // CHECK: this is not C++ ) hipFree(
  this is not C++ ) cudaFree(
#endif
}

// Templates with no instance, and calls that depend on a parameter.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile}

template <class T> __global__ void fill(T *) {}

template <class T> void never(T *p, cudaStream_t s) {
  // CHECK: hipMalloc(&p, sizeof(T));
  cudaMalloc(&p, sizeof(T));
  // CHECK-NEXT: hipMemcpyAsync(p, p, 1, hipMemcpyDeviceToDevice, s);
  cudaMemcpyAsync(p, p, 1, cudaMemcpyDeviceToDevice, s);
  // CHECK-NEXT: hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<T>), 1, 1, 0, 0, p);
  fill<T><<<1, 1>>>(p);
}

// CHECK: return decuda::shuffle_down_sync(~0u, v, 1);
template <class T> __device__ T unused(T v) { return __shfl_down_sync(~0u, v, 1); }

template <class T> struct Buffer {
  T *data;
  // CHECK: ~Buffer() { hipFree(data); }
  ~Buffer() { cudaFree(data); }
};
Buffer<int> buffer;

// One instance needs support code, which then serves both.
// CHECK: { decuda::atomic_min(p, T(1)); }
template <class T> __device__ void lower(T *p) { atomicMin(p, T(1)); }
__global__ void both(int *a, long long *b) { lower(a), lower(b); }

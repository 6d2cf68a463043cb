// Each form of launch, and the ones that must keep their chevrons.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile}

__global__ void k(int) {}
__global__ void none() {}
__global__ void defaulted(int, int = 2) {}
__global__ void overloaded(int) {}
__global__ void overloaded(float) {}
template <class T, int N> __global__ void pair(T) {}
template <class T> __global__ void deduced(T *) {}
namespace ns { __global__ void k(int) {} }
template <int A, int B> constexpr int sum() { return A + B; }

void plain(cudaStream_t s, float *p) {
  // CHECK: hipLaunchKernelGGL(k, 1, 2, 0, 0, 3);
  k<<<1, 2>>>(3);
  // CHECK-NEXT: hipLaunchKernelGGL(k, 1, 2, 16, 0, 3);
  k<<<1, 2, 16>>>(3);
  // CHECK-NEXT: hipLaunchKernelGGL(k, dim3(1, 2), dim3(8, 8), 0, s, 3);
  k<<<dim3(1, 2), dim3(8, 8), 0, s>>>(3);
  // CHECK-NEXT: hipLaunchKernelGGL(none, 1, 1, 0, 0);
  none<<<1, 1>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(defaulted, 1, 1, 0, 0, 1);
  defaulted<<<1, 1>>>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(overloaded, 1, 1, 0, 0, 1.f);
  overloaded<<<1, 1>>>(1.f);
  // CHECK-NEXT: hipLaunchKernelGGL(HIP_KERNEL_NAME(pair<float, 4>), 1, 1, 0, 0, 1);
  pair<float, 4><<<1, 1>>>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(deduced, 1, 1, 0, 0, p);
  deduced<<<1, 1>>>(p);
  // CHECK-NEXT: hipLaunchKernelGGL(::ns::k, 1, 1, 0, 0, 1);
  ::ns::k<<<1, 1>>>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(k, (sum<1, 2>()), 64 >> 1, 0, 0, sum<1, 2>());
  k<<<sum<1, 2>(), 64 >> 1>>>(sum<1, 2>());
  // CHECK-NEXT: hipLaunchKernelGGL(k, 1, 2, 0, 0, 4);
  k << <1, 2 >> > (4);
  // CHECK-NEXT: hipLaunchKernelGGL(k, 1, 1, 0, hipStreamPerThread, hipDeviceSynchronize());
  k<<<1, 1, 0, cudaStreamPerThread>>>(cudaDeviceSynchronize());
  // CHECK-NEXT: if (p) hipLaunchKernelGGL(k, 1, 1, 0, 0, 1); else hipLaunchKernelGGL(k, 1, 1, 0, 0, 2);
  if (p) k<<<1, 1>>>(1); else k<<<1, 1>>>(2);
  // CHECK-NEXT: hipLaunchKernelGGL(k, 1, /* threads */ 2, 0, 0, // why
  // CHECK-NEXT: 3);
  k<<<1, /* threads */ 2>>>( // why
      3);
}

// CHECK: hipLaunchKernelGGL(Kernel, 1, 1, 0, 0, 1);
template <void (*Kernel)(int)> void as_argument() { Kernel<<<1, 1>>>(1); }
template void as_argument<k>();
// CHECK: hipLaunchKernelGGL(table[0], 1, 1, 0, 0, 1); hipLaunchKernelGGL((*table), 1, 1, 0, 0, 1);
void as_pointer(void (**table)(int)) { table[0]<<<1, 1>>>(1); (*table)<<<1, 1>>>(1); }
// CHECK: hipLaunchKernelGGL(f, 1, 1, 0, 0, a...);
template <class F, class... A> void forward(F f, A... a) { f<<<1, 1>>>(a...); }
void forwarded() { forward(k, 1); forward(none); }

// CHECK: #define LAUNCH(f, ...) hipLaunchKernelGGL(f, 1, 1, 0, 0, ##__VA_ARGS__)
#define LAUNCH(f, ...) f<<<1, 1>>>(__VA_ARGS__)
// CHECK: #define PASTED(n) hipLaunchKernelGGL(no##n, 1, 1, 0, 0)
#define PASTED(n) no##n<<<1, 1>>>()
// CHECK: #define CONFIG <<<1, 1>>>
#define CONFIG << <1, 1>> >
#define SIZES 1, 32
#define TIMED(call) do { call; } while (0)

void macros(bool b) {
  LAUNCH(k, 1);
  LAUNCH(none);
  PASTED(ne);
  // CHECK: k CONFIG(1);
  k CONFIG(1);
  // CHECK-NEXT: k<<<SIZES>>>(1);
  k<<<SIZES>>>(1);
  // CHECK-NEXT: b ? k<<<1, 1>>>(1) : none<<<1, 1>>>();
  b ? k<<<1, 1>>>(1) : none<<<1, 1>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(k, (dim3{1, 2}), 1, 0, 0, 1);
  k<<<{1, 2}, 1>>>(1);
  // CHECK-NEXT: TIMED((k<<<1, 1>>>(1)));
  TIMED((k<<<1, 1>>>(1)));
}

// CHECK: // k<<<1, 1>>>(cudaFree(0));
// k<<<1, 1>>>(cudaFree(0));
// CHECK: "k<<<1, 1>>>(cudaFree(0))"
const char *text = "k<<<1, 1>>>(cudaFree(0))";

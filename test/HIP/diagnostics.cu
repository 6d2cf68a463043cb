// What cannot be migrated gets a warning and a TODO; the rest is migrated.
// RUN: %{migrate} -v 2>&1 | FileCheck %s --check-prefix=DIAG --implicit-check-not=warning:
// RUN: %{check}
// RUN: %report %t | grep -x 'diagnostics.cu hip needs-work hip/diagnostics.hip.cpp'

__global__ void child() {}

__global__ void k(int *p) {
  // DIAG: diagnostics.cu:[[@LINE+6]]:3: warning: inline PTX runs only on NVIDIA GPUs, and the register '%smid' has no portable form [inline-ptx]
  // DIAG-NEXT: asm("mov.u32
  // DIAG-NEXT: ^
  // DIAG-NEXT: hint: Rewrite it
  // CHECK: {{^}}  // TODO(decuda): [inline-ptx] inline PTX runs only on NVIDIA GPUs, and the register '%smid' has no portable form. Rewrite it
  // CHECK-NEXT: asm("mov.u32
  asm("mov.u32 %0, %%smid;" : "=r"(*p));
  // CHECK-NEXT: asm volatile("" ::: "memory");
  asm volatile("" ::: "memory");
  // DIAG: :[[@LINE+2]]:8: warning: {{.*}} [device-launch]
  // CHECK-NEXT: TODO(decuda): [device-launch]
  child<<<1, 1>>>();
  // DIAG: :[[@LINE+2]]:3: warning: 'cudaRuntimeGetVersion': {{.*}} device code [unsupported-api]
  // CHECK: TODO(decuda): [unsupported-api]
  cudaRuntimeGetVersion(p);
  // DIAG: :[[@LINE+2]]:3: warning: {{.*}} [spin-lock]
  // CHECK: TODO(decuda): [spin-lock]
  while (atomicCAS(p, 0, 1) != 0) {}
  // DIAG: :[[@LINE+3]]:3: warning: '__barrier_sync': AMD GPUs have no named barriers [unsupported-api]
  // CHECK: TODO(decuda): [unsupported-api]
  // CHECK-NEXT: __barrier_sync(1);
  __barrier_sync(1);
  // DIAG: :[[@LINE+2]]:8: warning: {{.*}} '__nvvm_read_ptx_sreg_smid' {{.*}} [unknown-api]
  // CHECK: TODO(decuda): [unknown-api]
  *p = __nvvm_read_ptx_sreg_smid();
}

// DIAG: :[[@LINE+2]]:17: note: '__launch_bounds__': {{.*}} [api-note]
// CHECK-NOT: TODO
__global__ void __launch_bounds__(64, 2) bounded() {}

namespace my { int cudaFree(void *); }
// DIAG: :[[@LINE+3]]:20: warning: {{.*}} [conflicting-edits]
// CHECK: TODO(decuda): [conflicting-edits]
// CHECK-NEXT: #define RELEASE(p) cudaFree(p)
#define RELEASE(p) cudaFree(p)
namespace my { void release(void *p) { RELEASE(p); } }

__device__ float3 operator*(float3 v, float) { return v; }
// DIAG: :[[@LINE+3]]:{{[0-9]+}}: warning: {{.*}} [vector-operator]
// CHECK: TODO(decuda): [vector-operator]
// CHECK-NEXT: #define TIMES_MINUS * -
#define TIMES_MINUS * -
__device__ float3 scaled(float3 v) { return v TIMES_MINUS 2; }

void host(void *p, cudaGraphExec_t graph, bool b) {
  RELEASE(p);
  // DIAG: :[[@LINE+3]]:3: warning: 'cudaGraphUpload' needs ROCm 5.5 [newer-release]
  // CHECK: TODO(decuda): [newer-release]
  // CHECK-NEXT: hipGraphUpload(graph, 0);
  cudaGraphUpload(graph, 0);
  // DIAG: :[[@LINE+2]]:15: note: {{.*}} part of an expression [launch-kept]
  // CHECK-NEXT: (void)(child<<<1, 1>>>());
  (void)(child<<<1, 1>>>());
#if 0
  // DIAG: :[[@LINE+2]]:3: note: {{.*}} (in code that is not compiled) [inline-ptx]
  // CHECK-NOT: TODO
  asm("bar.sync 1, 64;");
#endif
}

#define FIRST_TWO 1, 2
#define OPENED {FIRST_TWO
// DIAG: warning: {{.*}} every element in braces [vector-type]
// CHECK: TODO(decuda): [vector-type]
float4 opened = OPENED};

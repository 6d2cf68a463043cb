// Device builtins keep their CUDA types and results.
// REQUIRES: hipcc
// RUN: %{migrate} --strict
// RUN: %{check}
// RUN: %{compile}

#include <cuComplex.h>
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include <hip/hip_complex.h>
// CHECK-NOT: hip_runtime.h
#include <cstdio>
#include <type_traits>

static_assert(sizeof(float3) == 12 && sizeof(float4) == 16 && alignof(float4) == 16);
static_assert(std::is_same_v<decltype(float2::x), float>);
struct Particle { char tag; float3 position; float4 colour; };
static_assert(sizeof(Particle) == 32);

__global__ void k(float *f, unsigned *u) {
  // CHECK: u[threadIdx.x] = blockIdx.x * blockDim.x;
  u[threadIdx.x] = blockIdx.x * blockDim.x;
  // CHECK-NEXT: auto id = unsigned(threadIdx.x);
  auto id = threadIdx.x;
  static_assert(std::is_same_v<decltype(id), unsigned>);
  // CHECK: printf("%u", unsigned(blockIdx.y));
  printf("%u", blockIdx.y);
  // CHECK-NEXT: uint3 index = decuda::as_uint3(threadIdx), size = decuda::as_uint3(static_cast<dim3>(gridDim));
  uint3 index = threadIdx, size = gridDim;
  *u = min(threadIdx.x, 5) + max(blockDim.x, 1u);

  // CHECK: __shared__ int slots[decuda::warp_size];
  __shared__ int slots[warpSize];
  // CHECK-NEXT: *u = decuda::ballot_sync(decuda::active_mask(), decuda::shuffle_xor_sync(0xffffffff, *u, 16));
  *u = __ballot_sync(__activemask(), __shfl_xor_sync(0xffffffff, *u, 16));
  // CHECK-NEXT: decuda::sync_warp(), __syncthreads();
  __syncwarp(), __syncthreads();
  // CHECK-NEXT: *f = decuda::fadd_rn(decuda::fmul_rn(f[1], f[2]), f[3]) / sqrtf(f[4]);
  *f = __fadd_rn(__fmul_rn(f[1], f[2]), f[3]) / sqrtf(f[4]);

  // CHECK: float4 partial = {1, 2, 0, 0}, zero = {};
  float4 partial = {1, 2}, zero = {};
  // CHECK-NEXT: struct { int2 v; int n; } flat[2] = {int2{1, 2}, 3, int2{4, 0}};
  struct { int2 v; int n; } flat[2] = {1, 2, 3, 4};
  // CHECK-NEXT: dim3 a = decuda::as_dim3(index), b(decuda::as_dim3(decuda::as_uint3(blockIdx)));
  dim3 a = index, b(blockIdx);
}

// CHECK: __global__ void library() { ::free(::malloc(::printf("x"))); }
__global__ void library() { std::free(std::malloc(std::printf("x"))); }

// A warp lies within one wavefront, so lockstep holds with no edit.
// CHECK: __device__ void last_steps(volatile int *shared, int id) {
// CHECK-NEXT: shared[id] += shared[id + 2];
// CHECK-NEXT: shared[id] += shared[id + 1];
__device__ void last_steps(volatile int *shared, int id) {
  shared[id] += shared[id + 2];
  shared[id] += shared[id + 1];
}

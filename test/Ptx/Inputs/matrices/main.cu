// mma and ldmatrix, against plain loops. Each fragment is laid out as PTX's
// manual draws it, and the numbers are whole, so that every sum is exact.
#include <cstdint>
#include <cstdio>
#include <cuda_fp16.h>

__host__ __device__ int a_at(int row, int k) { return (row * 7 + k * 3) % 11 - 5; }
__host__ __device__ int b_at(int k, int column) { return (k * 5 + column * 2) % 7; }

template <class T> __device__ void store(float *d, T d0, T d1, T d2, T d3) {
  d += threadIdx.x / 4 * 8 + threadIdx.x % 4 * 2;
  d[0] = d0, d[1] = d1, d[64] = d2, d[65] = d3;
}

__global__ void halves(float *d) {
  __shared__ __align__(16) __half a[16][16];
  __shared__ __align__(16) __half b[16][8];
  const int lane = threadIdx.x;
  for (int i = lane; i < 256; i += 32)
    a[i / 16][i % 16] = __int2half_rn(a_at(i / 16, i % 16));
  for (int i = lane; i < 128; i += 32)
    b[i / 8][i % 8] = __int2half_rn(b_at(i / 8, i % 8));
  __syncthreads();
  uint32_t A[4], B[2], packed[2] = {0x3c003c00, 0x3c003c00};
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(A[0]), "=r"(A[1]), "=r"(A[2]), "=r"(A[3])
               : "r"(uint32_t(__cvta_generic_to_shared(&a[lane % 16][lane / 16 * 8]))));
  asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.shared.b16 {%0, %1}, [%2];"
               : "=r"(B[0]), "=r"(B[1])
               : "r"(uint32_t(__cvta_generic_to_shared(b[lane % 16]))));
  float c[4] = {1, 1, 1, 1};
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
               "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
               : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
               : "r"(A[0]), "r"(A[1]), "r"(A[2]), "r"(A[3]), "r"(B[0]), "r"(B[1]));
  store(d, c[0], c[1], c[2], c[3]);
  asm volatile("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3}, {%4}, {%0, %1};"
               : "+r"(packed[0]), "+r"(packed[1]) : "r"(A[0]), "r"(A[1]), "r"(B[0]));
  const auto number = [](unsigned bits) { return __half2float(__ushort_as_half(bits)); };
  store(d + 128, number(packed[0]), number(packed[0] >> 16), number(packed[1]),
        number(packed[1] >> 16));
}

__device__ unsigned a_bytes(int row, int k) {
  unsigned word = 0;
  for (int i = 3; i >= 0; --i)
    word = word << 8 | (a_at(row, k + i) & 0xff);
  return word;
}

__device__ unsigned b_bytes(int k, int column) {
  return b_at(k, column) | b_at(k + 1, column) << 8 | b_at(k + 2, column) << 16 |
         b_at(k + 3, column) << 24;
}

__device__ unsigned bfloats(float low, float high) {
  return __float_as_uint(low) >> 16 | __float_as_uint(high);
}

__global__ void others(float *d) {
  const int g = threadIdx.x / 4, t = threadIdx.x % 4;
  int n[4];
  asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {1, 1, 1, 1};"
      : "=r"(n[0]), "=r"(n[1]), "=r"(n[2]), "=r"(n[3])
      : "r"(a_bytes(g, 4 * t)), "r"(a_bytes(g + 8, 4 * t)), "r"(a_bytes(g, 4 * t + 16)),
        "r"(a_bytes(g + 8, 4 * t + 16)), "r"(b_bytes(4 * t, g)), "r"(b_bytes(4 * t + 16, g)));
  store(d, n[0], n[1], n[2], n[3]);
  float c[4];
  asm("mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %7, %7, %7};"
      : "=f"(c[0]), "=f"(c[1]), "=f"(c[2]), "=f"(c[3])
      : "r"(__float_as_uint(a_at(g, t))), "r"(__float_as_uint(a_at(g + 8, t))),
        "r"(__float_as_uint(b_at(t, g))), "f"(1.0f));
  store(d + 128, c[0], c[1], c[2], c[3]);
  asm("mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %7, %7, %7};"
      : "=f"(c[0]), "=f"(c[1]), "=f"(c[2]), "=f"(c[3])
      : "r"(bfloats(a_at(g, 2 * t), a_at(g, 2 * t + 1))),
        "r"(bfloats(a_at(g + 8, 2 * t), a_at(g + 8, 2 * t + 1))),
        "r"(bfloats(b_at(2 * t, g), b_at(2 * t + 1, g))), "f"(1.0f));
  store(d + 256, c[0], c[1], c[2], c[3]);
  double e[4];
  for (int band = 0; band < 2; ++band)
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {1.0, 1.0};"
        : "=d"(e[2 * band]), "=d"(e[2 * band + 1])
        : "d"(double(a_at(g + 8 * band, t))), "d"(double(b_at(t, g))));
  store(d + 384, e[0], e[1], e[2], e[3]);
}

int main() {
  const int depths[] = {16, 8, 32, 4, 8, 4};
  float *d;
  cudaMallocManaged(&d, 6 * 128 * sizeof *d);
  halves<<<1, 32>>>(d);
  others<<<1, 32>>>(d + 256);
  cudaDeviceSynchronize();
  for (int product = 0; product < 6; ++product) {
    int right = 0;
    for (int i = 0; i < 128; ++i) {
      int sum = 1;
      for (int k = 0; k < depths[product]; ++k)
        sum += a_at(i / 8, k) * b_at(k, i % 8);
      right += d[128 * product + i] == sum;
    }
    printf("product %d: %d of 128\n", product, right);
  }
}

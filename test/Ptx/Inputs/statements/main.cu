// The forms of an asm statement, and PTX's accesses to memory.
#include "bits.cuh"

#include <cstdint>
#include <cstdio>

enum State { waiting, ready = 7 };

__global__ void forms(unsigned *out, State *state) {
  unsigned pair[2] = {1, 2};
  int i = 0;
  if (out)
    SWAP(pair[i++], pair[1]);
  else
    DOUBLE(pair[0], 0);
  *out++ = pair[0] * 100 + pair[1] * 10 + i;
  DOUBLE(*out++, pair[i--] + 20);
  *out++ = i;

  // An input keeps its value, though an output is the same variable.
  unsigned x = 5;
  asm("mul.lo.u32 %0, %1, %1;\n\t" // The square,
      "add.u32 %0, %0, %1;"        /* and once more. */
      : "=r"(x) : "r"(x));
  *out++ = x;
  asm(R"(
    {
      .reg .u32 r<2>;   // r0 and r1
      add.u32 r0, %1, 1;
      { .reg .u32 r0; mov.u32 r0, 1000; mov.u32 r1, r0; }
      add.u32 %0, r0, r1;
    })" : "=r"(*out++) : "r"(x));
  asm("add.u32 %0, %0, 12;" : "+r"(x));
  *out++ = x;
  *out++ = rotate<4>(0xf0000001);
  asm("mov.u32 %0, WARP_SZ;" : "=r"(*out++));

  unsigned low = ~0u, high = 8, sum[4] = {~0u, ~0u, ~0u}, more[3] = {3};
  ADD64(low, high, 2u)
  add_limbs(sum, more, 3);
  *out++ = low * 100 + high;
  *out++ = sum[0] * 1000 + sum[1] * 100 + sum[2] * 10 + sum[3];

  State seen;
  asm volatile("st.release.gpu.global.u32 [%0], %1;" ::"l"(state), "r"(ready) : "memory");
  asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(seen) : "l"(state) : "memory");
  *out++ = seen;
  unsigned *later;
  asm("add.u64 %0, %1, 4;" : "=l"(later) : "l"(out));
  *out = later - out;
}

__global__ void accesses(float4 *data, const signed char *bytes, int *counts) {
  float4 v;
  asm("ld.global.nc.L2::128B.v4.f32 {%0, %1, %2, %3}, [%4+16];"
      : "=f"(v.x), "=f"(v.y), "=f"(v.z), "=f"(v.w) : "l"(data));
  asm volatile("prefetch.global.L2 [%0];" ::"l"(data));
  if (threadIdx.x == 0)
    asm volatile("st.global.cs.v4.b32 [%0], {%4, %3, %2, %1};" ::"l"(data), "f"(v.x),
                 "f"(v.y), "f"(v.z), "f"(v.w));
  int extended, old;
  asm("ld.global.s8 %0, [%1+%2];" : "=r"(extended) : "l"((uintptr_t)bytes), "n"(1));
  asm volatile("red.global.add.s32 [%0], %1;" ::"l"(counts), "r"(extended));
  asm volatile("atom.relaxed.sys.global.min.s32 %0, [%1+4], %2;"
               : "=r"(old) : "l"(counts), "r"(-int(threadIdx.x)));
  asm volatile("atom.cas.b32 %0, [%1+8], 0, 9;" : "=r"(old) : "l"(counts));
  asm volatile("membar.gl;");
  if (old == 0)
    asm volatile("red.inc.u32 [%0+12], 100;" ::"l"(counts));
}

__global__ void tiles(const int *in, int *out) {
  __shared__ __align__(16) int tile[64 * 4];
  __shared__ int total;
  extern __shared__ int reversed[];
  const int t = threadIdx.x;
  const uint32_t own = __cvta_generic_to_shared(tile + 4 * t);
  uint32_t mirror;
  asm("{ .reg .u64 a; cvta.to.shared.u64 a, %1; cvt.u32.u64 %0, a; }"
      : "=r"(mirror) : "l"(reversed + 63 - t));
  if (t == 0)
    total = 0;
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(own), "l"(in + 4 * t),
               "r"(t % 2 ? 8 : 16));
  asm volatile("cp.async.commit_group;\n" ::);
  asm volatile("cp.async.wait_group %0;\n" ::"n"(0));
  int first, last;
  asm volatile("ld.shared.u32 %0, [%1+12];" : "=r"(last) : "r"(own));
  first = tile[4 * t];
  asm volatile("st.shared.u32 [%0], %1;" ::"r"(mirror), "r"(first + last));
  asm volatile("bar.sync 0;");
  asm volatile("red.shared.add.u32 [%0], %1;" ::"l"(__cvta_generic_to_shared(&total)), "r"(t));
  __syncthreads();
  out[t] = reversed[t] + total;
}

template <class T> T *managed(int n) {
  T *memory;
  cudaMallocManaged(&memory, n * sizeof(T));
  cudaMemset(memory, 0, n * sizeof(T));
  cudaDeviceSynchronize();
  return memory;
}

int main() {
  unsigned *out = managed<unsigned>(12);
  forms<<<1, 1>>>(out, managed<State>(1));
  cudaDeviceSynchronize();
  for (int i = 0; i < 12; ++i)
    printf("%u%c", out[i], i < 11 ? ' ' : '\n');

  float4 *data = managed<float4>(2);
  signed char *bytes = managed<signed char>(2);
  int *counts = managed<int>(4), *in = managed<int>(256), *sums = managed<int>(64);
  data[1] = make_float4(1, 2, 3, 4);
  bytes[1] = -3;
  for (int i = 0; i < 256; ++i)
    in[i] = i;
  accesses<<<1, 40>>>(data, bytes, counts);
  tiles<<<1, 64, 64 * sizeof(int)>>>(in, sums);
  cudaDeviceSynchronize();
  printf("%g %g %g %g\n", data->x, data->y, data->z, data->w);
  printf("%d %d %d %d\n", counts[0], counts[1], counts[2], counts[3]);
  printf("%d %d %d %d\n", sums[0], sums[1], sums[62], sums[63]);
}

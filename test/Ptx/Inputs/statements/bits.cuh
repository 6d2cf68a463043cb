#pragma once

// A macro that leaves its semicolon to its uses, with operands of any form.
#define SWAP(first, second)                                                    \
  asm("{ .reg .b32 t; mov.b32 t, %0; mov.b32 %0, %1; mov.b32 %1, t; }"         \
      : "+r"(first), "+r"(second))
#define DOUBLE(result, x) asm("add.u32 %0, %1, %1;" : "=r"(result) : "r"(x))

#define ADD64(low, high, more)                                                 \
  {                                                                            \
    asm("add.cc.u32 %0, %0, %1;" : "+r"(low) : "r"(more));                     \
    asm("addc.u32 %0, %0, 0;" : "+r"(high));                                   \
  }

template <int Shift> __device__ unsigned rotate(unsigned x) {
  unsigned result;
#if __CUDA_ARCH__ >= 350
  asm("shf.l.wrap.b32 %0, %1, %1, %2;" : "=r"(result) : "r"(x), "n"(Shift));
#else
  result = x << Shift | x >> (32 - Shift);
#endif
  return result;
}

__device__ inline void add_limbs(unsigned *sum, const unsigned *more, int n) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(sum[0]) : "r"(more[0]));
  for (int i = 1; i < n; ++i)
    asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(sum[i]) : "r"(more[i]));
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(sum[n]));
}

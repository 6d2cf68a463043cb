#pragma once
__device__ inline unsigned lane() {
  unsigned id; /* é */ asm("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}

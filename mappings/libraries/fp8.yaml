# The floating-point formats of 8, 6 and 4 bits. HIP's own need ROCm 6.2, and some
# GPUs give them other formats than CUDA's, so it takes the portable ones too.
schema: 1
family: FP8

headers:
  cuda_fp8.h: {portable: minifloats/fp8.cuh, hip: &halves {name: hip/hip_fp16.h, fallback: true}}
  cuda_fp6.h: {portable: minifloats/fp6.cuh, hip: *halves}
  cuda_fp4.h: {portable: minifloats/fp4.cuh, hip: *halves}

// Takes the place of cuda_fp4.h.
#pragma once

#include "fp6.cuh"

#define __CUDA_FP4_TYPES_EXIST__

typedef unsigned char __nv_fp4_storage_t;
typedef unsigned char __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;

typedef decuda::minifloats::number<decuda::minifloats::fp4, __NV_E2M1>
    __nv_fp4_e2m1;
typedef decuda::minifloats::pair<decuda::minifloats::fp4, __NV_E2M1,
                                 __nv_fp4x2_storage_t>
    __nv_fp4x2_e2m1;
typedef decuda::minifloats::four<decuda::minifloats::fp4, __NV_E2M1,
                                 __nv_fp4x4_storage_t>
    __nv_fp4x4_e2m1;

#define DECUDA_TO_FP4(RESULT, NAME, T, ENCODE)                                 \
  __host__ __device__ inline RESULT NAME(                                      \
      T x, __nv_fp4_interpretation_t format, cudaRoundMode mode) {             \
    return decuda::minifloats::ENCODE(decuda::minifloats::fp4(format, mode),   \
                                      x);                                      \
  }

DECUDA_TO_FP4(__nv_fp4_storage_t, __nv_cvt_float_to_fp4, float, encode)
DECUDA_TO_FP4(__nv_fp4_storage_t, __nv_cvt_double_to_fp4, double, encode)
DECUDA_TO_FP4(__nv_fp4x2_storage_t, __nv_cvt_float2_to_fp4x2, float2,
              encode_pair)
DECUDA_TO_FP4(__nv_fp4x2_storage_t, __nv_cvt_double2_to_fp4x2, double2,
              encode_pair)
DECUDA_TO_FP4(__nv_fp4_storage_t, __nv_cvt_bfloat16raw_to_fp4,
              __nv_bfloat16_raw, encode)
DECUDA_TO_FP4(__nv_fp4x2_storage_t, __nv_cvt_bfloat16raw2_to_fp4x2,
              __nv_bfloat162_raw, encode_pair)
DECUDA_TO_FP4(__nv_fp4_storage_t, __nv_cvt_halfraw_to_fp4, __half_raw, encode)
DECUDA_TO_FP4(__nv_fp4x2_storage_t, __nv_cvt_halfraw2_to_fp4x2, __half2_raw,
              encode_pair)
#undef DECUDA_TO_FP4

__host__ __device__ inline __half_raw
__nv_cvt_fp4_to_halfraw(__nv_fp4_storage_t x,
                        __nv_fp4_interpretation_t format) {
  return decuda::minifloats::decode_half(decuda::minifloats::fp4(format), x);
}

__host__ __device__ inline __half2_raw
__nv_cvt_fp4x2_to_halfraw2(__nv_fp4x2_storage_t x,
                           __nv_fp4_interpretation_t format) {
  return decuda::minifloats::decode_halves(decuda::minifloats::fp4(format), x);
}

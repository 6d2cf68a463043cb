// Takes the place of cuda_fp8.h.
#pragma once

// A host source has no __host__ before this.
#include <cuda_runtime.h>

#include "classes.cuh"

#define __CUDA_FP8_TYPES_EXIST__

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;

typedef decuda::minifloats::number<decuda::minifloats::fp8, __NV_E4M3>
    __nv_fp8_e4m3;
typedef decuda::minifloats::pair<decuda::minifloats::fp8, __NV_E4M3,
                                 __nv_fp8x2_storage_t>
    __nv_fp8x2_e4m3;
typedef decuda::minifloats::four<decuda::minifloats::fp8, __NV_E4M3,
                                 __nv_fp8x4_storage_t>
    __nv_fp8x4_e4m3;

typedef decuda::minifloats::number<decuda::minifloats::fp8, __NV_E5M2>
    __nv_fp8_e5m2;
typedef decuda::minifloats::pair<decuda::minifloats::fp8, __NV_E5M2,
                                 __nv_fp8x2_storage_t>
    __nv_fp8x2_e5m2;
typedef decuda::minifloats::four<decuda::minifloats::fp8, __NV_E5M2,
                                 __nv_fp8x4_storage_t>
    __nv_fp8x4_e5m2;

typedef decuda::minifloats::number<decuda::minifloats::e8m0, __NV_SATFINITE>
    __nv_fp8_e8m0;
typedef decuda::minifloats::pair<decuda::minifloats::e8m0, __NV_SATFINITE,
                                 __nv_fp8x2_storage_t>
    __nv_fp8x2_e8m0;
typedef decuda::minifloats::four<decuda::minifloats::e8m0, __NV_SATFINITE,
                                 __nv_fp8x4_storage_t>
    __nv_fp8x4_e8m0;

#define DECUDA_TO_FP8(RESULT, NAME, T, ENCODE)                                 \
  __host__ __device__ inline RESULT NAME(T x, __nv_saturation_t saturation,    \
                                         __nv_fp8_interpretation_t format) {   \
    return decuda::minifloats::ENCODE(                                         \
        decuda::minifloats::fp8(format, saturation), x);                       \
  }

DECUDA_TO_FP8(__nv_fp8_storage_t, __nv_cvt_float_to_fp8, float, encode)
DECUDA_TO_FP8(__nv_fp8_storage_t, __nv_cvt_double_to_fp8, double, encode)
DECUDA_TO_FP8(__nv_fp8x2_storage_t, __nv_cvt_float2_to_fp8x2, float2,
              encode_pair)
DECUDA_TO_FP8(__nv_fp8x2_storage_t, __nv_cvt_double2_to_fp8x2, double2,
              encode_pair)
DECUDA_TO_FP8(__nv_fp8_storage_t, __nv_cvt_bfloat16raw_to_fp8,
              __nv_bfloat16_raw, encode)
DECUDA_TO_FP8(__nv_fp8x2_storage_t, __nv_cvt_bfloat16raw2_to_fp8x2,
              __nv_bfloat162_raw, encode_pair)
DECUDA_TO_FP8(__nv_fp8_storage_t, __nv_cvt_halfraw_to_fp8, __half_raw, encode)
DECUDA_TO_FP8(__nv_fp8x2_storage_t, __nv_cvt_halfraw2_to_fp8x2, __half2_raw,
              encode_pair)
#undef DECUDA_TO_FP8

__host__ __device__ inline __half_raw
__nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x,
                        __nv_fp8_interpretation_t format) {
  return decuda::minifloats::decode_half(decuda::minifloats::fp8(format), x);
}

__host__ __device__ inline __half2_raw
__nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x,
                           __nv_fp8_interpretation_t format) {
  return decuda::minifloats::decode_halves(decuda::minifloats::fp8(format), x);
}

#define DECUDA_TO_E8M0(RESULT, NAME, T, ENCODE)                                \
  __host__ __device__ inline RESULT NAME(T x, __nv_saturation_t saturation,    \
                                         cudaRoundMode mode) {                 \
    return decuda::minifloats::ENCODE(                                         \
        decuda::minifloats::e8m0(saturation, mode), x);                        \
  }

DECUDA_TO_E8M0(__nv_fp8_storage_t, __nv_cvt_float_to_e8m0, float, encode)
DECUDA_TO_E8M0(__nv_fp8_storage_t, __nv_cvt_double_to_e8m0, double, encode)
DECUDA_TO_E8M0(__nv_fp8x2_storage_t, __nv_cvt_float2_to_e8m0x2, float2,
               encode_pair)
DECUDA_TO_E8M0(__nv_fp8x2_storage_t, __nv_cvt_double2_to_e8m0x2, double2,
               encode_pair)
DECUDA_TO_E8M0(__nv_fp8_storage_t, __nv_cvt_bfloat16raw_to_e8m0,
               __nv_bfloat16_raw, encode)
DECUDA_TO_E8M0(__nv_fp8x2_storage_t, __nv_cvt_bfloat162raw_to_e8m0x2,
               __nv_bfloat162_raw, encode_pair)
#undef DECUDA_TO_E8M0

__host__ __device__ inline __nv_bfloat16_raw
__nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x) {
  __nv_bfloat16_raw raw;
  raw.x = decuda::minifloats::bfloat16_bits_of(
      decuda::minifloats::e8m0(__NV_NOSAT).decode(x));
  return raw;
}

__host__ __device__ inline __nv_bfloat162_raw
__nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x) {
  __nv_bfloat162_raw raw;
  raw.x = __nv_cvt_e8m0_to_bf16raw(x & 0xff).x;
  raw.y = __nv_cvt_e8m0_to_bf16raw(x >> 8).x;
  return raw;
}

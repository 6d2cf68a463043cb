// 8-bit floating-point formats: single numbers, pairs and fours.
#pragma once

#include "cuda_bf16.h"

#define __CUDA_FP8_TYPES_EXIST__

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;

typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t {
  __NV_E4M3,
  __NV_E5M2
} __nv_fp8_interpretation_t;

#define __DECUDA_TO_FP8(FROM, TO, T)                                           \
  __host__ __device__ __nv_##TO##_storage_t __nv_cvt_##FROM##_to_##TO(         \
      T, __nv_saturation_t, __nv_fp8_interpretation_t);

__DECUDA_TO_FP8(double, fp8, double)
__DECUDA_TO_FP8(double2, fp8x2, double2)
__DECUDA_TO_FP8(float, fp8, float)
__DECUDA_TO_FP8(float2, fp8x2, float2)
__DECUDA_TO_FP8(halfraw, fp8, __half_raw)
__DECUDA_TO_FP8(halfraw2, fp8x2, __half2_raw)
__DECUDA_TO_FP8(bfloat16raw, fp8, __nv_bfloat16_raw)
__DECUDA_TO_FP8(bfloat16raw2, fp8x2, __nv_bfloat162_raw)

#undef __DECUDA_TO_FP8

__host__ __device__ __half_raw
    __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t, __nv_fp8_interpretation_t);
__host__ __device__ __half2_raw
    __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t, __nv_fp8_interpretation_t);

#ifdef __cplusplus
#define __DECUDA_FP8_CONVERTS(T, OTHER)                                        \
  __host__ __device__ explicit T(OTHER);                                       \
  __host__ __device__ explicit operator OTHER() const;

#define __DECUDA_FP8_NUMBER(T)                                                 \
  struct T {                                                                   \
    __nv_fp8_storage_t __x;                                                    \
    T() = default;                                                             \
    __DECUDA_FP8_CONVERTS(T, __half)                                           \
    __DECUDA_FP8_CONVERTS(T, __nv_bfloat16)                                    \
    __DECUDA_FP8_CONVERTS(T, float)                                            \
    __DECUDA_FP8_CONVERTS(T, double)                                           \
    __DECUDA_FP8_CONVERTS(T, short)                                            \
    __DECUDA_FP8_CONVERTS(T, unsigned short)                                   \
    __DECUDA_FP8_CONVERTS(T, int)                                              \
    __DECUDA_FP8_CONVERTS(T, unsigned int)                                     \
    __DECUDA_FP8_CONVERTS(T, long)                                             \
    __DECUDA_FP8_CONVERTS(T, unsigned long)                                    \
    __DECUDA_FP8_CONVERTS(T, long long)                                        \
    __DECUDA_FP8_CONVERTS(T, unsigned long long)                               \
    __host__ __device__ explicit operator char() const;                        \
    __host__ __device__ explicit operator signed char() const;                 \
    __host__ __device__ explicit operator unsigned char() const;               \
    __host__ __device__ explicit operator bool() const;                        \
  };

#define __DECUDA_FP8_PAIR(T)                                                   \
  struct T {                                                                   \
    __nv_fp8x2_storage_t __x;                                                  \
    T() = default;                                                             \
    __DECUDA_FP8_CONVERTS(T, __half2)                                          \
    __DECUDA_FP8_CONVERTS(T, float2)                                           \
    __host__ __device__ explicit T(__nv_bfloat162);                            \
    __host__ __device__ explicit T(double2);                                   \
  };

#define __DECUDA_FP8_FOUR(T)                                                   \
  struct T {                                                                   \
    __nv_fp8x4_storage_t __x;                                                  \
    T() = default;                                                             \
    __DECUDA_FP8_CONVERTS(T, float4)                                           \
    __host__ __device__ explicit T(__half2, __half2);                          \
    __host__ __device__ explicit T(__nv_bfloat162, __nv_bfloat162);            \
    __host__ __device__ explicit T(double4);                                   \
  };

__DECUDA_FP8_NUMBER(__nv_fp8_e4m3)
__DECUDA_FP8_NUMBER(__nv_fp8_e5m2)
__DECUDA_FP8_PAIR(__nv_fp8x2_e4m3)
__DECUDA_FP8_PAIR(__nv_fp8x2_e5m2)
__DECUDA_FP8_FOUR(__nv_fp8x4_e4m3)
__DECUDA_FP8_FOUR(__nv_fp8x4_e5m2)

#undef __DECUDA_FP8_FOUR
#undef __DECUDA_FP8_PAIR
#undef __DECUDA_FP8_NUMBER
#undef __DECUDA_FP8_CONVERTS
#endif

// The bfloat16 format: a number, a pair of them, and their functions.
#pragma once

#include "cuda_fp16.h"

#define __CUDA_BF16_TYPES_EXIST__

typedef struct __attribute__((aligned(2))) {
  unsigned short x;
} __nv_bfloat16_raw;

typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus

struct __attribute__((aligned(2))) __nv_bfloat16 {
protected:
  unsigned short __x;

public:
  __DECUDA_FLOAT16_RAW_MEMBERS(__nv_bfloat16)
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
  __DECUDA_FLOAT16_NUMERIC_MEMBERS(__nv_bfloat16)
  __host__ __device__ explicit __nv_bfloat16(__half);
#endif
};

struct __attribute__((aligned(4))) __nv_bfloat162 {
  __DECUDA_FLOAT16_PAIR_MEMBERS(__nv_bfloat16, __nv_bfloat162)
};

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
__DECUDA_FLOAT16_OPERATORS(__nv_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
__DECUDA_FLOAT16_OPERATORS(__nv_bfloat162)
#endif

__DECUDA_FLOAT16_CONVERSIONS(__nv_bfloat16, __nv_bfloat162, bfloat16)
__DECUDA_FLOAT16_ARITHMETIC(__nv_bfloat16, __nv_bfloat162)
#ifdef __CUDACC__
__DECUDA_FLOAT16_DEVICE_FUNCTIONS(__nv_bfloat16, __nv_bfloat162)
#endif

#define CUDART_INF_BF16 __ushort_as_bfloat16((unsigned short)0x7F80U)
#define CUDART_NAN_BF16 __ushort_as_bfloat16((unsigned short)0x7FFFU)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16((unsigned short)0x0001U)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16((unsigned short)0x7F7FU)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16((unsigned short)0x8000U)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16((unsigned short)0x0000U)
#define CUDART_ONE_BF16 __ushort_as_bfloat16((unsigned short)0x3F80U)
#endif

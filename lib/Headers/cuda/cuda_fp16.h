// Half precision: a number, a pair of them, and their functions.
#pragma once

#include "parts/float16_macros.h"
#include "vector_functions.h"

#define __CUDA_FP16_TYPES_EXIST__

typedef struct __attribute__((aligned(2))) {
  unsigned short x;
} __half_raw;

typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __half2_raw;

#ifdef __cplusplus
#include <cstring>
#include <utility>

struct __nv_bfloat16;

struct __attribute__((aligned(2))) __half {
protected:
  unsigned short __x;

public:
  __DECUDA_FLOAT16_RAW_MEMBERS(__half)
#ifndef __CUDA_NO_HALF_CONVERSIONS__
  __DECUDA_FLOAT16_NUMERIC_MEMBERS(__half)
  __host__ __device__ explicit __half(__nv_bfloat16);
#endif
};

struct __attribute__((aligned(4))) __half2 {
  __DECUDA_FLOAT16_PAIR_MEMBERS(__half, __half2)
};

typedef __half half;
typedef __half __nv_half;
typedef __half nv_half;
typedef __half2 half2;
typedef __half2 __nv_half2;
typedef __half2 nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#ifndef __CUDA_NO_HALF_OPERATORS__
__DECUDA_FLOAT16_OPERATORS(__half)
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
__DECUDA_FLOAT16_OPERATORS(__half2)
#endif

__DECUDA_FLOAT16_CONVERSIONS(__half, __half2, half)
__DECUDA_FLOAT16_ARITHMETIC(__half, __half2)
#ifdef __CUDACC__
__DECUDA_FLOAT16_DEVICE_FUNCTIONS(__half, __half2)
#endif

#define CUDART_INF_FP16 __ushort_as_half((unsigned short)0x7C00U)
#define CUDART_NAN_FP16 __ushort_as_half((unsigned short)0x7FFFU)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half((unsigned short)0x0001U)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half((unsigned short)0x7BFFU)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half((unsigned short)0x8000U)
#define CUDART_ZERO_FP16 __ushort_as_half((unsigned short)0x0000U)
#define CUDART_ONE_FP16 __ushort_as_half((unsigned short)0x3C00U)
#endif

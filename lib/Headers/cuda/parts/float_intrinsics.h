// Floating-point intrinsics: fast approximations, arithmetic and conversions
// with a rounding mode, and reinterpreting casts.
#pragma once

__device__ float __cosf(float);
__device__ float __exp10f(float);
__device__ float __expf(float);
__device__ float __fdividef(float, float);
__device__ float __frsqrt_rn(float);
__device__ float __log10f(float);
__device__ float __log2f(float);
__device__ float __logf(float);
__device__ float __powf(float, float);
__device__ float __saturatef(float);
__device__ void __sincosf(float, float *, float *);
__device__ float __sinf(float);
__device__ float __tanf(float);
__device__ float __tanhf(float);

#define __DECUDA_ROUNDED(RESULT, STEM, ...)                                    \
  __device__ RESULT STEM##_rn(__VA_ARGS__);                                    \
  __device__ RESULT STEM##_rz(__VA_ARGS__);                                    \
  __device__ RESULT STEM##_ru(__VA_ARGS__);                                    \
  __device__ RESULT STEM##_rd(__VA_ARGS__);

__DECUDA_ROUNDED(float, __fadd, float, float)
__DECUDA_ROUNDED(float, __fsub, float, float)
__DECUDA_ROUNDED(float, __fmul, float, float)
__DECUDA_ROUNDED(float, __fdiv, float, float)
__DECUDA_ROUNDED(float, __frcp, float)
__DECUDA_ROUNDED(float, __fsqrt, float)
__DECUDA_ROUNDED(float, __fmaf, float, float, float)
__DECUDA_ROUNDED(float, __fmaf_ieee, float, float, float)
__DECUDA_ROUNDED(double, __dadd, double, double)
__DECUDA_ROUNDED(double, __dsub, double, double)
__DECUDA_ROUNDED(double, __dmul, double, double)
__DECUDA_ROUNDED(double, __ddiv, double, double)
__DECUDA_ROUNDED(double, __drcp, double)
__DECUDA_ROUNDED(double, __dsqrt, double)
__DECUDA_ROUNDED(double, __fma, double, double, double)

__DECUDA_ROUNDED(int, __float2int, float)
__DECUDA_ROUNDED(unsigned int, __float2uint, float)
__DECUDA_ROUNDED(long long, __float2ll, float)
__DECUDA_ROUNDED(unsigned long long, __float2ull, float)
__DECUDA_ROUNDED(int, __double2int, double)
__DECUDA_ROUNDED(unsigned int, __double2uint, double)
__DECUDA_ROUNDED(long long, __double2ll, double)
__DECUDA_ROUNDED(unsigned long long, __double2ull, double)
__DECUDA_ROUNDED(float, __double2float, double)
__DECUDA_ROUNDED(float, __int2float, int)
__DECUDA_ROUNDED(float, __uint2float, unsigned int)
__DECUDA_ROUNDED(float, __ll2float, long long)
__DECUDA_ROUNDED(float, __ull2float, unsigned long long)
__DECUDA_ROUNDED(double, __ll2double, long long)
__DECUDA_ROUNDED(double, __ull2double, unsigned long long)

#undef __DECUDA_ROUNDED

__device__ double __int2double_rn(int);
__device__ double __uint2double_rn(unsigned int);

__device__ int __float_as_int(float);
__device__ unsigned int __float_as_uint(float);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned int);
__device__ long long __double_as_longlong(double);
__device__ double __longlong_as_double(long long);
__device__ int __double2hiint(double);
__device__ int __double2loint(double);
__device__ double __hiloint2double(int high, int low);

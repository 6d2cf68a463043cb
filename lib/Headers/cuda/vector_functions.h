// The make_ functions of the built-in vector types.
#pragma once

#include "vector_types.h"

#define __DECUDA_MAKE4(NAME, T)                                                \
  __host__ __device__ NAME make_##NAME(T x, T y, T z, T w);

#define __DECUDA_MAKE(STEM, T)                                                 \
  __host__ __device__ STEM##1 make_##STEM##1(T x);                             \
  __host__ __device__ STEM##2 make_##STEM##2(T x, T y);                        \
  __host__ __device__ STEM##3 make_##STEM##3(T x, T y, T z);                   \
  __DECUDA_MAKE4(STEM##4, T)

#define __DECUDA_MAKE_WIDE(STEM, T)                                            \
  __DECUDA_MAKE(STEM, T)                                                       \
  __DECUDA_MAKE4(STEM##4_16a, T)                                               \
  __DECUDA_MAKE4(STEM##4_32a, T)

__DECUDA_MAKE(char, signed char)
__DECUDA_MAKE(uchar, unsigned char)
__DECUDA_MAKE(short, short)
__DECUDA_MAKE(ushort, unsigned short)
__DECUDA_MAKE(int, int)
__DECUDA_MAKE(uint, unsigned int)
__DECUDA_MAKE(float, float)
__DECUDA_MAKE_WIDE(long, long)
__DECUDA_MAKE_WIDE(ulong, unsigned long)
__DECUDA_MAKE_WIDE(longlong, long long)
__DECUDA_MAKE_WIDE(ulonglong, unsigned long long)
__DECUDA_MAKE_WIDE(double, double)

#undef __DECUDA_MAKE_WIDE
#undef __DECUDA_MAKE
#undef __DECUDA_MAKE4

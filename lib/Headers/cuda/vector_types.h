// The built-in vector types and dim3.
#pragma once

#include "parts/qualifiers.h"

#define __DECUDA_VECTOR4(NAME, T, ALIGN)                                       \
  typedef struct __attribute__((aligned(ALIGN))) NAME {                        \
    T x, y, z, w;                                                              \
  } NAME;

#define __DECUDA_VECTORS(STEM, T)                                              \
  typedef struct STEM##1 { T x; }                                              \
  STEM##1;                                                                     \
  typedef struct __attribute__((aligned(2 * sizeof(T)))) STEM##2 { T x, y; }   \
  STEM##2;                                                                     \
  typedef struct STEM##3 { T x, y, z; }                                        \
  STEM##3;                                                                     \
  __DECUDA_VECTOR4(STEM##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)

#define __DECUDA_WIDE_VECTORS(STEM, T)                                         \
  __DECUDA_VECTORS(STEM, T)                                                    \
  __DECUDA_VECTOR4(STEM##4_16a, T, 16)                                         \
  __DECUDA_VECTOR4(STEM##4_32a, T, 32)

__DECUDA_VECTORS(char, signed char)
__DECUDA_VECTORS(uchar, unsigned char)
__DECUDA_VECTORS(short, short)
__DECUDA_VECTORS(ushort, unsigned short)
__DECUDA_VECTORS(int, int)
__DECUDA_VECTORS(uint, unsigned int)
__DECUDA_VECTORS(float, float)
__DECUDA_WIDE_VECTORS(long, long)
__DECUDA_WIDE_VECTORS(ulong, unsigned long)
__DECUDA_WIDE_VECTORS(longlong, long long)
__DECUDA_WIDE_VECTORS(ulonglong, unsigned long long)
__DECUDA_WIDE_VECTORS(double, double)

#undef __DECUDA_WIDE_VECTORS
#undef __DECUDA_VECTORS
#undef __DECUDA_VECTOR4

typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned int vx = 1, unsigned int vy = 1,
                                     unsigned int vz = 1)
      : x(vx), y(vy), z(vz) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const {
    return uint3{x, y, z};
  }
#endif
} dim3;

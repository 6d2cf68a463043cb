// Integer intrinsics, including those on bytes and halfwords packed in a word.
#pragma once

__device__ unsigned int __brev(unsigned int);
__device__ unsigned long long __brevll(unsigned long long);
__device__ unsigned int __byte_perm(unsigned int, unsigned int, unsigned int);
__device__ int __clz(int);
__device__ int __clzll(long long);
__device__ int __ffs(int);
__device__ int __ffsll(long long);
__device__ unsigned int __fns(unsigned int mask, unsigned int base, int offset);
__device__ int __popc(unsigned int);
__device__ int __popcll(unsigned long long);

__device__ unsigned int __funnelshift_l(unsigned int, unsigned int,
                                        unsigned int);
__device__ unsigned int __funnelshift_lc(unsigned int, unsigned int,
                                         unsigned int);
__device__ unsigned int __funnelshift_r(unsigned int, unsigned int,
                                        unsigned int);
__device__ unsigned int __funnelshift_rc(unsigned int, unsigned int,
                                         unsigned int);

__device__ int __hadd(int, int);
__device__ int __rhadd(int, int);
__device__ unsigned int __uhadd(unsigned int, unsigned int);
__device__ unsigned int __urhadd(unsigned int, unsigned int);
__device__ int __mul24(int, int);
__device__ unsigned int __umul24(unsigned int, unsigned int);
__device__ int __mulhi(int, int);
__device__ unsigned int __umulhi(unsigned int, unsigned int);
__device__ long long __mul64hi(long long, long long);
__device__ unsigned long long __umul64hi(unsigned long long,
                                         unsigned long long);
__device__ unsigned int __sad(int, int, unsigned int);
__device__ unsigned int __usad(unsigned int, unsigned int, unsigned int);

#define __DECUDA_DOT(NAME, SIGNED, UNSIGNED)                                   \
  __device__ int NAME(int, int, int);                                          \
  __device__ int NAME(SIGNED, char4, int);                                     \
  __device__ unsigned int NAME(unsigned int, unsigned int, unsigned int);      \
  __device__ unsigned int NAME(UNSIGNED, uchar4, unsigned int);

__DECUDA_DOT(__dp2a_hi, short2, ushort2)
__DECUDA_DOT(__dp2a_lo, short2, ushort2)
__DECUDA_DOT(__dp4a, char4, uchar4)

#undef __DECUDA_DOT

#define __DECUDA_SIMD_UNARY(STEM)                                              \
  __device__ unsigned int STEM##2(unsigned int);                               \
  __device__ unsigned int STEM##4(unsigned int);
#define __DECUDA_SIMD(STEM)                                                    \
  __device__ unsigned int STEM##2(unsigned int, unsigned int);                 \
  __device__ unsigned int STEM##4(unsigned int, unsigned int);
#define __DECUDA_SIMD_BOTH_SIGNS(STEM)                                         \
  __DECUDA_SIMD(STEM##s) __DECUDA_SIMD(STEM##u)
#define __DECUDA_SIMD_COMPARISONS(STEM)                                        \
  __DECUDA_SIMD(STEM##eq)                                                      \
  __DECUDA_SIMD(STEM##ne)                                                      \
  __DECUDA_SIMD_BOTH_SIGNS(STEM##ge)                                           \
  __DECUDA_SIMD_BOTH_SIGNS(STEM##gt)                                           \
  __DECUDA_SIMD_BOTH_SIGNS(STEM##le)                                           \
  __DECUDA_SIMD_BOTH_SIGNS(STEM##lt)

__DECUDA_SIMD_UNARY(__vabs)
__DECUDA_SIMD_UNARY(__vabsss)
__DECUDA_SIMD_UNARY(__vneg)
__DECUDA_SIMD_UNARY(__vnegss)
__DECUDA_SIMD(__vadd)
__DECUDA_SIMD(__vaddss)
__DECUDA_SIMD(__vaddus)
__DECUDA_SIMD(__vhaddu)
__DECUDA_SIMD(__vsub)
__DECUDA_SIMD(__vsubss)
__DECUDA_SIMD(__vsubus)
__DECUDA_SIMD_BOTH_SIGNS(__vabsdiff)
__DECUDA_SIMD_BOTH_SIGNS(__vavg)
__DECUDA_SIMD_BOTH_SIGNS(__vmax)
__DECUDA_SIMD_BOTH_SIGNS(__vmin)
__DECUDA_SIMD_BOTH_SIGNS(__vsad)
__DECUDA_SIMD_COMPARISONS(__vcmp)
__DECUDA_SIMD_COMPARISONS(__vset)

#undef __DECUDA_SIMD_COMPARISONS
#undef __DECUDA_SIMD_BOTH_SIGNS
#undef __DECUDA_SIMD
#undef __DECUDA_SIMD_UNARY

#define __DECUDA_SIDES __host__ __device__
#include "extremes.h"
#undef __DECUDA_SIDES

__host__ __device__ unsigned short __nv_bswap16(unsigned short);
__host__ __device__ unsigned int __nv_bswap32(unsigned int);
__host__ __device__ unsigned long long __nv_bswap64(unsigned long long);

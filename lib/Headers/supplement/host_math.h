// Overloads that nvcc gives to host code too, and Clang to device code only.
// They are static so that a program may still define one as static.
#pragma once

#define __DECUDA_MIN_MAX(RESULT, A, B)                                         \
  static RESULT min(A, B);                                                     \
  static RESULT max(A, B);
#define __DECUDA_MIN_MAX_MIXED(NARROW, WIDE)                                   \
  __DECUDA_MIN_MAX(NARROW, NARROW, NARROW)                                     \
  __DECUDA_MIN_MAX(WIDE, WIDE, WIDE)                                           \
  __DECUDA_MIN_MAX(WIDE, NARROW, WIDE)                                         \
  __DECUDA_MIN_MAX(WIDE, WIDE, NARROW)

__DECUDA_MIN_MAX_MIXED(int, unsigned int)
__DECUDA_MIN_MAX_MIXED(long, unsigned long)
__DECUDA_MIN_MAX_MIXED(long long, unsigned long long)
__DECUDA_MIN_MAX_MIXED(float, double)

#undef __DECUDA_MIN_MAX_MIXED
#undef __DECUDA_MIN_MAX

static unsigned int umin(unsigned int, unsigned int);
static unsigned int umax(unsigned int, unsigned int);
static long long llmin(long long, long long);
static long long llmax(long long, long long);
static unsigned long long ullmin(unsigned long long, unsigned long long);
static unsigned long long ullmax(unsigned long long, unsigned long long);

static float erfinv(float);
static float exp10(float);
static float j0(float);
static float j1(float);
static float jn(int, float);
static float y0(float);
static float y1(float);
static float yn(int, float);
static void sincos(float, float *, float *);

#ifndef __DECUDA_BUILTIN_HEADERS__
#define __DECUDA_SIDES static
#include "../cuda/parts/extremes.h"
#undef __DECUDA_SIDES
#endif

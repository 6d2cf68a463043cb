// The math library of device code: C's functions and CUDA's additions, some of
// which the host can call too. The supplement's host_math.h has more of those.
#pragma once

// They are static so that they overload the C library's functions.
#define __DECUDA_MATH(RESULT, NAME, ...)                                       \
  static __device__ RESULT NAME(__VA_ARGS__);
#define __DECUDA_MATH_PAIR(NAME, FLOAT_PARAMETERS, DOUBLE_PARAMETERS)          \
  static __device__ float NAME##f FLOAT_PARAMETERS;                            \
  static __device__ double NAME DOUBLE_PARAMETERS;
#define __DECUDA_UNARY(NAME) __DECUDA_MATH_PAIR(NAME, (float), (double))
#define __DECUDA_BINARY(NAME)                                                  \
  __DECUDA_MATH_PAIR(NAME, (float, float), (double, double))
#define __DECUDA_TERNARY(NAME)                                                 \
  __DECUDA_MATH_PAIR(NAME, (float, float, float), (double, double, double))
#define __DECUDA_TO_INTEGER(RESULT, NAME)                                      \
  __DECUDA_MATH(RESULT, NAME##f, float) __DECUDA_MATH(RESULT, NAME, double)
// <cmath> has no float overload of a function that is not standard.
#define __DECUDA_EXTRA_UNARY(NAME)                                             \
  __DECUDA_UNARY(NAME) __DECUDA_MATH(float, NAME, float)

__DECUDA_UNARY(acos)
__DECUDA_UNARY(acosh)
__DECUDA_UNARY(asin)
__DECUDA_UNARY(asinh)
__DECUDA_UNARY(atan)
__DECUDA_UNARY(atanh)
__DECUDA_UNARY(cbrt)
__DECUDA_UNARY(ceil)
__DECUDA_UNARY(cos)
__DECUDA_UNARY(cosh)
__DECUDA_UNARY(erf)
__DECUDA_UNARY(erfc)
__DECUDA_UNARY(exp)
__DECUDA_UNARY(exp2)
__DECUDA_UNARY(expm1)
__DECUDA_UNARY(fabs)
__DECUDA_UNARY(floor)
__DECUDA_UNARY(lgamma)
__DECUDA_UNARY(log)
__DECUDA_UNARY(log10)
__DECUDA_UNARY(log1p)
__DECUDA_UNARY(log2)
__DECUDA_UNARY(logb)
__DECUDA_UNARY(nearbyint)
__DECUDA_UNARY(rint)
__DECUDA_UNARY(round)
__DECUDA_UNARY(sin)
__DECUDA_UNARY(sinh)
__DECUDA_UNARY(sqrt)
__DECUDA_UNARY(tan)
__DECUDA_UNARY(tanh)
__DECUDA_UNARY(tgamma)
__DECUDA_UNARY(trunc)
__DECUDA_BINARY(atan2)
__DECUDA_BINARY(copysign)
__DECUDA_BINARY(fdim)
__DECUDA_BINARY(fmax)
__DECUDA_BINARY(fmin)
__DECUDA_BINARY(fmod)
__DECUDA_BINARY(hypot)
__DECUDA_BINARY(nextafter)
__DECUDA_BINARY(pow)
__DECUDA_BINARY(remainder)
__DECUDA_TERNARY(fma)
__DECUDA_TO_INTEGER(int, ilogb)
__DECUDA_TO_INTEGER(long, lrint)
__DECUDA_TO_INTEGER(long, lround)
__DECUDA_TO_INTEGER(long long, llrint)
__DECUDA_TO_INTEGER(long long, llround)
__DECUDA_MATH_PAIR(frexp, (float, int *), (double, int *))
__DECUDA_MATH_PAIR(ldexp, (float, int), (double, int))
__DECUDA_MATH_PAIR(modf, (float, float *), (double, double *))
__DECUDA_MATH_PAIR(remquo, (float, float, int *), (double, double, int *))
__DECUDA_MATH_PAIR(scalbln, (float, long), (double, long))
__DECUDA_MATH_PAIR(scalbn, (float, int), (double, int))

__DECUDA_EXTRA_UNARY(cospi)
__DECUDA_EXTRA_UNARY(cyl_bessel_i0)
__DECUDA_EXTRA_UNARY(cyl_bessel_i1)
__DECUDA_EXTRA_UNARY(erfcinv)
__DECUDA_EXTRA_UNARY(erfcx)
__DECUDA_EXTRA_UNARY(erfinv)
__DECUDA_EXTRA_UNARY(exp10)
__DECUDA_EXTRA_UNARY(j0)
__DECUDA_EXTRA_UNARY(j1)
__DECUDA_EXTRA_UNARY(normcdf)
__DECUDA_EXTRA_UNARY(normcdfinv)
__DECUDA_EXTRA_UNARY(rcbrt)
__DECUDA_EXTRA_UNARY(rsqrt)
__DECUDA_EXTRA_UNARY(sinpi)
__DECUDA_EXTRA_UNARY(y0)
__DECUDA_EXTRA_UNARY(y1)
__DECUDA_BINARY(fdivide)
__DECUDA_BINARY(rhypot)
__DECUDA_TERNARY(norm3d)
__DECUDA_TERNARY(rnorm3d)
__DECUDA_MATH_PAIR(norm4d, (float, float, float, float),
                   (double, double, double, double))
__DECUDA_MATH_PAIR(rnorm4d, (float, float, float, float),
                   (double, double, double, double))
__DECUDA_MATH_PAIR(norm, (int, const float *), (int, const double *))
__DECUDA_MATH_PAIR(rnorm, (int, const float *), (int, const double *))
__DECUDA_MATH_PAIR(jn, (int, float), (int, double))
__DECUDA_MATH(float, jn, int, float)
__DECUDA_MATH_PAIR(yn, (int, float), (int, double))
__DECUDA_MATH(float, yn, int, float)
__DECUDA_MATH(void, sincosf, float, float *, float *)
__DECUDA_MATH(void, sincos, float, float *, float *)
__DECUDA_MATH(void, sincos, double, double *, double *)
__DECUDA_MATH(void, sincospif, float, float *, float *)
__DECUDA_MATH(void, sincospi, float, float *, float *)
__DECUDA_MATH(void, sincospi, double, double *, double *)
__DECUDA_MATH(double, copysign, float, double)
__DECUDA_MATH(double, copysign, double, float)

// Clang's overloads below are written in terms of these.
__DECUDA_MATH_PAIR(powi, (float, int), (double, int))
__DECUDA_MATH(int, __finitef, float)
__DECUDA_MATH(int, __isinff, float)
__DECUDA_MATH(int, __isnanf, float)
__DECUDA_MATH(int, __signbitf, float)
__DECUDA_MATH(int, __finite, double)
__DECUDA_MATH(int, __isfinited, double)
__DECUDA_MATH(int, __isinf, double)
__DECUDA_MATH(int, __isnan, double)
__DECUDA_MATH(int, __signbit, double)
__DECUDA_MATH(int, __signbitd, double)

#undef __DECUDA_EXTRA_UNARY
#undef __DECUDA_TO_INTEGER
#undef __DECUDA_TERNARY
#undef __DECUDA_BINARY
#undef __DECUDA_UNARY
#undef __DECUDA_MATH_PAIR
#undef __DECUDA_MATH

// The float, integer and mixed overloads, in std too.
#include <__clang_cuda_cmath.h>

#define __DECUDA_MIN_MAX(RESULT, A, B)                                         \
  static __device__ RESULT min(A, B);                                          \
  static __device__ RESULT max(A, B);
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

__device__ unsigned int umin(unsigned int, unsigned int);
__device__ unsigned int umax(unsigned int, unsigned int);
__device__ long long llmin(long long, long long);
__device__ long long llmax(long long, long long);
__device__ unsigned long long ullmin(unsigned long long, unsigned long long);
__device__ unsigned long long ullmax(unsigned long long, unsigned long long);

#define __DECUDA_HOST_MATH(NAME)                                               \
  extern "C" double NAME(double) noexcept;                                     \
  extern "C" float NAME##f(float) noexcept;
#define __DECUDA_OVERLOADED_HOST_MATH(NAME)                                    \
  __DECUDA_HOST_MATH(NAME) static float NAME(float);

__DECUDA_HOST_MATH(erfinv)
__DECUDA_OVERLOADED_HOST_MATH(cospi)
__DECUDA_OVERLOADED_HOST_MATH(erfcinv)
__DECUDA_OVERLOADED_HOST_MATH(erfcx)
__DECUDA_OVERLOADED_HOST_MATH(normcdf)
__DECUDA_OVERLOADED_HOST_MATH(normcdfinv)
__DECUDA_OVERLOADED_HOST_MATH(rcbrt)
__DECUDA_OVERLOADED_HOST_MATH(rsqrt)
__DECUDA_OVERLOADED_HOST_MATH(sinpi)

#undef __DECUDA_OVERLOADED_HOST_MATH
#undef __DECUDA_HOST_MATH

extern "C" void sincospi(double, double *, double *) noexcept;
extern "C" void sincospif(float, float *, float *) noexcept;
static void sincospi(float, float *, float *);

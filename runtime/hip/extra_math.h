// Math functions that HIP has on the device only, or not for float. A float
// argument gives a float, and any other a double.
#pragma once

#include <hip/hip_runtime.h>

#include <math.h>
#include <type_traits>

namespace decuda {
namespace detail {

template <class T>
using real_for = typename std::conditional<std::is_same<T, float>::value, float,
                                           double>::type;

// The host's versions. The extra precision of long double absorbs their
// rounding errors.
namespace on_host {

constexpr long double pi = 3.14159265358979323846264338327950288L;
constexpr long double sqrt_two = 1.41421356237309504880168872420969808L;

inline long double sin_pi(long double x) {
  const long double reduced = remainderl(x, 2), size = fabsl(reduced);
  if (size == 0 || size == 1)
    return copysignl(0, x);
  return copysignl(sinl(pi * (size > 0.5L ? 1 - size : size)), reduced);
}

inline long double cos_pi(long double x) {
  return sinl(pi * (0.5L - fabsl(remainderl(x, 2))));
}

inline long double scaled_erfc(long double x) {
  if (!(x > 50))
    return expl(x * x) * erfcl(x);
  long double sum = 1, term = 1;
  for (int k = 1; k < 10; ++k)
    sum += term *= (1 - 2 * k) / (2 * x * x);
  return sum / (x * sqrtl(pi));
}

inline long double inverse_erf(long double y);

inline long double inverse_erfc(long double y) {
  if (y >= 0.5L && y <= 1.5L)
    return inverse_erf(1 - y);
  if (y > 1)
    return -inverse_erfc(2 - y);
  // Newton's method on log(erfc(x)), which is nearly a parabola.
  long double x = sqrtl(-logl(y));
  for (int step = 0; step < 8 && y > 0; ++step)
    x += logl(erfcl(x) / y) * scaled_erfc(x) * sqrtl(pi) / 2;
  return x;
}

inline long double inverse_erf(long double y) {
  if (fabsl(y) > 0.5L)
    return copysignl(inverse_erfc(1 - fabsl(y)), y);
  long double x = y;
  for (int step = 0; step < 6; ++step)
    x -= (erfl(x) - y) * expl(x * x) * sqrtl(pi) / 2;
  return x;
}

inline long double normal_cdf(long double x) {
  return erfcl(-x / sqrt_two) / 2;
}
inline long double inverse_normal_cdf(long double p) {
  return 0 - sqrt_two * inverse_erfc(2 * p);
}
inline long double power_of_ten(long double x) { return powl(10, x); }
inline long double reciprocal_cbrt(long double x) { return 1 / cbrtl(x); }
inline long double reciprocal_sqrt(long double x) { return 1 / sqrtl(x); }

} // namespace on_host
} // namespace detail

#ifdef __HIP_DEVICE_COMPILE__
#define DECUDA_EVALUATE(NAME, HIP_NAME)                                        \
  (std::is_same<T, float>::value ? ::HIP_NAME##f(float(x))                     \
                                 : ::HIP_NAME(double(x)))
#else
#define DECUDA_EVALUATE(NAME, HIP_NAME) detail::on_host::NAME(double(x))
#endif

#define DECUDA_EXTRA_MATH(NAME, HIP_NAME)                                      \
  template <class T>                                                           \
  __host__ __device__ inline detail::real_for<T> NAME(T x) {                   \
    return detail::real_for<T>(DECUDA_EVALUATE(NAME, HIP_NAME));               \
  }

DECUDA_EXTRA_MATH(cos_pi, cospi)
DECUDA_EXTRA_MATH(inverse_erf, erfinv)
DECUDA_EXTRA_MATH(inverse_erfc, erfcinv)
DECUDA_EXTRA_MATH(inverse_normal_cdf, normcdfinv)
DECUDA_EXTRA_MATH(normal_cdf, normcdf)
DECUDA_EXTRA_MATH(power_of_ten, exp10)
DECUDA_EXTRA_MATH(reciprocal_cbrt, rcbrt)
DECUDA_EXTRA_MATH(reciprocal_sqrt, rsqrt)
DECUDA_EXTRA_MATH(scaled_erfc, erfcx)
DECUDA_EXTRA_MATH(sin_pi, sinpi)

#undef DECUDA_EXTRA_MATH
#undef DECUDA_EVALUATE

template <class T>
__host__ __device__ inline void sin_cos_pi(detail::real_for<T> x, T *sine,
                                           T *cosine) {
  *sine = sin_pi(x);
  *cosine = cos_pi(x);
}

__host__ __device__ inline void sin_cos(float x, float *sine, float *cosine) {
  ::sincosf(x, sine, cosine);
}

__host__ __device__ inline void sin_cos(double x, double *sine,
                                        double *cosine) {
  ::sincos(x, sine, cosine);
}

} // namespace decuda

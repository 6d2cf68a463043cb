// Bessel functions. A float argument gives a float, and any other a double.
#pragma once

#include "extra_math.h"

namespace decuda {

#define DECUDA_BESSEL(SIDES, NAME, HIP_NAME)                                   \
  template <class T> SIDES inline detail::real_for<T> NAME(T x) {              \
    return detail::real_for<T>(std::is_same<T, float>::value                   \
                                   ? ::HIP_NAME##f(float(x))                   \
                                   : ::HIP_NAME(double(x)));                   \
  }

DECUDA_BESSEL(__host__ __device__, bessel_j0, j0)
DECUDA_BESSEL(__host__ __device__, bessel_j1, j1)
DECUDA_BESSEL(__host__ __device__, bessel_y0, y0)
DECUDA_BESSEL(__host__ __device__, bessel_y1, y1)
#ifdef __HIPCC__
DECUDA_BESSEL(__device__, bessel_i0, cyl_bessel_i0)
DECUDA_BESSEL(__device__, bessel_i1, cyl_bessel_i1)
#endif

#undef DECUDA_BESSEL

template <class T>
__host__ __device__ inline detail::real_for<T> bessel_yn(int order, T x) {
  return detail::real_for<T>(::yn(order, double(x)));
}

// The recurrence is stable upward while the order is below the argument, and
// downward beyond it. HIP's jn runs it upward throughout.
template <class T>
__host__ __device__ inline detail::real_for<T> bessel_jn(int order,
                                                         T argument) {
  const double x = argument;
  if (order < 0 || x != x)
    return NAN;
  const int turn = ::fabs(x) < order ? int(::fabs(x)) : order;
  double value = ::j0(x), next = ::j1(x);
  for (int k = 1; k <= turn; ++k) {
    const double after_next = 2.0 * k / x * next - value;
    value = next;
    next = after_next;
  }
  if (turn < order) {
    double ratio = 0; // J(k) / J(k - 1), which forgets its start quickly.
    for (int k = order + 20 + int(::sqrt(40.0 * order)); k > turn; --k) {
      ratio = x / (2.0 * k - x * ratio);
      value *= k <= order ? ratio : 1;
    }
  }
  return detail::real_for<T>(value);
}

} // namespace decuda

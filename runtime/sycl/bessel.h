// Bessel functions, which SYCL 2020 lacks. A float argument gives a float, and
// any other a double.
#pragma once

#include "extra_math.h"

#include <sycl/ext/intel/math.hpp>

#include <math.h>

namespace decuda {

#ifdef __SYCL_DEVICE_ONLY__
#define DECUDA_EITHER(DEVICE, HOST) sycl::ext::intel::math::DEVICE
#else
#define DECUDA_EITHER(DEVICE, HOST) HOST
#endif

#define DECUDA_BESSEL(NAME, DEVICE, HOST)                                      \
  template <class T> detail::real_for<T> NAME(T argument) {                    \
    const detail::real_for<T> x = argument;                                    \
    return detail::real_for<T>(DECUDA_EITHER(DEVICE, HOST));                   \
  }
#define DECUDA_BESSEL_OF_ORDER(NAME, FUNCTION)                                 \
  template <class T> detail::real_for<T> NAME(int order, T argument) {         \
    const detail::real_for<T> x = argument;                                    \
    return detail::real_for<T>(DECUDA_EITHER(FUNCTION, ::FUNCTION)(order, x)); \
  }

DECUDA_BESSEL(bessel_j0, j0(x), ::j0(x))
DECUDA_BESSEL(bessel_j1, j1(x), ::j1(x))
DECUDA_BESSEL(bessel_y0, y0(x), ::y0(x))
DECUDA_BESSEL(bessel_y1, y1(x), ::y1(x))
DECUDA_BESSEL(bessel_i0, cyl_bessel_i0(x), std::cyl_bessel_i(0.0, std::fabs(x)))
DECUDA_BESSEL(bessel_i1, cyl_bessel_i1(x),
              std::copysign(std::cyl_bessel_i(1.0, std::fabs(x)), x))
DECUDA_BESSEL_OF_ORDER(bessel_jn, jn)
DECUDA_BESSEL_OF_ORDER(bessel_yn, yn)

#undef DECUDA_BESSEL_OF_ORDER
#undef DECUDA_BESSEL
#undef DECUDA_EITHER

} // namespace decuda

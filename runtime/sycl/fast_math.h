// CUDA's fast functions. They are native only in a build for GPUs: a CPU's
// native functions may be a hundred times less exact than CUDA promises.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda {

#if defined(DECUDA_NATIVE_MATH) || defined(__AMDGCN__) || defined(__NVPTX__)
#define DECUDA_EITHER(NATIVE, EXACT) sycl::native::NATIVE
#else
#define DECUDA_EITHER(NATIVE, EXACT) EXACT
#endif

#define DECUDA_FAST(NAME)                                                      \
  inline float fast_##NAME(float x) {                                          \
    return DECUDA_EITHER(NAME, sycl::NAME)(x);                                 \
  }

DECUDA_FAST(cos)
DECUDA_FAST(exp)
DECUDA_FAST(exp10)
DECUDA_FAST(log)
DECUDA_FAST(log10)
DECUDA_FAST(log2)
DECUDA_FAST(sin)
DECUDA_FAST(tan)

inline float fast_pow(float x, float y) {
  return DECUDA_EITHER(powr, sycl::pow)(x, y);
}

inline float fast_div(float x, float y) {
  return DECUDA_EITHER(divide(x, y), x / y);
}

#undef DECUDA_FAST
#undef DECUDA_EITHER

} // namespace decuda

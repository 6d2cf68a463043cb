// Device functions that newer toolkits dropped, that Clang's CUDA mode lacks,
// or that CUDA never had. Most are templates with a defaulted parameter, so
// that a toolkit's declaration or the program's own definition wins.
#pragma once

#include "atomic_builtins.h"
#include "cache_hints.h"
#include "host_math.h"
#if CUDART_VERSION >= 12000
#include "texture_references.h"
#endif

// Not in CUDA: a square root, and a fused multiply-add rounded down.
template <class = void> __device__ float __sqrtf(float);
template <class = void> __device__ float __fmadd_rd(float, float, float);

// Programs use the names below for functions and templates of their own. An
// argument that needs a conversion makes any of those the better match.
template <class T> struct __decuda_last_resort {
  __device__ __decuda_last_resort(T);
};

#define __DECUDA_DROPPED(RESULT, NAME, T)                                      \
  template <class = void> __device__ RESULT NAME(__decuda_last_resort<T>);

__DECUDA_DROPPED(float, saturate, float)
__DECUDA_DROPPED(int, float_as_int, float)
__DECUDA_DROPPED(unsigned int, float_as_uint, float)
__DECUDA_DROPPED(float, int_as_float, int)
__DECUDA_DROPPED(float, uint_as_float, unsigned int)

#undef __DECUDA_DROPPED

#define __DECUDA_DROPPED_PRODUCT(NAME, T)                                      \
  template <class = void>                                                      \
  __device__ T NAME(__decuda_last_resort<T>, __decuda_last_resort<T>);

__DECUDA_DROPPED_PRODUCT(mul24, int)
__DECUDA_DROPPED_PRODUCT(umul24, unsigned int)

#undef __DECUDA_DROPPED_PRODUCT

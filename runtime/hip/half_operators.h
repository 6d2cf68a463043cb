// Operators of __half and __half2 for the host, where ROCm 5 has none, and
// those comparisons that it gets wrong on the device.
#pragma once

#include "half_storage.h"

// The attribute makes an overload distinct from HIP's, and preferred to it.
#ifdef __HIPCC__
#define DECUDA_PREFERRED __attribute__((enable_if(true, "")))
#else
#define DECUDA_PREFERRED
#endif

// Taking values, the host's operators differ from those of later releases.
#define DECUDA_ARITHMETIC(OPERATOR)                                            \
  inline __half operator OPERATOR(__half a, __half b) {                        \
    return __float2half(__half2float(a) OPERATOR __half2float(b));             \
  }                                                                            \
  inline __half2 operator OPERATOR(__half2 a, __half2 b) {                     \
    return __half2(decuda::low_half(a) OPERATOR decuda::low_half(b),           \
                   decuda::high_half(a) OPERATOR decuda::high_half(b));        \
  }                                                                            \
  inline __half &operator OPERATOR## = (__half & a, __half b) {                \
    return a = a OPERATOR b;                                                   \
  }                                                                            \
  inline __half2 &operator OPERATOR## = (__half2 & a, __half2 b) {             \
    return a = a OPERATOR b;                                                   \
  }

#define DECUDA_COMPARISON(SIDES, OPERATOR)                                     \
  SIDES inline bool operator OPERATOR(__half a, __half b) {                    \
    return __half2float(a) OPERATOR __half2float(b);                           \
  }                                                                            \
  SIDES inline bool operator OPERATOR(__half2 a, __half2 b) {                  \
    return decuda::low_half(a) OPERATOR decuda::low_half(b) &&                 \
           decuda::high_half(a) OPERATOR decuda::high_half(b);                 \
  }

#define DECUDA_UNARY(T, ONE)                                                   \
  inline T operator+(T a) { return a; }                                        \
  inline T &operator++(T &a) { return a += ONE; }                              \
  inline T &operator--(T &a) { return a -= ONE; }                              \
  inline T operator++(T &a, int) {                                             \
    const T before = a;                                                        \
    return ++a, before;                                                        \
  }                                                                            \
  inline T operator--(T &a, int) {                                             \
    const T before = a;                                                        \
    return --a, before;                                                        \
  }

DECUDA_ARITHMETIC(+)
DECUDA_ARITHMETIC(-)
DECUDA_ARITHMETIC(*)
DECUDA_ARITHMETIC(/)
DECUDA_COMPARISON(__host__, ==)
DECUDA_COMPARISON(__host__, <)
DECUDA_COMPARISON(__host__, >)
DECUDA_COMPARISON(__host__ __device__ DECUDA_PREFERRED, !=)
DECUDA_COMPARISON(__host__ __device__ DECUDA_PREFERRED, <=)
DECUDA_COMPARISON(__host__ __device__ DECUDA_PREFERRED, >=)
DECUDA_UNARY(__half, __float2half(1))
DECUDA_UNARY(__half2, __float2half2_rn(1))

inline __half operator-(__half a) { return __float2half(-__half2float(a)); }
inline __half2 operator-(__half2 a) {
  return __half2(-decuda::low_half(a), -decuda::high_half(a));
}

#undef DECUDA_UNARY
#undef DECUDA_COMPARISON
#undef DECUDA_ARITHMETIC
#undef DECUDA_PREFERRED

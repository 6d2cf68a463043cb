// HIP's device math, atomics and vector types, as far as the tests use them.
#pragma once

#include <cstdint>
#include <math.h>
#include <type_traits>

struct alignas(4) uchar4 {
  unsigned char x, y, z, w;
};
struct alignas(8) int2 {
  int x, y;
};
struct uint3 {
  unsigned x, y, z;
};
struct alignas(16) double2 {
  double x, y;
};
struct alignas(8) float2 {
  float x, y;
};
struct float3 {
  float x, y, z;
};
struct alignas(16) float4 {
  float x, y, z, w;
};

inline float2 make_float2(float X, float Y) { return {X, Y}; }
inline float3 make_float3(float X, float Y, float Z) { return {X, Y, Z}; }
inline float4 make_float4(float X, float Y, float Z, float W) {
  return {X, Y, Z, W};
}

// HIP has no overloads for mixed types.
template <class T> T min(T A, T B) { return B < A ? B : A; }
template <class T> T max(T A, T B) { return A < B ? B : A; }
inline int min(int A, int B) { return B < A ? B : A; }
inline int max(int A, int B) { return A < B ? B : A; }
inline float min(float A, float B) { return fminf(A, B); }
inline float max(float A, float B) { return fmaxf(A, B); }
inline double min(double A, double B) { return fmin(A, B); }
inline double max(double A, double B) { return fmax(A, B); }

// glibc declares these names for its own use.
#define __sinf sinf
#define __cosf cosf
#define __expf expf
#define __logf logf
#define __powf powf

inline float rsqrtf(float X) { return 1 / sqrtf(X); }
inline float __fdividef(float X, float Y) { return X / Y; }
inline float __fmaf_rn(float X, float Y, float Z) { return fmaf(X, Y, Z); }
inline int __float2int_rn(float X) { return int(rintf(X)); }

inline int __float_as_int(float X) { return __builtin_bit_cast(int, X); }
inline unsigned __float_as_uint(float X) {
  return __builtin_bit_cast(unsigned, X);
}
inline float __int_as_float(int X) { return __builtin_bit_cast(float, X); }
inline float __uint_as_float(unsigned X) {
  return __builtin_bit_cast(float, X);
}
inline long long __double_as_longlong(double X) {
  return __builtin_bit_cast(long long, X);
}
inline double __longlong_as_double(long long X) {
  return __builtin_bit_cast(double, X);
}

inline unsigned __popc(unsigned X) { return __builtin_popcount(X); }
inline unsigned __popcll(unsigned long long X) {
  return __builtin_popcountll(X);
}
inline int __clz(int X) { return X == 0 ? 32 : __builtin_clz(X); }
inline unsigned __ffs(int X) { return __builtin_ffs(X); }
inline unsigned __brev(unsigned X) { return __builtin_bitreverse32(X); }
inline int __mulhi(int X, int Y) { return int(std::int64_t{X} * Y >> 32); }
inline unsigned __umulhi(unsigned X, unsigned Y) {
  return std::uint64_t{X} * Y >> 32;
}

// Threads change only between basic blocks, and these have no callbacks.
#define SIMULATOR_ATOMIC(name, update)                                         \
  template <class T>                                                           \
  __attribute__((no_sanitize("coverage"))) T name(                             \
      T *Address, std::common_type_t<T> Value) {                               \
    const T Old = *Address;                                                    \
    *Address = (update);                                                       \
    return Old;                                                                \
  }

SIMULATOR_ATOMIC(atomicAdd, Old + Value)
SIMULATOR_ATOMIC(atomicSub, Old - Value)
SIMULATOR_ATOMIC(atomicExch, Value)
SIMULATOR_ATOMIC(atomicMin, Value < Old ? Value : Old)
SIMULATOR_ATOMIC(atomicMax, Value > Old ? Value : Old)
SIMULATOR_ATOMIC(atomicAnd, (Old & Value))
SIMULATOR_ATOMIC(atomicOr, Old | Value)
SIMULATOR_ATOMIC(atomicXor, Old ^ Value)
SIMULATOR_ATOMIC(atomicInc, Old >= Value ? 0 : Old + 1)
SIMULATOR_ATOMIC(atomicDec, Old == 0 || Old > Value ? Value : Old - 1)

#undef SIMULATOR_ATOMIC

// There is one memory, so the order and the scope do not matter.
#define __hip_atomic_fetch_min(address, value, ...) atomicMin(address, value)
#define __hip_atomic_fetch_max(address, value, ...) atomicMax(address, value)
#define __hip_atomic_fetch_and(address, value, ...) atomicAnd(address, value)
#define __hip_atomic_fetch_or(address, value, ...) atomicOr(address, value)
#define __hip_atomic_fetch_xor(address, value, ...) atomicXor(address, value)
#define atomicAdd_system atomicAdd

template <class T>
__attribute__((no_sanitize("coverage")))
T atomicCAS(T *Address, std::common_type_t<T> Expected,
            std::common_type_t<T> Value) {
  const T Old = *Address;
  if (Old == Expected)
    *Address = Value;
  return Old;
}

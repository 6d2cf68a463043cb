// Vectors with the fields, the size and the alignment of CUDA's. A target's own
// pad three elements to four, and may have operators that clash with a
// program's.
#pragma once

#include <stddef.h>

// As a template argument or a base, this makes argument-dependent lookup search
// the global namespace, where programs define operators for CUDA's types.
struct decuda_global_lookup {};

namespace decuda {

// Lookup finds no support function here, which could hide one of the program's.
namespace vector_types {

template <class T, class = ::decuda_global_lookup> struct vector1 {
  T x;
};

template <class T, class = ::decuda_global_lookup>
struct alignas(2 * sizeof(T)) vector2 {
  T x, y;
};

template <class T, class = ::decuda_global_lookup> struct vector3 {
  T x, y, z;
};

template <class T, size_t Alignment = 0, class = ::decuda_global_lookup>
struct alignas(Alignment       ? Alignment
               : sizeof(T) < 4 ? 4 * sizeof(T)
                               : 16) vector4 {
  T x, y, z, w;
};

} // namespace vector_types

// A struct, so that dim3.h can declare it.
struct uint3 {
  unsigned x, y, z;
};

// Defines float4, make_float4 and their kin.
#define DECUDA_VECTOR3(STEM, T)                                                \
  constexpr STEM##3 make_##STEM##3(T x, T y, T z) { return {x, y, z}; }
#define DECUDA_VECTOR4(NAME, T, ALIGNMENT)                                     \
  using NAME = vector_types::vector4<T, ALIGNMENT>;                            \
  constexpr NAME make_##NAME(T x, T y, T z, T w) { return {x, y, z, w}; }
#define DECUDA_VECTORS_BUT_3(STEM, T)                                          \
  using STEM##1 = vector_types::vector1<T>;                                    \
  using STEM##2 = vector_types::vector2<T>;                                    \
  constexpr STEM##1 make_##STEM##1(T x) { return {x}; }                        \
  constexpr STEM##2 make_##STEM##2(T x, T y) { return {x, y}; }                \
  DECUDA_VECTOR4(STEM##4, T, 0)
#define DECUDA_VECTORS(STEM, T)                                                \
  using STEM##3 = vector_types::vector3<T>;                                    \
  DECUDA_VECTOR3(STEM, T)                                                      \
  DECUDA_VECTORS_BUT_3(STEM, T)
#define DECUDA_WIDE_VECTORS(STEM, T)                                           \
  DECUDA_VECTORS(STEM, T)                                                      \
  DECUDA_VECTOR4(STEM##4_16a, T, 16)                                           \
  DECUDA_VECTOR4(STEM##4_32a, T, 32)

DECUDA_VECTORS(char, signed char)
DECUDA_VECTORS(uchar, unsigned char)
DECUDA_VECTORS(short, short)
DECUDA_VECTORS(ushort, unsigned short)
DECUDA_VECTORS(int, int)
DECUDA_VECTORS_BUT_3(uint, unsigned)
DECUDA_VECTOR3(uint, unsigned)
DECUDA_VECTORS(float, float)
DECUDA_WIDE_VECTORS(long, long)
DECUDA_WIDE_VECTORS(ulong, unsigned long)
DECUDA_WIDE_VECTORS(longlong, long long)
DECUDA_WIDE_VECTORS(ulonglong, unsigned long long)
DECUDA_WIDE_VECTORS(double, double)

#undef DECUDA_WIDE_VECTORS
#undef DECUDA_VECTORS
#undef DECUDA_VECTORS_BUT_3
#undef DECUDA_VECTOR4
#undef DECUDA_VECTOR3

} // namespace decuda

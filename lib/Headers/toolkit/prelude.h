// What a .cu file starts with when it is parsed with a real toolkit.

// Clang's thread indices are objects with properties. These are nvcc's plain
// structs, so that a program's AST is the same with either set of headers.
#define __CUDA_BUILTIN_VARS_H
struct uint3;
struct dim3;
extern const __attribute__((device)) uint3 threadIdx, blockIdx;
extern const __attribute__((device)) dim3 blockDim, gridDim;
static const __attribute__((device)) int warpSize = 32;

// Clang's wrapper defines these conversions.
#define __DECUDA_INDEX_TYPE(name)                                              \
  struct __cuda_builtin_##name##_t {                                           \
    unsigned x, y, z;                                                          \
    __attribute__((device)) operator dim3() const;                             \
    __attribute__((device)) operator uint3() const;                            \
  };
__DECUDA_INDEX_TYPE(threadIdx)
__DECUDA_INDEX_TYPE(blockIdx)
__DECUDA_INDEX_TYPE(blockDim)
__DECUDA_INDEX_TYPE(gridDim)
#undef __DECUDA_INDEX_TYPE

#define __DECUDA_IN_CLANG_WRAPPER
#include <__clang_cuda_runtime_wrapper.h>
#undef __DECUDA_IN_CLANG_WRAPPER

// Clang's wrapper has included cuda.h by now, which nvcc does not. Hide the
// macros that programs test until they include it themselves.

#undef CUDA_VERSION
#undef __cuda_cuda_h__
#define __DECUDA_READ_CUDA_H__

// nvcc gives these to every file. The wrapper has kept the C++ library's math.h
// from declaring its overloads.
#undef _GLIBCXX_MATH_H
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#include <new>
#include <utility>

// CUDA's qualifiers. In plain C and C++, those of execution and memory spaces
// expand to nothing.
//
// __noinline__ is not here: it is a keyword in Clang's CUDA mode, and libstdc++
// uses it as an attribute name, which a macro would break.
#pragma once

#ifdef __CUDA__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#define __grid_constant__ __attribute__((grid_constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __grid_constant__
#define __launch_bounds__(...)
#endif

#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))

// These steer only nvcc's code generation, so a parse needs no attribute.
#define __cluster_dims__(...)
#define __block_size__(...)
#define __maxnreg__(count)
#define __local_maxnreg__(count)
#define __inline_hint__
#define __nv_pure__
#define __device_builtin__

// Calling conventions, which only Windows has.
#define CUDARTAPI
#define CUDART_CB

// Lets a HIP source compile as plain C++, against ROCm's own types. Each launch
// must be of one thread.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#define __HIPCC__ 1
#define __gfx942__ 1
#undef hipLaunchKernelGGL
#define hipLaunchKernelGGL(kernel, grid, block, bytes, stream, ...)            \
  kernel(__VA_ARGS__)

using std::max, std::min;
constexpr auto __float_as_int = std::bit_cast<int, float>;
constexpr auto __float_as_uint = std::bit_cast<unsigned, float>;
constexpr auto __uint_as_float = std::bit_cast<float, unsigned>;

// The device overloads of the standard math functions. They have to precede
// <cmath>: Clang makes a constexpr function __host__ __device__ unless a device
// function of that signature exists, and none could be added afterwards.
#pragma once

#include <__clang_cuda_math_forward_declares.h>

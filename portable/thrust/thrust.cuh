// All of Thrust that is migrated. Its own headers include much of each other
// and of the C++ library, and programs rely on that, so each stands for this.
#pragma once

#include "random.cuh"
#include "select.cuh"
#include "sort.cuh"
#include "sorted_ranges.cuh"
#include "vectors.cuh"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>

#define THRUST_MAJOR_VERSION 3
#define THRUST_MINOR_VERSION 0
#define THRUST_SUBMINOR_VERSION 1
#define THRUST_PATCH_NUMBER 0
#define THRUST_VERSION 300001

namespace thrust {

typedef std::runtime_error system_error;

namespace system {
using thrust::system_error;
namespace cuda = thrust::cuda;
} // namespace system

} // namespace thrust

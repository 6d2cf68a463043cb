// All of Thrust that is migrated. Its own headers include much of each other
// and of the C++ library, and programs rely on that, so each stands for this.
#pragma once

#include "../libcu/complex.cuh"
#include "adaptor.cuh"
#include "random.cuh"
#include "select.cuh"
#include "sort.cuh"
#include "sorted_ranges.cuh"
#include "vectors.cuh"

#include <algorithm>
#include <chrono>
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

using ::cuda::std::abs;
using ::cuda::std::arg;
using ::cuda::std::complex;
using ::cuda::std::conj;
using ::cuda::std::cos;
using ::cuda::std::cosh;
using ::cuda::std::exp;
using ::cuda::std::log;
using ::cuda::std::norm;
using ::cuda::std::polar;
using ::cuda::std::pow;
using ::cuda::std::sin;
using ::cuda::std::sinh;
using ::cuda::std::sqrt;
using ::cuda::std::tan;
using decuda::parallel::error_code;
using decuda::parallel::system_error;

inline decuda::parallel::error_category cuda_category() { return {}; }

namespace system {
using thrust::system_error;
namespace cuda = thrust::cuda;
} // namespace system

} // namespace thrust

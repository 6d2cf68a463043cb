// The half-precision type beneath the headers that the targets share.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda {

using sycl::half;

namespace detail {

// On the host, DPC++'s sycl::half truncates subnormal numbers.
#ifdef __SYCL_DEVICE_ONLY__
constexpr bool has_native_half = true;
#else
constexpr bool has_native_half = false;
#endif

} // namespace detail
} // namespace decuda

// Counts bits, with the parameter and result types of CUDA's intrinsics. SYCL's
// functions take their width from the argument.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda {

inline int count_ones(unsigned x) { return int(sycl::popcount(x)); }
inline int count_ones64(unsigned long long x) { return int(sycl::popcount(x)); }
inline int leading_zeros(unsigned x) { return int(sycl::clz(x)); }
inline int leading_zeros64(unsigned long long x) { return int(sycl::clz(x)); }

} // namespace decuda

// The calling work-item, which functions find without a parameter for it.
#pragma once

#include "dim3.h"

#include <sycl/sycl.hpp>

namespace decuda {

// CUDA's x is dimension 2.
inline sycl::nd_item<3> item() {
  return sycl::ext::oneapi::this_work_item::get_nd_item<3>();
}

inline dim3 thread_index() {
  const sycl::id<3> id = item().get_local_id();
  return dim3(id[2], id[1], id[0]);
}

inline dim3 block_size() {
  const sycl::range<3> range = item().get_local_range();
  return dim3(range[2], range[1], range[0]);
}

} // namespace decuda

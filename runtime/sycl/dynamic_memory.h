// Where a launch leaves the address of its dynamic local memory, so that
// functions find it without a parameter. DPC++'s own extension for that, the
// work-group's scratch memory, is refused on AMD's GPUs and on Intel's Gen12.
#pragma once

#include <sycl/sycl.hpp>

#include <sycl/ext/oneapi/work_group_static.hpp>

namespace decuda::detail {

// As aligned as CUDA's widest vector.
struct alignas(16) dynamic_chunk {
  unsigned char bytes[16];
};

inline sycl::ext::oneapi::experimental::work_group_static<
    sycl::decorated_local_ptr<dynamic_chunk>::pointer[1]>
    dynamic_memory;

} // namespace decuda::detail

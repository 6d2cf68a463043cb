// The calling work-item, which functions find without a parameter for it.
#pragma once

#include "dim3.h"

#include <sycl/sycl.hpp>

namespace decuda {

// CUDA's x is dimension 2.
inline sycl::nd_item<3> item() {
  return sycl::ext::oneapi::this_work_item::get_nd_item<3>();
}

namespace detail {

template <class Triple> dim3 to_dim3(const Triple &triple) {
  return dim3(triple[2], triple[1], triple[0]);
}

// A launch that flattens its blocks passes their shape as the range's offset,
// which is otherwise zero. Inlined, its loads can be merged into a form that
// crashes the SPIR-V reader of Intel's CPU runtime.
[[gnu::noinline]] inline dim3 flattened_block() {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  return to_dim3(item().get_offset());
#pragma clang diagnostic pop
}

} // namespace detail

// These two give CUDA's view of a block even where the work-group is flat.
inline dim3 thread_index() {
  const dim3 id = detail::to_dim3(item().get_local_id());
  const dim3 block = detail::flattened_block();
  if (block.x == 0)
    return id;
  return {id.x % block.x, id.x / block.x % block.y, id.x / block.x / block.y};
}

inline dim3 block_size() {
  const dim3 block = detail::flattened_block();
  return block.x == 0 ? detail::to_dim3(item().get_local_range()) : block;
}

inline dim3 block_index() {
  return detail::to_dim3(item().get_group().get_group_id());
}

inline dim3 grid_size() { return detail::to_dim3(item().get_group_range()); }

} // namespace decuda

// Orders a work-item's memory accesses, as others in the scope see them.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda {

inline void fence(sycl::memory_scope scope,
                  sycl::memory_order order = sycl::memory_order::seq_cst) {
  sycl::atomic_fence(order, scope);
  // DPC++ 2025.3 drops a barrier that comes straight after such a fence.
  [[maybe_unused]] volatile char separator = 0;
}

} // namespace decuda

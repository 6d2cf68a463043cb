// Barriers that also vote. SYCL's group algorithms alone order no memory.
#pragma once

#include "work_item.h"

namespace decuda {

inline int sync_block_count(int predicate) {
  sycl::group_barrier(item().get_group());
  return sycl::reduce_over_group(item().get_group(), int(predicate != 0),
                                 sycl::plus<int>());
}

inline int sync_block_and(int predicate) {
  sycl::group_barrier(item().get_group());
  return sycl::all_of_group(item().get_group(), predicate != 0);
}

inline int sync_block_or(int predicate) {
  sycl::group_barrier(item().get_group());
  return sycl::any_of_group(item().get_group(), predicate != 0);
}

} // namespace decuda

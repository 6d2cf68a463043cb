// Copies and fills rows that lie apart.
#pragma once

#include "box.h"

namespace decuda::detail {

// A command for each row would cost far more than the row itself.
template <class Word> struct copy_kernel {
  box to, from;
  void operator()(sycl::id<3> at) const {
    reinterpret_cast<Word *>(to.row(at[1], at[0]))[at[2]] =
        reinterpret_cast<const Word *>(from.row(at[1], at[0]))[at[2]];
  }
};

template <class Word> struct fill_kernel {
  box to;
  Word value;
  void operator()(sycl::id<3> at) const {
    reinterpret_cast<Word *>(to.row(at[1], at[0]))[at[2]] = value;
  }
};

inline error copy_by_kernel(box to, box from, extent size, stream where) {
  const size_t all = reinterpret_cast<uintptr_t>(to.start) | to.pitch |
                     to.slice | reinterpret_cast<uintptr_t>(from.start) |
                     from.pitch | from.slice | size.width;
  return submit(where, [&](sycl::handler &handler) {
    if (all % 4 == 0)
      handler.parallel_for(sycl::range(size.depth, size.height, size.width / 4),
                           copy_kernel<uint32_t>{to, from});
    else
      handler.parallel_for(sycl::range(size.depth, size.height, size.width),
                           copy_kernel<char>{to, from});
  });
}

inline bool kernels_reach(runtime &state, const void *start) {
  const auto found = locate(state, start);
  if (!found || found->owner.origin == allocation::registered)
    return backend::reaches_host_memory(state.current().device);
  return found->owner.type != device_memory ||
         found->owner.device == current_device;
}

inline error copy_rows(runtime &state, box to, box from, extent size,
                       stream where) {
  return kernels_reach(state, to.start) && kernels_reach(state, from.start)
             ? copy_by_kernel(to, from, size, where)
             : copy_by_rows(to, from, size, where);
}

inline error fill_rows(box to, int value, extent size, stream where) {
  return submit(where, [&](sycl::handler &handler) {
    handler.parallel_for(sycl::range(size.depth, size.height, size.width),
                         fill_kernel<char>{to, static_cast<char>(value)});
  });
}

} // namespace decuda::detail

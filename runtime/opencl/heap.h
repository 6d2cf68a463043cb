// The heap of a program's kernels, which get it as they get a device variable.
#pragma once

#include "heap_layout.h"
#include "variable.h"

namespace decuda {
namespace detail {

// Made by the first launch that needs it. The table of variables is locked.
inline void *heap_of_device() {
  void *&heap = the_runtime().current().heap;
  if (!heap)
    heap = make_heap([](void *to, const void *from, size_t bytes) {
      the_runtime().platform.copy_now(to, from, bytes);
    });
  return heap;
}

} // namespace detail

// For a program's list.
inline detail::variable_entry heap_variable() {
  return {"decuda_heap", nullptr, 0, detail::heap_of_device};
}

} // namespace decuda

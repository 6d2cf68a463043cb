// The memory that kernels allocate from. Each file finds it through a device
// variable of its own, so it is made before main, and again for a new limit or
// after a reset.
#pragma once

#include "heap_layout.h"
#include "symbol.h"

namespace decuda {
namespace detail {

inline std::vector<device_variable<unsigned *> *> &heap_variables() {
  static auto &variables = *new std::vector<device_variable<unsigned *> *>;
  return variables;
}

// Gives the current device a heap if it has none, and tells every file.
inline void announce_heap() {
  void *&heap = the_runtime().current().heap;
  if (!heap)
    heap = make_heap([](void *to, const void *from, size_t bytes) {
      copy_memory(to, from, bytes, host_to_device);
    });
  for (device_variable<unsigned *> *variable : heap_variables())
    copy_to_symbol(*variable, &heap, sizeof heap);
}

inline bool share_heap(device_variable<unsigned *> &variable) {
  heap_variables().push_back(&variable);
  renew_heap = [] {
    the_runtime().current().heap = nullptr;
    announce_heap();
  };
  const int current = current_device;
  for (current_device = 0; the_runtime().has_device(current_device);
       ++current_device)
    announce_heap();
  current_device = current;
  return true;
}

static device_variable<unsigned *> heap_address;
[[maybe_unused]] static const bool shares_heap = share_heap(heap_address);

} // namespace detail

[[maybe_unused]] static unsigned *heap_memory() {
  return detail::heap_address.get();
}

} // namespace decuda

// The memory that kernels allocate from. Each file finds it through a device
// variable of its own, so it is made before main, and again for a new limit.
#pragma once

#include "heap_layout.h"
#include "symbol.h"

namespace decuda {
namespace detail {

struct heap_table {
  std::vector<device_variable<unsigned *> *> variables;
  // By device.
  std::map<int, void *> heaps;
};

inline heap_table &all_heaps() {
  static heap_table *const table = new heap_table;
  return *table;
}

// Gives the current device a heap if it has none, and tells every file.
inline void announce_heap() {
  void *&heap = all_heaps().heaps[current_device];
  if (!heap)
    heap = make_heap([](void *to, const void *from, size_t bytes) {
      copy_memory(to, from, bytes, host_to_device);
    });
  for (device_variable<unsigned *> *variable : all_heaps().variables)
    copy_to_symbol(*variable, &heap, sizeof heap);
}

inline bool share_heap(device_variable<unsigned *> &variable) {
  all_heaps().variables.push_back(&variable);
  renew_heap = [] {
    all_heaps().heaps.erase(current_device);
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

// Makes the memory that kernels allocate from, as decuda_heap.h lays it out.
#pragma once

#include "allocation.h"
#include "device_settings.h"

namespace decuda::detail {

// For the current device, and as large as its limit says now. Copy(to, from,
// bytes) must be done when it returns. If there is no room, the heap is empty.
template <class Copy> void *make_heap(Copy copy) {
  constexpr size_t grain = 16, most_grains = size_t{1} << 30;
  size_t limit = 0;
  get_limit(&limit, limit_malloc_heap_size);
  const size_t wanted = round_up(std::min(limit / grain, most_grains), 64);
  for (const size_t grains : {wanted, size_t{0}}) {
    std::vector<unsigned> opening(4 + 2 * grains / 32);
    opening[0] = static_cast<unsigned>(grains);
    const size_t bytes = opening.size() * sizeof(unsigned);
    void *heap = nullptr;
    if (allocate(&heap, bytes + 2 * grains * grain, device_memory, 0,
                 allocation::heap) == success) {
      copy(heap, opening.data(), bytes);
      return heap;
    }
  }
  return nullptr;
}

} // namespace decuda::detail

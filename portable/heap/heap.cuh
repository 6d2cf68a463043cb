// The device's malloc and free, on one heap that all kernels share.
//
// A bitmap says which grains of 16 bytes are taken, so freed neighbours are one
// gap again. A block's first grain holds its length. No thread ever waits for
// another, since on a GPU that one may not get its turn.
#pragma once

#include <decuda_heap.h>
#include <stddef.h>

namespace decuda {
namespace inner {

// The words that open the heap, and the words of a grain.
enum { heap_limit, heap_in_use, heap_cursor, heap_bitmap = 4, grain_words = 4 };

// The bits of the grains from `first` to before `end`, in the word of `first`.
__device__ inline unsigned grain_bits(unsigned first, unsigned end) {
  const unsigned above = ~0u << (first & 31);
  return end / 32 > first / 32 ? above : above & ~(~0u << (end & 31));
}

__device__ inline void release_grains(unsigned *bitmap, unsigned first,
                                      unsigned end) {
  for (unsigned at = first; at < end; at = (at | 31) + 1)
    atomicAnd(&bitmap[at / 32], ~grain_bits(at, end));
}

// Takes all of the grains and returns 0, or takes none and returns how far on
// the next try should start.
__device__ inline unsigned take_grains(unsigned *bitmap, unsigned first,
                                       unsigned end) {
  for (unsigned at = first; at < end; at = (at | 31) + 1) {
    const unsigned wanted = grain_bits(at, end);
    const unsigned taken = atomicOr(&bitmap[at / 32], wanted) & wanted;
    if (taken) {
      atomicAnd(&bitmap[at / 32], ~(wanted & ~taken));
      release_grains(bitmap, first, at);
      return (at | 31) + 1 - __clz(taken) - first;
    }
  }
  return 0;
}

__device__ inline unsigned *first_grain(unsigned *heap) {
  return heap + heap_bitmap + heap[heap_limit] / 16;
}

} // namespace inner

__device__ inline void *heap_allocate(size_t bytes) {
  using namespace inner;
  unsigned *const heap = decudaHeap();
  const unsigned limit = heap[heap_limit], grains = 2 * limit;
  if (bytes / 16 >= limit)
    return NULL;
  const unsigned length = (unsigned)((bytes + 15) / 16) + 1;
  // The first test keeps a crowd of large requests from wrapping the count.
  if (atomicAdd(&heap[heap_in_use], 0u) + length > limit)
    return NULL;
  if (atomicAdd(&heap[heap_in_use], length) + length <= limit) {
    // Threads start at places of their own, where they rarely meet.
    unsigned first = atomicAdd(&heap[heap_cursor], length) % grains;
    for (unsigned passed = 0; passed < grains;) {
      const unsigned step =
          length > grains - first
              ? grains - first
              : take_grains(heap + heap_bitmap, first, first + length);
      if (step == 0) {
        atomicAdd(&heap[heap_cursor], passed);
        __threadfence();
        unsigned *const block = first_grain(heap) + (size_t)first * grain_words;
        block[0] = length;
        return block + grain_words;
      }
      passed += step;
      first = (first + step) % grains;
    }
  }
  atomicSub(&heap[heap_in_use], length);
  return NULL;
}

__device__ inline void heap_free(void *start) {
  using namespace inner;
  if (!start)
    return;
  unsigned *const heap = decudaHeap();
  unsigned *const block = (unsigned *)start - grain_words;
  const size_t first = (size_t)(block - first_grain(heap)) / grain_words;
  // A block may be of the heap that a new limit has replaced.
  if (first >= 2 * heap[heap_limit])
    return;
  const unsigned length = block[0];
  __threadfence();
  release_grains(heap + heap_bitmap, (unsigned)first, (unsigned)first + length);
  atomicSub(&heap[heap_in_use], length);
}

} // namespace decuda

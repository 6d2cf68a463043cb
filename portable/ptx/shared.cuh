// PTX names a place in shared memory by a number of 32 bits.
#pragma once

#include <stddef.h>

#ifdef __CUDACC__
namespace decuda {
namespace ptx {

__device__ inline size_t shared_offset(const void *address) {
  return unsigned(size_t(address));
}

// A block's shared objects lie close together, so any one of them supplies the
// bits that the offset lacks.
__device__ inline void *shared_address(size_t offset) {
  __shared__ char anchor[1];
  // The optimiser must not take the result for a pointer into the anchor.
  char *volatile hidden = anchor;
  char *start = hidden;
  return start + int(unsigned(offset) - unsigned(size_t(start)));
}

} // namespace ptx
} // namespace decuda
#endif

// PTX's copies into and out of shared memory.
#pragma once

#include "lanes.cuh"

#ifdef __CUDACC__
namespace decuda {
namespace ptx {

// Copies the bytes that are present, and fills the rest of size with zeros.
__device__ inline void cp_async(unsigned offset, const void *source,
                                unsigned size, unsigned present) {
  void *target = __cvta_shared_to_generic(offset);
  if (present == size)
    for (unsigned i = 0; i < size / 4; ++i)
      ((unsigned *)target)[i] = ((const unsigned *)source)[i];
  else
    for (unsigned i = 0; i < size; ++i)
      ((char *)target)[i] = i < present ? ((const char *)source)[i] : 0;
}

// Element (row, column) of a matrix of 8 by 8 numbers of 16 bits. Lanes 0 to 7
// have the offsets of the rows of matrix 0, the next eight of matrix 1.
__device__ inline unsigned matrix_element(unsigned offset, int matrix, int row,
                                          int column) {
  offset = __shfl_sync(~0u, offset, 8 * matrix + row);
  return ((const unsigned short *)__cvta_shared_to_generic(offset))[column];
}

// Each row goes to four lanes, which get two neighbours each.
template <bool IsTransposed>
__device__ unsigned ldmatrix(unsigned offset, int matrix) {
  const int line = laneid() / 4, first = laneid() % 4 * 2;
  unsigned both = 0;
  __syncwarp();
  for (int i = first + 1; i >= first; --i)
    both = both << 16 | matrix_element(offset, matrix, IsTransposed ? i : line,
                                       IsTransposed ? line : i);
  __syncwarp();
  return both;
}

} // namespace ptx
} // namespace decuda
#endif

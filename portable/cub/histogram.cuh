// A histogram of a block's items, each of which is the number of its bin.
#pragma once

#include "teams.cuh"

namespace cub {

// Atomic additions serve both.
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

template <class T, int X, int Count, int Bins,
          BlockHistogramAlgorithm = BLOCK_HISTO_SORT, int Y = 1, int Z = 1,
          int = 0>
class BlockHistogram {
  typedef inner::block_team<X, Y, Z> team;

public:
  struct TempStorage {};

  BlockHistogram() = default;
  __device__ explicit BlockHistogram(TempStorage &) {}

  template <class Counter> __device__ void InitHistogram(Counter *counts) {
    for (int bin = team::rank(); bin < Bins; bin += team::size)
      counts[bin] = 0;
  }

  template <class Counter>
  __device__ void Composite(T (&items)[Count], Counter *counts) {
    __syncthreads();
    for (int i = 0; i < Count; ++i)
      atomicAdd(&counts[items[i]], Counter(1));
  }

  template <class Counter>
  __device__ void Histogram(T (&items)[Count], Counter *counts) {
    InitHistogram(counts);
    Composite(items, counts);
  }
};

} // namespace cub

// Reductions over a warp and over a block. The first thread gets the result.
#pragma once

#include "teams.cuh"

namespace cub {

template <class T, int Size = 32, int = 0> class WarpReduce {
  typedef inner::warp_team<Size> team;

public:
  struct TempStorage {};

  __device__ explicit WarpReduce(TempStorage &) {}

  template <class Items, class Op>
  __device__ T Reduce(const Items &items, Op op, int valid) {
    return inner::reduce_lanes<Size>(team::lanes(), LaneId(),
                                     valid - 1 - team::rank(),
                                     inner::reduce_items<T>(items, op), op);
  }

  // Default arguments would keep SYCL from telling these of idle threads.
  template <class Items, class Op>
  __device__ T Reduce(const Items &items, Op op) {
    return Reduce(items, op, team::size);
  }
  template <class Items> __device__ T Sum(const Items &items) {
    return Reduce(items, cub::Sum(), team::size);
  }
  template <class Items> __device__ T Sum(const Items &items, int valid) {
    return Reduce(items, cub::Sum(), valid);
  }
  template <class Items> __device__ T Max(const Items &items) {
    return Reduce(items, cub::Max(), team::size);
  }
  template <class Items> __device__ T Min(const Items &items) {
    return Reduce(items, cub::Min(), team::size);
  }

  template <class Flag, class Op>
  __device__ T HeadSegmentedReduce(T value, Flag is_head, Op op) {
    return up_to_tail(__ballot_sync(team::lanes(), is_head) >> 1, value, op);
  }
  template <class Flag, class Op>
  __device__ T TailSegmentedReduce(T value, Flag is_tail, Op op) {
    return up_to_tail(__ballot_sync(team::lanes(), is_tail), value, op);
  }
  template <class Flag> __device__ T HeadSegmentedSum(T value, Flag is_head) {
    return HeadSegmentedReduce(value, is_head, cub::Sum());
  }
  template <class Flag> __device__ T TailSegmentedSum(T value, Flag is_tail) {
    return TailSegmentedReduce(value, is_tail, cub::Sum());
  }

private:
  template <class Op> __device__ T up_to_tail(unsigned tails, T value, Op &op) {
    tails |= 1u << ((team::first_lane() + Size - 1) & 31);
    return inner::reduce_lanes<Size>(team::lanes(), LaneId(),
                                     __ffs(tails >> (LaneId() & 31)) - 1, value,
                                     op);
  }
};

// One way serves them all.
enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS,
          int Y = 1, int Z = 1, int = 0>
class BlockReduce {
  typedef inner::block_team<X, Y, Z> team;

public:
  struct TempStorage : inner::storage<T, team::warps> {};

  __device__ BlockReduce()
      : totals(inner::own_storage<TempStorage>().elements()) {}
  __device__ explicit BlockReduce(TempStorage &storage)
      : totals(storage.elements()) {}

  template <class Items, class Op>
  __device__ T Reduce(const Items &items, Op op, int valid) {
    const int rank = team::rank(), lane = rank % 32;
    const int count = valid < team::size ? valid : int(team::size);
    T total = inner::reduce_lanes<32>(
        team::lanes(), lane, cuda::std::min(count - 1 - rank, 31 - lane),
        inner::reduce_items<T>(items, op), op);
    if (lane == 0)
      totals[rank / 32] = total;
    __syncthreads();
    if (rank == 0)
      for (int warp = 1; warp * 32 < count; ++warp)
        total = op(total, totals[warp]);
    return total;
  }

  template <class Items, class Op>
  __device__ T Reduce(const Items &items, Op op) {
    return Reduce(items, op, team::size);
  }
  template <class Items> __device__ T Sum(const Items &items) {
    return Reduce(items, cub::Sum(), team::size);
  }
  template <class Items> __device__ T Sum(const Items &items, int valid) {
    return Reduce(items, cub::Sum(), valid);
  }

private:
  T *totals;
};

} // namespace cub

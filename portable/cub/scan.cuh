// Scans over a warp and over a block.
#pragma once

#include "teams.cuh"

namespace cub {

template <class T, int Size = 32, int = 0> class WarpScan {
  typedef inner::warp_team<Size> team;

public:
  struct TempStorage {};

  __device__ explicit WarpScan(TempStorage &) {}

  __device__ T Broadcast(T value, unsigned source) {
    return inner::shuffle(team::lanes(), value, team::first_lane() + source);
  }

  template <class Op> __device__ void InclusiveScan(T in, T &out, Op op) {
    out =
        inner::scan_lanes<Size>(team::lanes(), LaneId(), team::rank(), in, op);
  }
  template <class Op>
  __device__ void InclusiveScan(T in, T &out, Op op, T &total) {
    InclusiveScan(in, out, op);
    total = Broadcast(out, Size - 1);
  }

  // Without an initial value, the first thread's exclusive result is undefined.
  template <class Op>
  __device__ void Scan(T in, T &inclusive, T &exclusive, Op op) {
    InclusiveScan(in, inclusive, op);
    exclusive = Broadcast(inclusive, team::rank() - (team::rank() > 0));
  }
  template <class Op>
  __device__ void Scan(T in, T &inclusive, T &exclusive, T initial, Op op) {
    Scan(in, inclusive, exclusive, op);
    inclusive = op(initial, inclusive);
    exclusive = team::rank() == 0 ? initial : T(op(initial, exclusive));
  }

  template <class Op> __device__ void ExclusiveScan(T in, T &out, Op op) {
    Scan(in, in, out, op);
  }
  template <class Op>
  __device__ void ExclusiveScan(T in, T &out, T initial, Op op) {
    Scan(in, in, out, initial, op);
  }
  template <class Op>
  __device__ void ExclusiveScan(T in, T &out, Op op, T &total) {
    Scan(in, in, out, op);
    total = Broadcast(in, Size - 1);
  }
  template <class Op>
  __device__ void ExclusiveScan(T in, T &out, T initial, Op op, T &total) {
    ExclusiveScan(in, out, op, total);
    out = team::rank() == 0 ? initial : T(op(initial, out));
  }

  __device__ void InclusiveSum(T in, T &out) { InclusiveScan(in, out, Sum()); }
  __device__ void InclusiveSum(T in, T &out, T &total) {
    InclusiveScan(in, out, Sum(), total);
  }
  __device__ void ExclusiveSum(T in, T &out) {
    ExclusiveScan(in, out, T(), Sum());
  }
  __device__ void ExclusiveSum(T in, T &out, T &total) {
    ExclusiveScan(in, out, T(), Sum(), total);
  }
};

// One way serves them all.
enum BlockScanAlgorithm {
  BLOCK_SCAN_RAKING,
  BLOCK_SCAN_RAKING_MEMOIZE,
  BLOCK_SCAN_WARP_SCANS
};

// A thread's input and output are each one item, or an array of them. A Prefix
// is called with the block's total, and gives what comes before the block.
template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1,
          int Z = 1, int = 0>
class BlockScan {
  typedef inner::block_team<X, Y, Z> team;

public:
  struct TempStorage : inner::storage<T, team::warps + 1> {};

  __device__ BlockScan()
      : totals(inner::own_storage<TempStorage>().elements()) {}
  __device__ explicit BlockScan(TempStorage &storage)
      : totals(storage.elements()) {}

  template <class In, class Out, class Op>
  __device__ void InclusiveScan(const In &in, Out &out, Op op) {
    write(in, out, op, start(in, op).before, team::rank() > 0, true);
  }
  template <class In, class Out, class Op>
  __device__ void InclusiveScan(const In &in, Out &out, Op op, T &total) {
    const sums found = start(in, op);
    write(in, out, op, found.before, team::rank() > 0, true);
    total = found.total;
  }
  template <class In, class Out, class Op, class Prefix>
  __device__ void InclusiveScan(const In &in, Out &out, Op op, Prefix &prefix) {
    const sums found = start(in, op);
    write(in, out, op, after(ask(prefix, found), found, op), true, true);
  }

  template <class In, class Out, class Op>
  __device__ void ExclusiveScan(const In &in, Out &out, T initial, Op op) {
    write(in, out, op, after(initial, start(in, op), op), true, false);
  }
  template <class In, class Out, class Op>
  __device__ void ExclusiveScan(const In &in, Out &out, T initial, Op op,
                                T &total) {
    const sums found = start(in, op);
    write(in, out, op, after(initial, found, op), true, false);
    total = found.total;
  }
  template <class In, class Out, class Op, class Prefix>
  __device__ auto ExclusiveScan(const In &in, Out &out, Op op, Prefix &prefix)
      -> decltype(void(prefix(std::declval<T>()))) {
    const sums found = start(in, op);
    write(in, out, op, after(ask(prefix, found), found, op), true, false);
  }

  template <class In, class Out>
  __device__ void InclusiveSum(const In &in, Out &out) {
    InclusiveScan(in, out, Sum());
  }
  template <class In, class Out, class TotalOrPrefix>
  __device__ void InclusiveSum(const In &in, Out &out, TotalOrPrefix &more) {
    InclusiveScan(in, out, Sum(), more);
  }
  template <class In, class Out>
  __device__ void ExclusiveSum(const In &in, Out &out) {
    ExclusiveScan(in, out, T(), Sum());
  }
  template <class In, class Out>
  __device__ void ExclusiveSum(const In &in, Out &out, T &total) {
    ExclusiveScan(in, out, T(), Sum(), total);
  }
  template <class In, class Out, class Prefix>
  __device__ void ExclusiveSum(const In &in, Out &out, Prefix &prefix) {
    ExclusiveScan(in, out, Sum(), prefix);
  }

private:
  struct sums {
    // Of the threads before the caller; undefined in the first.
    T before;
    T total;
  };

  template <class In, class Op> __device__ sums start(const In &in, Op &op) {
    const int rank = team::rank(), lane = rank % 32;
    const T own = inner::scan_lanes<32>(team::lanes(), lane, lane,
                                        inner::reduce_items<T>(in, op), op);
    T before = inner::shuffle(team::lanes(), own, lane - (lane > 0));
    if (lane == 31 || rank == team::size - 1)
      totals[rank / 32] = own;
    __syncthreads();
    T total = totals[0];
    for (int warp = 1; warp < team::warps; ++warp) {
      if (warp == rank / 32)
        before = lane == 0 ? total : T(op(total, before));
      total = op(total, totals[warp]);
    }
    return {before, total};
  }

  // The whole first warp calls it, and the first thread's answer counts.
  template <class Prefix> __device__ T ask(Prefix &prefix, const sums &found) {
    if (team::rank() < 32) {
      const T answer = prefix(found.total);
      if (team::rank() == 0)
        totals[team::warps] = answer;
    }
    __syncthreads();
    return totals[team::warps];
  }

  template <class Op>
  static __device__ T after(const T &initial, const sums &found, Op &op) {
    return team::rank() == 0 ? initial : T(op(initial, found.before));
  }

  template <class In, class Out, class Op>
  static __device__ void write(const In &in, Out &out, Op &op, T before,
                               bool has_before, bool is_inclusive) {
    for (int i = 0; i < inner::item_count<Out>::value; ++i) {
      const T own = inner::item(in, i);
      const T with_own = has_before || i > 0 ? T(op(before, own)) : own;
      inner::item(out, i) = is_inclusive ? with_own : before;
      before = with_own;
    }
  }

  T *totals;
};

} // namespace cub

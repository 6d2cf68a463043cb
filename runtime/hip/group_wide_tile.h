// What a thread_block_tile of several warps can do.
//
// AMD GPUs have no barrier for a part of a block, so the threads meet at a
// counter in shared memory. Such a tile holds whole wavefronts, and those make
// progress on their own.
#pragma once

#include "group.h"
#include "warp_reduce.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {
namespace detail {

constexpr unsigned max_block_size = 1024;

template <unsigned Size> class wide_tile {
public:
  // Every thread of the parent must take part, as in CUDA.
  template <class Parent> __device__ explicit wide_tile(const Parent &parent) {
    parent.sync(); // An earlier tile of this size may still be at the counter.
    if (rank() == 0)
      *arrivals() = 0;
    parent.sync();
  }

  __device__ operator thread_group() const { return {arrivals(), Size}; }

  __device__ void sync() const { meet_at(arrivals(), Size); }

  template <class T>
  __device__ group_value<T> shfl(T value, unsigned source) const {
    source %= Size;
    return exchange<group_value<T>>(value, rank() == source,
                                    source / warp_size);
  }

  __device__ int any(int predicate) const {
    bit_or<int> either;
    return reduce(int(predicate != 0), either);
  }

  __device__ int all(int predicate) const { return !any(!predicate); }

  template <class T, class Op> __device__ T reduce(T value, Op &op) const {
    value = detail::reduce_segment<warp_size>(value, op);
    value = exchange(value, lane_id() == 0, lane_id() % warps);
    return detail::reduce_segment<warps>(value, op);
  }

  template <class T, class Op>
  __device__ T inclusive_scan(T value, Op &op) const {
    value = scan_segment(warp_size, value, op);
    const T totals =
        exchange(value, lane_id() == warp_size - 1, lane_id() % warps);
    const unsigned warp = rank() / warp_size;
    const T before =
        detail::read_lane(scan_segment(warps, totals, op), (warp - 1) % warps);
    if (warp != 0)
      value = op(value, before);
    return value;
  }

  // The value of the thread before the caller; unspecified in thread 0.
  template <class T> __device__ T previous(T value) const {
    const T in_warp = detail::read_lane(value, (lane_id() - 1) & 31u);
    const T across = exchange(value, lane_id() == warp_size - 1,
                              (rank() / warp_size - 1) % warps);
    return lane_id() == 0 ? across : in_warp;
  }

private:
  static constexpr unsigned warps = Size / warp_size;

  __device__ static unsigned rank() { return rank_in_block() % Size; }

  __device__ static unsigned *arrivals() {
    __shared__ unsigned counters[max_block_size / Size];
    return &counters[rank_in_block() / Size];
  }

  template <class T, class Op>
  __device__ static T scan_segment(unsigned size, T value, Op &op) {
    return detail::scan_ranks(
        lane_id() % size, size, value, op, [](T own, unsigned step) {
          return detail::read_lane(own, (lane_id() - step) & 31u);
        });
  }

  // At most one thread of each warp gives its value. Every thread gets the
  // value of the tile's warp that it asks for.
  template <class T>
  __device__ T exchange(T value, bool gives, unsigned from_warp) const {
    __shared__ unsigned slots[max_block_size / warp_size][(sizeof(T) + 3) / 4];
    const unsigned own_warp = rank_in_block() / warp_size;
    if (gives)
      __builtin_memcpy(slots[own_warp], static_cast<const void *>(&value),
                       sizeof(T));
    sync();
    __builtin_memcpy(static_cast<void *>(&value),
                     slots[own_warp / warps * warps + from_warp], sizeof(T));
    sync();
    return value;
  }
};

} // namespace detail

// Wide tiles bring their own shared memory, so this is only a placeholder.
template <unsigned MaxBlockSize = detail::max_block_size>
struct block_tile_memory {};

template <unsigned MaxBlockSize>
__device__ inline cooperative_groups::thread_block
this_thread_block(block_tile_memory<MaxBlockSize> &) {
  return cooperative_groups::this_thread_block();
}

} // namespace decuda

#endif

// Cooperative groups of a fixed number of consecutive threads.
//
// HIP's own tiles lack most members before ROCm 6 and cannot be larger than a
// wavefront.
#pragma once

#include "group.h"
#include "group_wide_tile.h"
#include "warp_reduce.h"
#include "warp_shuffle.h"
#include "warp_vote.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {
namespace detail {

// What a thread_block_tile within one warp can do.
template <unsigned Size> class warp_tile : public thread_group {
public:
  template <class Parent>
  __device__ explicit warp_tile(const Parent &)
      : thread_group(segment_lanes(Size)) {}

  __device__ static void sync() { sync_warp(segment_lanes(Size)); }

  template <class T> __device__ group_value<T> shfl(T value, int rank) const {
    return detail::read_wavefront<group_value<T>>(value, source_at(rank, Size));
  }

  template <class T>
  __device__ group_value<T> shfl_up(T value, unsigned delta) const {
    return detail::read_wavefront<group_value<T>>(value,
                                                  source_up(delta, Size));
  }

  template <class T>
  __device__ group_value<T> shfl_down(T value, unsigned delta) const {
    return detail::read_wavefront<group_value<T>>(value,
                                                  source_down(delta, Size));
  }

  template <class T>
  __device__ group_value<T> shfl_xor(T value, unsigned bits) const {
    return detail::read_wavefront<group_value<T>>(value,
                                                  source_xor(int(bits), Size));
  }

  __device__ int any(int predicate) const {
    return vote_any_sync(lanes(), predicate);
  }
  __device__ int all(int predicate) const {
    return vote_all_sync(lanes(), predicate);
  }
  __device__ unsigned ballot(int predicate) const {
    return ballot_sync(lanes(), predicate) >> first_lane();
  }

  template <class T> __device__ unsigned match_any(T value) const {
    return decuda::match_any_sync(lanes(), value) >> first_lane();
  }

  template <class T>
  __device__ unsigned match_all(T value, int &all_same) const {
    return decuda::match_all_sync(lanes(), value, &all_same) >> first_lane();
  }

  template <class T, class Op> __device__ T reduce(T value, Op &op) const {
    // NVIDIA GPUs reduce small integers with an instruction that leaves out the
    // threads that have returned, and programs come to rely on that.
    if (std::is_integral<T>::value && sizeof(T) <= 4) {
      const unsigned present = lanes() & active_mask();
      if (present != lanes())
        return detail::reduce_lanes(present, value, op);
    }
    return detail::reduce_segment<Size>(value, op);
  }

  template <class T, class Op>
  __device__ T inclusive_scan(T value, Op &op) const {
    return detail::scan_ranks(
        lane_id() % Size, Size, value, op,
        [this](T own, unsigned step) { return this->shfl_up(own, step); });
  }

  // The value of the thread before the caller; unspecified in thread 0.
  template <class T> __device__ T previous(T value) const {
    return shfl_up(value, 1);
  }

private:
  __device__ static unsigned first_lane() { return lane_id() & ~(Size - 1); }
};

template <unsigned Size>
using tile_base = typename std::conditional<Size <= warp_size, warp_tile<Size>,
                                            wide_tile<Size>>::type;

template <class Parent> __device__ inline unsigned size_of_parent() {
  return Parent::size();
}

template <>
__device__ inline unsigned size_of_parent<cooperative_groups::thread_block>() {
  return threads_in_block();
}

} // namespace detail

template <unsigned Size, class Parent = void> class thread_block_tile;

// A tile whose type does not say what it was split from.
template <unsigned Size>
class thread_block_tile<Size, void> : public detail::tile_base<Size> {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 &&
                    Size <= detail::max_block_size,
                "a tile's size is a power of two up to 1024");

public:
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static unsigned thread_rank() {
    return (Size <= warp_size ? lane_id() : detail::rank_in_block()) % Size;
  }
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }

protected:
  template <class Parent>
  __device__ thread_block_tile(const Parent &parent, unsigned meta_rank,
                               unsigned meta_size)
      : detail::tile_base<Size>(parent), meta_rank_(meta_rank),
        meta_size_(meta_size) {}

private:
  unsigned meta_rank_;
  unsigned meta_size_;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
  __device__ explicit thread_block_tile(const Parent &parent)
      : thread_block_tile<Size, void>(parent, meta_group_rank(),
                                      meta_group_size()) {}

  __device__ static unsigned meta_group_rank() {
    return std::is_same<Parent, cooperative_groups::thread_block>::value
               ? detail::rank_in_block() / Size
               : detail::rank_in_block() % detail::size_of_parent<Parent>() /
                     Size;
  }

  __device__ static unsigned meta_group_size() {
    return (detail::size_of_parent<Parent>() + Size - 1) / Size;
  }
};

template <unsigned Size, class Parent>
__device__ inline thread_block_tile<Size, Parent>
tiled_partition(const Parent &parent) {
  return thread_block_tile<Size, Parent>(parent);
}

__device__ inline thread_block_tile<1> this_thread() {
  return decuda::tiled_partition<1>(
      decuda::tiled_partition<1>(cooperative_groups::this_thread_block()));
}

} // namespace decuda

#endif

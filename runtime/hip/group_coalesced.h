// Cooperative groups of any lanes of one warp of 32 threads, and the partitions
// that are made at run time.
#pragma once

#include "group.h"
#include "warp_reduce.h"
#include "warp_vote.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {

// Shuffles and the bits of a vote count ranks in the group, not lanes.
class coalesced_group : public thread_group {
public:
  __device__ coalesced_group(unsigned lanes, unsigned meta_rank,
                             unsigned meta_size)
      : thread_group(lanes), meta_rank_(meta_rank), meta_size_(meta_size) {}

  __device__ unsigned size() const { return detail::lane_count(lanes()); }
  __device__ unsigned num_threads() const { return size(); }
  __device__ unsigned thread_rank() const {
    return detail::rank_of_lane(lanes(), lane_id());
  }
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }
  __device__ void sync() const { sync_warp(lanes()); }

  template <class T>
  __device__ detail::group_value<T> shfl(T value, int rank) const {
    return detail::read_lane<detail::group_value<T>>(
        value, detail::lane_of_rank(lanes(), unsigned(rank) & 31u));
  }

  template <class T>
  __device__ detail::group_value<T> shfl_up(T value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, int(delta <= rank ? rank - delta : rank));
  }

  template <class T>
  __device__ detail::group_value<T> shfl_down(T value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, int(delta < size() - rank ? rank + delta : rank));
  }

  __device__ int any(int predicate) const {
    return vote_any_sync(lanes(), predicate);
  }
  __device__ int all(int predicate) const {
    return vote_all_sync(lanes(), predicate);
  }
  __device__ unsigned ballot(int predicate) const {
    return to_ranks(ballot_sync(lanes(), predicate));
  }

  template <class T> __device__ unsigned match_any(T value) const {
    return to_ranks(decuda::match_any_sync(lanes(), value));
  }

  template <class T>
  __device__ unsigned match_all(T value, int &all_same) const {
    return to_ranks(decuda::match_all_sync(lanes(), value, &all_same));
  }

  template <class T, class Op> __device__ T reduce(T value, Op &op) const {
    return detail::reduce_lanes(lanes(), value, op);
  }

  template <class T, class Op>
  __device__ T inclusive_scan(T value, Op &op) const {
    return detail::scan_ranks(
        thread_rank(), size(), value, op,
        [this](T own, unsigned step) { return this->shfl_up(own, step); });
  }

  // The value of the thread before the caller; unspecified in thread 0.
  template <class T> __device__ T previous(T value) const {
    return shfl_up(value, 1);
  }

private:
  __device__ unsigned to_ranks(unsigned subset) const {
    if (lanes() == detail::all_lanes)
      return subset;
    unsigned ranks = 0;
    for (; subset != 0; subset &= subset - 1)
      ranks |= 1u << detail::rank_of_lane(lanes(), __builtin_ctz(subset));
    return ranks;
  }

  unsigned meta_rank_;
  unsigned meta_size_;
};

__device__ inline coalesced_group coalesced_threads() {
  return coalesced_group(active_mask(), 0, 1);
}

// Splits a group into runs of `size` ranks, a power of two up to 32.
__device__ inline coalesced_group tiled_partition(const coalesced_group &parent,
                                                  unsigned size) {
  if (parent.size() <= size)
    return parent;
  const unsigned index = parent.thread_rank() / size;
  const unsigned end = (index + 1) * size;
  unsigned lanes = parent.lanes();
  lanes &= detail::all_lanes
           << detail::lane_of_rank(parent.lanes(), index * size);
  if (end < parent.size())
    lanes &= (1u << detail::lane_of_rank(parent.lanes(), end)) - 1;
  return coalesced_group(lanes, index, (parent.size() + size - 1) / size);
}

__device__ inline thread_group tiled_partition(const thread_group &parent,
                                               unsigned size) {
  if (parent.lanes() != 0)
    return tiled_partition(coalesced_group(parent.lanes(), 0, 1), size);
  // The block may end within the caller's warp.
  const unsigned rest =
      detail::threads_in_block() - (detail::rank_in_block() - lane_id());
  const unsigned present = rest < 32 ? (1u << rest) - 1 : detail::all_lanes;
  return thread_group(detail::segment_lanes(size) & present);
}

// The threads that pass false are group 0, unless there is only one group.
__device__ inline coalesced_group binary_partition(const thread_group &parent,
                                                   bool side) {
  const unsigned chosen = ballot_sync(parent.lanes(), side);
  const unsigned others = ballot_sync(parent.lanes(), !side);
  const bool split = chosen != 0 && others != 0;
  return coalesced_group(side ? chosen : others, split && side, split ? 2 : 1);
}

// One group for each label, numbered in the order of their first lanes.
template <class Label>
__device__ inline coalesced_group labeled_partition(const thread_group &parent,
                                                    Label label) {
  const unsigned peers = decuda::match_any_sync(parent.lanes(), label);
  const unsigned first = __builtin_ctz(peers);
  const unsigned firsts = ballot_sync(parent.lanes(), first == lane_id());
  return coalesced_group(peers, detail::rank_of_lane(firsts, first),
                         detail::lane_count(firsts));
}

__device__ inline coalesced_group labeled_partition(const thread_group &parent,
                                                    bool label) {
  return binary_partition(parent, label);
}

} // namespace decuda

#endif

// Tiles: runs of up to 32 consecutive threads, which lie within one sub-group.
#pragma once

#include "group.h"
#include "warp_shuffle.h"
#include "warp_vote.h"

namespace decuda {
namespace detail {

// The caller's run of `size` lanes.
inline unsigned tile_lanes(unsigned size) {
  return ~0u >> (32 - size) << (lane_id() & -size);
}

} // namespace detail

namespace groups {

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public thread_group {
  static_assert(Size <= 32, "a tile must fit in a sub-group");

public:
  thread_block_tile(unsigned parent_rank, unsigned parent_size)
      : thread_group(detail::tile_lanes(Size)), index(parent_rank / Size),
        count((parent_size + Size - 1) / Size) {}

  static void sync() { sync_warp(); }
  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }
  static unsigned thread_rank() { return lane_id() % Size; }
  unsigned meta_group_rank() const { return index; }
  unsigned meta_group_size() const { return count; }

  template <class T> T shfl(T value, int rank) const {
    return detail::read_named_lane(value, detail::lane_at(rank, Size));
  }
  template <class T> T shfl_up(T value, unsigned delta) const {
    return detail::read_lane(value, detail::lane_below(delta, Size));
  }
  template <class T> T shfl_down(T value, unsigned delta) const {
    return detail::read_lane(value, detail::lane_above(delta, Size));
  }
  template <class T> T shfl_xor(T value, unsigned bits) const {
    return detail::read_lane(value, detail::lane_across(bits, Size));
  }

  int any(int predicate) const { return vote_any_sync(lane_mask(), predicate); }
  int all(int predicate) const { return vote_all_sync(lane_mask(), predicate); }
  unsigned ballot(int predicate) const {
    return ranks(ballot_sync(lane_mask(), predicate));
  }
  template <class T> unsigned match_any(T value) const {
    return ranks(decuda::match_any_sync(lane_mask(), value));
  }
  template <class T> unsigned match_all(T value, int &same) const {
    return ranks(decuda::match_all_sync(lane_mask(), value, &same));
  }

private:
  static unsigned ranks(unsigned lanes) { return lanes >> (lane_id() & -Size); }

  unsigned index, count;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
  using thread_block_tile<Size, void>::thread_block_tile;
};

template <unsigned Size, class Parent>
thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return {unsigned(parent.thread_rank()), unsigned(parent.size())};
}

inline thread_block_tile<1> this_thread() {
  return {thread_block::thread_rank(), thread_block::size()};
}

} // namespace groups
} // namespace decuda

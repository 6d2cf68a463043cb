// Tiles: runs of consecutive threads. One of up to 32 lies within a sub-group.
// A wider one goes through local memory, so the whole block makes its calls.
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

template <class T> T value_in_thread(T value, unsigned rank_in_block) {
  uint32_t words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (uint32_t &word : words) {
    lane_words[item().get_local_linear_id()] = word;
    sycl::group_barrier(item().get_group());
    word = lane_words[rank_in_block];
    sycl::group_barrier(item().get_group());
  }
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

template <unsigned Size> class wide_tile : public groups::thread_group {
public:
  wide_tile() : thread_group(0, Size) {}

  static void sync() { groups::thread_block::sync(); }
  static unsigned thread_rank() {
    return groups::thread_block::thread_rank() % Size;
  }

  template <class T> T shfl(T value, int rank) const {
    return value_in_thread(value, groups::thread_block::thread_rank() -
                                      thread_rank() + unsigned(rank) % Size);
  }
  // CUDA has these two only for a narrow tile. Reductions and scans use them.
  template <class T> T shfl_up(T value, unsigned delta) const {
    return shfl(value, thread_rank() - (thread_rank() >= delta ? delta : 0));
  }
  template <class T> T shfl_xor(T value, unsigned bits) const {
    return shfl(value, thread_rank() ^ bits);
  }

  int any(int predicate) const {
    int found = predicate != 0;
    for (unsigned bit = Size / 2; bit > 0; bit /= 2)
      found |= shfl_xor(found, bit);
    return found;
  }
  int all(int predicate) const { return !any(!predicate); }
};

template <unsigned Size> class narrow_tile : public groups::thread_group {
public:
  narrow_tile() : thread_group(tile_lanes(Size)) {}

  static void sync() { sync_warp(); }
  static unsigned thread_rank() { return lane_id() % Size; }

  template <class T> T shfl(T value, int rank) const {
    return read_named_lane(value, lane_at(rank, Size));
  }
  template <class T> T shfl_up(T value, unsigned delta) const {
    return read_lane(value, lane_below(delta, Size));
  }
  template <class T> T shfl_down(T value, unsigned delta) const {
    return read_lane(value, lane_above(delta, Size));
  }
  template <class T> T shfl_xor(T value, unsigned bits) const {
    return read_lane(value, lane_across(bits, Size));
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
};

} // namespace detail

namespace groups {

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void>
    : public std::conditional_t<(Size > 32), detail::wide_tile<Size>,
                                detail::narrow_tile<Size>> {
public:
  thread_block_tile(unsigned parent_rank, unsigned parent_size)
      : index(parent_rank / Size), count((parent_size + Size - 1) / Size) {}

  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }
  unsigned meta_group_rank() const { return index; }
  unsigned meta_group_size() const { return count; }

private:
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

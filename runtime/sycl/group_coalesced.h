// Groups of any lanes of a warp, and tiles whose size is known at run time.
#pragma once

#include "bits.h"
#include "group_tile.h"

namespace decuda::groups {

class coalesced_group : public thread_group {
public:
  explicit coalesced_group(unsigned lanes, unsigned index = 0,
                           unsigned count = 1)
      : thread_group(lanes), index(index), count(count) {}

  void sync() const { sync_warp(); }
  unsigned size() const { return sycl::popcount(lane_mask()); }
  unsigned num_threads() const { return size(); }
  unsigned thread_rank() const {
    return sycl::popcount(lane_mask() & ((1u << lane_id()) - 1));
  }
  unsigned meta_group_rank() const { return index; }
  unsigned meta_group_size() const { return count; }

  template <class T> T shfl(T value, unsigned rank) const {
    unsigned later = lane_mask();
    for (unsigned passed = 0; passed < rank % 32; ++passed)
      later &= later - 1;
    const unsigned lane = sycl::ctz(later);
    return detail::read_lane(value, lane < 32 ? lane : lane_id());
  }
  template <class T> T shfl_up(T value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, delta <= rank ? rank - delta : rank);
  }
  template <class T> T shfl_down(T value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, delta < size() - rank ? rank + delta : rank);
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
  // From a bit for each lane to a bit for each rank.
  unsigned ranks(unsigned lanes) const {
    unsigned result = 0, bit = 1;
    for (unsigned rest = lane_mask(); rest; rest &= rest - 1, bit <<= 1)
      result |= lanes & rest & -rest ? bit : 0;
    return result;
  }

  unsigned index, count;
};

inline coalesced_group coalesced_threads(bool active = true) {
  const unsigned lanes = active_mask(active);
  return coalesced_group(active ? lanes : 0);
}

template <class Group>
coalesced_group binary_partition(const Group &parent, bool side) {
  const unsigned yes = ballot_sync(parent.lane_mask(), side);
  return coalesced_group(side ? yes : parent.lane_mask() & ~yes, side, 2);
}

template <class Group, class Label>
coalesced_group labeled_partition(const Group &parent, Label label) {
  unsigned lanes;
  if constexpr (std::is_pointer_v<Label>)
    lanes =
        match_any_sync(parent.lane_mask(), reinterpret_cast<uintptr_t>(label));
  else
    lanes = decuda::match_any_sync(parent.lane_mask(), label);
  const unsigned leader = lanes & -lanes;
  const unsigned leaders =
      ballot_sync(parent.lane_mask(), detail::names_caller(leader));
  return coalesced_group(lanes, sycl::popcount(leaders & (leader - 1)),
                         sycl::popcount(leaders));
}

inline coalesced_group tiled_partition(const coalesced_group &parent,
                                       unsigned size) {
  const unsigned index = parent.thread_rank() / size;
  unsigned lanes = 0, rank = 0;
  for (unsigned rest = parent.lane_mask(); rest; rest &= rest - 1, ++rank)
    lanes |= rank / size == index ? rest & -rest : 0;
  return coalesced_group(lanes, index, (parent.size() + size - 1) / size);
}

inline thread_group tiled_partition(const thread_group &parent, unsigned size) {
  if (parent.lane_mask())
    return tiled_partition(coalesced_group(parent.lane_mask()), size);
  const unsigned existing = ~0u >> (32 - detail::lane_count());
  return thread_group(detail::tile_lanes(size) & existing);
}

} // namespace decuda::groups

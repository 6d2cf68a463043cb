// CUDA's warp votes and matches, for warps of 32 threads on any AMD GPU.
//
// Only the lanes of the caller's warp that are in the mask and have not exited
// take part.
#pragma once

#include "warp_lanes.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {

__device__ inline unsigned ballot(int predicate) {
  return detail::lanes_where(predicate != 0);
}

__device__ inline unsigned ballot_sync(unsigned mask, int predicate) {
  return ballot(predicate) & mask;
}

__device__ inline int vote_any_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, predicate) != 0;
}

__device__ inline int vote_all_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, !predicate) == 0;
}

// Whether the predicate is true in all lanes or in none.
__device__ inline int vote_uniform_sync(unsigned mask, int predicate) {
  const int any = vote_any_sync(mask, predicate);
  return any == vote_all_sync(mask, predicate);
}

__device__ inline int vote_any(int predicate) {
  return vote_any_sync(detail::all_lanes, predicate);
}

__device__ inline int vote_all(int predicate) {
  return vote_all_sync(detail::all_lanes, predicate);
}

namespace detail {

// Matches compare bits: a NaN matches itself, and 0.0 does not match -0.0.
template <class T>
__device__ inline unsigned lanes_like_first(unsigned lanes, T value) {
  static_assert(sizeof(T) <= 8, "a match compares at most 64 bits");
  typename std::conditional<sizeof(T) <= 4, unsigned, unsigned long long>::type
      bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  return lanes & lanes_where(bits == read_lane(bits, __builtin_ctz(lanes)));
}

} // namespace detail

// The lanes that pass the same value as the caller.
template <class T>
__device__ inline unsigned match_any_sync(unsigned mask, T value) {
  unsigned peers = 0;
  // One round for each distinct value. All lanes stay for all rounds.
  for (unsigned left = mask & active_mask(); left != 0;) {
    const unsigned same =
        detail::lanes_like_first<detail::promoted<T>>(left, value);
    if ((same >> lane_id()) & 1u)
      peers = same;
    left &= (left - 1) & ~same;
  }
  return peers;
}

// The lanes that take part if they all pass the same value, and otherwise 0.
template <class T>
__device__ inline unsigned match_all_sync(unsigned mask, T value,
                                          int *all_same) {
  const unsigned lanes = mask & active_mask();
  const bool same =
      detail::lanes_like_first<detail::promoted<T>>(lanes, value) == lanes;
  *all_same = same;
  return same ? lanes : 0;
}

} // namespace decuda

#endif

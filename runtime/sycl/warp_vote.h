// Votes among the lanes that a mask names. Lanes may pass different masks, as
// the tiles of one warp do.
#pragma once

#include "warp_lanes.h"

#include <stdint.h>
#include <type_traits>

namespace decuda {

inline unsigned ballot_sync(unsigned mask, int predicate) {
  return active_mask(predicate) & mask;
}

inline int vote_any_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, predicate) != 0;
}

inline int vote_all_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, !predicate) == 0;
}

inline int vote_uniform_sync(unsigned mask, int predicate) {
  const bool votes = detail::names_caller(mask);
  const int all = vote_all_sync(mask, !votes || predicate);
  const int any = vote_any_sync(mask, votes && predicate);
  return all || !any;
}

inline unsigned ballot(int predicate) { return active_mask(predicate); }

inline int vote_any(int predicate) { return vote_any_sync(~0u, predicate); }

inline int vote_all(int predicate) { return vote_all_sync(~0u, predicate); }

namespace detail {

template <class T> auto comparable_bits(T value) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
    return std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>(value);
  else
    return sycl::bit_cast<
        std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>>(value);
}

} // namespace detail

// The lanes whose value has the same bits as the caller's.
template <class T> unsigned match_any_sync(unsigned mask, T value) {
  const auto bits = detail::comparable_bits(value);
  unsigned same = 0;
  // One round for each distinct value.
  for (unsigned pending = active_mask(detail::names_caller(mask));
       detail::goes_on(pending);) {
    const bool leads = lane_id() == sycl::ctz(pending);
    const bool equal =
        bits == detail::over_warp(leads ? bits : 0, sycl::plus<>());
    const unsigned matched = active_mask(equal) & pending;
    same = equal ? matched & mask : same;
    pending &= ~matched;
  }
  return same;
}

template <class T>
unsigned match_all_sync(unsigned mask, T value, int *all_same) {
  const unsigned same = decuda::match_any_sync(mask, value);
  const bool all = same == ballot_sync(mask, detail::names_caller(mask));
  // A lane that only keeps the others company has nowhere to store to.
  if (mask != 0)
    *all_same = all;
  return all ? mask : 0;
}

} // namespace decuda

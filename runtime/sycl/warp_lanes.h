// The lanes of a warp, and the three steps that all its operations are built
// on: a vote, reading another lane, and a barrier.
//
// SYCL wants the whole sub-group to make each collective call. A lane that CUDA
// would leave out joins in with a vote that changes nothing, or else with the
// mask 0. Where two warps share a sub-group, each sees only its own half.
#pragma once

#include "warp_layout.h"
#include "warp_size.h"
#include "work_item.h"

#include <sycl/ext/oneapi/work_group_static.hpp>

#include <stdint.h>

namespace decuda {

inline sycl::sub_group warp() { return item().get_sub_group(); }

namespace detail {

// The caller's place among the work-items that it can pass values to.
inline unsigned place_in_group() {
  return warps_use_local_memory ? item().get_local_linear_id()
                                : warp().get_local_linear_id();
}

inline unsigned first_lane() {
  return warp_is_sub_group ? 0 : place_in_group() & ~31u;
}

// The last warp of a block may be short.
inline unsigned lane_count() {
  const unsigned all = warps_use_local_memory
                           ? item().get_group().get_local_linear_range()
                           : warp().get_local_linear_range();
  return sycl::min(all - first_lane(), 32u);
}

inline sycl::ext::oneapi::experimental::work_group_static<uint32_t[1024]>
    lane_words;

// Lets `read` see a word from each work-item of the work-group.
template <class Read> uint32_t share_word(uint32_t word, Read read) {
  lane_words[place_in_group()] = word;
  sycl::group_barrier(item().get_group());
  const uint32_t result = read(&lane_words[first_lane()]);
  sycl::group_barrier(item().get_group());
  return result;
}

// The lane must exist.
template <class T> T value_in_lane(T value, unsigned lane) {
  if constexpr (warps_use_local_memory) {
    uint32_t words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (uint32_t &word : words)
      word =
          share_word(word, [=](const uint32_t *lanes) { return lanes[lane]; });
    __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
    return value;
  } else {
    return sycl::select_from_group(warp(), value, first_lane() + lane);
  }
}

// For a loop of collective calls, whose condition is the same in a whole warp.
inline bool goes_on(bool condition) {
  if constexpr (warps_use_local_memory)
    return sycl::any_of_group(item().get_group(), condition);
  else
    return condition;
}

} // namespace detail

inline unsigned lane_id() {
  return detail::place_in_group() - detail::first_lane();
}

// A bit for each lane that makes this call with `active` true.
inline unsigned active_mask(bool active = true) {
  if constexpr (detail::warps_use_local_memory) {
    return detail::share_word(active, [](const uint32_t *votes) {
      unsigned lanes = 0;
      for (unsigned lane = 0; lane < detail::lane_count(); ++lane)
        lanes |= votes[lane] << lane;
      return lanes;
    });
  } else {
    std::conditional_t<detail::warp_is_sub_group, uint32_t, uint64_t> lanes = 0;
    sycl::ext::oneapi::group_ballot(warp(), active).extract_bits(lanes);
    return unsigned(lanes >> detail::first_lane());
  }
}

inline void sync_warp(unsigned /*mask*/ = ~0u) {
  if constexpr (detail::warps_use_local_memory) {
    sycl::group_barrier(item().get_group());
  } else {
#ifdef __AMDGCN__
    // Its lanes run in step, and the other warp may be elsewhere.
    sycl::atomic_fence(sycl::memory_order::acq_rel,
                       sycl::memory_scope::work_group);
    __builtin_amdgcn_wave_barrier();
#else
    sycl::group_barrier(warp());
#endif
  }
}

namespace detail {

inline bool names_caller(unsigned mask) { return mask >> lane_id() & 1; }

// Combines the values of all lanes, and gives each the result.
template <class T, class Op> T over_warp(T value, Op op) {
  if constexpr (warp_is_sub_group) {
    return sycl::reduce_over_group(warp(), value, op);
  } else {
    for (unsigned delta = 16; delta > 0; delta /= 2) {
      const bool exists = lane_id() + delta < lane_count();
      const T other = value_in_lane(value, exists ? lane_id() + delta : 0);
      value = exists ? op(value, other) : value;
    }
    return value_in_lane(value, 0);
  }
}

} // namespace detail
} // namespace decuda

// Reductions and scans over any set of lanes of a warp of 32 threads.
//
// Values are combined in CUDA's order, so floating-point results are the same.
#pragma once

#include "warp_lanes.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {

template <class T> struct plus {
  __device__ T operator()(T a, T b) const { return a + b; }
};

// As in cooperative groups, less and greater return a value, not a bool.
template <class T> struct less {
  __device__ T operator()(T a, T b) const { return b < a ? b : a; }
};

template <class T> struct greater {
  __device__ T operator()(T a, T b) const { return a < b ? b : a; }
};

template <class T> struct bit_and {
  __device__ T operator()(T a, T b) const { return a & b; }
};

template <class T> struct bit_or {
  __device__ T operator()(T a, T b) const { return a | b; }
};

template <class T> struct bit_xor {
  __device__ T operator()(T a, T b) const { return a ^ b; }
};

namespace detail {

// Over the Size consecutive lanes, aligned to Size, that hold the caller.
template <unsigned Size, class T, class Op>
__device__ inline T reduce_segment(T value, Op &op) {
  for (unsigned bit = Size / 2; bit != 0; bit /= 2)
    value = op(value, detail::read_lane(value, lane_id() ^ bit));
  return value;
}

// An inclusive scan. `up(value, n)` reads from the thread n ranks below.
template <class T, class Op, class ShuffleUp>
__device__ inline T scan_ranks(unsigned rank, unsigned size, T value, Op &op,
                               ShuffleUp up) {
  for (unsigned step = 1; step < size; step *= 2) {
    const T below = up(value, step);
    if (step <= rank)
      value = op(value, below);
  }
  return value;
}

template <class T, class Op>
__device__ inline T reduce_lanes(unsigned lanes, T value, Op &op) {
  if (lanes == all_lanes)
    return detail::reduce_segment<warp_size>(value, op);
  const unsigned rank = rank_of_lane(lanes, lane_id());
  const T prefix = detail::scan_ranks(
      rank, lane_count(lanes), value, op, [=](T own, unsigned step) {
        return detail::read_lane(
            own, lane_of_rank(lanes, step <= rank ? rank - step : rank));
      });
  return detail::read_lane(prefix, 31 - __builtin_clz(lanes));
}

template <class T, class Op>
__device__ inline T reduce_active(unsigned mask, T value, Op op) {
  return detail::reduce_lanes(mask & active_mask(), value, op);
}

} // namespace detail

__device__ inline unsigned reduce_add_sync(unsigned mask, unsigned value) {
  return detail::reduce_active(mask, value, plus<unsigned>());
}

// The sum wraps around.
__device__ inline int reduce_add_sync(unsigned mask, int value) {
  return int(reduce_add_sync(mask, unsigned(value)));
}

__device__ inline unsigned reduce_min_sync(unsigned mask, unsigned value) {
  return detail::reduce_active(mask, value, less<unsigned>());
}

__device__ inline int reduce_min_sync(unsigned mask, int value) {
  return detail::reduce_active(mask, value, less<int>());
}

__device__ inline unsigned reduce_max_sync(unsigned mask, unsigned value) {
  return detail::reduce_active(mask, value, greater<unsigned>());
}

__device__ inline int reduce_max_sync(unsigned mask, int value) {
  return detail::reduce_active(mask, value, greater<int>());
}

__device__ inline unsigned reduce_and_sync(unsigned mask, unsigned value) {
  return detail::reduce_active(mask, value, bit_and<unsigned>());
}

__device__ inline unsigned reduce_or_sync(unsigned mask, unsigned value) {
  return detail::reduce_active(mask, value, bit_or<unsigned>());
}

__device__ inline unsigned reduce_xor_sync(unsigned mask, unsigned value) {
  return detail::reduce_active(mask, value, bit_xor<unsigned>());
}

} // namespace decuda

#endif

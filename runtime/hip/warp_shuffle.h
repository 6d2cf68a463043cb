// CUDA's warp shuffles, for warps of 32 threads on any AMD GPU.
//
// A width splits the warp into segments. As in CUDA, only the low five bits of
// a lane or a distance count, and the result is undefined if the source lane
// does not take part in the call.
#pragma once

#include "warp_lanes.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {
namespace detail {

// These count the lanes of the wavefront. A segment never leaves its warp.

__device__ inline unsigned segment_bits(int width) {
  return unsigned(width - 1) & 31u;
}

__device__ inline unsigned segment_first(int width) {
  return wavefront_lane() & ~segment_bits(width);
}

__device__ inline unsigned segment_last(int width) {
  return wavefront_lane() | segment_bits(width);
}

__device__ inline unsigned source_at(int lane, int width) {
  return segment_first(width) | (unsigned(lane) & segment_bits(width));
}

__device__ inline unsigned source_up(unsigned delta, int width) {
  const int source = int(wavefront_lane()) - int(delta & 31u);
  return source >= int(segment_first(width)) ? unsigned(source)
                                             : wavefront_lane();
}

__device__ inline unsigned source_down(unsigned delta, int width) {
  const unsigned source = wavefront_lane() + (delta & 31u);
  return source <= segment_last(width) ? source : wavefront_lane();
}

__device__ inline unsigned source_xor(int bits, int width) {
  const unsigned flip = unsigned(bits) & 31u;
  const bool in_range = (lane_id() ^ flip) <= (lane_id() | segment_bits(width));
  return wavefront_lane() ^ (in_range ? flip : 0);
}

} // namespace detail

// Reads from a lane of the caller's segment, counted modulo the width.
template <class T>
__device__ inline detail::promoted<T> shuffle(T value, int lane,
                                              int width = warp_size) {
  const unsigned source = detail::source_at(lane, width);
  return detail::read_wavefront<detail::promoted<T>>(value, source);
}

// Reads from a lower lane, or keeps the value if that is outside the segment.
template <class T>
__device__ inline detail::promoted<T> shuffle_up(T value, unsigned delta,
                                                 int width = warp_size) {
  const unsigned source = detail::source_up(delta, width);
  return detail::read_wavefront<detail::promoted<T>>(value, source);
}

// Reads from a higher lane, or keeps the value if that is outside the segment.
template <class T>
__device__ inline detail::promoted<T> shuffle_down(T value, unsigned delta,
                                                   int width = warp_size) {
  const unsigned source = detail::source_down(delta, width);
  return detail::read_wavefront<detail::promoted<T>>(value, source);
}

// Reads from the lane whose number differs in these bits, or keeps the value if
// that is in a later segment.
template <class T>
__device__ inline detail::promoted<T> shuffle_xor(T value, int bits,
                                                  int width = warp_size) {
  const unsigned source = detail::source_xor(bits, width);
  return detail::read_wavefront<detail::promoted<T>>(value, source);
}

// A mask names the lanes to wait for, and those run in lockstep here.

template <class T>
__device__ inline detail::promoted<T>
shuffle_sync(unsigned /*mask*/, T value, int lane, int width = warp_size) {
  return decuda::shuffle(value, lane, width);
}

template <class T>
__device__ inline detail::promoted<T> shuffle_up_sync(unsigned /*mask*/,
                                                      T value, unsigned delta,
                                                      int width = warp_size) {
  return decuda::shuffle_up(value, delta, width);
}

template <class T>
__device__ inline detail::promoted<T> shuffle_down_sync(unsigned /*mask*/,
                                                        T value, unsigned delta,
                                                        int width = warp_size) {
  return decuda::shuffle_down(value, delta, width);
}

template <class T>
__device__ inline detail::promoted<T>
shuffle_xor_sync(unsigned /*mask*/, T value, int bits, int width = warp_size) {
  return decuda::shuffle_xor(value, bits, width);
}

} // namespace decuda

#endif

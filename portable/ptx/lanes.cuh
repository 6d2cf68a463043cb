// A thread's place in its warp, and the lanes that PTX's shuffles read.
#pragma once

#ifdef __CUDACC__
namespace decuda {
namespace ptx {

__device__ inline unsigned thread_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned laneid() { return thread_in_block() % 32; }
__device__ inline unsigned warpid() { return thread_in_block() / 32; }
__device__ inline unsigned lanemask_eq() { return 1u << (laneid() & 31); }
__device__ inline unsigned lanemask_lt() { return lanemask_eq() - 1; }
__device__ inline unsigned lanemask_le() { return 2 * lanemask_eq() - 1; }

// Bits 8 to 12 of a shuffle's bounds say which bits of a lane name its segment
// of the warp. The other bits of the last lane to read from are bits 0 to 4.
__device__ inline int in_segment(unsigned lane, unsigned bounds) {
  const unsigned segment = bounds >> 8 & 31;
  return (laneid() & segment) | (lane & 31 & ~segment);
}

// Each gives the lane to read. If that is out of bounds, it gives the thread's
// own lane plus 32, which a shuffle takes for its own.
__device__ inline int lane_up(unsigned distance, unsigned bounds) {
  const int lane = int(laneid()) - int(distance & 31);
  return lane >= in_segment(bounds, bounds) ? lane : int(laneid()) + 32;
}

__device__ inline int unless_beyond(int lane, unsigned bounds) {
  return lane <= in_segment(bounds, bounds) ? lane : int(laneid()) + 32;
}

__device__ inline int lane_down(unsigned distance, unsigned bounds) {
  return unless_beyond(laneid() + (distance & 31), bounds);
}

__device__ inline int lane_bfly(unsigned flipped, unsigned bounds) {
  return unless_beyond(laneid() ^ (flipped & 31), bounds);
}

__device__ inline int lane_idx(unsigned lane, unsigned bounds) {
  return unless_beyond(in_segment(lane, bounds), bounds);
}

} // namespace ptx
} // namespace decuda
#endif

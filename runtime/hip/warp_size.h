// The size of a warp as CUDA programs know it.
#pragma once

namespace decuda {

// HIP's warpSize is the size of a wavefront, which is 64 on many AMD GPUs.
// The migrated code keeps warps of 32 consecutive threads on all of them.
constexpr int warp_size = 32;

} // namespace decuda

#pragma once

namespace decuda {

// The size of the sub-groups that kernels with warp operations ask for.
inline constexpr int warp_size = 32;

} // namespace decuda

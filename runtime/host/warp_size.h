#pragma once

namespace decuda {

// Programs count on this size, whatever that of the device's sub-groups.
inline constexpr int warp_size = 32;

} // namespace decuda

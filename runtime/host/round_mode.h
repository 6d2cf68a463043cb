// The ways of rounding to the floating-point formats of 8 bits and fewer.
#pragma once

namespace decuda {

enum round_mode { round_nearest, round_zero, round_up, round_down };

} // namespace decuda

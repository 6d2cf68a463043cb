// The options of rounding to 8-bit floating point.
#pragma once

namespace decuda {

enum saturation { no_saturation, saturate_finite };
enum fp8_format { e4m3, e5m2 };

} // namespace decuda

// Mathematical constants in single and double precision.
#pragma once

#include <limits>

namespace decuda {

constexpr float infinity_f = std::numeric_limits<float>::infinity();
constexpr float not_a_number_f = __builtin_nanf("0x3fffff");
constexpr float smallest_subnormal_f = std::numeric_limits<float>::denorm_min();
constexpr float largest_finite_f = std::numeric_limits<float>::max();
constexpr float sqrt_half_f = 0.70710677f;
constexpr float sqrt_two_f = 1.4142135f;
constexpr float third_f = 0.33333334f;
constexpr float quarter_pi_f = 0.7853982f;
constexpr float half_pi_f = 1.5707964f;
constexpr float three_quarter_pi_f = 2.3561945f;
constexpr float two_over_pi_f = 0.63661975f;
constexpr float sqrt_two_over_pi_f = 0.7978846f;
constexpr float pi_f = 3.1415927f;
constexpr float log2_e_f = 1.442695f;
constexpr float log2_ten_f = 3.321928f;
constexpr float log10_two_f = 0.30103f;
constexpr float log10_e_f = 0.4342945f;
constexpr float ln_two_f = 0.6931472f;
constexpr float ln_ten_f = 2.3025851f;
constexpr float ln_pi_f = 1.1447299f;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = -std::numeric_limits<double>::quiet_NaN();
constexpr double smallest_subnormal = std::numeric_limits<double>::denorm_min();
constexpr double sqrt_two = 1.4142135623730951;
constexpr double sqrt_half = 0.7071067811865476;
constexpr double third = 0.3333333333333333;
constexpr double two_thirds = 0.6666666666666666;
constexpr double quarter_pi = 0.7853981633974483;
constexpr double half_pi = 1.5707963267948966;
constexpr double three_quarter_pi = 2.356194490192345;
constexpr double two_over_pi = 0.6366197723675814;
constexpr double pi = 3.141592653589793;
constexpr double sqrt_two_pi = 2.5066282746310007;
constexpr double sqrt_half_pi = 1.2533141373155003;
constexpr double sqrt_two_over_pi = 0.7978845608028654;
constexpr double log2_e = 1.4426950408889634;
constexpr double log2_ten = 3.321928094887362;
constexpr double log10_two = 0.3010299956639812;
constexpr double log10_e = 0.4342944819032518;
constexpr double ln_two = 0.6931471805599453;
constexpr double ln_ten = 2.302585092994046;
constexpr double ln_pi = 1.1447298858494002;

} // namespace decuda

# The constants of math_constants.h. Plain numbers become literals.
schema: 1
family: math
headers:
  math_constants.h: {hip+sycl+opencl+rust: ""}
constants:
  CUDART_INF_F:
    hip+sycl+opencl: {name: decuda::infinity_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: INFINITY}]}
    rust: f32::INFINITY
  CUDART_NAN_F:
    hip+sycl+opencl: {name: decuda::not_a_number_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: NAN}]}
    rust: f32::NAN
  CUDART_MIN_DENORM_F:
    hip+sycl+opencl: {name: decuda::smallest_subnormal_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0x1p-149f"}]}
    rust: "f32::from_bits(1)"
  CUDART_MAX_NORMAL_F:
    hip+sycl+opencl: {name: decuda::largest_finite_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: FLT_MAX}]}
    rust: f32::MAX
  CUDART_NEG_ZERO_F: {hip+sycl+opencl: "(-0.0f)", rust: "-0.0_f32"}
  CUDART_ZERO_F: {hip+sycl+opencl: "0.0f", rust: "0.0_f32"}
  CUDART_ONE_F: {hip+sycl+opencl: "1.0f", rust: "1.0_f32"}
  CUDART_SQRT_HALF_F:
    hip+sycl+opencl: {name: decuda::sqrt_half_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.70710677f"}]}
    rust: core::f32::consts::FRAC_1_SQRT_2
  CUDART_SQRT_HALF_HI_F: {hip+sycl+opencl: "0.70710677f", rust: core::f32::consts::FRAC_1_SQRT_2}
  CUDART_SQRT_HALF_LO_F: {hip+sycl+opencl: "1.21016175e-08f", rust: "1.21016175e-08_f32"}
  CUDART_SQRT_TWO_F:
    hip+sycl+opencl: {name: decuda::sqrt_two_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.4142135f"}]}
    rust: core::f32::consts::SQRT_2
  CUDART_THIRD_F:
    hip+sycl+opencl: {name: decuda::third_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.33333334f"}]}
    rust: "0.33333334_f32"
  CUDART_PIO4_F:
    hip+sycl+opencl: {name: decuda::quarter_pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.7853982f"}]}
    rust: core::f32::consts::FRAC_PI_4
  CUDART_PIO2_F:
    hip+sycl+opencl: {name: decuda::half_pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.5707964f"}]}
    rust: core::f32::consts::FRAC_PI_2
  CUDART_3PIO4_F:
    hip+sycl+opencl: {name: decuda::three_quarter_pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "2.3561945f"}]}
    rust: "2.3561945_f32"
  CUDART_2_OVER_PI_F:
    hip+sycl+opencl: {name: decuda::two_over_pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.63661975f"}]}
    rust: core::f32::consts::FRAC_2_PI
  CUDART_SQRT_2_OVER_PI_F:
    hip+sycl+opencl: {name: decuda::sqrt_two_over_pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.7978846f"}]}
    rust: "0.7978846_f32"
  CUDART_PI_F:
    hip+sycl+opencl: {name: decuda::pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "3.1415927f"}]}
    rust: core::f32::consts::PI
  CUDART_L2E_F:
    hip+sycl+opencl: {name: decuda::log2_e_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.442695f"}]}
    rust: core::f32::consts::LOG2_E
  CUDART_L2T_F:
    hip+sycl+opencl: {name: decuda::log2_ten_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "3.321928f"}]}
    rust: core::f32::consts::LOG2_10
  CUDART_LG2_F:
    hip+sycl+opencl: {name: decuda::log10_two_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.30103f"}]}
    rust: core::f32::consts::LOG10_2
  CUDART_LGE_F:
    hip+sycl+opencl: {name: decuda::log10_e_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.4342945f"}]}
    rust: core::f32::consts::LOG10_E
  CUDART_LN2_F:
    hip+sycl+opencl: {name: decuda::ln_two_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.6931472f"}]}
    rust: core::f32::consts::LN_2
  CUDART_LNT_F:
    hip+sycl+opencl: {name: decuda::ln_ten_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "2.3025851f"}]}
    rust: core::f32::consts::LN_10
  CUDART_LNPI_F:
    hip+sycl+opencl: {name: decuda::ln_pi_f, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.1447299f"}]}
    rust: "1.1447299_f32"
  CUDART_TWO_TO_M126_F: {hip+sycl+opencl: "1.1754944e-38f", rust: "1.1754944e-38_f32"}
  CUDART_TWO_TO_126_F: {hip+sycl+opencl: "8.507059e+37f", rust: "8.507059e37_f32"}
  CUDART_NORM_HUGE_F: {hip+sycl+opencl: "3.4028235e+38f", rust: f32::MAX}
  CUDART_TWO_TO_23_F: {hip+sycl+opencl: "8388608.0f", rust: "8388608.0_f32"}
  CUDART_TWO_TO_24_F: {hip+sycl+opencl: "16777216.0f", rust: "16777216.0_f32"}
  CUDART_TWO_TO_31_F: {hip+sycl+opencl: "2147483600.0f", rust: "2147483600.0_f32"}
  CUDART_TWO_TO_32_F: {hip+sycl+opencl: "4294967300.0f", rust: "4294967300.0_f32"}
  CUDART_REMQUO_BITS_F: {hip+sycl+opencl: "3U", rust: "3_u32"}
  CUDART_REMQUO_MASK_F: {hip+sycl+opencl: "7U", rust: "7_u32"}
  CUDART_TRIG_PLOSS_F: {hip+sycl+opencl: "105615.0f", rust: "105615.0_f32"}
  CUDART_INF:
    hip+sycl+opencl: {name: decuda::infinity, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "((double)INFINITY)"}]}
    rust: f64::INFINITY
  CUDART_NAN:
    hip+sycl+opencl: {name: decuda::not_a_number, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "((double)NAN)"}]}
    rust: f64::NAN
  CUDART_NEG_ZERO: {hip+sycl+opencl: "(-0.0)", rust: "-0.0_f64"}
  CUDART_MIN_DENORM:
    hip+sycl+opencl: {name: decuda::smallest_subnormal, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0x1p-1074"}]}
    rust: "f64::from_bits(1)"
  CUDART_ZERO: {hip+sycl+opencl: "0.0", rust: "0.0_f64"}
  CUDART_ONE: {hip+sycl+opencl: "1.0", rust: "1.0_f64"}
  CUDART_SQRT_TWO:
    hip+sycl+opencl: {name: decuda::sqrt_two, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.4142135623730951"}]}
    rust: core::f64::consts::SQRT_2
  CUDART_SQRT_HALF:
    hip+sycl+opencl: {name: decuda::sqrt_half, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.7071067811865476"}]}
    rust: core::f64::consts::FRAC_1_SQRT_2
  CUDART_SQRT_HALF_HI: {hip+sycl+opencl: "0.7071067811865476", rust: core::f64::consts::FRAC_1_SQRT_2}
  CUDART_SQRT_HALF_LO: {hip+sycl+opencl: "(-4.833646656726457e-17)", rust: "-4.833646656726457e-17_f64"}
  CUDART_THIRD:
    hip+sycl+opencl: {name: decuda::third, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.3333333333333333"}]}
    rust: "0.3333333333333333_f64"
  CUDART_TWOTHIRD:
    hip+sycl+opencl: {name: decuda::two_thirds, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.6666666666666666"}]}
    rust: "0.6666666666666666_f64"
  CUDART_PIO4:
    hip+sycl+opencl: {name: decuda::quarter_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.7853981633974483"}]}
    rust: core::f64::consts::FRAC_PI_4
  CUDART_PIO4_HI: {hip+sycl+opencl: "0.7853981633974483", rust: core::f64::consts::FRAC_PI_4}
  CUDART_PIO4_LO: {hip+sycl+opencl: "3.061616997868383e-17", rust: "3.061616997868383e-17_f64"}
  CUDART_PIO2:
    hip+sycl+opencl: {name: decuda::half_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.5707963267948966"}]}
    rust: core::f64::consts::FRAC_PI_2
  CUDART_PIO2_HI: {hip+sycl+opencl: "1.5707963267948966", rust: core::f64::consts::FRAC_PI_2}
  CUDART_PIO2_LO: {hip+sycl+opencl: "6.123233995736766e-17", rust: "6.123233995736766e-17_f64"}
  CUDART_3PIO4:
    hip+sycl+opencl: {name: decuda::three_quarter_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "2.356194490192345"}]}
    rust: "2.356194490192345_f64"
  CUDART_2_OVER_PI:
    hip+sycl+opencl: {name: decuda::two_over_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.6366197723675814"}]}
    rust: core::f64::consts::FRAC_2_PI
  CUDART_PI:
    hip+sycl+opencl: {name: decuda::pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "3.141592653589793"}]}
    rust: core::f64::consts::PI
  CUDART_PI_HI: {hip+sycl+opencl: "3.141592653589793", rust: core::f64::consts::PI}
  CUDART_PI_LO: {hip+sycl+opencl: "1.2246467991473532e-16", rust: "1.2246467991473532e-16_f64"}
  CUDART_SQRT_2PI:
    hip+sycl+opencl: {name: decuda::sqrt_two_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "2.5066282746310007"}]}
    rust: "2.5066282746310007_f64"
  CUDART_SQRT_2PI_HI: {hip+sycl+opencl: "2.5066282746310007", rust: "2.5066282746310007_f64"}
  CUDART_SQRT_2PI_LO: {hip+sycl+opencl: "(-1.8328579980459167e-16)", rust: "-1.8328579980459167e-16_f64"}
  CUDART_SQRT_PIO2:
    hip+sycl+opencl: {name: decuda::sqrt_half_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.2533141373155003"}]}
    rust: "1.2533141373155003_f64"
  CUDART_SQRT_PIO2_HI: {hip+sycl+opencl: "1.2533141373155003", rust: "1.2533141373155003_f64"}
  CUDART_SQRT_PIO2_LO: {hip+sycl+opencl: "(-9.164289990229583e-17)", rust: "-9.164289990229583e-17_f64"}
  CUDART_SQRT_2OPI:
    hip+sycl+opencl: {name: decuda::sqrt_two_over_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.7978845608028654"}]}
    rust: "0.7978845608028654_f64"
  CUDART_L2E:
    hip+sycl+opencl: {name: decuda::log2_e, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.4426950408889634"}]}
    rust: core::f64::consts::LOG2_E
  CUDART_L2E_HI: {hip+sycl+opencl: "1.4426950408889634", rust: core::f64::consts::LOG2_E}
  CUDART_L2E_LO: {hip+sycl+opencl: "2.0355273740931033e-17", rust: "2.0355273740931033e-17_f64"}
  CUDART_L2T:
    hip+sycl+opencl: {name: decuda::log2_ten, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "3.321928094887362"}]}
    rust: core::f64::consts::LOG2_10
  CUDART_LG2:
    hip+sycl+opencl: {name: decuda::log10_two, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.3010299956639812"}]}
    rust: core::f64::consts::LOG10_2
  CUDART_LG2_HI: {hip+sycl+opencl: "0.3010299956639812", rust: core::f64::consts::LOG10_2}
  CUDART_LG2_LO: {hip+sycl+opencl: "(-2.8037281277851704e-18)", rust: "-2.8037281277851704e-18_f64"}
  CUDART_LGE:
    hip+sycl+opencl: {name: decuda::log10_e, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.4342944819032518"}]}
    rust: core::f64::consts::LOG10_E
  CUDART_LGE_HI: {hip+sycl+opencl: "0.4342944819032518", rust: core::f64::consts::LOG10_E}
  CUDART_LGE_LO: {hip+sycl+opencl: "1.098319650216765e-17", rust: "1.098319650216765e-17_f64"}
  CUDART_LN2:
    hip+sycl+opencl: {name: decuda::ln_two, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "0.6931471805599453"}]}
    rust: core::f64::consts::LN_2
  CUDART_LN2_HI: {hip+sycl+opencl: "0.6931471805599453", rust: core::f64::consts::LN_2}
  CUDART_LN2_LO: {hip+sycl+opencl: "2.3190468138462996e-17", rust: "2.3190468138462996e-17_f64"}
  CUDART_LNT:
    hip+sycl+opencl: {name: decuda::ln_ten, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "2.302585092994046"}]}
    rust: core::f64::consts::LN_10
  CUDART_LNT_HI: {hip+sycl+opencl: "2.302585092994046", rust: core::f64::consts::LN_10}
  CUDART_LNT_LO: {hip+sycl+opencl: "(-2.1707562233822494e-16)", rust: "-2.1707562233822494e-16_f64"}
  CUDART_LNPI:
    hip+sycl+opencl: {name: decuda::ln_pi, include: decuda/math_constants.h}
    opencl: {cases: [{when: {side: device}, name: "1.1447298858494002"}]}
    rust: "1.1447298858494002_f64"
  CUDART_LN2_X_1024: {hip+sycl+opencl: "709.782712893384", rust: "709.782712893384_f64"}
  CUDART_LN2_X_1025: {hip+sycl+opencl: "710.475860073944", rust: "710.475860073944_f64"}
  CUDART_LN2_X_1075: {hip+sycl+opencl: "745.1332191019412", rust: "745.1332191019412_f64"}
  CUDART_LG2_X_1024: {hip+sycl+opencl: "308.25471555991675", rust: "308.25471555991675_f64"}
  CUDART_LG2_X_1075: {hip+sycl+opencl: "323.60724533877976", rust: "323.60724533877976_f64"}
  CUDART_TWO_TO_23: {hip+sycl+opencl: "8388608.0", rust: "8388608.0_f64"}
  CUDART_TWO_TO_52: {hip+sycl+opencl: "4503599627370496.0", rust: "4503599627370496.0_f64"}
  CUDART_TWO_TO_53: {hip+sycl+opencl: "9007199254740992.0", rust: "9007199254740992.0_f64"}
  CUDART_TWO_TO_54: {hip+sycl+opencl: "1.8014398509481984e+16", rust: "1.8014398509481984e16_f64"}
  CUDART_TWO_TO_M54: {hip+sycl+opencl: "5.551115123125783e-17", rust: "5.551115123125783e-17_f64"}
  CUDART_TWO_TO_M1022: {hip+sycl+opencl: "2.2250738585072014e-308", rust: "2.2250738585072014e-308_f64"}
  CUDART_TRIG_PLOSS: {hip+sycl+opencl: "2147483648.0", rust: "2147483648.0_f64"}
  CUDART_DBL2INT_CVT: {hip+sycl+opencl: "6755399441055744.0", rust: "6755399441055744.0_f64"}

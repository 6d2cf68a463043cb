# The constants of math_constants.h. Plain numbers become literals.
schema: 1
family: math
headers:
  math_constants.h: {hip: "", sycl: "", opencl: ""}
constants:
  CUDART_INF_F:
    hip: {name: decuda::infinity_f, include: decuda/math_constants.h}
    sycl: {name: decuda::infinity_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::infinity_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: INFINITY}]}
  CUDART_NAN_F:
    hip: {name: decuda::not_a_number_f, include: decuda/math_constants.h}
    sycl: {name: decuda::not_a_number_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::not_a_number_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: NAN}]}
  CUDART_MIN_DENORM_F:
    hip: {name: decuda::smallest_subnormal_f, include: decuda/math_constants.h}
    sycl: {name: decuda::smallest_subnormal_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::smallest_subnormal_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0x1p-149f"}]}
  CUDART_MAX_NORMAL_F:
    hip: {name: decuda::largest_finite_f, include: decuda/math_constants.h}
    sycl: {name: decuda::largest_finite_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::largest_finite_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: FLT_MAX}]}
  CUDART_NEG_ZERO_F: {hip: "(-0.0f)", sycl: "(-0.0f)", opencl: "(-0.0f)"}
  CUDART_ZERO_F: {hip: "0.0f", sycl: "0.0f", opencl: "0.0f"}
  CUDART_ONE_F: {hip: "1.0f", sycl: "1.0f", opencl: "1.0f"}
  CUDART_SQRT_HALF_F:
    hip: {name: decuda::sqrt_half_f, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_half_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_half_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.70710677f"}]}
  CUDART_SQRT_HALF_HI_F: {hip: "0.70710677f", sycl: "0.70710677f", opencl: "0.70710677f"}
  CUDART_SQRT_HALF_LO_F: {hip: "1.21016175e-08f", sycl: "1.21016175e-08f", opencl: "1.21016175e-08f"}
  CUDART_SQRT_TWO_F:
    hip: {name: decuda::sqrt_two_f, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_two_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_two_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.4142135f"}]}
  CUDART_THIRD_F:
    hip: {name: decuda::third_f, include: decuda/math_constants.h}
    sycl: {name: decuda::third_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::third_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.33333334f"}]}
  CUDART_PIO4_F:
    hip: {name: decuda::quarter_pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::quarter_pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::quarter_pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.7853982f"}]}
  CUDART_PIO2_F:
    hip: {name: decuda::half_pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::half_pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::half_pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.5707964f"}]}
  CUDART_3PIO4_F:
    hip: {name: decuda::three_quarter_pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::three_quarter_pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::three_quarter_pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "2.3561945f"}]}
  CUDART_2_OVER_PI_F:
    hip: {name: decuda::two_over_pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::two_over_pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::two_over_pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.63661975f"}]}
  CUDART_SQRT_2_OVER_PI_F:
    hip: {name: decuda::sqrt_two_over_pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_two_over_pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_two_over_pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.7978846f"}]}
  CUDART_PI_F:
    hip: {name: decuda::pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "3.1415927f"}]}
  CUDART_L2E_F:
    hip: {name: decuda::log2_e_f, include: decuda/math_constants.h}
    sycl: {name: decuda::log2_e_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::log2_e_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.442695f"}]}
  CUDART_L2T_F:
    hip: {name: decuda::log2_ten_f, include: decuda/math_constants.h}
    sycl: {name: decuda::log2_ten_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::log2_ten_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "3.321928f"}]}
  CUDART_LG2_F:
    hip: {name: decuda::log10_two_f, include: decuda/math_constants.h}
    sycl: {name: decuda::log10_two_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::log10_two_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.30103f"}]}
  CUDART_LGE_F:
    hip: {name: decuda::log10_e_f, include: decuda/math_constants.h}
    sycl: {name: decuda::log10_e_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::log10_e_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.4342945f"}]}
  CUDART_LN2_F:
    hip: {name: decuda::ln_two_f, include: decuda/math_constants.h}
    sycl: {name: decuda::ln_two_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::ln_two_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.6931472f"}]}
  CUDART_LNT_F:
    hip: {name: decuda::ln_ten_f, include: decuda/math_constants.h}
    sycl: {name: decuda::ln_ten_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::ln_ten_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "2.3025851f"}]}
  CUDART_LNPI_F:
    hip: {name: decuda::ln_pi_f, include: decuda/math_constants.h}
    sycl: {name: decuda::ln_pi_f, include: decuda/math_constants.h}
    opencl: {name: "decuda::ln_pi_f", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.1447299f"}]}
  CUDART_TWO_TO_M126_F: {hip: "1.1754944e-38f", sycl: "1.1754944e-38f", opencl: "1.1754944e-38f"}
  CUDART_TWO_TO_126_F: {hip: "8.507059e+37f", sycl: "8.507059e+37f", opencl: "8.507059e+37f"}
  CUDART_NORM_HUGE_F: {hip: "3.4028235e+38f", sycl: "3.4028235e+38f", opencl: "3.4028235e+38f"}
  CUDART_TWO_TO_23_F: {hip: "8388608.0f", sycl: "8388608.0f", opencl: "8388608.0f"}
  CUDART_TWO_TO_24_F: {hip: "16777216.0f", sycl: "16777216.0f", opencl: "16777216.0f"}
  CUDART_TWO_TO_31_F: {hip: "2147483600.0f", sycl: "2147483600.0f", opencl: "2147483600.0f"}
  CUDART_TWO_TO_32_F: {hip: "4294967300.0f", sycl: "4294967300.0f", opencl: "4294967300.0f"}
  CUDART_REMQUO_BITS_F: {hip: "3U", sycl: "3U", opencl: "3U"}
  CUDART_REMQUO_MASK_F: {hip: "7U", sycl: "7U", opencl: "7U"}
  CUDART_TRIG_PLOSS_F: {hip: "105615.0f", sycl: "105615.0f", opencl: "105615.0f"}
  CUDART_INF:
    hip: {name: decuda::infinity, include: decuda/math_constants.h}
    sycl: {name: decuda::infinity, include: decuda/math_constants.h}
    opencl: {name: "decuda::infinity", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "((double)INFINITY)"}]}
  CUDART_NAN:
    hip: {name: decuda::not_a_number, include: decuda/math_constants.h}
    sycl: {name: decuda::not_a_number, include: decuda/math_constants.h}
    opencl: {name: "decuda::not_a_number", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "((double)NAN)"}]}
  CUDART_NEG_ZERO: {hip: "(-0.0)", sycl: "(-0.0)", opencl: "(-0.0)"}
  CUDART_MIN_DENORM:
    hip: {name: decuda::smallest_subnormal, include: decuda/math_constants.h}
    sycl: {name: decuda::smallest_subnormal, include: decuda/math_constants.h}
    opencl: {name: "decuda::smallest_subnormal", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0x1p-1074"}]}
  CUDART_ZERO: {hip: "0.0", sycl: "0.0", opencl: "0.0"}
  CUDART_ONE: {hip: "1.0", sycl: "1.0", opencl: "1.0"}
  CUDART_SQRT_TWO:
    hip: {name: decuda::sqrt_two, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_two, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_two", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.4142135623730951"}]}
  CUDART_SQRT_HALF:
    hip: {name: decuda::sqrt_half, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_half, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_half", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.7071067811865476"}]}
  CUDART_SQRT_HALF_HI: {hip: "0.7071067811865476", sycl: "0.7071067811865476", opencl: "0.7071067811865476"}
  CUDART_SQRT_HALF_LO: {hip: "(-4.833646656726457e-17)", sycl: "(-4.833646656726457e-17)", opencl: "(-4.833646656726457e-17)"}
  CUDART_THIRD:
    hip: {name: decuda::third, include: decuda/math_constants.h}
    sycl: {name: decuda::third, include: decuda/math_constants.h}
    opencl: {name: "decuda::third", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.3333333333333333"}]}
  CUDART_TWOTHIRD:
    hip: {name: decuda::two_thirds, include: decuda/math_constants.h}
    sycl: {name: decuda::two_thirds, include: decuda/math_constants.h}
    opencl: {name: "decuda::two_thirds", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.6666666666666666"}]}
  CUDART_PIO4:
    hip: {name: decuda::quarter_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::quarter_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::quarter_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.7853981633974483"}]}
  CUDART_PIO4_HI: {hip: "0.7853981633974483", sycl: "0.7853981633974483", opencl: "0.7853981633974483"}
  CUDART_PIO4_LO: {hip: "3.061616997868383e-17", sycl: "3.061616997868383e-17", opencl: "3.061616997868383e-17"}
  CUDART_PIO2:
    hip: {name: decuda::half_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::half_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::half_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.5707963267948966"}]}
  CUDART_PIO2_HI: {hip: "1.5707963267948966", sycl: "1.5707963267948966", opencl: "1.5707963267948966"}
  CUDART_PIO2_LO: {hip: "6.123233995736766e-17", sycl: "6.123233995736766e-17", opencl: "6.123233995736766e-17"}
  CUDART_3PIO4:
    hip: {name: decuda::three_quarter_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::three_quarter_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::three_quarter_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "2.356194490192345"}]}
  CUDART_2_OVER_PI:
    hip: {name: decuda::two_over_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::two_over_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::two_over_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.6366197723675814"}]}
  CUDART_PI:
    hip: {name: decuda::pi, include: decuda/math_constants.h}
    sycl: {name: decuda::pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "3.141592653589793"}]}
  CUDART_PI_HI: {hip: "3.141592653589793", sycl: "3.141592653589793", opencl: "3.141592653589793"}
  CUDART_PI_LO: {hip: "1.2246467991473532e-16", sycl: "1.2246467991473532e-16", opencl: "1.2246467991473532e-16"}
  CUDART_SQRT_2PI:
    hip: {name: decuda::sqrt_two_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_two_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_two_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "2.5066282746310007"}]}
  CUDART_SQRT_2PI_HI: {hip: "2.5066282746310007", sycl: "2.5066282746310007", opencl: "2.5066282746310007"}
  CUDART_SQRT_2PI_LO: {hip: "(-1.8328579980459167e-16)", sycl: "(-1.8328579980459167e-16)", opencl: "(-1.8328579980459167e-16)"}
  CUDART_SQRT_PIO2:
    hip: {name: decuda::sqrt_half_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_half_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_half_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.2533141373155003"}]}
  CUDART_SQRT_PIO2_HI: {hip: "1.2533141373155003", sycl: "1.2533141373155003", opencl: "1.2533141373155003"}
  CUDART_SQRT_PIO2_LO: {hip: "(-9.164289990229583e-17)", sycl: "(-9.164289990229583e-17)", opencl: "(-9.164289990229583e-17)"}
  CUDART_SQRT_2OPI:
    hip: {name: decuda::sqrt_two_over_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::sqrt_two_over_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::sqrt_two_over_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.7978845608028654"}]}
  CUDART_L2E:
    hip: {name: decuda::log2_e, include: decuda/math_constants.h}
    sycl: {name: decuda::log2_e, include: decuda/math_constants.h}
    opencl: {name: "decuda::log2_e", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.4426950408889634"}]}
  CUDART_L2E_HI: {hip: "1.4426950408889634", sycl: "1.4426950408889634", opencl: "1.4426950408889634"}
  CUDART_L2E_LO: {hip: "2.0355273740931033e-17", sycl: "2.0355273740931033e-17", opencl: "2.0355273740931033e-17"}
  CUDART_L2T:
    hip: {name: decuda::log2_ten, include: decuda/math_constants.h}
    sycl: {name: decuda::log2_ten, include: decuda/math_constants.h}
    opencl: {name: "decuda::log2_ten", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "3.321928094887362"}]}
  CUDART_LG2:
    hip: {name: decuda::log10_two, include: decuda/math_constants.h}
    sycl: {name: decuda::log10_two, include: decuda/math_constants.h}
    opencl: {name: "decuda::log10_two", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.3010299956639812"}]}
  CUDART_LG2_HI: {hip: "0.3010299956639812", sycl: "0.3010299956639812", opencl: "0.3010299956639812"}
  CUDART_LG2_LO: {hip: "(-2.8037281277851704e-18)", sycl: "(-2.8037281277851704e-18)", opencl: "(-2.8037281277851704e-18)"}
  CUDART_LGE:
    hip: {name: decuda::log10_e, include: decuda/math_constants.h}
    sycl: {name: decuda::log10_e, include: decuda/math_constants.h}
    opencl: {name: "decuda::log10_e", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.4342944819032518"}]}
  CUDART_LGE_HI: {hip: "0.4342944819032518", sycl: "0.4342944819032518", opencl: "0.4342944819032518"}
  CUDART_LGE_LO: {hip: "1.098319650216765e-17", sycl: "1.098319650216765e-17", opencl: "1.098319650216765e-17"}
  CUDART_LN2:
    hip: {name: decuda::ln_two, include: decuda/math_constants.h}
    sycl: {name: decuda::ln_two, include: decuda/math_constants.h}
    opencl: {name: "decuda::ln_two", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "0.6931471805599453"}]}
  CUDART_LN2_HI: {hip: "0.6931471805599453", sycl: "0.6931471805599453", opencl: "0.6931471805599453"}
  CUDART_LN2_LO: {hip: "2.3190468138462996e-17", sycl: "2.3190468138462996e-17", opencl: "2.3190468138462996e-17"}
  CUDART_LNT:
    hip: {name: decuda::ln_ten, include: decuda/math_constants.h}
    sycl: {name: decuda::ln_ten, include: decuda/math_constants.h}
    opencl: {name: "decuda::ln_ten", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "2.302585092994046"}]}
  CUDART_LNT_HI: {hip: "2.302585092994046", sycl: "2.302585092994046", opencl: "2.302585092994046"}
  CUDART_LNT_LO: {hip: "(-2.1707562233822494e-16)", sycl: "(-2.1707562233822494e-16)", opencl: "(-2.1707562233822494e-16)"}
  CUDART_LNPI:
    hip: {name: decuda::ln_pi, include: decuda/math_constants.h}
    sycl: {name: decuda::ln_pi, include: decuda/math_constants.h}
    opencl: {name: "decuda::ln_pi", include: decuda/math_constants.h, cases: [{when: {side: device}, name: "1.1447298858494002"}]}
  CUDART_LN2_X_1024: {hip: "709.782712893384", sycl: "709.782712893384", opencl: "709.782712893384"}
  CUDART_LN2_X_1025: {hip: "710.475860073944", sycl: "710.475860073944", opencl: "710.475860073944"}
  CUDART_LN2_X_1075: {hip: "745.1332191019412", sycl: "745.1332191019412", opencl: "745.1332191019412"}
  CUDART_LG2_X_1024: {hip: "308.25471555991675", sycl: "308.25471555991675", opencl: "308.25471555991675"}
  CUDART_LG2_X_1075: {hip: "323.60724533877976", sycl: "323.60724533877976", opencl: "323.60724533877976"}
  CUDART_TWO_TO_23: {hip: "8388608.0", sycl: "8388608.0", opencl: "8388608.0"}
  CUDART_TWO_TO_52: {hip: "4503599627370496.0", sycl: "4503599627370496.0", opencl: "4503599627370496.0"}
  CUDART_TWO_TO_53: {hip: "9007199254740992.0", sycl: "9007199254740992.0", opencl: "9007199254740992.0"}
  CUDART_TWO_TO_54: {hip: "1.8014398509481984e+16", sycl: "1.8014398509481984e+16", opencl: "1.8014398509481984e+16"}
  CUDART_TWO_TO_M54: {hip: "5.551115123125783e-17", sycl: "5.551115123125783e-17", opencl: "5.551115123125783e-17"}
  CUDART_TWO_TO_M1022: {hip: "2.2250738585072014e-308", sycl: "2.2250738585072014e-308", opencl: "2.2250738585072014e-308"}
  CUDART_TRIG_PLOSS: {hip: "2147483648.0", sycl: "2147483648.0", opencl: "2147483648.0"}
  CUDART_DBL2INT_CVT: {hip: "6755399441055744.0", sycl: "6755399441055744.0", opencl: "6755399441055744.0"}

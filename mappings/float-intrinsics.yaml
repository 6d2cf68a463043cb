# Floating-point intrinsics.
schema: 1
family: intrinsics
functions:
  __cosf:
    hip: __cosf
    sycl: {name: decuda::fast_cos, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_cos, include: decuda/fast_math.clh}
    rust: decuda::math::fast_cos
  __exp10f:
    hip: __exp10f
    sycl: {name: decuda::fast_exp10, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_exp10, include: decuda/fast_math.clh}
    rust: decuda::math::fast_exp10
  __expf:
    hip: __expf
    sycl: {name: decuda::fast_exp, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_exp, include: decuda/fast_math.clh}
    rust: decuda::math::fast_exp
  __fdividef:
    hip: __fdividef
    sycl: {name: decuda::fast_div, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_div, include: decuda/fast_math.clh}
    rust: decuda::math::fast_div
  __log10f:
    hip: __log10f
    sycl: {name: decuda::fast_log10, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_log10, include: decuda/fast_math.clh}
    rust: decuda::math::fast_log10
  __log2f:
    hip: __log2f
    sycl: {name: decuda::fast_log2, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_log2, include: decuda/fast_math.clh}
    rust: decuda::math::fast_log2
  __logf:
    hip: __logf
    sycl: {name: decuda::fast_log, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_log, include: decuda/fast_math.clh}
    rust: decuda::math::fast_log
  __powf:
    hip: __powf
    sycl: {name: decuda::fast_pow, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_pow, include: decuda/fast_math.clh}
    rust: decuda::math::fast_pow
  __sincosf:
    hip: __sincosf
    sycl: {name: decuda::sin_cos, include: decuda/extra_math.h}
    opencl: {call: "(void)(*$1 = sincos($0, $2))"}
    rust: decuda::math::fast_sincos
  __sinf:
    hip: __sinf
    sycl: {name: decuda::fast_sin, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_sin, include: decuda/fast_math.clh}
    rust: decuda::math::fast_sin
  __tanf:
    hip: __tanf
    sycl: {name: decuda::fast_tan, include: decuda/fast_math.h}
    opencl: {name: decuda_fast_tan, include: decuda/fast_math.clh}
    rust: decuda::math::fast_tan
  __tanhf: {hip+sycl: tanhf, opencl: tanh, rust: decuda::math::tanhf}
  __sqrtf: {hip+sycl: sqrtf, opencl: sqrt, rust: decuda::math::sqrtf}
  # HIP's returns NaN for NaN, and CUDA's 0.
  __saturatef:
    hip+sycl: {name: decuda::clamp_to_unit, include: decuda/conversions.h}
    opencl: {name: decuda_clamp_to_unit, include: decuda/conversions.clh}
    rust: decuda::math::saturate
  saturate:
    hip+sycl:
      name: saturate
      cases:
        - {when: {params: float}, name: decuda::clamp_to_unit, include: decuda/conversions.h}
    opencl:
      name: saturate
      cases:
        - {when: {side: device}, name: decuda_clamp_to_unit, include: decuda/conversions.clh}
    rust: decuda::math::saturate
  # Rounded to nearest. HIP fuses its sums and products, and approximates the roots.
  __fadd_rn:
    hip+sycl: {name: decuda::fadd_rn, include: decuda/unfused.h}
    opencl: {name: decuda_fadd_rn, include: decuda/unfused.clh}
    rust: {call: "$0 + $1"}
  __fsub_rn:
    hip+sycl: {name: decuda::fsub_rn, include: decuda/unfused.h}
    opencl: {name: decuda_fsub_rn, include: decuda/unfused.clh}
    rust: {call: "$0 - $1"}
  __fmul_rn:
    hip+sycl: {name: decuda::fmul_rn, include: decuda/unfused.h}
    opencl: {name: decuda_fmul_rn, include: decuda/unfused.clh}
    rust: {call: "$0 * $1"}
  __dadd_rn:
    hip+sycl: {name: decuda::dadd_rn, include: decuda/unfused.h}
    opencl: {name: decuda_dadd_rn, include: decuda/unfused.clh}
    rust: {call: "$0 + $1"}
  __dsub_rn:
    hip+sycl: {name: decuda::dsub_rn, include: decuda/unfused.h}
    opencl: {name: decuda_dsub_rn, include: decuda/unfused.clh}
    rust: {call: "$0 - $1"}
  __dmul_rn:
    hip+sycl: {name: decuda::dmul_rn, include: decuda/unfused.h}
    opencl: {name: decuda_dmul_rn, include: decuda/unfused.clh}
    rust: {call: "$0 * $1"}
  __fdiv_rn:
    hip: __fdiv_rn
    sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}
    opencl: {call: "($0 / $1)"}
    rust: {call: "$0 / $1"}
  __frcp_rn:
    hip: __frcp_rn
    sycl: {name: decuda::frcp_rn, include: decuda/unfused.h}
    opencl: {call: "(1 / $0)"}
    rust: {call: "$0.recip()"}
  __fmaf_rn: {hip: __fmaf_rn, sycl: fmaf, opencl: fma, rust: decuda::math::fmaf}
  __ddiv_rn:
    hip: __ddiv_rn
    sycl: {name: decuda::ddiv_rn, include: decuda/unfused.h}
    opencl: {call: "($0 / $1)"}
    rust: {call: "$0 / $1"}
  __drcp_rn:
    hip: __drcp_rn
    sycl: {name: decuda::drcp_rn, include: decuda/unfused.h}
    opencl: {call: "(1 / $0)"}
    rust: {call: "$0.recip()"}
  __dsqrt_rn: {hip: __dsqrt_rn, sycl: {call: "sycl::sqrt(double($0))"}, opencl: sqrt, rust: decuda::math::sqrt}
  __fma_rn:
    hip: __fma_rn
    sycl: {call: "sycl::fma(double($0), double($1), double($2))"}
    opencl: fma
    rust: decuda::math::fma
  __fmaf_ieee_rn: {hip: __fmaf_rn, sycl: fmaf, opencl: fma, rust: decuda::math::fmaf}
  __fsqrt_rn: {hip+sycl: sqrtf, opencl: sqrt, rust: decuda::math::sqrtf}
  __frsqrt_rn:
    hip+sycl: {name: decuda::frsqrt_rn, include: decuda/directed_arithmetic.h}
    opencl: {call: "(float)(1 / sqrt((decuda_real)$0))", include: decuda/extra_math.clh}
    rust: {call: "decuda::math::rsqrt($0) as f32"}
  # HIP has no directed rounding.
  __fadd_rz:
    hip+sycl: {name: "decuda::float_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::add::<f32>($0, $1, decuda::rounding::TowardZero)"}
  __fadd_ru:
    hip+sycl: {name: "decuda::float_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::add::<f32>($0, $1, decuda::rounding::Up)"}
  __fadd_rd:
    hip+sycl: {name: "decuda::float_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::add::<f32>($0, $1, decuda::rounding::Down)"}
  __fsub_rz:
    hip+sycl: {name: "decuda::float_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sub::<f32>($0, $1, decuda::rounding::TowardZero)"}
  __fsub_ru:
    hip+sycl: {name: "decuda::float_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sub::<f32>($0, $1, decuda::rounding::Up)"}
  __fsub_rd:
    hip+sycl: {name: "decuda::float_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sub::<f32>($0, $1, decuda::rounding::Down)"}
  __fmul_rz:
    hip+sycl: {name: "decuda::float_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::mul::<f32>($0, $1, decuda::rounding::TowardZero)"}
  __fmul_ru:
    hip+sycl: {name: "decuda::float_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::mul::<f32>($0, $1, decuda::rounding::Up)"}
  __fmul_rd:
    hip+sycl: {name: "decuda::float_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::mul::<f32>($0, $1, decuda::rounding::Down)"}
  __fdiv_rz:
    hip+sycl: {name: "decuda::float_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f32>($0, $1, decuda::rounding::TowardZero)"}
  __fdiv_ru:
    hip+sycl: {name: "decuda::float_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f32>($0, $1, decuda::rounding::Up)"}
  __fdiv_rd:
    hip+sycl: {name: "decuda::float_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f32>($0, $1, decuda::rounding::Down)"}
  __frcp_rz:
    hip+sycl: {name: "decuda::float_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float(1, $0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f32>(1.0, $0, decuda::rounding::TowardZero)"}
  __frcp_ru:
    hip+sycl: {name: "decuda::float_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float(1, $0, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f32>(1.0, $0, decuda::rounding::Up)"}
  __frcp_rd:
    hip+sycl: {name: "decuda::float_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float(1, $0, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f32>(1.0, $0, decuda::rounding::Down)"}
  __fsqrt_rz:
    hip+sycl: {name: "decuda::float_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_float($0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sqrt::<f32>($0, decuda::rounding::TowardZero)"}
  __fsqrt_ru:
    hip+sycl: {name: "decuda::float_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_float($0, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sqrt::<f32>($0, decuda::rounding::Up)"}
  __fsqrt_rd:
    hip+sycl: {name: "decuda::float_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_float($0, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sqrt::<f32>($0, decuda::rounding::Down)"}
  __dadd_rz:
    hip+sycl: {name: "decuda::double_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::add::<f64>($0, $1, decuda::rounding::TowardZero)"}
  __dadd_ru:
    hip+sycl: {name: "decuda::double_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::add::<f64>($0, $1, decuda::rounding::Up)"}
  __dadd_rd:
    hip+sycl: {name: "decuda::double_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::add::<f64>($0, $1, decuda::rounding::Down)"}
  __dsub_rz:
    hip+sycl: {name: "decuda::double_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sub::<f64>($0, $1, decuda::rounding::TowardZero)"}
  __dsub_ru:
    hip+sycl: {name: "decuda::double_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sub::<f64>($0, $1, decuda::rounding::Up)"}
  __dsub_rd:
    hip+sycl: {name: "decuda::double_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sub::<f64>($0, $1, decuda::rounding::Down)"}
  __dmul_rz:
    hip+sycl: {name: "decuda::double_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::mul::<f64>($0, $1, decuda::rounding::TowardZero)"}
  __dmul_ru:
    hip+sycl: {name: "decuda::double_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::mul::<f64>($0, $1, decuda::rounding::Up)"}
  __dmul_rd:
    hip+sycl: {name: "decuda::double_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::mul::<f64>($0, $1, decuda::rounding::Down)"}
  __ddiv_rz:
    hip+sycl: {name: "decuda::double_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f64>($0, $1, decuda::rounding::TowardZero)"}
  __ddiv_ru:
    hip+sycl: {name: "decuda::double_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f64>($0, $1, decuda::rounding::Up)"}
  __ddiv_rd:
    hip+sycl: {name: "decuda::double_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f64>($0, $1, decuda::rounding::Down)"}
  __drcp_rz:
    hip+sycl: {name: "decuda::double_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double(1, $0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f64>(1.0, $0, decuda::rounding::TowardZero)"}
  __drcp_ru:
    hip+sycl: {name: "decuda::double_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double(1, $0, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f64>(1.0, $0, decuda::rounding::Up)"}
  __drcp_rd:
    hip+sycl: {name: "decuda::double_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double(1, $0, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::div::<f64>(1.0, $0, decuda::rounding::Down)"}
  __dsqrt_rz:
    hip+sycl: {name: "decuda::double_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_double($0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sqrt::<f64>($0, decuda::rounding::TowardZero)"}
  __dsqrt_ru:
    hip+sycl: {name: "decuda::double_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_double($0, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sqrt::<f64>($0, decuda::rounding::Up)"}
  __dsqrt_rd:
    hip+sycl: {name: "decuda::double_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_double($0, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::sqrt::<f64>($0, decuda::rounding::Down)"}
  __fmaf_rz:
    hip+sycl: &hip_fmaf_rz {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: &opencl_fmaf_rz
      call: "decuda_fma_float($0, $1, $2, decuda_toward_zero)"
      include: decuda/directed_arithmetic.clh
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::TowardZero)"}
  __fmaf_ru:
    hip+sycl: &hip_fmaf_ru {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: &opencl_fmaf_ru
      call: "decuda_fma_float($0, $1, $2, decuda_upward)"
      include: decuda/directed_arithmetic.clh
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::Up)"}
  __fmaf_rd:
    hip+sycl: &hip_fmaf_rd {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: &opencl_fmaf_rd
      call: "decuda_fma_float($0, $1, $2, decuda_downward)"
      include: decuda/directed_arithmetic.clh
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::Down)"}
  __fmaf_ieee_rz:
    hip+sycl: *hip_fmaf_rz
    opencl: *opencl_fmaf_rz
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::TowardZero)"}
  __fmaf_ieee_ru:
    hip+sycl: *hip_fmaf_ru
    opencl: *opencl_fmaf_ru
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::Up)"}
  __fmaf_ieee_rd:
    hip+sycl: *hip_fmaf_rd
    opencl: *opencl_fmaf_rd
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::Down)"}
  __fma_rz:
    hip+sycl: {name: "decuda::double_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_double($0, $1, $2, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::fma::<f64>($0, $1, $2, decuda::rounding::TowardZero)"}
  __fma_ru:
    hip+sycl: {name: "decuda::double_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_double($0, $1, $2, decuda_upward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::fma::<f64>($0, $1, $2, decuda::rounding::Up)"}
  __fma_rd:
    hip+sycl: {name: "decuda::double_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_double($0, $1, $2, decuda_downward)", include: decuda/directed_arithmetic.clh}
    rust: {call: "decuda::rounding::fma::<f64>($0, $1, $2, decuda::rounding::Down)"}
  __fmadd_rd:
    hip+sycl: *hip_fmaf_rd
    opencl: *opencl_fmaf_rd
    rust: {call: "decuda::rounding::fma::<f32>($0, $1, $2, decuda::rounding::Down)"}

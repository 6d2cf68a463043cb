# Floating-point intrinsics. For SYCL the fast ones become the accurate functions,
# since sycl::native may be a hundred times less accurate than CUDA promises.
schema: 1
family: intrinsics
functions:
  __cosf: {hip: __cosf, sycl: cosf, opencl: cos}
  __exp10f: {hip: __exp10f, sycl: {name: sycl::exp10, call: "sycl::exp10(float($0))"}, opencl: exp10}
  __expf: {hip: __expf, sycl: expf, opencl: exp}
  __fdividef: {hip: __fdividef, sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}, opencl: {call: "($0 / $1)"}}
  __log10f: {hip: __log10f, sycl: log10f, opencl: log10}
  __log2f: {hip: __log2f, sycl: log2f, opencl: log2}
  __logf: {hip: __logf, sycl: logf, opencl: log}
  __powf: {hip: __powf, sycl: powf, opencl: pow}
  __sincosf:
    hip: __sincosf
    sycl: {name: decuda::sin_cos, include: decuda/extra_math.h}
    opencl: {call: "(void)(*$1 = sincos($0, $2))"}
  __sinf: {hip: __sinf, sycl: sinf, opencl: sin}
  __tanf: {hip: __tanf, sycl: tanf, opencl: tan}
  __tanhf: {hip: tanhf, sycl: tanhf, opencl: tanh}
  __sqrtf: {hip: sqrtf, sycl: sqrtf, opencl: sqrt}

  # HIP's returns NaN for NaN, and CUDA's 0.
  __saturatef:
    hip: {name: decuda::clamp_to_unit, include: decuda/conversions.h}
    sycl: {name: decuda::clamp_to_unit, include: decuda/conversions.h}
    opencl: {name: decuda_clamp_to_unit, include: decuda/conversions.clh}
  saturate:
    hip:
      name: saturate
      cases:
        - {when: {params: float}, name: decuda::clamp_to_unit, include: decuda/conversions.h}
    sycl:
      name: saturate
      cases:
        - {when: {params: float}, name: decuda::clamp_to_unit, include: decuda/conversions.h}
    opencl: {name: saturate, cases: [{when: {side: device}, name: decuda_clamp_to_unit, include: decuda/conversions.clh}]}

  # Rounded to nearest. HIP fuses its sums and products, and approximates the roots.
  __fadd_rn:
    hip: {name: decuda::fadd_rn, include: decuda/unfused.h}
    sycl: {name: decuda::fadd_rn, include: decuda/unfused.h}
    opencl: {name: decuda_fadd_rn, include: decuda/unfused.clh}
  __fsub_rn:
    hip: {name: decuda::fsub_rn, include: decuda/unfused.h}
    sycl: {name: decuda::fsub_rn, include: decuda/unfused.h}
    opencl: {name: decuda_fsub_rn, include: decuda/unfused.clh}
  __fmul_rn:
    hip: {name: decuda::fmul_rn, include: decuda/unfused.h}
    sycl: {name: decuda::fmul_rn, include: decuda/unfused.h}
    opencl: {name: decuda_fmul_rn, include: decuda/unfused.clh}
  __dadd_rn:
    hip: {name: decuda::dadd_rn, include: decuda/unfused.h}
    sycl: {name: decuda::dadd_rn, include: decuda/unfused.h}
    opencl: {name: decuda_dadd_rn, include: decuda/unfused.clh}
  __dsub_rn:
    hip: {name: decuda::dsub_rn, include: decuda/unfused.h}
    sycl: {name: decuda::dsub_rn, include: decuda/unfused.h}
    opencl: {name: decuda_dsub_rn, include: decuda/unfused.clh}
  __dmul_rn:
    hip: {name: decuda::dmul_rn, include: decuda/unfused.h}
    sycl: {name: decuda::dmul_rn, include: decuda/unfused.h}
    opencl: {name: decuda_dmul_rn, include: decuda/unfused.clh}
  __fdiv_rn: {hip: __fdiv_rn, sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}, opencl: {call: "($0 / $1)"}}
  __frcp_rn: {hip: __frcp_rn, sycl: {name: decuda::frcp_rn, include: decuda/unfused.h}, opencl: {call: "(1 / $0)"}}
  __fmaf_rn: {hip: __fmaf_rn, sycl: fmaf, opencl: fma}
  __ddiv_rn: {hip: __ddiv_rn, sycl: {name: decuda::ddiv_rn, include: decuda/unfused.h}, opencl: {call: "($0 / $1)"}}
  __drcp_rn: {hip: __drcp_rn, sycl: {name: decuda::drcp_rn, include: decuda/unfused.h}, opencl: {call: "(1 / $0)"}}
  __dsqrt_rn: {hip: __dsqrt_rn, sycl: {call: "sycl::sqrt(double($0))"}, opencl: sqrt}
  __fma_rn: {hip: __fma_rn, sycl: {call: "sycl::fma(double($0), double($1), double($2))"}, opencl: fma}
  __fmaf_ieee_rn: {hip: __fmaf_rn, sycl: fmaf, opencl: fma}
  __fsqrt_rn: {hip: sqrtf, sycl: sqrtf, opencl: sqrt}
  __frsqrt_rn:
    hip: {name: decuda::frsqrt_rn, include: decuda/directed_arithmetic.h}
    sycl: {name: decuda::frsqrt_rn, include: decuda/directed_arithmetic.h}
    opencl: {call: "(float)(1 / sqrt((decuda_real)$0))", include: decuda/extra_math.clh}

  # HIP has no directed rounding.
  __fadd_rz:
    hip: {name: "decuda::float_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fadd_ru:
    hip: {name: "decuda::float_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fadd_rd:
    hip: {name: "decuda::float_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fsub_rz:
    hip: {name: "decuda::float_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fsub_ru:
    hip: {name: "decuda::float_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fsub_rd:
    hip: {name: "decuda::float_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fmul_rz:
    hip: {name: "decuda::float_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fmul_ru:
    hip: {name: "decuda::float_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fmul_rd:
    hip: {name: "decuda::float_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fdiv_rz:
    hip: {name: "decuda::float_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fdiv_ru:
    hip: {name: "decuda::float_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fdiv_rd:
    hip: {name: "decuda::float_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __frcp_rz:
    hip: {name: "decuda::float_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float(1, $0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __frcp_ru:
    hip: {name: "decuda::float_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float(1, $0, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __frcp_rd:
    hip: {name: "decuda::float_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_float(1, $0, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fsqrt_rz:
    hip: {name: "decuda::float_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_float($0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fsqrt_ru:
    hip: {name: "decuda::float_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_float($0, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fsqrt_rd:
    hip: {name: "decuda::float_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_float($0, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __dadd_rz:
    hip: {name: "decuda::double_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __dadd_ru:
    hip: {name: "decuda::double_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __dadd_rd:
    hip: {name: "decuda::double_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_add_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __dsub_rz:
    hip: {name: "decuda::double_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __dsub_ru:
    hip: {name: "decuda::double_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __dsub_rd:
    hip: {name: "decuda::double_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sub_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __dmul_rz:
    hip: {name: "decuda::double_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __dmul_ru:
    hip: {name: "decuda::double_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __dmul_rd:
    hip: {name: "decuda::double_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_mul_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __ddiv_rz:
    hip: {name: "decuda::double_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double($0, $1, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __ddiv_ru:
    hip: {name: "decuda::double_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double($0, $1, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __ddiv_rd:
    hip: {name: "decuda::double_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double($0, $1, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __drcp_rz:
    hip: {name: "decuda::double_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double(1, $0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __drcp_ru:
    hip: {name: "decuda::double_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double(1, $0, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __drcp_rd:
    hip: {name: "decuda::double_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_div_double(1, $0, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __dsqrt_rz:
    hip: {name: "decuda::double_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_double($0, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __dsqrt_ru:
    hip: {name: "decuda::double_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_double($0, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __dsqrt_rd:
    hip: {name: "decuda::double_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_sqrt_double($0, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fmaf_rz:
    hip: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: &opencl_fmaf_rz {call: "decuda_fma_float($0, $1, $2, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fmaf_ru:
    hip: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_float($0, $1, $2, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fmaf_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: &opencl_fmaf_rd {call: "decuda_fma_float($0, $1, $2, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fmaf_ieee_rz:
    hip: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: *opencl_fmaf_rz
  __fmaf_ieee_ru:
    hip: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_float($0, $1, $2, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fmaf_ieee_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: *opencl_fmaf_rd
  __fma_rz:
    hip: {name: "decuda::double_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_double($0, $1, $2, decuda_toward_zero)", include: decuda/directed_arithmetic.clh}
  __fma_ru:
    hip: {name: "decuda::double_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_double($0, $1, $2, decuda_upward)", include: decuda/directed_arithmetic.clh}
  __fma_rd:
    hip: {name: "decuda::double_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: {call: "decuda_fma_double($0, $1, $2, decuda_downward)", include: decuda/directed_arithmetic.clh}
  __fmadd_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    opencl: *opencl_fmaf_rd

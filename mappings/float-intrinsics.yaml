# Floating-point intrinsics. For SYCL the fast ones become the accurate functions,
# since sycl::native may be a hundred times less accurate than CUDA promises.
schema: 1
family: intrinsics
functions:
  __cosf: {hip: __cosf, sycl: cosf}
  __exp10f: {hip: __exp10f, sycl: {name: sycl::exp10, call: "sycl::exp10(float($0))"}}
  __expf: {hip: __expf, sycl: expf}
  __fdividef: {hip: __fdividef, sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}}
  __log10f: {hip: __log10f, sycl: log10f}
  __log2f: {hip: __log2f, sycl: log2f}
  __logf: {hip: __logf, sycl: logf}
  __powf: {hip: __powf, sycl: powf}
  __sincosf: {hip: __sincosf, sycl: {name: decuda::sin_cos, include: decuda/extra_math.h}}
  __sinf: {hip: __sinf, sycl: sinf}
  __tanf: {hip: __tanf, sycl: tanf}
  __tanhf: {hip: tanhf, sycl: tanhf}
  __sqrtf: {hip: sqrtf, sycl: sqrtf}

  # HIP's returns NaN for NaN, and CUDA's 0.
  __saturatef:
    hip: {name: decuda::clamp_to_unit, include: decuda/conversions.h}
    sycl: {name: decuda::clamp_to_unit, include: decuda/conversions.h}
  saturate:
    hip:
      name: saturate
      cases:
        - {when: {params: float}, name: decuda::clamp_to_unit, include: decuda/conversions.h}
    sycl:
      name: saturate
      cases:
        - {when: {params: float}, name: decuda::clamp_to_unit, include: decuda/conversions.h}

  # Rounded to nearest. HIP fuses its sums and products, and approximates the roots.
  __fadd_rn:
    hip: {name: decuda::fadd_rn, include: decuda/unfused.h}
    sycl: {name: decuda::fadd_rn, include: decuda/unfused.h}
  __fsub_rn:
    hip: {name: decuda::fsub_rn, include: decuda/unfused.h}
    sycl: {name: decuda::fsub_rn, include: decuda/unfused.h}
  __fmul_rn:
    hip: {name: decuda::fmul_rn, include: decuda/unfused.h}
    sycl: {name: decuda::fmul_rn, include: decuda/unfused.h}
  __dadd_rn:
    hip: {name: decuda::dadd_rn, include: decuda/unfused.h}
    sycl: {name: decuda::dadd_rn, include: decuda/unfused.h}
  __dsub_rn:
    hip: {name: decuda::dsub_rn, include: decuda/unfused.h}
    sycl: {name: decuda::dsub_rn, include: decuda/unfused.h}
  __dmul_rn:
    hip: {name: decuda::dmul_rn, include: decuda/unfused.h}
    sycl: {name: decuda::dmul_rn, include: decuda/unfused.h}
  __fdiv_rn: {hip: __fdiv_rn, sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}}
  __frcp_rn: {hip: __frcp_rn, sycl: {name: decuda::frcp_rn, include: decuda/unfused.h}}
  __fmaf_rn: {hip: __fmaf_rn, sycl: fmaf}
  __ddiv_rn: {hip: __ddiv_rn, sycl: {name: decuda::ddiv_rn, include: decuda/unfused.h}}
  __drcp_rn: {hip: __drcp_rn, sycl: {name: decuda::drcp_rn, include: decuda/unfused.h}}
  __dsqrt_rn: {hip: __dsqrt_rn, sycl: {call: "sycl::sqrt(double($0))"}}
  __fma_rn: {hip: __fma_rn, sycl: {call: "sycl::fma(double($0), double($1), double($2))"}}
  __fmaf_ieee_rn: {hip: __fmaf_rn, sycl: fmaf}
  __fsqrt_rn: {hip: sqrtf, sycl: sqrtf}
  __frsqrt_rn:
    hip: {name: decuda::frsqrt_rn, include: decuda/directed_arithmetic.h}
    sycl: {name: decuda::frsqrt_rn, include: decuda/directed_arithmetic.h}

  # HIP has no directed rounding.
  __fadd_rz:
    hip: {name: "decuda::float_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fadd_ru:
    hip: {name: "decuda::float_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_add<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fadd_rd:
    hip: {name: "decuda::float_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_add<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fsub_rz:
    hip: {name: "decuda::float_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fsub_ru:
    hip: {name: "decuda::float_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fsub_rd:
    hip: {name: "decuda::float_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmul_rz:
    hip: {name: "decuda::float_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fmul_ru:
    hip: {name: "decuda::float_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fmul_rd:
    hip: {name: "decuda::float_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fdiv_rz:
    hip: {name: "decuda::float_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fdiv_ru:
    hip: {name: "decuda::float_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_div<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fdiv_rd:
    hip: {name: "decuda::float_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_div<decuda::downward>", include: decuda/directed_arithmetic.h}
  __frcp_rz:
    hip: {name: "decuda::float_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __frcp_ru:
    hip: {name: "decuda::float_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
  __frcp_rd:
    hip: {name: "decuda::float_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fsqrt_rz:
    hip: {name: "decuda::float_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fsqrt_ru:
    hip: {name: "decuda::float_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fsqrt_rd:
    hip: {name: "decuda::float_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dadd_rz:
    hip: {name: "decuda::double_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dadd_ru:
    hip: {name: "decuda::double_add<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_add<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dadd_rd:
    hip: {name: "decuda::double_add<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_add<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dsub_rz:
    hip: {name: "decuda::double_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dsub_ru:
    hip: {name: "decuda::double_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dsub_rd:
    hip: {name: "decuda::double_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dmul_rz:
    hip: {name: "decuda::double_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dmul_ru:
    hip: {name: "decuda::double_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dmul_rd:
    hip: {name: "decuda::double_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
  __ddiv_rz:
    hip: {name: "decuda::double_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __ddiv_ru:
    hip: {name: "decuda::double_div<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_div<decuda::upward>", include: decuda/directed_arithmetic.h}
  __ddiv_rd:
    hip: {name: "decuda::double_div<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_div<decuda::downward>", include: decuda/directed_arithmetic.h}
  __drcp_rz:
    hip: {name: "decuda::double_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __drcp_ru:
    hip: {name: "decuda::double_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
  __drcp_rd:
    hip: {name: "decuda::double_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dsqrt_rz:
    hip: {name: "decuda::double_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dsqrt_ru:
    hip: {name: "decuda::double_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dsqrt_rd:
    hip: {name: "decuda::double_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmaf_rz:
    hip: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fmaf_ru:
    hip: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fmaf_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmaf_ieee_rz:
    hip: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fmaf_ieee_ru:
    hip: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fmaf_ieee_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fma_rz:
    hip: {name: "decuda::double_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fma_ru:
    hip: {name: "decuda::double_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fma_rd:
    hip: {name: "decuda::double_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::double_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmadd_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
    sycl: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}

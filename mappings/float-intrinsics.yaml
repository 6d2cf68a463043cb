# Floating-point intrinsics.
schema: 1
family: intrinsics
functions:
  __cosf: {hip: __cosf}
  __exp10f: {hip: __exp10f}
  __expf: {hip: __expf}
  __fdividef: {hip: __fdividef}
  __log10f: {hip: __log10f}
  __log2f: {hip: __log2f}
  __logf: {hip: __logf}
  __powf: {hip: __powf}
  __sincosf: {hip: __sincosf}
  __sinf: {hip: __sinf}
  __tanf: {hip: __tanf}
  __tanhf: {hip: tanhf}
  __sqrtf: {hip: sqrtf}

  # HIP's returns NaN for NaN, and CUDA's 0.
  __saturatef: {hip: {name: decuda::clamp_to_unit, include: decuda/conversions.h}}
  saturate:
    hip:
      name: saturate
      cases:
        - {when: {params: float}, name: decuda::clamp_to_unit, include: decuda/conversions.h}

  # Rounded to nearest. HIP fuses its sums and products, and approximates the roots.
  __fadd_rn: {hip: {name: decuda::fadd_rn, include: decuda/unfused.h}}
  __fsub_rn: {hip: {name: decuda::fsub_rn, include: decuda/unfused.h}}
  __fmul_rn: {hip: {name: decuda::fmul_rn, include: decuda/unfused.h}}
  __dadd_rn: {hip: {name: decuda::dadd_rn, include: decuda/unfused.h}}
  __dsub_rn: {hip: {name: decuda::dsub_rn, include: decuda/unfused.h}}
  __dmul_rn: {hip: {name: decuda::dmul_rn, include: decuda/unfused.h}}
  __fdiv_rn: {hip: __fdiv_rn}
  __frcp_rn: {hip: __frcp_rn}
  __fmaf_rn: {hip: __fmaf_rn}
  __ddiv_rn: {hip: __ddiv_rn}
  __drcp_rn: {hip: __drcp_rn}
  __dsqrt_rn: {hip: __dsqrt_rn}
  __fma_rn: {hip: __fma_rn}
  __fmaf_ieee_rn: {hip: __fmaf_rn}
  __fsqrt_rn: {hip: sqrtf}
  __frsqrt_rn: {hip: {name: decuda::frsqrt_rn, include: decuda/directed_arithmetic.h}}

  # HIP has no directed rounding.
  __fadd_rz:
    hip: {name: "decuda::float_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fadd_ru:
    hip: {name: "decuda::float_add<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fadd_rd:
    hip: {name: "decuda::float_add<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fsub_rz:
    hip: {name: "decuda::float_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fsub_ru:
    hip: {name: "decuda::float_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fsub_rd:
    hip: {name: "decuda::float_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmul_rz:
    hip: {name: "decuda::float_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fmul_ru:
    hip: {name: "decuda::float_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fmul_rd:
    hip: {name: "decuda::float_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fdiv_rz:
    hip: {name: "decuda::float_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fdiv_ru:
    hip: {name: "decuda::float_div<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fdiv_rd:
    hip: {name: "decuda::float_div<decuda::downward>", include: decuda/directed_arithmetic.h}
  __frcp_rz:
    hip: {name: "decuda::float_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __frcp_ru:
    hip: {name: "decuda::float_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
  __frcp_rd:
    hip: {name: "decuda::float_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fsqrt_rz:
    hip: {name: "decuda::float_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fsqrt_ru:
    hip: {name: "decuda::float_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fsqrt_rd:
    hip: {name: "decuda::float_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dadd_rz:
    hip: {name: "decuda::double_add<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dadd_ru:
    hip: {name: "decuda::double_add<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dadd_rd:
    hip: {name: "decuda::double_add<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dsub_rz:
    hip: {name: "decuda::double_sub<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dsub_ru:
    hip: {name: "decuda::double_sub<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dsub_rd:
    hip: {name: "decuda::double_sub<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dmul_rz:
    hip: {name: "decuda::double_mul<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dmul_ru:
    hip: {name: "decuda::double_mul<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dmul_rd:
    hip: {name: "decuda::double_mul<decuda::downward>", include: decuda/directed_arithmetic.h}
  __ddiv_rz:
    hip: {name: "decuda::double_div<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __ddiv_ru:
    hip: {name: "decuda::double_div<decuda::upward>", include: decuda/directed_arithmetic.h}
  __ddiv_rd:
    hip: {name: "decuda::double_div<decuda::downward>", include: decuda/directed_arithmetic.h}
  __drcp_rz:
    hip: {name: "decuda::double_rcp<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __drcp_ru:
    hip: {name: "decuda::double_rcp<decuda::upward>", include: decuda/directed_arithmetic.h}
  __drcp_rd:
    hip: {name: "decuda::double_rcp<decuda::downward>", include: decuda/directed_arithmetic.h}
  __dsqrt_rz:
    hip: {name: "decuda::double_sqrt<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __dsqrt_ru:
    hip: {name: "decuda::double_sqrt<decuda::upward>", include: decuda/directed_arithmetic.h}
  __dsqrt_rd:
    hip: {name: "decuda::double_sqrt<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmaf_rz:
    hip: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fmaf_ru:
    hip: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fmaf_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmaf_ieee_rz:
    hip: {name: "decuda::float_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fmaf_ieee_ru:
    hip: {name: "decuda::float_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fmaf_ieee_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fma_rz:
    hip: {name: "decuda::double_fma<decuda::toward_zero>", include: decuda/directed_arithmetic.h}
  __fma_ru:
    hip: {name: "decuda::double_fma<decuda::upward>", include: decuda/directed_arithmetic.h}
  __fma_rd:
    hip: {name: "decuda::double_fma<decuda::downward>", include: decuda/directed_arithmetic.h}
  __fmadd_rd:
    hip: {name: "decuda::float_fma<decuda::downward>", include: decuda/directed_arithmetic.h}

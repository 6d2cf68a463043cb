# Floating-point intrinsics.
schema: 1
family: intrinsics
defaults:
  source: numbers/directed.cuh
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
  __saturatef: {portable: {name: decuda::clamp_to_unit, source: numbers/rounding.cuh}}
  saturate:
    hip+sycl: {name: saturate, cases: [{when: {params: float}, call: "fminf(fmaxf($0, 0.0f), 1.0f)"}]}
    opencl: {name: saturate, cases: [{when: {side: device}, call: "fmin(fmax($0, 0.0f), 1.0f)"}]}
    rust: {call: "$0.max(0.0).min(1.0)"}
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
  __frsqrt_rn: {portable: decuda::frsqrt_rn}
  # HIP has no directed rounding.
  __fadd_rz: {portable: "decuda::directed_add<float, decuda::toward_zero>"}
  __fadd_ru: {portable: "decuda::directed_add<float, decuda::upward>"}
  __fadd_rd: {portable: "decuda::directed_add<float, decuda::downward>"}
  __fsub_rz: {portable: "decuda::directed_sub<float, decuda::toward_zero>"}
  __fsub_ru: {portable: "decuda::directed_sub<float, decuda::upward>"}
  __fsub_rd: {portable: "decuda::directed_sub<float, decuda::downward>"}
  __fmul_rz: {portable: "decuda::directed_mul<float, decuda::toward_zero>"}
  __fmul_ru: {portable: "decuda::directed_mul<float, decuda::upward>"}
  __fmul_rd: {portable: "decuda::directed_mul<float, decuda::downward>"}
  __fdiv_rz: {portable: "decuda::directed_div<float, decuda::toward_zero>"}
  __fdiv_ru: {portable: "decuda::directed_div<float, decuda::upward>"}
  __fdiv_rd: {portable: "decuda::directed_div<float, decuda::downward>"}
  __frcp_rz: {portable: "decuda::directed_rcp<float, decuda::toward_zero>"}
  __frcp_ru: {portable: "decuda::directed_rcp<float, decuda::upward>"}
  __frcp_rd: {portable: "decuda::directed_rcp<float, decuda::downward>"}
  __fsqrt_rz: {portable: "decuda::directed_sqrt<float, decuda::toward_zero>"}
  __fsqrt_ru: {portable: "decuda::directed_sqrt<float, decuda::upward>"}
  __fsqrt_rd: {portable: "decuda::directed_sqrt<float, decuda::downward>"}
  __dadd_rz: {portable: "decuda::directed_add<double, decuda::toward_zero>"}
  __dadd_ru: {portable: "decuda::directed_add<double, decuda::upward>"}
  __dadd_rd: {portable: "decuda::directed_add<double, decuda::downward>"}
  __dsub_rz: {portable: "decuda::directed_sub<double, decuda::toward_zero>"}
  __dsub_ru: {portable: "decuda::directed_sub<double, decuda::upward>"}
  __dsub_rd: {portable: "decuda::directed_sub<double, decuda::downward>"}
  __dmul_rz: {portable: "decuda::directed_mul<double, decuda::toward_zero>"}
  __dmul_ru: {portable: "decuda::directed_mul<double, decuda::upward>"}
  __dmul_rd: {portable: "decuda::directed_mul<double, decuda::downward>"}
  __ddiv_rz: {portable: "decuda::directed_div<double, decuda::toward_zero>"}
  __ddiv_ru: {portable: "decuda::directed_div<double, decuda::upward>"}
  __ddiv_rd: {portable: "decuda::directed_div<double, decuda::downward>"}
  __drcp_rz: {portable: "decuda::directed_rcp<double, decuda::toward_zero>"}
  __drcp_ru: {portable: "decuda::directed_rcp<double, decuda::upward>"}
  __drcp_rd: {portable: "decuda::directed_rcp<double, decuda::downward>"}
  __dsqrt_rz: {portable: "decuda::directed_sqrt<double, decuda::toward_zero>"}
  __dsqrt_ru: {portable: "decuda::directed_sqrt<double, decuda::upward>"}
  __dsqrt_rd: {portable: "decuda::directed_sqrt<double, decuda::downward>"}
  __fmaf_rz: {portable: "decuda::directed_fma<float, decuda::toward_zero>"}
  __fmaf_ru: {portable: "decuda::directed_fma<float, decuda::upward>"}
  __fmaf_rd: {portable: "decuda::directed_fma<float, decuda::downward>"}
  __fmaf_ieee_rz: {portable: "decuda::directed_fma<float, decuda::toward_zero>"}
  __fmaf_ieee_ru: {portable: "decuda::directed_fma<float, decuda::upward>"}
  __fmaf_ieee_rd: {portable: "decuda::directed_fma<float, decuda::downward>"}
  __fma_rz: {portable: "decuda::directed_fma<double, decuda::toward_zero>"}
  __fma_ru: {portable: "decuda::directed_fma<double, decuda::upward>"}
  __fma_rd: {portable: "decuda::directed_fma<double, decuda::downward>"}
  __fmadd_rd: {portable: "decuda::directed_fma<float, decuda::downward>"}

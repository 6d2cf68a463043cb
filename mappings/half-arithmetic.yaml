# Arithmetic on half precision and bfloat16. HIP's functions serve half precision
# on the device where they are right; the support code takes every type.
schema: 1
family: half
functions:
  __hadd:
    hip:
      name: decuda::half_add
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hadd}
        - {when: {params: "^int"}, name: decuda::average_down, include: decuda/integers.h}
    sycl:
      name: decuda::half_add
      include: decuda/half_arithmetic.h
      cases:
        - {when: {params: "^int"}, name: decuda::average_down, include: decuda/integers.h}
    opencl:
      name: decuda::half_add
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^int"}, name: hadd}
        - &case_hadd {when: {side: device}, call: "decuda_$type0_add($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 + $1", cases: [{when: {params: "^int"}, name: decuda::bits::average_down_i32}]}
  __hadd2:
    hip:
      name: decuda::half_add
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hadd2}
    sycl+opencl: {name: decuda::half_add, include: decuda/half_arithmetic.h}
    opencl: &opencl_hadd2 {cases: [*case_hadd]}
    rust: {call: "$0 + $1"}
  __hsub:
    hip:
      name: decuda::half_sub
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hsub}
    sycl+opencl: {name: decuda::half_sub, include: decuda/half_arithmetic.h}
    opencl: &opencl_hsub
      cases:
        - &case_hsub {when: {side: device}, call: "decuda_$type0_sub($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 - $1"}
  __hsub2:
    hip:
      name: decuda::half_sub
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hsub2}
    sycl+opencl: {name: decuda::half_sub, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub
    rust: {call: "$0 - $1"}
  __hmul:
    hip:
      name: decuda::half_mul
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hmul}
    sycl+opencl: {name: decuda::half_mul, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmul
      cases:
        - &case_hmul {when: {side: device}, call: "decuda_$type0_mul($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 * $1"}
  __hmul2:
    hip:
      name: decuda::half_mul
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hmul2}
    sycl+opencl: {name: decuda::half_mul, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul
    rust: {call: "$0 * $1"}
  __hfma:
    hip:
      name: decuda::half_fma
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hfma}
    sycl: {name: decuda::half_fma, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_fma($0, $1, $2)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.mul_add($1, $2)"}
  __hfma2:
    hip:
      name: decuda::half_fma
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hfma2}
    sycl: {name: decuda::half_fma, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_fma($0, $1, $2)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.mul_add($1, $2)"}
  __habs:
    hip:
      name: decuda::half_abs
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __habs}
    sycl+opencl: {name: decuda::half_abs, include: decuda/half_arithmetic.h}
    opencl: &opencl_habs
      cases:
        - &case_habs {when: {side: device}, call: "decuda_$type0_abs($0)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.abs()"}
  __habs2:
    hip:
      name: decuda::half_abs
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __habs2}
    sycl+opencl: {name: decuda::half_abs, include: decuda/half_arithmetic.h}
    opencl: *opencl_habs
    rust: {call: "$0.abs()"}
  __hneg:
    hip:
      name: decuda::half_neg
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hneg}
    sycl+opencl: {name: decuda::half_neg, include: decuda/half_arithmetic.h}
    opencl: &opencl_hneg
      cases:
        - &case_hneg {when: {side: device}, call: "decuda_$type0_neg($0)", include: decuda/half_arithmetic.clh}
    rust: {call: "-$0"}
  __hneg2:
    hip:
      name: decuda::half_neg
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hneg2}
    sycl+opencl: {name: decuda::half_neg, include: decuda/half_arithmetic.h}
    opencl: *opencl_hneg
    rust: {call: "-$0"}
  __hdiv:
    hip:
      name: decuda::half_div
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hdiv}
    sycl+opencl: {name: decuda::half_div, include: decuda/half_arithmetic.h}
    opencl: &opencl_hdiv
      cases:
        - &case_hdiv {when: {side: device}, call: "decuda_$type0_div($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 / $1"}
  __h2div:
    hip:
      name: decuda::half_div
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __h2div}
    sycl+opencl: {name: decuda::half_div, include: decuda/half_arithmetic.h}
    opencl: *opencl_hdiv
    rust: {call: "$0 / $1"}
  # HIP lacks these, or treats NaN differently.
  __hadd_rn:
    hip+sycl+opencl: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hadd2
    rust: {call: "$0 + $1"}
  __hadd2_rn:
    hip+sycl+opencl: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hadd2
    rust: {call: "$0 + $1"}
  __hadd_sat:
    hip+sycl+opencl: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hadd_sat
      cases:
        - &case_hadd_sat {when: {side: device}, call: "decuda_$type0_sat(decuda_$type0_add($0, $1))", include: decuda/half_arithmetic.clh}
    rust: {call: "($0 + $1).saturate()"}
  __hadd2_sat:
    hip+sycl+opencl: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hadd_sat
    rust: {call: "($0 + $1).saturate()"}
  __hsub_rn:
    hip+sycl+opencl: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub
    rust: {call: "$0 - $1"}
  __hsub2_rn:
    hip+sycl+opencl: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub
    rust: {call: "$0 - $1"}
  __hsub_sat:
    hip+sycl+opencl: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hsub_sat
      cases:
        - &case_hsub_sat {when: {side: device}, call: "decuda_$type0_sat(decuda_$type0_sub($0, $1))", include: decuda/half_arithmetic.clh}
    rust: {call: "($0 - $1).saturate()"}
  __hsub2_sat:
    hip+sycl+opencl: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub_sat
    rust: {call: "($0 - $1).saturate()"}
  __hmul_rn:
    hip+sycl+opencl: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul
    rust: {call: "$0 * $1"}
  __hmul2_rn:
    hip+sycl+opencl: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul
    rust: {call: "$0 * $1"}
  __hmul_sat:
    hip+sycl+opencl: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmul_sat
      cases:
        - &case_hmul_sat {when: {side: device}, call: "decuda_$type0_sat(decuda_$type0_mul($0, $1))", include: decuda/half_arithmetic.clh}
    rust: {call: "($0 * $1).saturate()"}
  __hmul2_sat:
    hip+sycl+opencl: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul_sat
    rust: {call: "($0 * $1).saturate()"}
  __hfma_sat:
    hip+sycl: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hfma_sat
      call: "decuda_$type0_sat(decuda_$type0_fma($0, $1, $2))"
      include: decuda/half_arithmetic.clh
    rust: {call: "$0.mul_add($1, $2).saturate()"}
  __hfma2_sat:
    hip+sycl: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hfma_sat
    rust: {call: "$0.mul_add($1, $2).saturate()"}
  __hfma_relu:
    hip+sycl: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    opencl: &opencl_hfma_relu
      call: "decuda_$type0_relu(decuda_$type0_fma($0, $1, $2))"
      include: decuda/half_arithmetic.clh
    rust: {call: "$0.mul_add($1, $2).rectify()"}
  __hfma2_relu:
    hip+sycl: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    opencl: *opencl_hfma_relu
    rust: {call: "$0.mul_add($1, $2).rectify()"}
  __hmax:
    hip+sycl+opencl: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmax
      cases:
        - &case_hmax {when: {side: device}, call: "decuda_$type0_max($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.max($1)"}
  __hmax2:
    hip+sycl+opencl: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmax
    rust: {call: "$0.max($1)"}
  __hmax_nan:
    hip+sycl+opencl: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmax_nan
      cases:
        - &case_hmax_nan {when: {side: device}, call: "decuda_$type0_max_nan($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.max_or_nan($1)"}
  __hmax2_nan:
    hip+sycl+opencl: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmax_nan
    rust: {call: "$0.max_or_nan($1)"}
  __hmin:
    hip+sycl+opencl: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmin
      cases:
        - &case_hmin {when: {side: device}, call: "decuda_$type0_min($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.min($1)"}
  __hmin2:
    hip+sycl+opencl: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmin
    rust: {call: "$0.min($1)"}
  __hmin_nan:
    hip+sycl+opencl: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmin_nan
      cases:
        - &case_hmin_nan {when: {side: device}, call: "decuda_$type0_min_nan($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.min_or_nan($1)"}
  __hmin2_nan:
    hip+sycl+opencl: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmin_nan
    rust: {call: "$0.min_or_nan($1)"}
  __hcmadd:
    hip+sycl: {name: decuda::half_complex_fma, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_complex_fma($0, $1, $2)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0.complex_mul_add($1, $2)"}

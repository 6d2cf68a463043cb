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
      name: "decuda::half_add"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^int"}, name: hadd}
        - {when: {side: device}, call: "decuda_$type0_add($0, $1)", include: decuda/half_arithmetic.clh}
  __hadd2:
    hip:
      name: decuda::half_add
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hadd2}
    sycl: {name: decuda::half_add, include: decuda/half_arithmetic.h}
    opencl:
      name: "decuda::half_add"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_add($0, $1)", include: decuda/half_arithmetic.clh}
  __hsub:
    hip:
      name: decuda::half_sub
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hsub}
    sycl: {name: decuda::half_sub, include: decuda/half_arithmetic.h}
    opencl: &opencl_hsub
      name: "decuda::half_sub"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_sub($0, $1)", include: decuda/half_arithmetic.clh}
  __hsub2:
    hip:
      name: decuda::half_sub
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hsub2}
    sycl: {name: decuda::half_sub, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub
  __hmul:
    hip:
      name: decuda::half_mul
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hmul}
    sycl: {name: decuda::half_mul, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmul
      name: "decuda::half_mul"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_mul($0, $1)", include: decuda/half_arithmetic.clh}
  __hmul2:
    hip:
      name: decuda::half_mul
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hmul2}
    sycl: {name: decuda::half_mul, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul
  __hfma:
    hip:
      name: decuda::half_fma
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hfma}
    sycl: {name: decuda::half_fma, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_fma($0, $1, $2)", include: decuda/half_arithmetic.clh}
  __hfma2:
    hip:
      name: decuda::half_fma
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hfma2}
    sycl: {name: decuda::half_fma, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_fma($0, $1, $2)", include: decuda/half_arithmetic.clh}
  __habs:
    hip:
      name: decuda::half_abs
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __habs}
    sycl: {name: decuda::half_abs, include: decuda/half_arithmetic.h}
    opencl: &opencl_habs
      name: "decuda::half_abs"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_abs($0)", include: decuda/half_arithmetic.clh}
  __habs2:
    hip:
      name: decuda::half_abs
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __habs2}
    sycl: {name: decuda::half_abs, include: decuda/half_arithmetic.h}
    opencl: *opencl_habs
  __hneg:
    hip:
      name: decuda::half_neg
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hneg}
    sycl: {name: decuda::half_neg, include: decuda/half_arithmetic.h}
    opencl: &opencl_hneg
      name: "decuda::half_neg"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_neg($0)", include: decuda/half_arithmetic.clh}
  __hneg2:
    hip:
      name: decuda::half_neg
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hneg2}
    sycl: {name: decuda::half_neg, include: decuda/half_arithmetic.h}
    opencl: *opencl_hneg
  __hdiv:
    hip:
      name: decuda::half_div
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hdiv}
    sycl: {name: decuda::half_div, include: decuda/half_arithmetic.h}
    opencl: &opencl_hdiv
      name: "decuda::half_div"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_div($0, $1)", include: decuda/half_arithmetic.clh}
  __h2div:
    hip:
      name: decuda::half_div
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __h2div}
    sycl: {name: decuda::half_div, include: decuda/half_arithmetic.h}
    opencl: *opencl_hdiv

  # HIP lacks these, or treats NaN differently.
  __hadd_rn:
    hip: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    opencl: &opencl_hadd_rn
      name: "decuda::half_add_rn"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_add($0, $1)", include: decuda/half_arithmetic.clh}
  __hadd2_rn:
    hip: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hadd_rn
  __hadd_sat:
    hip: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hadd_sat
      name: "decuda::half_add_sat"
      include: decuda/half_arithmetic.h
      cases:
        - &opencl_hadd_sat_case {when: {side: device}, call: "decuda_$type0_sat(decuda_$type0_add($0, $1))", include: decuda/half_arithmetic.clh}
  __hadd2_sat:
    hip: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hadd_sat
  __hsub_rn:
    hip: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    opencl: &opencl_hsub_rn
      name: "decuda::half_sub_rn"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_sub($0, $1)", include: decuda/half_arithmetic.clh}
  __hsub2_rn:
    hip: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub_rn
  __hsub_sat:
    hip: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hsub_sat
      name: "decuda::half_sub_sat"
      include: decuda/half_arithmetic.h
      cases:
        - &opencl_hsub_sat_case {when: {side: device}, call: "decuda_$type0_sat(decuda_$type0_sub($0, $1))", include: decuda/half_arithmetic.clh}
  __hsub2_sat:
    hip: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hsub_sat
  __hmul_rn:
    hip: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmul_rn
      name: "decuda::half_mul_rn"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_mul($0, $1)", include: decuda/half_arithmetic.clh}
  __hmul2_rn:
    hip: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul_rn
  __hmul_sat:
    hip: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmul_sat
      name: "decuda::half_mul_sat"
      include: decuda/half_arithmetic.h
      cases:
        - &opencl_hmul_sat_case {when: {side: device}, call: "decuda_$type0_sat(decuda_$type0_mul($0, $1))", include: decuda/half_arithmetic.clh}
  __hmul2_sat:
    hip: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmul_sat
  __hfma_sat:
    hip: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_sat(decuda_$type0_fma($0, $1, $2))", include: decuda/half_arithmetic.clh}
  __hfma2_sat:
    hip: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_sat(decuda_$type0_fma($0, $1, $2))", include: decuda/half_arithmetic.clh}
  __hfma_relu:
    hip: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    opencl: &opencl_hfma_relu {call: "decuda_$type0_relu(decuda_$type0_fma($0, $1, $2))", include: decuda/half_arithmetic.clh}
  __hfma2_relu:
    hip: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    opencl: *opencl_hfma_relu
  __hmax:
    hip: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmax
      name: "decuda::half_max"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_max($0, $1)", include: decuda/half_arithmetic.clh}
  __hmax2:
    hip: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmax
  __hmax_nan:
    hip: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmax_nan
      name: "decuda::half_max_nan"
      include: decuda/half_arithmetic.h
      cases:
        - &opencl_hmax_nan_case {when: {side: device}, call: "decuda_$type0_max_nan($0, $1)", include: decuda/half_arithmetic.clh}
  __hmax2_nan:
    hip: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmax_nan
  __hmin:
    hip: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmin
      name: "decuda::half_min"
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_min($0, $1)", include: decuda/half_arithmetic.clh}
  __hmin2:
    hip: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmin
  __hmin_nan:
    hip: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    opencl: &opencl_hmin_nan
      name: "decuda::half_min_nan"
      include: decuda/half_arithmetic.h
      cases:
        - &opencl_hmin_nan_case {when: {side: device}, call: "decuda_$type0_min_nan($0, $1)", include: decuda/half_arithmetic.clh}
  __hmin2_nan:
    hip: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    opencl: *opencl_hmin_nan
  __hcmadd:
    hip: {name: decuda::half_complex_fma, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_complex_fma, include: decuda/half_arithmetic.h}
    opencl: {call: "decuda_$type0_complex_fma($0, $1, $2)", include: decuda/half_arithmetic.clh}

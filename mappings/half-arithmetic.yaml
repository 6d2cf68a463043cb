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
  __hadd2:
    hip:
      name: decuda::half_add
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hadd2}
    sycl: {name: decuda::half_add, include: decuda/half_arithmetic.h}
  __hsub:
    hip:
      name: decuda::half_sub
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hsub}
    sycl: {name: decuda::half_sub, include: decuda/half_arithmetic.h}
  __hsub2:
    hip:
      name: decuda::half_sub
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hsub2}
    sycl: {name: decuda::half_sub, include: decuda/half_arithmetic.h}
  __hmul:
    hip:
      name: decuda::half_mul
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hmul}
    sycl: {name: decuda::half_mul, include: decuda/half_arithmetic.h}
  __hmul2:
    hip:
      name: decuda::half_mul
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hmul2}
    sycl: {name: decuda::half_mul, include: decuda/half_arithmetic.h}
  __hfma:
    hip:
      name: decuda::half_fma
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hfma}
    sycl: {name: decuda::half_fma, include: decuda/half_arithmetic.h}
  __hfma2:
    hip:
      name: decuda::half_fma
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hfma2}
    sycl: {name: decuda::half_fma, include: decuda/half_arithmetic.h}
  __habs:
    hip:
      name: decuda::half_abs
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __habs}
    sycl: {name: decuda::half_abs, include: decuda/half_arithmetic.h}
  __habs2:
    hip:
      name: decuda::half_abs
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __habs2}
    sycl: {name: decuda::half_abs, include: decuda/half_arithmetic.h}
  __hneg:
    hip:
      name: decuda::half_neg
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hneg}
    sycl: {name: decuda::half_neg, include: decuda/half_arithmetic.h}
  __hneg2:
    hip:
      name: decuda::half_neg
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hneg2}
    sycl: {name: decuda::half_neg, include: decuda/half_arithmetic.h}
  __hdiv:
    hip:
      name: decuda::half_div
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hdiv}
    sycl: {name: decuda::half_div, include: decuda/half_arithmetic.h}
  __h2div:
    hip:
      name: decuda::half_div
      include: decuda/half_arithmetic.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __h2div}
    sycl: {name: decuda::half_div, include: decuda/half_arithmetic.h}

  # HIP lacks these, or treats NaN differently.
  __hadd_rn:
    hip: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
  __hadd2_rn:
    hip: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_rn, include: decuda/half_arithmetic.h}
  __hadd_sat:
    hip: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
  __hadd2_sat:
    hip: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_add_sat, include: decuda/half_arithmetic.h}
  __hsub_rn:
    hip: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
  __hsub2_rn:
    hip: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_rn, include: decuda/half_arithmetic.h}
  __hsub_sat:
    hip: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
  __hsub2_sat:
    hip: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_sub_sat, include: decuda/half_arithmetic.h}
  __hmul_rn:
    hip: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
  __hmul2_rn:
    hip: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_rn, include: decuda/half_arithmetic.h}
  __hmul_sat:
    hip: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
  __hmul2_sat:
    hip: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_mul_sat, include: decuda/half_arithmetic.h}
  __hfma_sat:
    hip: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
  __hfma2_sat:
    hip: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_sat, include: decuda/half_arithmetic.h}
  __hfma_relu:
    hip: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
  __hfma2_relu:
    hip: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_fma_relu, include: decuda/half_arithmetic.h}
  __hmax:
    hip: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max, include: decuda/half_arithmetic.h}
  __hmax2:
    hip: {name: decuda::half_max, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max, include: decuda/half_arithmetic.h}
  __hmax_nan:
    hip: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
  __hmax2_nan:
    hip: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_max_nan, include: decuda/half_arithmetic.h}
  __hmin:
    hip: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min, include: decuda/half_arithmetic.h}
  __hmin2:
    hip: {name: decuda::half_min, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min, include: decuda/half_arithmetic.h}
  __hmin_nan:
    hip: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
  __hmin2_nan:
    hip: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_min_nan, include: decuda/half_arithmetic.h}
  __hcmadd:
    hip: {name: decuda::half_complex_fma, include: decuda/half_arithmetic.h}
    sycl: {name: decuda::half_complex_fma, include: decuda/half_arithmetic.h}

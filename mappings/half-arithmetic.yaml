# Arithmetic on half precision and bfloat16. HIP's functions serve half precision
# on the device where they are right; the support code takes every type.
schema: 1
family: half
defaults:
  source: half/arithmetic.cuh
functions:
  __hadd:
    portable: decuda::half_add
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hadd}]}
    opencl: {cases: [{when: {side: device, params: "^int"}, name: hadd}]}
    rust: {cases: [{when: {params: "^__"}, call: "$0 + $1"}]}
  __hadd2:
    portable: decuda::half_add
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hadd2}]}
    rust: {call: "$0 + $1"}
  __hsub:
    portable: decuda::half_sub
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hsub}]}
    rust: {call: "$0 - $1"}
  __hsub2:
    portable: decuda::half_sub
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hsub2}]}
    rust: {call: "$0 - $1"}
  __hmul:
    portable: decuda::half_mul
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hmul}]}
    rust: {call: "$0 * $1"}
  __hmul2:
    portable: decuda::half_mul
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hmul2}]}
    rust: {call: "$0 * $1"}
  __hfma:
    portable: {name: decuda::half_fma, source: half/fused.cuh}
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hfma}]}
    sycl:
      cases:
        - {when: {side: device, params: "^__half,"}, call: "sycl::fma(sycl::half($0), sycl::half($1), sycl::half($2))"}
  __hfma2:
    portable: {name: decuda::pair_fma, source: half/fused.cuh}
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hfma2}]}
  __habs: {portable: decuda::half_abs, hip: {cases: [{when: {side: device, params: "^__half"}, name: __habs}]}}
  __habs2: {portable: decuda::half_abs, hip: {cases: [{when: {side: device, params: "^__half"}, name: __habs2}]}}
  __hneg:
    portable: decuda::half_neg
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hneg}]}
    rust: {call: "-$0"}
  __hneg2:
    portable: decuda::half_neg
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hneg2}]}
    rust: {call: "-$0"}
  __hdiv:
    portable: decuda::half_div
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hdiv}]}
    rust: {call: "$0 / $1"}
  __h2div:
    portable: decuda::half_div
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __h2div}]}
    rust: {call: "$0 / $1"}
  # HIP lacks these, or treats NaN differently.
  __hadd_rn: {portable: decuda::half_add_rn, rust: {call: "$0 + $1"}}
  __hadd2_rn: {portable: decuda::half_add_rn, rust: {call: "$0 + $1"}}
  __hadd_sat: {portable: decuda::half_add_sat}
  __hadd2_sat: {portable: decuda::half_add_sat}
  __hsub_rn: {portable: decuda::half_sub_rn, rust: {call: "$0 - $1"}}
  __hsub2_rn: {portable: decuda::half_sub_rn, rust: {call: "$0 - $1"}}
  __hsub_sat: {portable: decuda::half_sub_sat}
  __hsub2_sat: {portable: decuda::half_sub_sat}
  __hmul_rn: {portable: decuda::half_mul_rn, rust: {call: "$0 * $1"}}
  __hmul2_rn: {portable: decuda::half_mul_rn, rust: {call: "$0 * $1"}}
  __hmul_sat: {portable: decuda::half_mul_sat}
  __hmul2_sat: {portable: decuda::half_mul_sat}
  __hfma_sat: {portable: {name: decuda::half_fma_sat, source: half/fused.cuh}}
  __hfma2_sat: {portable: {name: decuda::half_fma_sat, source: half/fused.cuh}}
  __hfma_relu: {portable: {name: decuda::half_fma_relu, source: half/fused.cuh}}
  __hfma2_relu: {portable: {name: decuda::half_fma_relu, source: half/fused.cuh}}
  __hmax: {portable: decuda::half_max}
  __hmax2: {portable: decuda::half_max}
  __hmax_nan: {portable: decuda::half_max_nan}
  __hmax2_nan: {portable: decuda::half_max_nan}
  __hmin: {portable: decuda::half_min}
  __hmin2: {portable: decuda::half_min}
  __hmin_nan: {portable: decuda::half_min_nan}
  __hmin2_nan: {portable: decuda::half_min_nan}
  __hcmadd: {portable: {name: decuda::half_complex_fma, source: half/fused.cuh}}

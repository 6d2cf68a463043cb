# Math functions of half precision and bfloat16. Programs use such names for host
# arrays, so only calls change.
schema: 1
family: half
functions:
  hceil:
    hip:
      name: hceil
      cases:
        - {when: {params: "^__half"}, name: hceil}
        - {when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}
    sycl: {name: hceil, cases: [{when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}]}
    opencl:
      name: hceil
      cases:
        - &case_hceil {when: {side: device}, call: "decuda_$type0_ceil($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::ceilf)"}
  h2ceil:
    hip:
      name: h2ceil
      cases:
        - {when: {params: "^__half"}, name: h2ceil}
        - {when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}
    sycl: {name: h2ceil, cases: [{when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}]}
    opencl: {name: h2ceil, cases: [*case_hceil]}
    rust: {call: "$0.map(decuda::math::ceilf)"}
  hcos:
    hip:
      name: hcos
      cases:
        - {when: {params: "^__half"}, name: hcos}
        - {when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}
    sycl: {name: hcos, cases: [{when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}]}
    opencl:
      name: hcos
      cases:
        - &case_hcos {when: {side: device}, call: "decuda_$type0_cos($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::cosf)"}
  h2cos:
    hip:
      name: h2cos
      cases:
        - {when: {params: "^__half"}, name: h2cos}
        - {when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}
    sycl: {name: h2cos, cases: [{when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}]}
    opencl: {name: h2cos, cases: [*case_hcos]}
    rust: {call: "$0.map(decuda::math::cosf)"}
  hexp:
    hip:
      name: hexp
      cases:
        - {when: {params: "^__half"}, name: hexp}
        - {when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}
    sycl: {name: hexp, cases: [{when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}]}
    opencl:
      name: hexp
      cases:
        - &case_hexp {when: {side: device}, call: "decuda_$type0_exp($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::expf)"}
  h2exp:
    hip:
      name: h2exp
      cases:
        - {when: {params: "^__half"}, name: h2exp}
        - {when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}
    sycl: {name: h2exp, cases: [{when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}]}
    opencl: {name: h2exp, cases: [*case_hexp]}
    rust: {call: "$0.map(decuda::math::expf)"}
  hexp10:
    hip:
      name: hexp10
      cases:
        - {when: {params: "^__half"}, name: hexp10}
        - {when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}
    sycl: {name: hexp10, cases: [{when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}]}
    opencl:
      name: hexp10
      cases:
        - &case_hexp10 {when: {side: device}, call: "decuda_$type0_exp10($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::exp10f)"}
  h2exp10:
    hip:
      name: h2exp10
      cases:
        - {when: {params: "^__half"}, name: h2exp10}
        - {when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}
    sycl: {name: h2exp10, cases: [{when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}]}
    opencl: {name: h2exp10, cases: [*case_hexp10]}
    rust: {call: "$0.map(decuda::math::exp10f)"}
  hexp2:
    hip:
      name: hexp2
      cases:
        - {when: {params: "^__half"}, name: hexp2}
        - {when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}
    sycl: {name: hexp2, cases: [{when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}]}
    opencl:
      name: hexp2
      cases:
        - &case_hexp2 {when: {side: device}, call: "decuda_$type0_exp2($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::exp2f)"}
  h2exp2:
    hip:
      name: h2exp2
      cases:
        - {when: {params: "^__half"}, name: h2exp2}
        - {when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}
    sycl: {name: h2exp2, cases: [{when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}]}
    opencl: {name: h2exp2, cases: [*case_hexp2]}
    rust: {call: "$0.map(decuda::math::exp2f)"}
  hfloor:
    hip:
      name: hfloor
      cases:
        - {when: {params: "^__half"}, name: hfloor}
        - {when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}
    sycl: {name: hfloor, cases: [{when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}]}
    opencl:
      name: hfloor
      cases:
        - &case_hfloor {when: {side: device}, call: "decuda_$type0_floor($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::floorf)"}
  h2floor:
    hip:
      name: h2floor
      cases:
        - {when: {params: "^__half"}, name: h2floor}
        - {when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}
    sycl: {name: h2floor, cases: [{when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}]}
    opencl: {name: h2floor, cases: [*case_hfloor]}
    rust: {call: "$0.map(decuda::math::floorf)"}
  hlog:
    hip:
      name: hlog
      cases:
        - {when: {params: "^__half"}, name: hlog}
        - {when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}
    sycl: {name: hlog, cases: [{when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}]}
    opencl:
      name: hlog
      cases:
        - &case_hlog {when: {side: device}, call: "decuda_$type0_log($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::logf)"}
  h2log:
    hip:
      name: h2log
      cases:
        - {when: {params: "^__half"}, name: h2log}
        - {when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}
    sycl: {name: h2log, cases: [{when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}]}
    opencl: {name: h2log, cases: [*case_hlog]}
    rust: {call: "$0.map(decuda::math::logf)"}
  hlog10:
    hip:
      name: hlog10
      cases:
        - {when: {params: "^__half"}, name: hlog10}
        - {when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}
    sycl: {name: hlog10, cases: [{when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}]}
    opencl:
      name: hlog10
      cases:
        - &case_hlog10 {when: {side: device}, call: "decuda_$type0_log10($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::log10f)"}
  h2log10:
    hip:
      name: h2log10
      cases:
        - {when: {params: "^__half"}, name: h2log10}
        - {when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}
    sycl: {name: h2log10, cases: [{when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}]}
    opencl: {name: h2log10, cases: [*case_hlog10]}
    rust: {call: "$0.map(decuda::math::log10f)"}
  hlog2:
    hip:
      name: hlog2
      cases:
        - {when: {params: "^__half"}, name: hlog2}
        - {when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}
    sycl: {name: hlog2, cases: [{when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}]}
    opencl:
      name: hlog2
      cases:
        - &case_hlog2 {when: {side: device}, call: "decuda_$type0_log2($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::log2f)"}
  h2log2:
    hip:
      name: h2log2
      cases:
        - {when: {params: "^__half"}, name: h2log2}
        - {when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}
    sycl: {name: h2log2, cases: [{when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}]}
    opencl: {name: h2log2, cases: [*case_hlog2]}
    rust: {call: "$0.map(decuda::math::log2f)"}
  # ROCm 5.2's own does not link.
  hrcp:
    hip: {name: decuda::half_rcp, include: decuda/half_math.h}
    sycl: {name: hrcp, cases: [{when: {args: 1}, name: decuda::half_rcp, include: decuda/half_math.h}]}
    opencl:
      name: hrcp
      cases:
        - &case_hrcp {when: {side: device}, call: "decuda_$type0_rcp($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(f32::recip)"}
  # ROCm 5.2's own does not link.
  h2rcp:
    hip: {name: decuda::half_rcp, include: decuda/half_math.h}
    sycl: {name: h2rcp, cases: [{when: {args: 1}, name: decuda::half_rcp, include: decuda/half_math.h}]}
    opencl: {name: h2rcp, cases: [*case_hrcp]}
    rust: {call: "$0.map(f32::recip)"}
  hrint:
    hip:
      name: hrint
      cases:
        - {when: {params: "^__half"}, name: hrint}
        - {when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}
    sycl: {name: hrint, cases: [{when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}]}
    opencl:
      name: hrint
      cases:
        - &case_hrint {when: {side: device}, call: "decuda_$type0_rint($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::rintf)"}
  h2rint:
    hip:
      name: h2rint
      cases:
        - {when: {params: "^__half"}, name: h2rint}
        - {when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}
    sycl: {name: h2rint, cases: [{when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}]}
    opencl: {name: h2rint, cases: [*case_hrint]}
    rust: {call: "$0.map(decuda::math::rintf)"}
  hrsqrt:
    hip:
      name: hrsqrt
      cases:
        - {when: {params: "^__half"}, name: hrsqrt}
        - {when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}
    sycl: {name: hrsqrt, cases: [{when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}]}
    opencl:
      name: hrsqrt
      cases:
        - &case_hrsqrt {when: {side: device}, call: "decuda_$type0_rsqrt($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::rsqrtf)"}
  h2rsqrt:
    hip:
      name: h2rsqrt
      cases:
        - {when: {params: "^__half"}, name: h2rsqrt}
        - {when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}
    sycl: {name: h2rsqrt, cases: [{when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}]}
    opencl: {name: h2rsqrt, cases: [*case_hrsqrt]}
    rust: {call: "$0.map(decuda::math::rsqrtf)"}
  hsin:
    hip:
      name: hsin
      cases:
        - {when: {params: "^__half"}, name: hsin}
        - {when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}
    sycl: {name: hsin, cases: [{when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}]}
    opencl:
      name: hsin
      cases:
        - &case_hsin {when: {side: device}, call: "decuda_$type0_sin($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::sinf)"}
  h2sin:
    hip:
      name: h2sin
      cases:
        - {when: {params: "^__half"}, name: h2sin}
        - {when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}
    sycl: {name: h2sin, cases: [{when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}]}
    opencl: {name: h2sin, cases: [*case_hsin]}
    rust: {call: "$0.map(decuda::math::sinf)"}
  hsqrt:
    hip:
      name: hsqrt
      cases:
        - {when: {params: "^__half"}, name: hsqrt}
        - {when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}
    sycl: {name: hsqrt, cases: [{when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}]}
    opencl:
      name: hsqrt
      cases:
        - &case_hsqrt {when: {side: device}, call: "decuda_$type0_sqrt($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::sqrtf)"}
  h2sqrt:
    hip:
      name: h2sqrt
      cases:
        - {when: {params: "^__half"}, name: h2sqrt}
        - {when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}
    sycl: {name: h2sqrt, cases: [{when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}]}
    opencl: {name: h2sqrt, cases: [*case_hsqrt]}
    rust: {call: "$0.map(decuda::math::sqrtf)"}
  htanh:
    hip+sycl: {name: htanh, cases: [{when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}]}
    opencl:
      name: htanh
      cases:
        - &case_htanh {when: {side: device}, call: "decuda_$type0_tanh($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::tanhf)"}
  h2tanh:
    hip+sycl: {name: h2tanh, cases: [{when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}]}
    opencl: {name: h2tanh, cases: [*case_htanh]}
    rust: {call: "$0.map(decuda::math::tanhf)"}
  htanh_approx:
    hip+sycl: {name: htanh_approx, cases: [{when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}]}
    opencl: {name: htanh_approx, cases: [*case_htanh]}
    rust: {call: "$0.map(decuda::math::tanhf)"}
  h2tanh_approx:
    hip+sycl: {name: h2tanh_approx, cases: [{when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}]}
    opencl: {name: h2tanh_approx, cases: [*case_htanh]}
    rust: {call: "$0.map(decuda::math::tanhf)"}
  htrunc:
    hip:
      name: htrunc
      cases:
        - {when: {params: "^__half"}, name: htrunc}
        - {when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}
    sycl: {name: htrunc, cases: [{when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}]}
    opencl:
      name: htrunc
      cases:
        - &case_htrunc {when: {side: device}, call: "decuda_$type0_trunc($0)", include: decuda/half_math.clh}
    rust: {call: "$0.map(decuda::math::truncf)"}
  h2trunc:
    hip:
      name: h2trunc
      cases:
        - {when: {params: "^__half"}, name: h2trunc}
        - {when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}
    sycl: {name: h2trunc, cases: [{when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}]}
    opencl: {name: h2trunc, cases: [*case_htrunc]}
    rust: {call: "$0.map(decuda::math::truncf)"}

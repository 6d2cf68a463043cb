# Math functions of half precision and bfloat16. Programs use such names for host
# arrays, so only calls change.
schema: 1
family: half
defaults:
  source: half/math.cuh
functions:
  hceil:
    portable: decuda::half_ceil
    hip:
      name: hceil
      cases:
        - {when: {params: "^__half"}, name: hceil}
        - {when: {args: 1}, name: decuda::half_ceil, source: half/math.cuh}
  h2ceil:
    portable: decuda::half_ceil
    hip:
      name: h2ceil
      cases:
        - {when: {params: "^__half"}, name: h2ceil}
        - {when: {args: 1}, name: decuda::half_ceil, source: half/math.cuh}
  hcos:
    portable: decuda::half_cos
    hip:
      name: hcos
      cases:
        - {when: {params: "^__half"}, name: hcos}
        - {when: {args: 1}, name: decuda::half_cos, source: half/math.cuh}
  h2cos:
    portable: decuda::half_cos
    hip:
      name: h2cos
      cases:
        - {when: {params: "^__half"}, name: h2cos}
        - {when: {args: 1}, name: decuda::half_cos, source: half/math.cuh}
  hexp:
    portable: decuda::half_exp
    hip:
      name: hexp
      cases:
        - {when: {params: "^__half"}, name: hexp}
        - {when: {args: 1}, name: decuda::half_exp, source: half/math.cuh}
  h2exp:
    portable: decuda::half_exp
    hip:
      name: h2exp
      cases:
        - {when: {params: "^__half"}, name: h2exp}
        - {when: {args: 1}, name: decuda::half_exp, source: half/math.cuh}
  hexp10:
    portable: decuda::half_exp10
    hip:
      name: hexp10
      cases:
        - {when: {params: "^__half"}, name: hexp10}
        - {when: {args: 1}, name: decuda::half_exp10, source: half/math.cuh}
  h2exp10:
    portable: decuda::half_exp10
    hip:
      name: h2exp10
      cases:
        - {when: {params: "^__half"}, name: h2exp10}
        - {when: {args: 1}, name: decuda::half_exp10, source: half/math.cuh}
  hexp2:
    portable: decuda::half_exp2
    hip:
      name: hexp2
      cases:
        - {when: {params: "^__half"}, name: hexp2}
        - {when: {args: 1}, name: decuda::half_exp2, source: half/math.cuh}
  h2exp2:
    portable: decuda::half_exp2
    hip:
      name: h2exp2
      cases:
        - {when: {params: "^__half"}, name: h2exp2}
        - {when: {args: 1}, name: decuda::half_exp2, source: half/math.cuh}
  hfloor:
    portable: decuda::half_floor
    hip:
      name: hfloor
      cases:
        - {when: {params: "^__half"}, name: hfloor}
        - {when: {args: 1}, name: decuda::half_floor, source: half/math.cuh}
  h2floor:
    portable: decuda::half_floor
    hip:
      name: h2floor
      cases:
        - {when: {params: "^__half"}, name: h2floor}
        - {when: {args: 1}, name: decuda::half_floor, source: half/math.cuh}
  hlog:
    portable: decuda::half_log
    hip:
      name: hlog
      cases:
        - {when: {params: "^__half"}, name: hlog}
        - {when: {args: 1}, name: decuda::half_log, source: half/math.cuh}
  h2log:
    portable: decuda::half_log
    hip:
      name: h2log
      cases:
        - {when: {params: "^__half"}, name: h2log}
        - {when: {args: 1}, name: decuda::half_log, source: half/math.cuh}
  hlog10:
    portable: decuda::half_log10
    hip:
      name: hlog10
      cases:
        - {when: {params: "^__half"}, name: hlog10}
        - {when: {args: 1}, name: decuda::half_log10, source: half/math.cuh}
  h2log10:
    portable: decuda::half_log10
    hip:
      name: h2log10
      cases:
        - {when: {params: "^__half"}, name: h2log10}
        - {when: {args: 1}, name: decuda::half_log10, source: half/math.cuh}
  hlog2:
    portable: decuda::half_log2
    hip:
      name: hlog2
      cases:
        - {when: {params: "^__half"}, name: hlog2}
        - {when: {args: 1}, name: decuda::half_log2, source: half/math.cuh}
  h2log2:
    portable: decuda::half_log2
    hip:
      name: h2log2
      cases:
        - {when: {params: "^__half"}, name: h2log2}
        - {when: {args: 1}, name: decuda::half_log2, source: half/math.cuh}
  # ROCm 5.2's own does not link.
  hrcp: {portable: decuda::half_rcp}
  # ROCm 5.2's own does not link.
  h2rcp: {portable: decuda::half_rcp}
  hrint:
    portable: decuda::half_rint
    hip:
      name: hrint
      cases:
        - {when: {params: "^__half"}, name: hrint}
        - {when: {args: 1}, name: decuda::half_rint, source: half/math.cuh}
  h2rint:
    portable: decuda::half_rint
    hip:
      name: h2rint
      cases:
        - {when: {params: "^__half"}, name: h2rint}
        - {when: {args: 1}, name: decuda::half_rint, source: half/math.cuh}
  hrsqrt:
    portable: decuda::half_rsqrt
    hip:
      name: hrsqrt
      cases:
        - {when: {params: "^__half"}, name: hrsqrt}
        - {when: {args: 1}, name: decuda::half_rsqrt, source: half/math.cuh}
  h2rsqrt:
    portable: decuda::half_rsqrt
    hip:
      name: h2rsqrt
      cases:
        - {when: {params: "^__half"}, name: h2rsqrt}
        - {when: {args: 1}, name: decuda::half_rsqrt, source: half/math.cuh}
  hsin:
    portable: decuda::half_sin
    hip:
      name: hsin
      cases:
        - {when: {params: "^__half"}, name: hsin}
        - {when: {args: 1}, name: decuda::half_sin, source: half/math.cuh}
  h2sin:
    portable: decuda::half_sin
    hip:
      name: h2sin
      cases:
        - {when: {params: "^__half"}, name: h2sin}
        - {when: {args: 1}, name: decuda::half_sin, source: half/math.cuh}
  hsqrt:
    portable: decuda::half_sqrt
    hip:
      name: hsqrt
      cases:
        - {when: {params: "^__half"}, name: hsqrt}
        - {when: {args: 1}, name: decuda::half_sqrt, source: half/math.cuh}
  h2sqrt:
    portable: decuda::half_sqrt
    hip:
      name: h2sqrt
      cases:
        - {when: {params: "^__half"}, name: h2sqrt}
        - {when: {args: 1}, name: decuda::half_sqrt, source: half/math.cuh}
  htanh:
    portable: decuda::half_tanh
    hip: {name: htanh, cases: [{when: {args: 1}, name: decuda::half_tanh, source: half/math.cuh}]}
  h2tanh:
    portable: decuda::half_tanh
    hip: {name: h2tanh, cases: [{when: {args: 1}, name: decuda::half_tanh, source: half/math.cuh}]}
  htanh_approx:
    portable: decuda::half_tanh
    hip: {name: htanh_approx, cases: [{when: {args: 1}, name: decuda::half_tanh, source: half/math.cuh}]}
  h2tanh_approx:
    portable: decuda::half_tanh
    hip: {name: h2tanh_approx, cases: [{when: {args: 1}, name: decuda::half_tanh, source: half/math.cuh}]}
  htrunc:
    portable: decuda::half_trunc
    hip:
      name: htrunc
      cases:
        - {when: {params: "^__half"}, name: htrunc}
        - {when: {args: 1}, name: decuda::half_trunc, source: half/math.cuh}
  h2trunc:
    portable: decuda::half_trunc
    hip:
      name: h2trunc
      cases:
        - {when: {params: "^__half"}, name: h2trunc}
        - {when: {args: 1}, name: decuda::half_trunc, source: half/math.cuh}

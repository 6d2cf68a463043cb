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
    sycl:
      name: hceil
      cases:
        - {when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}
  h2ceil:
    hip:
      name: h2ceil
      cases:
        - {when: {params: "^__half"}, name: h2ceil}
        - {when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}
    sycl:
      name: h2ceil
      cases:
        - {when: {args: 1}, name: decuda::half_ceil, include: decuda/half_math.h}
  hcos:
    hip:
      name: hcos
      cases:
        - {when: {params: "^__half"}, name: hcos}
        - {when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}
    sycl:
      name: hcos
      cases:
        - {when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}
  h2cos:
    hip:
      name: h2cos
      cases:
        - {when: {params: "^__half"}, name: h2cos}
        - {when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}
    sycl:
      name: h2cos
      cases:
        - {when: {args: 1}, name: decuda::half_cos, include: decuda/half_math.h}
  hexp:
    hip:
      name: hexp
      cases:
        - {when: {params: "^__half"}, name: hexp}
        - {when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}
    sycl:
      name: hexp
      cases:
        - {when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}
  h2exp:
    hip:
      name: h2exp
      cases:
        - {when: {params: "^__half"}, name: h2exp}
        - {when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}
    sycl:
      name: h2exp
      cases:
        - {when: {args: 1}, name: decuda::half_exp, include: decuda/half_math.h}
  hexp10:
    hip:
      name: hexp10
      cases:
        - {when: {params: "^__half"}, name: hexp10}
        - {when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}
    sycl:
      name: hexp10
      cases:
        - {when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}
  h2exp10:
    hip:
      name: h2exp10
      cases:
        - {when: {params: "^__half"}, name: h2exp10}
        - {when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}
    sycl:
      name: h2exp10
      cases:
        - {when: {args: 1}, name: decuda::half_exp10, include: decuda/half_math.h}
  hexp2:
    hip:
      name: hexp2
      cases:
        - {when: {params: "^__half"}, name: hexp2}
        - {when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}
    sycl:
      name: hexp2
      cases:
        - {when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}
  h2exp2:
    hip:
      name: h2exp2
      cases:
        - {when: {params: "^__half"}, name: h2exp2}
        - {when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}
    sycl:
      name: h2exp2
      cases:
        - {when: {args: 1}, name: decuda::half_exp2, include: decuda/half_math.h}
  hfloor:
    hip:
      name: hfloor
      cases:
        - {when: {params: "^__half"}, name: hfloor}
        - {when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}
    sycl:
      name: hfloor
      cases:
        - {when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}
  h2floor:
    hip:
      name: h2floor
      cases:
        - {when: {params: "^__half"}, name: h2floor}
        - {when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}
    sycl:
      name: h2floor
      cases:
        - {when: {args: 1}, name: decuda::half_floor, include: decuda/half_math.h}
  hlog:
    hip:
      name: hlog
      cases:
        - {when: {params: "^__half"}, name: hlog}
        - {when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}
    sycl:
      name: hlog
      cases:
        - {when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}
  h2log:
    hip:
      name: h2log
      cases:
        - {when: {params: "^__half"}, name: h2log}
        - {when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}
    sycl:
      name: h2log
      cases:
        - {when: {args: 1}, name: decuda::half_log, include: decuda/half_math.h}
  hlog10:
    hip:
      name: hlog10
      cases:
        - {when: {params: "^__half"}, name: hlog10}
        - {when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}
    sycl:
      name: hlog10
      cases:
        - {when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}
  h2log10:
    hip:
      name: h2log10
      cases:
        - {when: {params: "^__half"}, name: h2log10}
        - {when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}
    sycl:
      name: h2log10
      cases:
        - {when: {args: 1}, name: decuda::half_log10, include: decuda/half_math.h}
  hlog2:
    hip:
      name: hlog2
      cases:
        - {when: {params: "^__half"}, name: hlog2}
        - {when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}
    sycl:
      name: hlog2
      cases:
        - {when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}
  h2log2:
    hip:
      name: h2log2
      cases:
        - {when: {params: "^__half"}, name: h2log2}
        - {when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}
    sycl:
      name: h2log2
      cases:
        - {when: {args: 1}, name: decuda::half_log2, include: decuda/half_math.h}
  hrcp:
    # ROCm 5.2's own does not link.
    hip: {name: decuda::half_rcp, include: decuda/half_math.h}
    sycl:
      name: hrcp
      cases:
        - {when: {args: 1}, name: decuda::half_rcp, include: decuda/half_math.h}
  h2rcp:
    # ROCm 5.2's own does not link.
    hip: {name: decuda::half_rcp, include: decuda/half_math.h}
    sycl:
      name: h2rcp
      cases:
        - {when: {args: 1}, name: decuda::half_rcp, include: decuda/half_math.h}
  hrint:
    hip:
      name: hrint
      cases:
        - {when: {params: "^__half"}, name: hrint}
        - {when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}
    sycl:
      name: hrint
      cases:
        - {when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}
  h2rint:
    hip:
      name: h2rint
      cases:
        - {when: {params: "^__half"}, name: h2rint}
        - {when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}
    sycl:
      name: h2rint
      cases:
        - {when: {args: 1}, name: decuda::half_rint, include: decuda/half_math.h}
  hrsqrt:
    hip:
      name: hrsqrt
      cases:
        - {when: {params: "^__half"}, name: hrsqrt}
        - {when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}
    sycl:
      name: hrsqrt
      cases:
        - {when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}
  h2rsqrt:
    hip:
      name: h2rsqrt
      cases:
        - {when: {params: "^__half"}, name: h2rsqrt}
        - {when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}
    sycl:
      name: h2rsqrt
      cases:
        - {when: {args: 1}, name: decuda::half_rsqrt, include: decuda/half_math.h}
  hsin:
    hip:
      name: hsin
      cases:
        - {when: {params: "^__half"}, name: hsin}
        - {when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}
    sycl:
      name: hsin
      cases:
        - {when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}
  h2sin:
    hip:
      name: h2sin
      cases:
        - {when: {params: "^__half"}, name: h2sin}
        - {when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}
    sycl:
      name: h2sin
      cases:
        - {when: {args: 1}, name: decuda::half_sin, include: decuda/half_math.h}
  hsqrt:
    hip:
      name: hsqrt
      cases:
        - {when: {params: "^__half"}, name: hsqrt}
        - {when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}
    sycl:
      name: hsqrt
      cases:
        - {when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}
  h2sqrt:
    hip:
      name: h2sqrt
      cases:
        - {when: {params: "^__half"}, name: h2sqrt}
        - {when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}
    sycl:
      name: h2sqrt
      cases:
        - {when: {args: 1}, name: decuda::half_sqrt, include: decuda/half_math.h}
  htanh:
    hip:
      name: htanh
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
    sycl:
      name: htanh
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
  h2tanh:
    hip:
      name: h2tanh
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
    sycl:
      name: h2tanh
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
  htanh_approx:
    hip:
      name: htanh_approx
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
    sycl:
      name: htanh_approx
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
  h2tanh_approx:
    hip:
      name: h2tanh_approx
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
    sycl:
      name: h2tanh_approx
      cases:
        - {when: {args: 1}, name: decuda::half_tanh, include: decuda/half_math.h}
  htrunc:
    hip:
      name: htrunc
      cases:
        - {when: {params: "^__half"}, name: htrunc}
        - {when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}
    sycl:
      name: htrunc
      cases:
        - {when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}
  h2trunc:
    hip:
      name: h2trunc
      cases:
        - {when: {params: "^__half"}, name: h2trunc}
        - {when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}
    sycl:
      name: h2trunc
      cases:
        - {when: {args: 1}, name: decuda::half_trunc, include: decuda/half_math.h}

# The math library: C's functions, and CUDA's additions. SYCL kernels can call most
# of C's as they are; only <math.h> puts the overloads for float in global scope.
schema: 1
family: math
functions:
  acos: {hip: acos, sycl: {name: acos, include: math.h}, opencl: acos}
  acosf: {hip: acosf, sycl: acosf, opencl: {name: acosf, cases: [{when: {side: device}, name: acos}]}}
  acosh: {hip: acosh, sycl: {name: acosh, include: math.h}, opencl: acosh}
  acoshf: {hip: acoshf, sycl: acoshf, opencl: {name: acoshf, cases: [{when: {side: device}, name: acosh}]}}
  asin: {hip: asin, sycl: {name: asin, include: math.h}, opencl: asin}
  asinf: {hip: asinf, sycl: asinf, opencl: {name: asinf, cases: [{when: {side: device}, name: asin}]}}
  asinh: {hip: asinh, sycl: {name: asinh, include: math.h}, opencl: asinh}
  asinhf: {hip: asinhf, sycl: asinhf, opencl: {name: asinhf, cases: [{when: {side: device}, name: asinh}]}}
  atan: {hip: atan, sycl: {name: atan, include: math.h}, opencl: atan}
  atanf: {hip: atanf, sycl: atanf, opencl: {name: atanf, cases: [{when: {side: device}, name: atan}]}}
  atan2:
    hip: atan2
    sycl: {name: atan2, include: math.h}
    opencl:
      name: atan2
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: atan2}
        - {when: {side: device}, call: "atan2(($result)$0, ($result)$1)"}
  atan2f: {hip: atan2f, sycl: atan2f, opencl: {name: atan2f, cases: [{when: {side: device}, name: atan2}]}}
  atanh: {hip: atanh, sycl: {name: atanh, include: math.h}, opencl: atanh}
  atanhf: {hip: atanhf, sycl: atanhf, opencl: {name: atanhf, cases: [{when: {side: device}, name: atanh}]}}
  cbrt: {hip: cbrt, sycl: {name: cbrt, include: math.h}, opencl: cbrt}
  cbrtf: {hip: cbrtf, sycl: cbrtf, opencl: {name: cbrtf, cases: [{when: {side: device}, name: cbrt}]}}
  ceil: {hip: ceil, sycl: {name: ceil, include: math.h}, opencl: ceil}
  ceilf: {hip: ceilf, sycl: ceilf, opencl: {name: ceilf, cases: [{when: {side: device}, name: ceil}]}}
  copysign:
    hip: copysign
    sycl: {name: copysign, include: math.h}
    opencl:
      name: copysign
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: copysign}
        - {when: {side: device}, call: "copysign(($result)$0, ($result)$1)"}
  copysignf: {hip: copysignf, sycl: copysignf, opencl: {name: copysignf, cases: [{when: {side: device}, name: copysign}]}}
  cos: {hip: cos, sycl: {name: cos, include: math.h}, opencl: cos}
  cosf: {hip: cosf, sycl: cosf, opencl: {name: cosf, cases: [{when: {side: device}, name: cos}]}}
  cosh: {hip: cosh, sycl: {name: cosh, include: math.h}, opencl: cosh}
  coshf: {hip: coshf, sycl: coshf, opencl: {name: coshf, cases: [{when: {side: device}, name: cosh}]}}
  erf: {hip: erf, sycl: {name: erf, include: math.h}, opencl: erf}
  erff: {hip: erff, sycl: erff, opencl: {name: erff, cases: [{when: {side: device}, name: erf}]}}
  erfc: {hip: erfc, sycl: {name: erfc, include: math.h}, opencl: erfc}
  erfcf: {hip: erfcf, sycl: erfcf, opencl: {name: erfcf, cases: [{when: {side: device}, name: erfc}]}}
  exp: {hip: exp, sycl: {name: exp, include: math.h}, opencl: exp}
  expf: {hip: expf, sycl: expf, opencl: {name: expf, cases: [{when: {side: device}, name: exp}]}}
  exp2: {hip: exp2, sycl: {name: exp2, include: math.h}, opencl: exp2}
  exp2f: {hip: exp2f, sycl: exp2f, opencl: {name: exp2f, cases: [{when: {side: device}, name: exp2}]}}
  expm1: {hip: expm1, sycl: {name: expm1, include: math.h}, opencl: expm1}
  expm1f: {hip: expm1f, sycl: expm1f, opencl: {name: expm1f, cases: [{when: {side: device}, name: expm1}]}}
  fabs: {hip: fabs, sycl: {name: fabs, include: math.h}, opencl: fabs}
  fabsf: {hip: fabsf, sycl: fabsf, opencl: {name: fabsf, cases: [{when: {side: device}, name: fabs}]}}
  fdim:
    hip: fdim
    sycl: {name: fdim, include: math.h}
    opencl:
      name: fdim
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fdim}
        - {when: {side: device}, call: "fdim(($result)$0, ($result)$1)"}
  fdimf: {hip: fdimf, sycl: fdimf, opencl: {name: fdimf, cases: [{when: {side: device}, name: fdim}]}}
  floor: {hip: floor, sycl: {name: floor, include: math.h}, opencl: floor}
  floorf: {hip: floorf, sycl: floorf, opencl: {name: floorf, cases: [{when: {side: device}, name: floor}]}}
  fma:
    hip: fma
    sycl: {name: fma, include: math.h}
    opencl:
      name: fma
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fma}
        - {when: {side: device}, call: "fma(($result)$0, ($result)$1, ($result)$2)"}
  fmaf: {hip: fmaf, sycl: fmaf, opencl: {name: fmaf, cases: [{when: {side: device}, name: fma}]}}
  fmax:
    hip: fmax
    sycl: {name: fmax, include: math.h}
    opencl:
      name: fmax
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fmax}
        - {when: {side: device}, call: "fmax(($result)$0, ($result)$1)"}
  fmaxf: {hip: fmaxf, sycl: fmaxf, opencl: {name: fmaxf, cases: [{when: {side: device}, name: fmax}]}}
  fmin:
    hip: fmin
    sycl: {name: fmin, include: math.h}
    opencl:
      name: fmin
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fmin}
        - {when: {side: device}, call: "fmin(($result)$0, ($result)$1)"}
  fminf: {hip: fminf, sycl: fminf, opencl: {name: fminf, cases: [{when: {side: device}, name: fmin}]}}
  fmod:
    hip: fmod
    sycl: {name: fmod, include: math.h}
    opencl:
      name: fmod
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fmod}
        - {when: {side: device}, call: "fmod(($result)$0, ($result)$1)"}
  fmodf: {hip: fmodf, sycl: fmodf, opencl: {name: fmodf, cases: [{when: {side: device}, name: fmod}]}}
  frexp: {hip: frexp, sycl: {name: frexp, include: math.h}, opencl: frexp}
  frexpf: {hip: frexpf, sycl: frexpf, opencl: {name: frexpf, cases: [{when: {side: device}, name: frexp}]}}
  hypot:
    hip: hypot
    sycl: {name: hypot, include: math.h}
    opencl:
      name: hypot
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: hypot}
        - {when: {side: device}, call: "hypot(($result)$0, ($result)$1)"}
  hypotf: {hip: hypotf, sycl: hypotf, opencl: {name: hypotf, cases: [{when: {side: device}, name: hypot}]}}
  ilogb: {hip: ilogb, sycl: {name: ilogb, include: math.h}, opencl: ilogb}
  ilogbf: {hip: ilogbf, sycl: ilogbf, opencl: {name: ilogbf, cases: [{when: {side: device}, name: ilogb}]}}
  ldexp: {hip: ldexp, sycl: {name: ldexp, include: math.h}, opencl: ldexp}
  ldexpf: {hip: ldexpf, sycl: ldexpf, opencl: {name: ldexpf, cases: [{when: {side: device}, name: ldexp}]}}
  lgamma: {hip: lgamma, sycl: {name: lgamma, include: math.h}, opencl: lgamma}
  lgammaf: {hip: lgammaf, sycl: lgammaf, opencl: {name: lgammaf, cases: [{when: {side: device}, name: lgamma}]}}
  llrint:
    hip: llrint
    sycl: {name: "decuda::nearest_integer<long long>", include: decuda/extra_math.h}
    opencl: {name: llrint, cases: [&opencl_llrint_case {when: {side: device}, call: "decuda_long_from_whole_$type0(rint($0))", include: decuda/conversions.clh}]}
  llrintf:
    hip: llrintf
    sycl: {name: "decuda::nearest_integer<long long, float>", include: decuda/extra_math.h}
    opencl: {name: llrintf, cases: [*opencl_llrint_case]}
  llround:
    hip: llround
    sycl: {name: "decuda::rounded_integer<long long>", include: decuda/extra_math.h}
    opencl: {name: llround, cases: [&opencl_llround_case {when: {side: device}, call: "decuda_long_from_whole_$type0(round($0))", include: decuda/conversions.clh}]}
  llroundf:
    hip: llroundf
    sycl: {name: "decuda::rounded_integer<long long, float>", include: decuda/extra_math.h}
    opencl: {name: llroundf, cases: [*opencl_llround_case]}
  log: {hip: log, sycl: {name: log, include: math.h}, opencl: log}
  logf: {hip: logf, sycl: logf, opencl: {name: logf, cases: [{when: {side: device}, name: log}]}}
  log10: {hip: log10, sycl: {name: log10, include: math.h}, opencl: log10}
  log10f: {hip: log10f, sycl: log10f, opencl: {name: log10f, cases: [{when: {side: device}, name: log10}]}}
  log1p: {hip: log1p, sycl: {name: log1p, include: math.h}, opencl: log1p}
  log1pf: {hip: log1pf, sycl: log1pf, opencl: {name: log1pf, cases: [{when: {side: device}, name: log1p}]}}
  log2: {hip: log2, sycl: {name: log2, include: math.h}, opencl: log2}
  log2f: {hip: log2f, sycl: log2f, opencl: {name: log2f, cases: [{when: {side: device}, name: log2}]}}
  logb: {hip: logb, sycl: {name: logb, include: math.h}, opencl: logb}
  logbf: {hip: logbf, sycl: logbf, opencl: {name: logbf, cases: [{when: {side: device}, name: logb}]}}
  lrint:
    hip: lrint
    sycl: {name: "decuda::nearest_integer<long>", include: decuda/extra_math.h}
    opencl: {name: lrint, cases: [*opencl_llrint_case]}
  lrintf:
    hip: lrintf
    sycl: {name: "decuda::nearest_integer<long, float>", include: decuda/extra_math.h}
    opencl: {name: lrintf, cases: [*opencl_llrint_case]}
  lround:
    hip: lround
    sycl: {name: "decuda::rounded_integer<long>", include: decuda/extra_math.h}
    opencl: {name: lround, cases: [*opencl_llround_case]}
  lroundf:
    hip: lroundf
    sycl: {name: "decuda::rounded_integer<long, float>", include: decuda/extra_math.h}
    opencl: {name: lroundf, cases: [*opencl_llround_case]}
  modf: {hip: modf, sycl: {name: modf, include: math.h}, opencl: modf}
  modff: {hip: modff, sycl: modff, opencl: {name: modff, cases: [{when: {side: device}, name: modf}]}}
  nan: {hip: nan, sycl: {name: __builtin_nan, include: math.h}, opencl: {name: nan, cases: [{when: {side: device}, call: "(double)NAN"}]}}
  nanf: {hip: nanf, sycl: {name: __builtin_nanf, include: math.h}, opencl: {name: nanf, cases: [{when: {side: device}, call: "(float)NAN"}]}}
  nearbyint:
    hip: nearbyint
    sycl: {name: rint, include: math.h}
    opencl: {name: nearbyint, cases: [{when: {side: device}, name: rint}]}
  nearbyintf: {hip: nearbyintf, sycl: {name: rintf, include: math.h}, opencl: {name: nearbyintf, cases: [{when: {side: device}, name: rint}]}}
  nextafter:
    hip: nextafter
    sycl: {name: nextafter, include: math.h}
    opencl:
      name: nextafter
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: nextafter}
        - {when: {side: device}, call: "nextafter(($result)$0, ($result)$1)"}
  nextafterf: {hip: nextafterf, sycl: nextafterf, opencl: {name: nextafterf, cases: [{when: {side: device}, name: nextafter}]}}
  powf: {hip: powf, sycl: powf, opencl: {name: powf, cases: [{when: {side: device}, name: pow}]}}
  remainder:
    hip: remainder
    sycl: {name: remainder, include: math.h}
    opencl:
      name: remainder
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: remainder}
        - {when: {side: device}, call: "remainder(($result)$0, ($result)$1)"}
  remainderf: {hip: remainderf, sycl: remainderf, opencl: {name: remainderf, cases: [{when: {side: device}, name: remainder}]}}
  remquo: {hip: remquo, sycl: {name: remquo, include: math.h}, opencl: remquo}
  remquof: {hip: remquof, sycl: remquof, opencl: {name: remquof, cases: [{when: {side: device}, name: remquo}]}}
  rint: {hip: rint, sycl: {name: rint, include: math.h}, opencl: rint}
  rintf: {hip: rintf, sycl: rintf, opencl: {name: rintf, cases: [{when: {side: device}, name: rint}]}}
  round: {hip: round, sycl: {name: round, include: math.h}, opencl: round}
  roundf: {hip: roundf, sycl: roundf, opencl: {name: roundf, cases: [{when: {side: device}, name: round}]}}
  scalbln:
    hip: scalbln
    sycl: {name: scalbln, include: math.h}
    opencl: {name: scalbln, cases: [{when: {side: device}, call: "ldexp($0, convert_int_sat($1))"}]}
  scalblnf:
    hip: scalblnf
    sycl: scalblnf
    opencl: {name: scalblnf, cases: [{when: {side: device}, call: "ldexp($0, convert_int_sat($1))"}]}
  scalbn:
    hip: scalbn
    sycl: {name: scalbn, include: math.h}
    opencl: {name: scalbn, cases: [{when: {side: device}, name: ldexp}]}
  scalbnf: {hip: scalbnf, sycl: scalbnf, opencl: {name: scalbnf, cases: [{when: {side: device}, name: ldexp}]}}
  sin: {hip: sin, sycl: {name: sin, include: math.h}, opencl: sin}
  sinf: {hip: sinf, sycl: sinf, opencl: {name: sinf, cases: [{when: {side: device}, name: sin}]}}
  sinh: {hip: sinh, sycl: {name: sinh, include: math.h}, opencl: sinh}
  sinhf: {hip: sinhf, sycl: sinhf, opencl: {name: sinhf, cases: [{when: {side: device}, name: sinh}]}}
  sqrt: {hip: sqrt, sycl: {name: sqrt, include: math.h}, opencl: sqrt}
  sqrtf: {hip: sqrtf, sycl: sqrtf, opencl: {name: sqrtf, cases: [{when: {side: device}, name: sqrt}]}}
  tan: {hip: tan, sycl: {name: tan, include: math.h}, opencl: tan}
  tanf: {hip: tanf, sycl: tanf, opencl: {name: tanf, cases: [{when: {side: device}, name: tan}]}}
  tanh: {hip: tanh, sycl: {name: tanh, include: math.h}, opencl: tanh}
  tanhf: {hip: tanhf, sycl: tanhf, opencl: {name: tanhf, cases: [{when: {side: device}, name: tanh}]}}
  tgamma: {hip: tgamma, sycl: {name: tgamma, include: math.h}, opencl: tgamma}
  tgammaf: {hip: tgammaf, sycl: tgammaf, opencl: {name: tgammaf, cases: [{when: {side: device}, name: tgamma}]}}
  trunc: {hip: trunc, sycl: {name: trunc, include: math.h}, opencl: trunc}
  truncf: {hip: truncf, sycl: truncf, opencl: {name: truncf, cases: [{when: {side: device}, name: trunc}]}}
  abs:
    hip: abs
    sycl: {name: abs, include: math.h}
    opencl:
      name: abs
      cases:
        - {when: {side: device, params: "float|double"}, name: fabs}
        - {when: {side: device}, call: "($result)abs($0)"}
  labs: {hip: labs, sycl: labs, opencl: {name: labs, cases: [{when: {side: device}, call: "(long)abs($0)"}]}}
  llabs: {hip: llabs, sycl: llabs, opencl: {name: llabs, cases: [{when: {side: device}, call: "(long)abs($0)"}]}}
  fpclassify:
    hip: fpclassify
    sycl: {name: fpclassify, include: math.h}
    opencl: {name: fpclassify, cases: [{when: {side: device}, call: "decuda_classify_$type0($0)", include: decuda/extra_math.clh}]}
  isfinite: {hip: isfinite, sycl: {name: isfinite, include: math.h}, opencl: isfinite}
  isgreater:
    hip: isgreater
    sycl: {name: isgreater, include: math.h}
    opencl:
      name: isgreater
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isgreater}
        - {when: {side: device}, call: "isgreater((double)$0, (double)$1)"}
  isgreaterequal:
    hip: isgreaterequal
    sycl: {name: isgreaterequal, include: math.h}
    opencl:
      name: isgreaterequal
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isgreaterequal}
        - {when: {side: device}, call: "isgreaterequal((double)$0, (double)$1)"}
  isinf: {hip: isinf, sycl: {name: isinf, include: math.h}, opencl: isinf}
  isless:
    hip: isless
    sycl: {name: isless, include: math.h}
    opencl:
      name: isless
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isless}
        - {when: {side: device}, call: "isless((double)$0, (double)$1)"}
  islessequal:
    hip: islessequal
    sycl: {name: islessequal, include: math.h}
    opencl:
      name: islessequal
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: islessequal}
        - {when: {side: device}, call: "islessequal((double)$0, (double)$1)"}
  islessgreater:
    hip: islessgreater
    sycl: {name: islessgreater, include: math.h}
    opencl:
      name: islessgreater
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: islessgreater}
        - {when: {side: device}, call: "islessgreater((double)$0, (double)$1)"}
  isnan: {hip: isnan, sycl: {name: isnan, include: math.h}, opencl: isnan}
  isnormal: {hip: isnormal, sycl: {name: isnormal, include: math.h}, opencl: isnormal}
  isunordered:
    hip: isunordered
    sycl: {name: isunordered, include: math.h}
    opencl:
      name: isunordered
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isunordered}
        - {when: {side: device}, call: "isunordered((double)$0, (double)$1)"}
  signbit: {hip: signbit, sycl: {name: signbit, include: math.h}, opencl: signbit}
  __finite: {hip: __finite, sycl: {call: "int(sycl::isfinite(double($0)))"}, opencl: isfinite}
  __finitef: {hip: __finitef, sycl: {call: "int(sycl::isfinite(float($0)))"}, opencl: isfinite}
  __isinf: {hip: __isinf, sycl: {call: "int(sycl::isinf(double($0)))"}, opencl: isinf}
  __isinff: {hip: __isinff, sycl: {call: "int(sycl::isinf(float($0)))"}, opencl: isinf}
  __isnan: {hip: __isnan, sycl: {call: "int(sycl::isnan(double($0)))"}, opencl: isnan}
  __isnanf: {hip: __isnanf, sycl: {call: "int(sycl::isnan(float($0)))"}, opencl: isnan}
  __signbit: {hip: __signbit, sycl: {call: "int(sycl::signbit(double($0)))"}, opencl: signbit}
  __signbitf: {hip: __signbitf, sycl: {call: "int(sycl::signbit(float($0)))"}, opencl: signbit}
  __isfinited: {hip: __finite, sycl: {call: "int(sycl::isfinite(double($0)))"}, opencl: isfinite}
  __signbitd: {hip: __signbit, sycl: {call: "int(sycl::signbit(double($0)))"}, opencl: signbit}

  # CUDA's additions that HIP has in the same form.
  cyl_bessel_i0f:
    hip: cyl_bessel_i0f
    sycl: {name: "decuda::bessel_i0<float>", include: decuda/bessel.h}
    opencl: {name: cyl_bessel_i0f, cases: [{when: {side: device}, call: "($result)decuda_bessel_i(0, $0)", include: decuda/bessel.clh}]}
  cyl_bessel_i1f:
    hip: cyl_bessel_i1f
    sycl: {name: "decuda::bessel_i1<float>", include: decuda/bessel.h}
    opencl: {name: cyl_bessel_i1f, cases: [{when: {side: device}, call: "($result)decuda_bessel_i(1, $0)", include: decuda/bessel.clh}]}
  exp10f:
    hip: exp10f
    sycl: {name: sycl::exp10, call: "sycl::exp10(float($0))"}
    opencl: {name: exp10f, cases: [{when: {side: device}, name: exp10}]}
  fdividef:
    hip: fdividef
    sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}
    opencl: {name: fdividef, cases: [{when: {side: device}, call: "($0 / $1)"}]}
  j0f:
    hip: j0f
    sycl:
      name: j0f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_j0<float>"
          include: decuda/bessel.h
    opencl: {name: j0f, cases: [{when: {side: device}, call: "($result)decuda_bessel_j(0, $0)", include: decuda/bessel.clh}]}
  j1f:
    hip: j1f
    sycl:
      name: j1f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_j1<float>"
          include: decuda/bessel.h
    opencl: {name: j1f, cases: [{when: {side: device}, call: "($result)decuda_bessel_j(1, $0)", include: decuda/bessel.clh}]}
  norm:
    hip: norm
    sycl:
      name: norm
      cases:
        - {when: {params: "^int, "}, name: decuda::array_length, include: decuda/extra_math.h}
    opencl: {name: norm, cases: [{when: {side: device, params: "^int, "}, call: "decuda_length_$space1_$type1($0, $1)", include: decuda/extra_math.clh}]}
  normf:
    hip: normf
    sycl:
      name: normf
      cases:
        - {when: {params: "^int, "}, name: decuda::array_length, include: decuda/extra_math.h}
    opencl: {name: normf, cases: [{when: {side: device}, call: "decuda_length_$space1_$type1($0, $1)", include: decuda/extra_math.clh}]}
  norm3d:
    hip: norm3d
    sycl:
      name: norm3d
      cases:
        - {when: {args: 3}, name: "decuda::euclidean_length<double>", include: decuda/extra_math.h}
    opencl: {name: norm3d, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), $2)"}]}
  norm3df:
    hip: norm3df
    sycl: {name: "decuda::euclidean_length<float>", include: decuda/extra_math.h}
    opencl: {name: norm3df, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), $2)"}]}
  norm4d:
    hip: norm4d
    sycl:
      name: norm4d
      cases:
        - {when: {args: 4}, name: "decuda::euclidean_length<double>", include: decuda/extra_math.h}
    opencl: {name: norm4d, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), hypot($2, $3))"}]}
  norm4df:
    hip: norm4df
    sycl: {name: "decuda::euclidean_length<float>", include: decuda/extra_math.h}
    opencl: {name: norm4df, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), hypot($2, $3))"}]}
  powi:
    hip: powi
    sycl:
      name: powi
      cases:
        - {when: {params: "^double"}, call: "sycl::pown(double($0), int($1))"}
    opencl: {name: powi, cases: [{when: {side: device}, name: pown}]}
  powif:
    hip: powif
    sycl:
      name: powif
      cases:
        - {when: {params: "^float"}, call: "sycl::pown(float($0), int($1))"}
    opencl: {name: powif, cases: [{when: {side: device}, name: pown}]}
  rhypot:
    hip: rhypot
    sycl:
      name: rhypot
      cases:
        - {when: {args: 2}, name: "decuda::reciprocal_length<double>", include: decuda/extra_math.h}
    opencl: {name: rhypot, cases: [{when: {side: device}, call: "(1 / hypot($0, $1))"}]}
  rhypotf:
    hip: rhypotf
    sycl: {name: "decuda::reciprocal_length<float>", include: decuda/extra_math.h}
    opencl: {name: rhypotf, cases: [{when: {side: device}, call: "(1 / hypot($0, $1))"}]}
  rnorm:
    hip: rnorm
    sycl:
      name: rnorm
      cases:
        - when: {params: "^int, "}
          name: decuda::reciprocal_array_length
          include: decuda/extra_math.h
    opencl: {name: rnorm, cases: [&opencl_rnorm_case {when: {side: device}, call: "(1 / decuda_length_$space1_$type1($0, $1))", include: decuda/extra_math.clh}]}
  rnormf:
    hip: rnormf
    sycl:
      name: rnormf
      cases:
        - when: {params: "^int, "}
          name: decuda::reciprocal_array_length
          include: decuda/extra_math.h
    opencl: {name: rnormf, cases: [*opencl_rnorm_case]}
  rnorm3d:
    hip: rnorm3d
    sycl:
      name: rnorm3d
      cases:
        - {when: {args: 3}, name: "decuda::reciprocal_length<double>", include: decuda/extra_math.h}
    opencl: {name: rnorm3d, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), $2))"}]}
  rnorm3df:
    hip: rnorm3df
    sycl: {name: "decuda::reciprocal_length<float>", include: decuda/extra_math.h}
    opencl: {name: rnorm3df, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), $2))"}]}
  rnorm4d:
    hip: rnorm4d
    sycl:
      name: rnorm4d
      cases:
        - {when: {args: 4}, name: "decuda::reciprocal_length<double>", include: decuda/extra_math.h}
    opencl: {name: rnorm4d, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), hypot($2, $3)))"}]}
  rnorm4df:
    hip: rnorm4df
    sycl: {name: "decuda::reciprocal_length<float>", include: decuda/extra_math.h}
    opencl: {name: rnorm4df, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), hypot($2, $3)))"}]}
  sincosf:
    hip: sincosf
    sycl: {name: decuda::sin_cos, include: decuda/extra_math.h}
    opencl: {name: sincosf, cases: [{when: {side: device}, call: "(void)(*$1 = sincos($0, $2))"}]}
  y0f:
    hip: y0f
    sycl:
      name: y0f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_y0<float>"
          include: decuda/bessel.h
    opencl: {name: y0f, cases: [{when: {side: device}, call: "($result)decuda_bessel_y(0, $0)", include: decuda/bessel.clh}]}
  y1f:
    hip: y1f
    sycl:
      name: y1f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_y1<float>"
          include: decuda/bessel.h
    opencl: {name: y1f, cases: [{when: {side: device}, call: "($result)decuda_bessel_y(1, $0)", include: decuda/bessel.clh}]}
  ynf:
    hip: ynf
    sycl:
      name: ynf
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_yn<float>"
          include: decuda/bessel.h
    opencl: {name: ynf, cases: [{when: {side: device}, call: "($result)decuda_bessel_y($0, $1)", include: decuda/bessel.clh}]}
  fdivide:
    hip:
      name: fdivide
      cases:
        - {when: {params: "^double"}, call: "(static_cast<double>($0) / static_cast<double>($1))"}
    sycl:
      name: fdivide
      cases:
        - {when: {params: "^double"}, name: decuda::ddiv_rn, include: decuda/unfused.h}
    opencl: {name: fdivide, cases: [{when: {side: device}, call: "($0 / $1)"}]}

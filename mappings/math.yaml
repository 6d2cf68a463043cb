# The math library: C's functions, and CUDA's additions. SYCL kernels can call most
# of C's as they are; only <math.h> puts the overloads for float in global scope.
schema: 1
family: math
functions:
  acos: {hip: acos, sycl: {name: acos, include: math.h}}
  acosf: {hip: acosf, sycl: acosf}
  acosh: {hip: acosh, sycl: {name: acosh, include: math.h}}
  acoshf: {hip: acoshf, sycl: acoshf}
  asin: {hip: asin, sycl: {name: asin, include: math.h}}
  asinf: {hip: asinf, sycl: asinf}
  asinh: {hip: asinh, sycl: {name: asinh, include: math.h}}
  asinhf: {hip: asinhf, sycl: asinhf}
  atan: {hip: atan, sycl: {name: atan, include: math.h}}
  atanf: {hip: atanf, sycl: atanf}
  atan2: {hip: atan2, sycl: {name: atan2, include: math.h}}
  atan2f: {hip: atan2f, sycl: atan2f}
  atanh: {hip: atanh, sycl: {name: atanh, include: math.h}}
  atanhf: {hip: atanhf, sycl: atanhf}
  cbrt: {hip: cbrt, sycl: {name: cbrt, include: math.h}}
  cbrtf: {hip: cbrtf, sycl: cbrtf}
  ceil: {hip: ceil, sycl: {name: ceil, include: math.h}}
  ceilf: {hip: ceilf, sycl: ceilf}
  copysign: {hip: copysign, sycl: {name: copysign, include: math.h}}
  copysignf: {hip: copysignf, sycl: copysignf}
  cos: {hip: cos, sycl: {name: cos, include: math.h}}
  cosf: {hip: cosf, sycl: cosf}
  cosh: {hip: cosh, sycl: {name: cosh, include: math.h}}
  coshf: {hip: coshf, sycl: coshf}
  erf: {hip: erf, sycl: {name: erf, include: math.h}}
  erff: {hip: erff, sycl: erff}
  erfc: {hip: erfc, sycl: {name: erfc, include: math.h}}
  erfcf: {hip: erfcf, sycl: erfcf}
  exp: {hip: exp, sycl: {name: exp, include: math.h}}
  expf: {hip: expf, sycl: expf}
  exp2: {hip: exp2, sycl: {name: exp2, include: math.h}}
  exp2f: {hip: exp2f, sycl: exp2f}
  expm1: {hip: expm1, sycl: {name: expm1, include: math.h}}
  expm1f: {hip: expm1f, sycl: expm1f}
  fabs: {hip: fabs, sycl: {name: fabs, include: math.h}}
  fabsf: {hip: fabsf, sycl: fabsf}
  fdim: {hip: fdim, sycl: {name: fdim, include: math.h}}
  fdimf: {hip: fdimf, sycl: fdimf}
  floor: {hip: floor, sycl: {name: floor, include: math.h}}
  floorf: {hip: floorf, sycl: floorf}
  fma: {hip: fma, sycl: {name: fma, include: math.h}}
  fmaf: {hip: fmaf, sycl: fmaf}
  fmax: {hip: fmax, sycl: {name: fmax, include: math.h}}
  fmaxf: {hip: fmaxf, sycl: fmaxf}
  fmin: {hip: fmin, sycl: {name: fmin, include: math.h}}
  fminf: {hip: fminf, sycl: fminf}
  fmod: {hip: fmod, sycl: {name: fmod, include: math.h}}
  fmodf: {hip: fmodf, sycl: fmodf}
  frexp: {hip: frexp, sycl: {name: frexp, include: math.h}}
  frexpf: {hip: frexpf, sycl: frexpf}
  hypot: {hip: hypot, sycl: {name: hypot, include: math.h}}
  hypotf: {hip: hypotf, sycl: hypotf}
  ilogb: {hip: ilogb, sycl: {name: ilogb, include: math.h}}
  ilogbf: {hip: ilogbf, sycl: ilogbf}
  ldexp: {hip: ldexp, sycl: {name: ldexp, include: math.h}}
  ldexpf: {hip: ldexpf, sycl: ldexpf}
  lgamma: {hip: lgamma, sycl: {name: lgamma, include: math.h}}
  lgammaf: {hip: lgammaf, sycl: lgammaf}
  llrint:
    hip: llrint
    sycl: {name: "decuda::nearest_integer<long long>", include: decuda/extra_math.h}
  llrintf:
    hip: llrintf
    sycl: {name: "decuda::nearest_integer<long long, float>", include: decuda/extra_math.h}
  llround:
    hip: llround
    sycl: {name: "decuda::rounded_integer<long long>", include: decuda/extra_math.h}
  llroundf:
    hip: llroundf
    sycl: {name: "decuda::rounded_integer<long long, float>", include: decuda/extra_math.h}
  log: {hip: log, sycl: {name: log, include: math.h}}
  logf: {hip: logf, sycl: logf}
  log10: {hip: log10, sycl: {name: log10, include: math.h}}
  log10f: {hip: log10f, sycl: log10f}
  log1p: {hip: log1p, sycl: {name: log1p, include: math.h}}
  log1pf: {hip: log1pf, sycl: log1pf}
  log2: {hip: log2, sycl: {name: log2, include: math.h}}
  log2f: {hip: log2f, sycl: log2f}
  logb: {hip: logb, sycl: {name: logb, include: math.h}}
  logbf: {hip: logbf, sycl: logbf}
  lrint: {hip: lrint, sycl: {name: "decuda::nearest_integer<long>", include: decuda/extra_math.h}}
  lrintf:
    hip: lrintf
    sycl: {name: "decuda::nearest_integer<long, float>", include: decuda/extra_math.h}
  lround: {hip: lround, sycl: {name: "decuda::rounded_integer<long>", include: decuda/extra_math.h}}
  lroundf:
    hip: lroundf
    sycl: {name: "decuda::rounded_integer<long, float>", include: decuda/extra_math.h}
  modf: {hip: modf, sycl: {name: modf, include: math.h}}
  modff: {hip: modff, sycl: modff}
  nan: {hip: nan, sycl: {name: __builtin_nan, include: math.h}}
  nanf: {hip: nanf, sycl: {name: __builtin_nanf, include: math.h}}
  nearbyint: {hip: nearbyint, sycl: {name: rint, include: math.h}}
  nearbyintf: {hip: nearbyintf, sycl: {name: rintf, include: math.h}}
  nextafter: {hip: nextafter, sycl: {name: nextafter, include: math.h}}
  nextafterf: {hip: nextafterf, sycl: nextafterf}
  powf: {hip: powf, sycl: powf}
  remainder: {hip: remainder, sycl: {name: remainder, include: math.h}}
  remainderf: {hip: remainderf, sycl: remainderf}
  remquo: {hip: remquo, sycl: {name: remquo, include: math.h}}
  remquof: {hip: remquof, sycl: remquof}
  rint: {hip: rint, sycl: {name: rint, include: math.h}}
  rintf: {hip: rintf, sycl: rintf}
  round: {hip: round, sycl: {name: round, include: math.h}}
  roundf: {hip: roundf, sycl: roundf}
  scalbln: {hip: scalbln, sycl: {name: scalbln, include: math.h}}
  scalblnf: {hip: scalblnf, sycl: scalblnf}
  scalbn: {hip: scalbn, sycl: {name: scalbn, include: math.h}}
  scalbnf: {hip: scalbnf, sycl: scalbnf}
  sin: {hip: sin, sycl: {name: sin, include: math.h}}
  sinf: {hip: sinf, sycl: sinf}
  sinh: {hip: sinh, sycl: {name: sinh, include: math.h}}
  sinhf: {hip: sinhf, sycl: sinhf}
  sqrt: {hip: sqrt, sycl: {name: sqrt, include: math.h}}
  sqrtf: {hip: sqrtf, sycl: sqrtf}
  tan: {hip: tan, sycl: {name: tan, include: math.h}}
  tanf: {hip: tanf, sycl: tanf}
  tanh: {hip: tanh, sycl: {name: tanh, include: math.h}}
  tanhf: {hip: tanhf, sycl: tanhf}
  tgamma: {hip: tgamma, sycl: {name: tgamma, include: math.h}}
  tgammaf: {hip: tgammaf, sycl: tgammaf}
  trunc: {hip: trunc, sycl: {name: trunc, include: math.h}}
  truncf: {hip: truncf, sycl: truncf}
  abs: {hip: abs, sycl: {name: abs, include: math.h}}
  labs: {hip: labs, sycl: labs}
  llabs: {hip: llabs, sycl: llabs}
  fpclassify: {hip: fpclassify, sycl: {name: fpclassify, include: math.h}}
  isfinite: {hip: isfinite, sycl: {name: isfinite, include: math.h}}
  isgreater: {hip: isgreater, sycl: {name: isgreater, include: math.h}}
  isgreaterequal: {hip: isgreaterequal, sycl: {name: isgreaterequal, include: math.h}}
  isinf: {hip: isinf, sycl: {name: isinf, include: math.h}}
  isless: {hip: isless, sycl: {name: isless, include: math.h}}
  islessequal: {hip: islessequal, sycl: {name: islessequal, include: math.h}}
  islessgreater: {hip: islessgreater, sycl: {name: islessgreater, include: math.h}}
  isnan: {hip: isnan, sycl: {name: isnan, include: math.h}}
  isnormal: {hip: isnormal, sycl: {name: isnormal, include: math.h}}
  isunordered: {hip: isunordered, sycl: {name: isunordered, include: math.h}}
  signbit: {hip: signbit, sycl: {name: signbit, include: math.h}}
  __finite: {hip: __finite, sycl: {call: "int(sycl::isfinite(double($0)))"}}
  __finitef: {hip: __finitef, sycl: {call: "int(sycl::isfinite(float($0)))"}}
  __isinf: {hip: __isinf, sycl: {call: "int(sycl::isinf(double($0)))"}}
  __isinff: {hip: __isinff, sycl: {call: "int(sycl::isinf(float($0)))"}}
  __isnan: {hip: __isnan, sycl: {call: "int(sycl::isnan(double($0)))"}}
  __isnanf: {hip: __isnanf, sycl: {call: "int(sycl::isnan(float($0)))"}}
  __signbit: {hip: __signbit, sycl: {call: "int(sycl::signbit(double($0)))"}}
  __signbitf: {hip: __signbitf, sycl: {call: "int(sycl::signbit(float($0)))"}}
  __isfinited: {hip: __finite, sycl: {call: "int(sycl::isfinite(double($0)))"}}
  __signbitd: {hip: __signbit, sycl: {call: "int(sycl::signbit(double($0)))"}}

  # CUDA's additions that HIP has in the same form.
  cyl_bessel_i0f:
    hip: cyl_bessel_i0f
    sycl: {name: "decuda::bessel_i0<float>", include: decuda/bessel.h}
  cyl_bessel_i1f:
    hip: cyl_bessel_i1f
    sycl: {name: "decuda::bessel_i1<float>", include: decuda/bessel.h}
  exp10f: {hip: exp10f, sycl: {name: sycl::exp10, call: "sycl::exp10(float($0))"}}
  fdividef: {hip: fdividef, sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}}
  j0f:
    hip: j0f
    sycl:
      name: j0f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_j0<float>"
          include: decuda/bessel.h
  j1f:
    hip: j1f
    sycl:
      name: j1f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_j1<float>"
          include: decuda/bessel.h
  norm:
    hip: norm
    sycl:
      name: norm
      cases:
        - {when: {params: "^int, "}, name: decuda::array_length, include: decuda/extra_math.h}
  normf:
    hip: normf
    sycl:
      name: normf
      cases:
        - {when: {params: "^int, "}, name: decuda::array_length, include: decuda/extra_math.h}
  norm3d:
    hip: norm3d
    sycl:
      name: norm3d
      cases:
        - {when: {args: 3}, name: "decuda::euclidean_length<double>", include: decuda/extra_math.h}
  norm3df:
    hip: norm3df
    sycl: {name: "decuda::euclidean_length<float>", include: decuda/extra_math.h}
  norm4d:
    hip: norm4d
    sycl:
      name: norm4d
      cases:
        - {when: {args: 4}, name: "decuda::euclidean_length<double>", include: decuda/extra_math.h}
  norm4df:
    hip: norm4df
    sycl: {name: "decuda::euclidean_length<float>", include: decuda/extra_math.h}
  powi:
    hip: powi
    sycl:
      name: powi
      cases:
        - {when: {params: "^double"}, call: "sycl::pown(double($0), int($1))"}
  powif:
    hip: powif
    sycl:
      name: powif
      cases:
        - {when: {params: "^float"}, call: "sycl::pown(float($0), int($1))"}
  rhypot:
    hip: rhypot
    sycl:
      name: rhypot
      cases:
        - {when: {args: 2}, name: "decuda::reciprocal_length<double>", include: decuda/extra_math.h}
  rhypotf:
    hip: rhypotf
    sycl: {name: "decuda::reciprocal_length<float>", include: decuda/extra_math.h}
  rnorm:
    hip: rnorm
    sycl:
      name: rnorm
      cases:
        - when: {params: "^int, "}
          name: decuda::reciprocal_array_length
          include: decuda/extra_math.h
  rnormf:
    hip: rnormf
    sycl:
      name: rnormf
      cases:
        - when: {params: "^int, "}
          name: decuda::reciprocal_array_length
          include: decuda/extra_math.h
  rnorm3d:
    hip: rnorm3d
    sycl:
      name: rnorm3d
      cases:
        - {when: {args: 3}, name: "decuda::reciprocal_length<double>", include: decuda/extra_math.h}
  rnorm3df:
    hip: rnorm3df
    sycl: {name: "decuda::reciprocal_length<float>", include: decuda/extra_math.h}
  rnorm4d:
    hip: rnorm4d
    sycl:
      name: rnorm4d
      cases:
        - {when: {args: 4}, name: "decuda::reciprocal_length<double>", include: decuda/extra_math.h}
  rnorm4df:
    hip: rnorm4df
    sycl: {name: "decuda::reciprocal_length<float>", include: decuda/extra_math.h}
  sincosf: {hip: sincosf, sycl: {name: decuda::sin_cos, include: decuda/extra_math.h}}
  y0f:
    hip: y0f
    sycl:
      name: y0f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_y0<float>"
          include: decuda/bessel.h
  y1f:
    hip: y1f
    sycl:
      name: y1f
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_y1<float>"
          include: decuda/bessel.h
  ynf:
    hip: ynf
    sycl:
      name: ynf
      cases:
        - when: {params: "float|double"}
          name: "decuda::bessel_yn<float>"
          include: decuda/bessel.h
  fdivide:
    hip:
      name: fdivide
      cases:
        - {when: {params: "^double"}, call: "(static_cast<double>($0) / static_cast<double>($1))"}
    sycl:
      name: fdivide
      cases:
        - {when: {params: "^double"}, name: decuda::ddiv_rn, include: decuda/unfused.h}

# The math library: C's functions, and CUDA's additions. SYCL kernels can call most
# of C's as they are; only <math.h> puts the overloads for float in global scope.
schema: 1
family: math
defaults:
  source: math/elementary.cuh
functions:
  acos:
    hip+opencl: acos
    sycl: {name: acos, include: math.h}
    rust: {name: decuda::math::acos, cases: [{when: {params: "^float$"}, name: decuda::math::acosf}]}
  acosf:
    hip+sycl: acosf
    opencl: {name: acosf, cases: [{when: {side: device}, name: acos}]}
    rust: decuda::math::acosf
  acosh:
    hip+opencl: acosh
    sycl: {name: acosh, include: math.h}
    rust: {name: decuda::math::acosh, cases: [{when: {params: "^float$"}, name: decuda::math::acoshf}]}
  acoshf:
    hip+sycl: acoshf
    opencl: {name: acoshf, cases: [{when: {side: device}, name: acosh}]}
    rust: decuda::math::acoshf
  asin:
    hip+opencl: asin
    sycl: {name: asin, include: math.h}
    rust: {name: decuda::math::asin, cases: [{when: {params: "^float$"}, name: decuda::math::asinf}]}
  asinf:
    hip+sycl: asinf
    opencl: {name: asinf, cases: [{when: {side: device}, name: asin}]}
    rust: decuda::math::asinf
  asinh:
    hip+opencl: asinh
    sycl: {name: asinh, include: math.h}
    rust: {name: decuda::math::asinh, cases: [{when: {params: "^float$"}, name: decuda::math::asinhf}]}
  asinhf:
    hip+sycl: asinhf
    opencl: {name: asinhf, cases: [{when: {side: device}, name: asinh}]}
    rust: decuda::math::asinhf
  atan:
    hip+opencl: atan
    sycl: {name: atan, include: math.h}
    rust: {name: decuda::math::atan, cases: [{when: {params: "^float$"}, name: decuda::math::atanf}]}
  atanf:
    hip+sycl: atanf
    opencl: {name: atanf, cases: [{when: {side: device}, name: atan}]}
    rust: decuda::math::atanf
  atan2:
    hip: atan2
    sycl: {name: atan2, include: math.h}
    opencl:
      name: atan2
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: atan2}
        - {when: {side: device}, call: "atan2(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::atan2, cases: [{when: {params: "^float, float$"}, name: decuda::math::atan2f}]}
  atan2f:
    hip+sycl: atan2f
    opencl: {name: atan2f, cases: [{when: {side: device}, name: atan2}]}
    rust: decuda::math::atan2f
  atanh:
    hip+opencl: atanh
    sycl: {name: atanh, include: math.h}
    rust: {name: decuda::math::atanh, cases: [{when: {params: "^float$"}, name: decuda::math::atanhf}]}
  atanhf:
    hip+sycl: atanhf
    opencl: {name: atanhf, cases: [{when: {side: device}, name: atanh}]}
    rust: decuda::math::atanhf
  cbrt:
    hip+opencl: cbrt
    sycl: {name: cbrt, include: math.h}
    rust: {name: decuda::math::cbrt, cases: [{when: {params: "^float$"}, name: decuda::math::cbrtf}]}
  cbrtf:
    hip+sycl: cbrtf
    opencl: {name: cbrtf, cases: [{when: {side: device}, name: cbrt}]}
    rust: decuda::math::cbrtf
  ceil:
    hip+opencl: ceil
    sycl: {name: ceil, include: math.h}
    rust: {name: decuda::math::ceil, cases: [{when: {params: "^float$"}, name: decuda::math::ceilf}]}
  ceilf:
    hip+sycl: ceilf
    opencl: {name: ceilf, cases: [{when: {side: device}, name: ceil}]}
    rust: decuda::math::ceilf
  copysign:
    hip: copysign
    sycl: {name: copysign, include: math.h}
    opencl:
      name: copysign
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: copysign}
        - {when: {side: device}, call: "copysign(($result)$0, ($result)$1)"}
    rust:
      name: decuda::math::copysign
      cases:
        - {when: {params: "^(float, float|double, double)$"}, call: "$0.copysign($1)"}
  copysignf:
    hip+sycl: copysignf
    opencl: {name: copysignf, cases: [{when: {side: device}, name: copysign}]}
    rust: {call: "$0.copysign($1)"}
  cos:
    hip+opencl: cos
    sycl: {name: cos, include: math.h}
    rust:
      name: decuda::math::cos
      cases:
        - {when: {params: "^float$"}, name: decuda::math::cosf}
        - {when: {params: complex}, call: "$0.cos()"}
  cosf: {hip+sycl: cosf, opencl: {name: cosf, cases: [{when: {side: device}, name: cos}]}, rust: decuda::math::cosf}
  cosh:
    hip+opencl: cosh
    sycl: {name: cosh, include: math.h}
    rust:
      name: decuda::math::cosh
      cases:
        - {when: {params: "^float$"}, name: decuda::math::coshf}
        - {when: {params: complex}, call: "$0.cosh()"}
  coshf:
    hip+sycl: coshf
    opencl: {name: coshf, cases: [{when: {side: device}, name: cosh}]}
    rust: decuda::math::coshf
  erf:
    hip+opencl: erf
    sycl: {name: erf, include: math.h}
    rust: {name: decuda::math::erf, cases: [{when: {params: "^float$"}, name: decuda::math::erff}]}
  erff: {hip+sycl: erff, opencl: {name: erff, cases: [{when: {side: device}, name: erf}]}, rust: decuda::math::erff}
  erfc:
    hip+opencl: erfc
    sycl: {name: erfc, include: math.h}
    rust: {name: decuda::math::erfc, cases: [{when: {params: "^float$"}, name: decuda::math::erfcf}]}
  erfcf:
    hip+sycl: erfcf
    opencl: {name: erfcf, cases: [{when: {side: device}, name: erfc}]}
    rust: decuda::math::erfcf
  exp:
    hip+opencl: exp
    sycl: {name: exp, include: math.h}
    rust:
      name: decuda::math::exp
      cases:
        - {when: {params: "^float$"}, name: decuda::math::expf}
        - {when: {params: complex}, call: "$0.exp()"}
  expf: {hip+sycl: expf, opencl: {name: expf, cases: [{when: {side: device}, name: exp}]}, rust: decuda::math::expf}
  exp2:
    hip+opencl: exp2
    sycl: {name: exp2, include: math.h}
    rust: {name: decuda::math::exp2, cases: [{when: {params: "^float$"}, name: decuda::math::exp2f}]}
  exp2f:
    hip+sycl: exp2f
    opencl: {name: exp2f, cases: [{when: {side: device}, name: exp2}]}
    rust: decuda::math::exp2f
  expm1:
    hip+opencl: expm1
    sycl: {name: expm1, include: math.h}
    rust: {name: decuda::math::expm1, cases: [{when: {params: "^float$"}, name: decuda::math::expm1f}]}
  expm1f:
    hip+sycl: expm1f
    opencl: {name: expm1f, cases: [{when: {side: device}, name: expm1}]}
    rust: decuda::math::expm1f
  fabs:
    hip+opencl: fabs
    sycl: {name: fabs, include: math.h}
    rust: {call: "($0 as f64).abs()", cases: [{when: {params: "^(float|(long )?double)$"}, call: "$0.abs()"}]}
  fabsf:
    hip+sycl: fabsf
    opencl: {name: fabsf, cases: [{when: {side: device}, name: fabs}]}
    rust: {call: "$0.abs()"}
  fdim:
    hip: fdim
    sycl: {name: fdim, include: math.h}
    opencl:
      name: fdim
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fdim}
        - {when: {side: device}, call: "fdim(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::fdim, cases: [{when: {params: "^float, float$"}, name: decuda::math::fdimf}]}
  fdimf:
    hip+sycl: fdimf
    opencl: {name: fdimf, cases: [{when: {side: device}, name: fdim}]}
    rust: decuda::math::fdimf
  floor:
    hip+opencl: floor
    sycl: {name: floor, include: math.h}
    rust: {name: decuda::math::floor, cases: [{when: {params: "^float$"}, name: decuda::math::floorf}]}
  floorf:
    hip+sycl: floorf
    opencl: {name: floorf, cases: [{when: {side: device}, name: floor}]}
    rust: decuda::math::floorf
  fma:
    hip: fma
    sycl: {name: fma, include: math.h}
    opencl:
      name: fma
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fma}
        - {when: {side: device}, call: "fma(($result)$0, ($result)$1, ($result)$2)"}
    rust: {name: decuda::math::fma, cases: [{when: {params: "^float, float, float$"}, name: decuda::math::fmaf}]}
  fmaf: {hip+sycl: fmaf, opencl: {name: fmaf, cases: [{when: {side: device}, name: fma}]}, rust: decuda::math::fmaf}
  fmax:
    hip: fmax
    sycl: {name: fmax, include: math.h}
    opencl:
      name: fmax
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fmax}
        - {when: {side: device}, call: "fmax(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::fmax, cases: [{when: {params: "^(float, float|double, double)$"}, call: "$0.max($1)"}]}
  fmaxf:
    hip+sycl: fmaxf
    opencl: {name: fmaxf, cases: [{when: {side: device}, name: fmax}]}
    rust: {call: "$0.max($1)"}
  fmin:
    hip: fmin
    sycl: {name: fmin, include: math.h}
    opencl:
      name: fmin
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fmin}
        - {when: {side: device}, call: "fmin(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::fmin, cases: [{when: {params: "^(float, float|double, double)$"}, call: "$0.min($1)"}]}
  fminf:
    hip+sycl: fminf
    opencl: {name: fminf, cases: [{when: {side: device}, name: fmin}]}
    rust: {call: "$0.min($1)"}
  fmod:
    hip: fmod
    sycl: {name: fmod, include: math.h}
    opencl:
      name: fmod
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: fmod}
        - {when: {side: device}, call: "fmod(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::fmod, cases: [{when: {params: "^float, float$"}, name: decuda::math::fmodf}]}
  fmodf:
    hip+sycl: fmodf
    opencl: {name: fmodf, cases: [{when: {side: device}, name: fmod}]}
    rust: decuda::math::fmodf
  frexp:
    hip+opencl: frexp
    sycl: {name: frexp, include: math.h}
    rust: {name: decuda::math::frexp, cases: [{when: {params: "^float,"}, name: decuda::math::frexpf}]}
  frexpf:
    hip+sycl: frexpf
    opencl: {name: frexpf, cases: [{when: {side: device}, name: frexp}]}
    rust: decuda::math::frexpf
  hypot:
    hip: hypot
    sycl: {name: hypot, include: math.h}
    opencl:
      name: hypot
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: hypot}
        - {when: {side: device}, call: "hypot(($result)$0, ($result)$1)"}
    rust:
      name: decuda::math::hypot
      cases:
        - {when: {params: "^float, float$"}, name: decuda::math::hypotf}
        - {when: {args: 3}, call: "decuda::math::length([$0 as f64, $1 as f64, $2 as f64]) as $result"}
  hypotf:
    hip+sycl: hypotf
    opencl: {name: hypotf, cases: [{when: {side: device}, name: hypot}]}
    rust: decuda::math::hypotf
  ilogb: {hip+opencl: ilogb, sycl: {name: ilogb, include: math.h}, rust: decuda::math::ilogb}
  ilogbf:
    hip+sycl: ilogbf
    opencl: {name: ilogbf, cases: [{when: {side: device}, name: ilogb}]}
    rust: decuda::math::ilogb
  ldexp:
    hip+opencl: ldexp
    sycl: {name: ldexp, include: math.h}
    rust: &rust_ldexp {name: decuda::math::ldexp, cases: [{when: {params: "^float,"}, name: decuda::math::ldexpf}]}
  ldexpf:
    hip+sycl: ldexpf
    opencl: {name: ldexpf, cases: [{when: {side: device}, name: ldexp}]}
    rust: decuda::math::ldexpf
  lgamma:
    hip+opencl: lgamma
    sycl: {name: lgamma, include: math.h}
    rust: {name: decuda::math::lgamma, cases: [{when: {params: "^float$"}, name: decuda::math::lgammaf}]}
  lgammaf:
    hip+sycl: lgammaf
    opencl: {name: lgammaf, cases: [{when: {side: device}, name: lgamma}]}
    rust: decuda::math::lgammaf
  llrint:
    hip: llrint
    sycl: {name: "decuda::nearest_integer<long long>", include: decuda/extra_math.h}
    opencl:
      name: llrint
      cases:
        - &case_llrint {when: {side: device}, call: "decuda_long_from_$type0(rint($0))", include: decuda/conversions.clh}
    rust: decuda::math::lrint
  llrintf:
    hip: llrintf
    sycl: {name: "decuda::nearest_integer<long long, float>", include: decuda/extra_math.h}
    opencl: {name: llrintf, cases: [*case_llrint]}
    rust: decuda::math::lrint
  llround:
    hip: llround
    sycl: {name: "decuda::rounded_integer<long long>", include: decuda/extra_math.h}
    opencl:
      name: llround
      cases:
        - &case_llround {when: {side: device}, call: "decuda_long_from_$type0(round($0))", include: decuda/conversions.clh}
    rust: decuda::math::lround
  llroundf:
    hip: llroundf
    sycl: {name: "decuda::rounded_integer<long long, float>", include: decuda/extra_math.h}
    opencl: {name: llroundf, cases: [*case_llround]}
    rust: decuda::math::lround
  log:
    hip+opencl: log
    sycl: {name: log, include: math.h}
    rust:
      name: decuda::math::log
      cases:
        - {when: {params: "^float$"}, name: decuda::math::logf}
        - {when: {params: complex}, call: "$0.log()"}
  logf: {hip+sycl: logf, opencl: {name: logf, cases: [{when: {side: device}, name: log}]}, rust: decuda::math::logf}
  log10:
    hip+opencl: log10
    sycl: {name: log10, include: math.h}
    rust: {name: decuda::math::log10, cases: [{when: {params: "^float$"}, name: decuda::math::log10f}]}
  log10f:
    hip+sycl: log10f
    opencl: {name: log10f, cases: [{when: {side: device}, name: log10}]}
    rust: decuda::math::log10f
  log1p:
    hip+opencl: log1p
    sycl: {name: log1p, include: math.h}
    rust: {name: decuda::math::log1p, cases: [{when: {params: "^float$"}, name: decuda::math::log1pf}]}
  log1pf:
    hip+sycl: log1pf
    opencl: {name: log1pf, cases: [{when: {side: device}, name: log1p}]}
    rust: decuda::math::log1pf
  log2:
    hip+opencl: log2
    sycl: {name: log2, include: math.h}
    rust: {name: decuda::math::log2, cases: [{when: {params: "^float$"}, name: decuda::math::log2f}]}
  log2f:
    hip+sycl: log2f
    opencl: {name: log2f, cases: [{when: {side: device}, name: log2}]}
    rust: decuda::math::log2f
  logb:
    hip+opencl: logb
    sycl: {name: logb, include: math.h}
    rust: {name: decuda::math::logb, cases: [{when: {params: "^float$"}, name: decuda::math::logbf}]}
  logbf:
    hip+sycl: logbf
    opencl: {name: logbf, cases: [{when: {side: device}, name: logb}]}
    rust: decuda::math::logbf
  lrint:
    hip: lrint
    sycl: {name: "decuda::nearest_integer<long>", include: decuda/extra_math.h}
    opencl: {name: lrint, cases: [*case_llrint]}
    rust: decuda::math::lrint
  lrintf:
    hip: lrintf
    sycl: {name: "decuda::nearest_integer<long, float>", include: decuda/extra_math.h}
    opencl: {name: lrintf, cases: [*case_llrint]}
    rust: decuda::math::lrint
  lround:
    hip: lround
    sycl: {name: "decuda::rounded_integer<long>", include: decuda/extra_math.h}
    opencl: {name: lround, cases: [*case_llround]}
    rust: decuda::math::lround
  lroundf:
    hip: lroundf
    sycl: {name: "decuda::rounded_integer<long, float>", include: decuda/extra_math.h}
    opencl: {name: lroundf, cases: [*case_llround]}
    rust: decuda::math::lround
  modf:
    hip+opencl: modf
    sycl: {name: modf, include: math.h}
    rust: {name: decuda::math::modf, cases: [{when: {params: "^float,"}, name: decuda::math::modff}]}
  modff:
    hip+sycl: modff
    opencl: {name: modff, cases: [{when: {side: device}, name: modf}]}
    rust: decuda::math::modff
  nan:
    hip: nan
    sycl: {name: __builtin_nan, include: math.h}
    opencl: {name: nan, cases: [{when: {side: device}, call: "(double)NAN"}]}
    rust: {call: f64::NAN}
  nanf:
    hip: nanf
    sycl: {name: __builtin_nanf, include: math.h}
    opencl: {name: nanf, cases: [{when: {side: device}, call: "(float)NAN"}]}
    rust: {call: f32::NAN}
  nearbyint:
    hip: nearbyint
    sycl: {name: rint, include: math.h}
    opencl: {name: nearbyint, cases: [{when: {side: device}, name: rint}]}
    rust: &rust_nearbyint {name: decuda::math::rint, cases: [{when: {params: "^float$"}, name: decuda::math::rintf}]}
  nearbyintf:
    hip: nearbyintf
    sycl: {name: rintf, include: math.h}
    opencl: {name: nearbyintf, cases: [{when: {side: device}, name: rint}]}
    rust: decuda::math::rintf
  nextafter:
    hip: nextafter
    sycl: {name: nextafter, include: math.h}
    opencl:
      name: nextafter
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: nextafter}
        - {when: {side: device}, call: "nextafter(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::nextafter, cases: [{when: {params: "^float, float$"}, name: decuda::math::nextafterf}]}
  nextafterf:
    hip+sycl: nextafterf
    opencl: {name: nextafterf, cases: [{when: {side: device}, name: nextafter}]}
    rust: decuda::math::nextafterf
  powf: {hip+sycl: powf, opencl: {name: powf, cases: [{when: {side: device}, name: pow}]}, rust: decuda::math::powf}
  remainder:
    hip: remainder
    sycl: {name: remainder, include: math.h}
    opencl:
      name: remainder
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: remainder}
        - {when: {side: device}, call: "remainder(($result)$0, ($result)$1)"}
    rust: {name: decuda::math::remainder, cases: [{when: {params: "^float, float$"}, name: decuda::math::remainderf}]}
  remainderf:
    hip+sycl: remainderf
    opencl: {name: remainderf, cases: [{when: {side: device}, name: remainder}]}
    rust: decuda::math::remainderf
  remquo:
    hip+opencl: remquo
    sycl: {name: remquo, include: math.h}
    rust: {name: decuda::math::remquo, cases: [{when: {params: "^float, float,"}, name: decuda::math::remquof}]}
  remquof:
    hip+sycl: remquof
    opencl: {name: remquof, cases: [{when: {side: device}, name: remquo}]}
    rust: decuda::math::remquof
  rint:
    hip+opencl: rint
    sycl: {name: rint, include: math.h}
    rust: *rust_nearbyint
  rintf:
    hip+sycl: rintf
    opencl: {name: rintf, cases: [{when: {side: device}, name: rint}]}
    rust: decuda::math::rintf
  round:
    hip+opencl: round
    sycl: {name: round, include: math.h}
    rust: {name: decuda::math::round, cases: [{when: {params: "^float$"}, name: decuda::math::roundf}]}
  roundf:
    hip+sycl: roundf
    opencl: {name: roundf, cases: [{when: {side: device}, name: round}]}
    rust: decuda::math::roundf
  scalbln:
    hip: scalbln
    sycl: {name: scalbln, include: math.h}
    opencl: {name: scalbln, cases: [{when: {side: device}, call: "ldexp($0, convert_int_sat($1))"}]}
    rust: *rust_ldexp
  scalblnf:
    hip+sycl: scalblnf
    opencl: {name: scalblnf, cases: [{when: {side: device}, call: "ldexp($0, convert_int_sat($1))"}]}
    rust: decuda::math::ldexpf
  scalbn:
    hip: scalbn
    sycl: {name: scalbn, include: math.h}
    opencl: {name: scalbn, cases: [{when: {side: device}, name: ldexp}]}
    rust: *rust_ldexp
  scalbnf:
    hip+sycl: scalbnf
    opencl: {name: scalbnf, cases: [{when: {side: device}, name: ldexp}]}
    rust: decuda::math::ldexpf
  sin:
    hip+opencl: sin
    sycl: {name: sin, include: math.h}
    rust:
      name: decuda::math::sin
      cases:
        - {when: {params: "^float$"}, name: decuda::math::sinf}
        - {when: {params: complex}, call: "$0.sin()"}
  sinf: {hip+sycl: sinf, opencl: {name: sinf, cases: [{when: {side: device}, name: sin}]}, rust: decuda::math::sinf}
  sinh:
    hip+opencl: sinh
    sycl: {name: sinh, include: math.h}
    rust:
      name: decuda::math::sinh
      cases:
        - {when: {params: "^float$"}, name: decuda::math::sinhf}
        - {when: {params: complex}, call: "$0.sinh()"}
  sinhf:
    hip+sycl: sinhf
    opencl: {name: sinhf, cases: [{when: {side: device}, name: sinh}]}
    rust: decuda::math::sinhf
  sqrt:
    hip+opencl: sqrt
    sycl: {name: sqrt, include: math.h}
    rust:
      name: decuda::math::sqrt
      cases:
        - {when: {params: "^float$"}, name: decuda::math::sqrtf}
        - {when: {params: complex}, call: "$0.sqrt()"}
  sqrtf:
    hip+sycl: sqrtf
    opencl: {name: sqrtf, cases: [{when: {side: device}, name: sqrt}]}
    rust: decuda::math::sqrtf
  tan:
    hip+opencl: tan
    sycl: {name: tan, include: math.h}
    rust: {name: decuda::math::tan, cases: [{when: {params: "^float$"}, name: decuda::math::tanf}]}
  tanf: {hip+sycl: tanf, opencl: {name: tanf, cases: [{when: {side: device}, name: tan}]}, rust: decuda::math::tanf}
  tanh:
    hip+opencl: tanh
    sycl: {name: tanh, include: math.h}
    rust: {name: decuda::math::tanh, cases: [{when: {params: "^float$"}, name: decuda::math::tanhf}]}
  tanhf:
    hip+sycl: tanhf
    opencl: {name: tanhf, cases: [{when: {side: device}, name: tanh}]}
    rust: decuda::math::tanhf
  tgamma:
    hip+opencl: tgamma
    sycl: {name: tgamma, include: math.h}
    rust: {name: decuda::math::tgamma, cases: [{when: {params: "^float$"}, name: decuda::math::tgammaf}]}
  tgammaf:
    hip+sycl: tgammaf
    opencl: {name: tgammaf, cases: [{when: {side: device}, name: tgamma}]}
    rust: decuda::math::tgammaf
  trunc:
    hip+opencl: trunc
    sycl: {name: trunc, include: math.h}
    rust: {name: decuda::math::trunc, cases: [{when: {params: "^float$"}, name: decuda::math::truncf}]}
  truncf:
    hip+sycl: truncf
    opencl: {name: truncf, cases: [{when: {side: device}, name: trunc}]}
    rust: decuda::math::truncf
  abs:
    hip: abs
    sycl: {name: abs, include: math.h}
    opencl:
      name: abs
      cases:
        - {when: {side: device, params: "float|double"}, name: fabs}
        - {when: {side: device}, call: "($result)abs_diff($0, ($type0)0)"}
    rust:
      call: "$0.abs()"
      cases:
        - {when: {params: "^(int|long|long long)$"}, call: "$0.wrapping_abs()"}
        - {when: {params: "^(bool|(un)?signed .*|char|short)$"}, call: "($0 as f64).abs()"}
  labs:
    hip+sycl: labs
    opencl: {name: labs, cases: [{when: {side: device}, call: "(long)abs($0)"}]}
    rust: {call: "$0.wrapping_abs()"}
  llabs:
    hip+sycl: llabs
    opencl: {name: llabs, cases: [{when: {side: device}, call: "(long)abs($0)"}]}
    rust: {call: "$0.wrapping_abs()"}
  fpclassify:
    hip: fpclassify
    sycl: {name: fpclassify, include: math.h}
    opencl:
      name: fpclassify
      cases:
        - {when: {side: device}, call: "decuda_classify_$type0($0)", include: decuda/extra_math.clh}
    rust:
      call: "decuda::math::category_code(($0 as f64).classify())"
      cases:
        - {when: {params: "^(float|(long )?double)$"}, call: "decuda::math::category_code($0.classify())"}
  isfinite:
    hip+opencl: isfinite
    sycl: {name: isfinite, include: math.h}
    rust:
      call: "($0 as f64).is_finite()"
      cases:
        - {when: {params: "^(float|(long )?double)$"}, call: "$0.is_finite()"}
  isgreater:
    hip: isgreater
    sycl: {name: isgreater, include: math.h}
    opencl:
      name: isgreater
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isgreater}
        - {when: {side: device}, call: "isgreater((double)$0, (double)$1)"}
    rust: decuda::math::is_greater
  isgreaterequal:
    hip: isgreaterequal
    sycl: {name: isgreaterequal, include: math.h}
    opencl:
      name: isgreaterequal
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isgreaterequal}
        - {when: {side: device}, call: "isgreaterequal((double)$0, (double)$1)"}
    rust: decuda::math::is_greater_or_equal
  isinf:
    hip+opencl: isinf
    sycl: {name: isinf, include: math.h}
    rust:
      call: "($0 as f64).is_infinite()"
      cases:
        - {when: {params: "^(float|(long )?double)$"}, call: "$0.is_infinite()"}
  isless:
    hip: isless
    sycl: {name: isless, include: math.h}
    opencl:
      name: isless
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isless}
        - {when: {side: device}, call: "isless((double)$0, (double)$1)"}
    rust: decuda::math::is_less
  islessequal:
    hip: islessequal
    sycl: {name: islessequal, include: math.h}
    opencl:
      name: islessequal
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: islessequal}
        - {when: {side: device}, call: "islessequal((double)$0, (double)$1)"}
    rust: decuda::math::is_less_or_equal
  islessgreater:
    hip: islessgreater
    sycl: {name: islessgreater, include: math.h}
    opencl:
      name: islessgreater
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: islessgreater}
        - {when: {side: device}, call: "islessgreater((double)$0, (double)$1)"}
    rust: decuda::math::is_less_or_greater
  isnan:
    hip+opencl: isnan
    sycl: {name: isnan, include: math.h}
    rust: {call: "($0 as f64).is_nan()", cases: [{when: {params: "^(float|(long )?double)$"}, call: "$0.is_nan()"}]}
  isnormal:
    hip+opencl: isnormal
    sycl: {name: isnormal, include: math.h}
    rust:
      call: "($0 as f64).is_normal()"
      cases:
        - {when: {params: "^(float|(long )?double)$"}, call: "$0.is_normal()"}
  isunordered:
    hip: isunordered
    sycl: {name: isunordered, include: math.h}
    opencl:
      name: isunordered
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: isunordered}
        - {when: {side: device}, call: "isunordered((double)$0, (double)$1)"}
    rust: decuda::math::is_unordered
  signbit:
    hip+opencl: signbit
    sycl: {name: signbit, include: math.h}
    rust:
      call: "($0 as f64).is_sign_negative()"
      cases:
        - {when: {params: "^(float|(long )?double)$"}, call: "$0.is_sign_negative()"}
  __finite:
    hip: __finite
    sycl: {call: "int(sycl::isfinite(double($0)))"}
    opencl: isfinite
    rust: {call: "$0.is_finite() as i32"}
  __finitef:
    hip: __finitef
    sycl: {call: "int(sycl::isfinite(float($0)))"}
    opencl: isfinite
    rust: {call: "$0.is_finite() as i32"}
  __isinf:
    hip: __isinf
    sycl: {call: "int(sycl::isinf(double($0)))"}
    opencl: isinf
    rust: {call: "$0.is_infinite() as i32"}
  __isinff:
    hip: __isinff
    sycl: {call: "int(sycl::isinf(float($0)))"}
    opencl: isinf
    rust: {call: "$0.is_infinite() as i32"}
  __isnan:
    hip: __isnan
    sycl: {call: "int(sycl::isnan(double($0)))"}
    opencl: isnan
    rust: {call: "$0.is_nan() as i32"}
  __isnanf:
    hip: __isnanf
    sycl: {call: "int(sycl::isnan(float($0)))"}
    opencl: isnan
    rust: {call: "$0.is_nan() as i32"}
  __signbit:
    hip: __signbit
    sycl: {call: "int(sycl::signbit(double($0)))"}
    opencl: signbit
    rust: {call: "$0.is_sign_negative() as i32"}
  __signbitf:
    hip: __signbitf
    sycl: {call: "int(sycl::signbit(float($0)))"}
    opencl: signbit
    rust: {call: "$0.is_sign_negative() as i32"}
  __isfinited:
    hip: __finite
    sycl: {call: "int(sycl::isfinite(double($0)))"}
    opencl: isfinite
    rust: {call: "$0.is_finite() as i32"}
  __signbitd:
    hip: __signbit
    sycl: {call: "int(sycl::signbit(double($0)))"}
    opencl: signbit
    rust: {call: "$0.is_sign_negative() as i32"}
  # CUDA's additions that HIP has in the same form.
  cyl_bessel_i0f: {portable: {name: "decuda::bessel_i<0, float>", source: math/bessel.cuh}, hip: cyl_bessel_i0f}
  cyl_bessel_i1f: {portable: {name: "decuda::bessel_i<1, float>", source: math/bessel.cuh}, hip: cyl_bessel_i1f}
  exp10f:
    portable: "decuda::power_of_ten<float>"
    hip: exp10f
    sycl: {name: sycl::exp10, call: "sycl::exp10(float($0))"}
    opencl: {name: exp10f, cases: [{when: {side: device}, name: exp10}]}
    rust: decuda::math::exp10f
  fdividef:
    hip: fdividef
    sycl: {name: decuda::fdiv_rn, include: decuda/unfused.h}
    opencl: {name: fdividef, cases: [{when: {side: device}, call: "($0 / $1)"}]}
    rust: {call: "$0 / $1"}
  j0f: {portable: {name: "decuda::bessel_j<0, float>", source: math/bessel.cuh}, hip: j0f, rust: decuda::math::j0f}
  j1f: {portable: {name: "decuda::bessel_j<1, float>", source: math/bessel.cuh}, hip: j1f, rust: decuda::math::j1f}
  norm: {portable: {cases: [{when: {params: "^int, "}, name: "decuda::length<double>"}]}, hip: norm}
  normf: {portable: "decuda::length<float>", hip: normf}
  norm3d:
    portable: "decuda::length<double>"
    hip: norm3d
    opencl: {name: norm3d, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), $2)"}]}
  norm3df:
    portable: "decuda::length<float>"
    hip: norm3df
    opencl: {name: norm3df, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), $2)"}]}
  norm4d:
    portable: "decuda::length<double>"
    hip: norm4d
    opencl: {name: norm4d, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), hypot($2, $3))"}]}
  norm4df:
    portable: "decuda::length<float>"
    hip: norm4df
    opencl: {name: norm4df, cases: [{when: {side: device}, call: "hypot(hypot($0, $1), hypot($2, $3))"}]}
  powi:
    hip: powi
    sycl: {name: powi, cases: [{when: {params: "^double"}, call: "sycl::pown(double($0), int($1))"}]}
    opencl: {name: powi, cases: [{when: {side: device}, name: pown}]}
    rust: decuda::math::pow
  powif:
    hip: powif
    sycl: {name: powif, cases: [{when: {params: "^float"}, call: "sycl::pown(float($0), int($1))"}]}
    opencl: {name: powif, cases: [{when: {side: device}, name: pown}]}
    rust: {call: "decuda::math::powf($0, $1 as f32)"}
  rhypot:
    portable: "decuda::reciprocal_length<double>"
    hip: rhypot
    opencl: {name: rhypot, cases: [{when: {side: device}, call: "(1 / hypot($0, $1))"}]}
    rust: {call: "decuda::math::hypot($0, $1).recip()"}
  rhypotf:
    portable: "decuda::reciprocal_length<float>"
    hip: rhypotf
    opencl: {name: rhypotf, cases: [{when: {side: device}, call: "(1 / hypot($0, $1))"}]}
  rnorm: {portable: {cases: [{when: {params: "^int, "}, name: "decuda::reciprocal_length<double>"}]}, hip: rnorm}
  rnormf: {portable: "decuda::reciprocal_length<float>", hip: rnormf}
  rnorm3d:
    portable: "decuda::reciprocal_length<double>"
    hip: rnorm3d
    opencl: {name: rnorm3d, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), $2))"}]}
  rnorm3df:
    portable: "decuda::reciprocal_length<float>"
    hip: rnorm3df
    opencl: {name: rnorm3df, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), $2))"}]}
  rnorm4d:
    portable: "decuda::reciprocal_length<double>"
    hip: rnorm4d
    opencl: {name: rnorm4d, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), hypot($2, $3)))"}]}
  rnorm4df:
    portable: "decuda::reciprocal_length<float>"
    hip: rnorm4df
    opencl: {name: rnorm4df, cases: [{when: {side: device}, call: "(1 / hypot(hypot($0, $1), hypot($2, $3)))"}]}
  sincosf:
    hip: sincosf
    sycl: {name: decuda::sin_cos, include: decuda/extra_math.h}
    opencl: {name: sincosf, cases: [{when: {side: device}, call: "(void)(*$1 = sincos($0, $2))"}]}
    rust: decuda::math::sincosf
  y0f: {portable: {name: "decuda::bessel_y<0, float>", source: math/bessel.cuh}, hip: y0f, rust: decuda::math::y0f}
  y1f: {portable: {name: "decuda::bessel_y<1, float>", source: math/bessel.cuh}, hip: y1f, rust: decuda::math::y1f}
  ynf: {portable: {name: "decuda::bessel_yn<float>", source: math/bessel.cuh}, hip: ynf, rust: decuda::math::ynf}
  fdivide:
    hip:
      name: fdivide
      cases:
        - {when: {params: "^double"}, call: "(static_cast<double>($0) / static_cast<double>($1))"}
    sycl: {name: fdivide, cases: [{when: {params: "^double"}, name: decuda::ddiv_rn, include: decuda/unfused.h}]}
    opencl: {name: fdivide, cases: [{when: {side: device}, call: "($0 / $1)"}]}
    rust: {call: "$0 / $1"}

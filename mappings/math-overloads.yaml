# Math functions of which HIP lacks some overloads. Their names are common in
# programs, so only calls change.
schema: 1
family: math
defaults:
  source: math/elementary.cuh
functions:
  # HIP's host has only min(int, int), to which other types would be truncated.
  # Its device has no mixed overloads, and threadIdx.x is no unsigned int there.
  min:
    hip:
      name: min
      cases:
        - {when: {params: "^int, int$"}, name: min}
        - {when: {side: device, params: "^(float, float|double, double|long, long|long long, long long)$"}, name: min}
        - {when: {side: device, params: "^unsigned long( long)?, unsigned"}, name: min}
        - &case_min {when: {args: 2}, name: decuda::minimum, include: decuda/min_max.h, forwards: true}
    sycl: {name: min, cases: [*case_min]}
    opencl:
      name: min
      cases:
        - {when: {side: device, params: "^(float, float|double, double)$"}, name: fmin}
        - {when: {side: device, params: "^(float, double|double, float)$"}, call: "fmin((double)$0, (double)$1)"}
        - {when: {side: device, params: "^const (float|double) &, [^,]*$"}, call: "decuda_min_$type0($0, $1)", include: decuda/min_max.clh}
        - {when: {side: device, params: "^(int, int|unsigned int, unsigned int|const ((un)?signed )?(char|short|int|long|long long) &, [^,]*)$"}, name: min}
        - {when: {side: device, params: "^((un)?signed )?(char|short|int|long|long long), ((un)?signed )?(char|short|int|long|long long)$"}, call: "min(($result)$0, ($result)$1)"}
        - &case_min_ {when: {side: device}, unsupported: "Only two numbers are compared in OpenCL C", hint: "Write the comparison out"}
        - *case_min
    rust:
      call: "$0.min($1)"
      cases:
        - {when: {params: "^((int|long|long long), unsigned.*|float, double)$"}, call: "($0 as $result).min($1)"}
        - {when: {params: "^(unsigned.*, (int|long|long long)|double, float)$"}, call: "$0.min($1 as $result)"}
  max:
    hip:
      name: max
      cases:
        - {when: {params: "^int, int$"}, name: max}
        - {when: {side: device, params: "^(float, float|double, double|long, long|long long, long long)$"}, name: max}
        - {when: {side: device, params: "^unsigned long( long)?, unsigned"}, name: max}
        - &case_max {when: {args: 2}, name: decuda::maximum, include: decuda/min_max.h, forwards: true}
    sycl: {name: max, cases: [*case_max]}
    opencl:
      name: max
      cases:
        - {when: {side: device, params: "^(float, float|double, double)$"}, name: fmax}
        - {when: {side: device, params: "^(float, double|double, float)$"}, call: "fmax((double)$0, (double)$1)"}
        - {when: {side: device, params: "^const (float|double) &, [^,]*$"}, call: "decuda_max_$type0($0, $1)", include: decuda/min_max.clh}
        - {when: {side: device, params: "^(int, int|unsigned int, unsigned int|const ((un)?signed )?(char|short|int|long|long long) &, [^,]*)$"}, name: max}
        - {when: {side: device, params: "^((un)?signed )?(char|short|int|long|long long), ((un)?signed )?(char|short|int|long|long long)$"}, call: "max(($result)$0, ($result)$1)"}
        - *case_min_
        - *case_max
    rust:
      call: "$0.max($1)"
      cases:
        - {when: {params: "^((int|long|long long), unsigned.*|float, double)$"}, call: "($0 as $result).max($1)"}
        - {when: {params: "^(unsigned.*, (int|long|long long)|double, float)$"}, call: "$0.max($1 as $result)"}
  umin:
    hip+sycl:
      name: umin
      cases:
        - &case_umin {when: {args: 2}, call: "decuda::minimum(static_cast<unsigned int>($0), static_cast<unsigned int>($1))", include: decuda/min_max.h}
    opencl: {name: umin, cases: [{when: {side: device}, name: min}, *case_umin]}
    rust: {call: "$0.min($1)"}
  umax:
    hip+sycl:
      name: umax
      cases:
        - &case_umax {when: {args: 2}, call: "decuda::maximum(static_cast<unsigned int>($0), static_cast<unsigned int>($1))", include: decuda/min_max.h}
    opencl: {name: umax, cases: [{when: {side: device}, name: max}, *case_umax]}
    rust: {call: "$0.max($1)"}
  llmin:
    hip+sycl:
      name: llmin
      cases:
        - &case_llmin {when: {args: 2}, call: "decuda::minimum(static_cast<long long>($0), static_cast<long long>($1))", include: decuda/min_max.h}
    opencl: {name: llmin, cases: [{when: {side: device}, name: min}, *case_llmin]}
    rust: {call: "$0.min($1)"}
  llmax:
    hip+sycl:
      name: llmax
      cases:
        - &case_llmax {when: {args: 2}, call: "decuda::maximum(static_cast<long long>($0), static_cast<long long>($1))", include: decuda/min_max.h}
    opencl: {name: llmax, cases: [{when: {side: device}, name: max}, *case_llmax]}
    rust: {call: "$0.max($1)"}
  ullmin:
    hip+sycl:
      name: ullmin
      cases:
        - &case_ullmin {when: {args: 2}, call: "decuda::minimum(static_cast<unsigned long long>($0), static_cast<unsigned long long>($1))", include: decuda/min_max.h}
    opencl: {name: ullmin, cases: [{when: {side: device}, name: min}, *case_ullmin]}
    rust: {call: "$0.min($1)"}
  ullmax:
    hip+sycl:
      name: ullmax
      cases:
        - &case_ullmax {when: {args: 2}, call: "decuda::maximum(static_cast<unsigned long long>($0), static_cast<unsigned long long>($1))", include: decuda/min_max.h}
    opencl: {name: ullmax, cases: [{when: {side: device}, name: max}, *case_ullmax]}
    rust: {call: "$0.max($1)"}
  # As C++11 says, CUDA raises a float to an integer power in double; HIP in float.
  pow:
    hip: {name: pow, cases: [{when: {params: "^float, int$"}, call: "std::pow(static_cast<double>($0), $1)"}]}
    sycl: {name: pow, include: math.h}
    opencl:
      name: pow
      cases:
        - {when: {side: device, params: "^(float(, float)+|double(, double)+)$"}, name: pow}
        - {when: {side: device}, call: "pow(($result)$0, ($result)$1)"}
    rust:
      name: decuda::math::pow
      cases:
        - {when: {params: "^float, float$"}, name: decuda::math::powf}
        - {when: {side: device, params: "^float, int$"}, call: "decuda::math::powf($0, $1 as f32) as $result"}
        - {when: {params: "^float, int$"}, call: "decuda::math::pow($0, $1) as $result"}
        - {when: {params: complex}, unsupported: "Powers of complex numbers are not migrated", hint: "Multiply, or use std::exp(y * std::log(x))"}
  # HIP has these on the device only, and without an overload for float.
  cospi:
    portable: decuda::cos_pi
    hip:
      name: cospi
      cases:
        - {when: {params: "^float"}, name: decuda::cos_pi, source: math/elementary.cuh}
        - {when: {side: host, args: 1}, name: decuda::cos_pi, source: math/elementary.cuh}
    sycl: {cases: [{when: {params: "^(float|double)$", side: device}, name: sycl::cospi}]}
    opencl: {cases: [{when: {side: device}, name: cospi}]}
  cospif:
    portable: "decuda::cos_pi<float>"
    hip:
      name: cospif
      cases:
        - {when: {side: host, args: 1}, name: "decuda::cos_pi<float>", source: math/elementary.cuh}
    sycl: {name: sycl::cospi, call: "sycl::cospi(float($0))"}
    opencl: {cases: [{when: {side: device}, name: cospi}]}
  erfcinv:
    portable: {name: decuda::inverse_erfc, source: math/error_functions.cuh}
    hip:
      name: erfcinv
      cases:
        - {when: {params: "^float"}, name: decuda::inverse_erfc, source: math/error_functions.cuh}
        - {when: {side: host, args: 1}, name: decuda::inverse_erfc, source: math/error_functions.cuh}
  erfcinvf:
    portable: {name: "decuda::inverse_erfc<float>", source: math/error_functions.cuh}
    hip:
      name: erfcinvf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::inverse_erfc<float>", source: math/error_functions.cuh}
  erfcx:
    portable: {name: decuda::scaled_erfc, source: math/error_functions.cuh}
    hip:
      name: erfcx
      cases:
        - {when: {params: "^float"}, name: decuda::scaled_erfc, source: math/error_functions.cuh}
        - {when: {side: host, args: 1}, name: decuda::scaled_erfc, source: math/error_functions.cuh}
  erfcxf:
    portable: {name: "decuda::scaled_erfc<float>", source: math/error_functions.cuh}
    hip:
      name: erfcxf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::scaled_erfc<float>", source: math/error_functions.cuh}
  erfinv:
    portable: {name: decuda::inverse_erf, source: math/error_functions.cuh}
    hip:
      name: erfinv
      cases:
        - {when: {params: "^float"}, name: decuda::inverse_erf, source: math/error_functions.cuh}
        - {when: {side: host, args: 1}, name: decuda::inverse_erf, source: math/error_functions.cuh}
  erfinvf:
    portable: {name: "decuda::inverse_erf<float>", source: math/error_functions.cuh}
    hip:
      name: erfinvf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::inverse_erf<float>", source: math/error_functions.cuh}
  normcdf:
    portable: {name: decuda::normal_cdf, source: math/error_functions.cuh}
    hip:
      name: normcdf
      cases:
        - {when: {params: "^float"}, name: decuda::normal_cdf, source: math/error_functions.cuh}
        - {when: {side: host, args: 1}, name: decuda::normal_cdf, source: math/error_functions.cuh}
  normcdff:
    portable: {name: "decuda::normal_cdf<float>", source: math/error_functions.cuh}
    hip:
      name: normcdff
      cases:
        - {when: {side: host, args: 1}, name: "decuda::normal_cdf<float>", source: math/error_functions.cuh}
  normcdfinv:
    portable: {name: decuda::inverse_normal_cdf, source: math/error_functions.cuh}
    hip:
      name: normcdfinv
      cases:
        - {when: {params: "^float"}, name: decuda::inverse_normal_cdf, source: math/error_functions.cuh}
        - {when: {side: host, args: 1}, name: decuda::inverse_normal_cdf, source: math/error_functions.cuh}
  normcdfinvf:
    portable: {name: "decuda::inverse_normal_cdf<float>", source: math/error_functions.cuh}
    hip:
      name: normcdfinvf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::inverse_normal_cdf<float>", source: math/error_functions.cuh}
  rcbrt:
    portable: decuda::reciprocal_cbrt
    hip:
      name: rcbrt
      cases:
        - {when: {params: "^float"}, name: decuda::reciprocal_cbrt, source: math/elementary.cuh}
        - {when: {side: host, args: 1}, name: decuda::reciprocal_cbrt, source: math/elementary.cuh}
    opencl: {cases: [{when: {side: device}, call: "(1 / cbrt($0))"}]}
  rcbrtf:
    portable: "decuda::reciprocal_cbrt<float>"
    hip:
      name: rcbrtf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::reciprocal_cbrt<float>", source: math/elementary.cuh}
    opencl: {cases: [{when: {side: device}, call: "(1 / cbrt($0))"}]}
  rsqrt:
    portable: decuda::reciprocal_sqrt
    hip:
      name: rsqrt
      cases:
        - {when: {side: device, params: "^float"}, name: decuda::device_rsqrt, include: decuda/rsqrt.h}
        - {when: {side: host, args: 1}, name: decuda::reciprocal_sqrt, source: math/elementary.cuh}
    sycl: {cases: [{when: {params: "^(float|double)$"}, name: sycl::rsqrt}]}
    opencl: {cases: [{when: {side: device}, name: rsqrt}]}
    rust: {name: decuda::math::rsqrt, cases: [{when: {params: "^float$"}, name: decuda::math::rsqrtf}]}
  rsqrtf:
    portable: "decuda::reciprocal_sqrt<float>"
    hip:
      name: rsqrtf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::reciprocal_sqrt<float>", source: math/elementary.cuh}
    sycl: {name: sycl::rsqrt, call: "sycl::rsqrt(float($0))"}
    opencl: {cases: [{when: {side: device}, name: rsqrt}]}
    rust: decuda::math::rsqrtf
  sincospi:
    portable: decuda::sin_cos_pi
    hip:
      name: sincospi
      cases:
        - {when: {params: "^float"}, name: decuda::sin_cos_pi, source: math/elementary.cuh}
        - {when: {side: host, args: 3}, name: decuda::sin_cos_pi, source: math/elementary.cuh}
  sincospif:
    portable: "decuda::sin_cos_pi<float>"
    hip:
      name: sincospif
      cases:
        - {when: {side: host, args: 3}, name: "decuda::sin_cos_pi<float>", source: math/elementary.cuh}
  sinpi:
    portable: decuda::sin_pi
    hip:
      name: sinpi
      cases:
        - {when: {params: "^float"}, name: decuda::sin_pi, source: math/elementary.cuh}
        - {when: {side: host, args: 1}, name: decuda::sin_pi, source: math/elementary.cuh}
    sycl: {cases: [{when: {params: "^(float|double)$", side: device}, name: sycl::sinpi}]}
    opencl: {cases: [{when: {side: device}, name: sinpi}]}
  sinpif:
    portable: "decuda::sin_pi<float>"
    hip:
      name: sinpif
      cases:
        - {when: {side: host, args: 1}, name: "decuda::sin_pi<float>", source: math/elementary.cuh}
    sycl: {name: sycl::sinpi, call: "sycl::sinpi(float($0))"}
    opencl: {cases: [{when: {side: device}, name: sinpi}]}
  # HIP and the C library have no overload of these for float.
  exp10:
    portable: decuda::power_of_ten
    hip: {name: exp10, cases: [{when: {params: float}, name: decuda::power_of_ten, source: math/elementary.cuh}]}
    sycl: {cases: [{when: {params: "^(float|double)$"}, name: sycl::exp10}]}
    opencl: {cases: [{when: {side: device}, name: exp10}]}
    rust: {name: decuda::math::exp10, cases: [{when: {params: "^float$"}, name: decuda::math::exp10f}]}
  sincos:
    hip: {name: sincos, cases: [{when: {params: float}, name: decuda::sine_and_cosine, source: math/elementary.cuh}]}
    sycl: {name: sincos, cases: [{when: {args: 3}, name: decuda::sin_cos, include: decuda/extra_math.h}]}
    opencl:
      name: sincos
      cases:
        - {when: {side: device}, call: "(void)(*$1 = sincos($0, $2))"}
        - {when: {args: 3}, name: decuda::sine_and_cosine, source: math/elementary.cuh}
    rust: {name: decuda::math::sincos, cases: [{when: {params: "^float,"}, name: decuda::math::sincosf}]}
  cyl_bessel_i0:
    portable: {name: "decuda::bessel_i<0>", source: math/bessel.cuh}
    hip: {name: cyl_bessel_i0, cases: [{when: {params: float}, name: "decuda::bessel_i<0>", source: math/bessel.cuh}]}
  cyl_bessel_i1:
    portable: {name: "decuda::bessel_i<1>", source: math/bessel.cuh}
    hip: {name: cyl_bessel_i1, cases: [{when: {params: float}, name: "decuda::bessel_i<1>", source: math/bessel.cuh}]}
  j0:
    portable: {source: math/bessel.cuh, cases: [{when: {params: "float|double"}, name: "decuda::bessel_j<0>"}]}
    hip: {name: j0, cases: [{when: {params: float}, name: "decuda::bessel_j<0>", source: math/bessel.cuh}]}
    rust: {name: decuda::math::j0, cases: [{when: {params: "^float$"}, name: decuda::math::j0f}]}
  j1:
    portable: {source: math/bessel.cuh, cases: [{when: {params: "float|double"}, name: "decuda::bessel_j<1>"}]}
    hip: {name: j1, cases: [{when: {params: float}, name: "decuda::bessel_j<1>", source: math/bessel.cuh}]}
    rust: {name: decuda::math::j1, cases: [{when: {params: "^float$"}, name: decuda::math::j1f}]}
  y0:
    portable: {source: math/bessel.cuh, cases: [{when: {params: "float|double"}, name: "decuda::bessel_y<0>"}]}
    hip: {name: y0, cases: [{when: {params: float}, name: "decuda::bessel_y<0>", source: math/bessel.cuh}]}
    rust: {name: decuda::math::y0, cases: [{when: {params: "^float$"}, name: decuda::math::y0f}]}
  y1:
    portable: {source: math/bessel.cuh, cases: [{when: {params: "float|double"}, name: "decuda::bessel_y<1>"}]}
    hip: {name: y1, cases: [{when: {params: float}, name: "decuda::bessel_y<1>", source: math/bessel.cuh}]}
    rust: {name: decuda::math::y1, cases: [{when: {params: "^float$"}, name: decuda::math::y1f}]}
  yn:
    portable: {source: math/bessel.cuh, cases: [{when: {params: "float|double"}, name: decuda::bessel_yn}]}
    hip: {name: yn, cases: [{when: {params: float}, name: decuda::bessel_yn, source: math/bessel.cuh}]}
    rust: {name: decuda::math::yn, cases: [{when: {params: "float$"}, name: decuda::math::ynf}]}
  # HIP's recurrence diverges when the order exceeds the argument.
  jn:
    portable: {source: math/bessel.cuh, cases: [{when: {params: "float|double"}, name: decuda::bessel_jn}]}
    hip: {name: jn, cases: [{when: {args: 2}, name: decuda::bessel_jn, source: math/bessel.cuh}]}
    rust: {name: decuda::math::jn, cases: [{when: {params: "float$"}, name: decuda::math::jnf}]}
  jnf:
    portable: {name: "decuda::bessel_jn<float>", source: math/bessel.cuh}
    hip: {name: jnf, cases: [{when: {args: 2}, name: "decuda::bessel_jn<float>", source: math/bessel.cuh}]}
    rust: decuda::math::jnf

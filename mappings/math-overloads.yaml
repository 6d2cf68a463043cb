# Math functions of which HIP lacks some overloads. Their names are common in
# programs, so only calls change.
schema: 1
family: math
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
    hip:
      name: cospi
      cases:
        - {when: {params: "^float"}, name: decuda::cos_pi, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::cos_pi, include: decuda/extra_math.h}
    sycl:
      name: cospi
      cases:
        - {when: {params: "^float"}, name: sycl::cospi}
        - {when: {args: 1}, name: decuda::cos_pi, include: decuda/extra_math.h}
    opencl:
      name: cospi
      cases:
        - {when: {side: device}, name: cospi}
        - {when: {args: 1}, name: decuda::cos_pi, include: decuda/extra_math.h}
    rust: {name: decuda::math::cospi, cases: [{when: {params: "^float$"}, name: decuda::math::cospif}]}
  cospif:
    hip:
      name: cospif
      cases:
        - {when: {side: host, args: 1}, name: "decuda::cos_pi<float>", include: decuda/extra_math.h}
    sycl: {name: sycl::cospi, call: "sycl::cospi(float($0))"}
    opencl:
      name: "decuda::cos_pi<float>"
      include: decuda/extra_math.h
      cases:
        - {when: {side: device}, name: cospi}
    rust: decuda::math::cospif
  erfcinv:
    hip:
      name: erfcinv
      cases:
        - {when: {params: "^float"}, name: decuda::inverse_erfc, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::inverse_erfc, include: decuda/extra_math.h}
    sycl: {name: erfcinv, cases: [{when: {args: 1}, name: decuda::inverse_erfc, include: decuda/error_functions.h}]}
    opencl:
      name: erfcinv
      cases:
        - &case_erfcinv {when: {side: device}, call: "($result)decuda_inverse_erfc($0)", include: decuda/error_functions.clh}
        - {when: {args: 1}, name: decuda::inverse_erfc, include: decuda/error_functions.h}
    rust:
      name: decuda::special::inverse_erfc
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::inverse_erfc($0) as f32"}
  erfcinvf:
    hip:
      name: erfcinvf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::inverse_erfc<float>", include: decuda/extra_math.h}
    sycl+opencl: {name: "decuda::inverse_erfc<float>", include: decuda/error_functions.h}
    opencl: {cases: [*case_erfcinv]}
    rust: {call: "decuda::special::inverse_erfc($0) as f32"}
  erfcx:
    hip:
      name: erfcx
      cases:
        - {when: {params: "^float"}, name: decuda::scaled_erfc, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::scaled_erfc, include: decuda/extra_math.h}
    sycl: {name: erfcx, cases: [{when: {args: 1}, name: decuda::scaled_erfc, include: decuda/error_functions.h}]}
    opencl:
      name: erfcx
      cases:
        - &case_erfcx {when: {side: device}, call: "($result)decuda_scaled_erfc($0)", include: decuda/error_functions.clh}
        - {when: {args: 1}, name: decuda::scaled_erfc, include: decuda/error_functions.h}
    rust:
      name: decuda::special::scaled_erfc
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::scaled_erfc($0) as f32"}
  erfcxf:
    hip:
      name: erfcxf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::scaled_erfc<float>", include: decuda/extra_math.h}
    sycl+opencl: {name: "decuda::scaled_erfc<float>", include: decuda/error_functions.h}
    opencl: {cases: [*case_erfcx]}
    rust: {call: "decuda::special::scaled_erfc($0) as f32"}
  erfinv:
    hip:
      name: erfinv
      cases:
        - {when: {params: "^float"}, name: decuda::inverse_erf, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::inverse_erf, include: decuda/extra_math.h}
    sycl: {name: erfinv, cases: [{when: {args: 1}, name: decuda::inverse_erf, include: decuda/error_functions.h}]}
    opencl:
      name: erfinv
      cases:
        - &case_erfinv {when: {side: device}, call: "($result)decuda_inverse_erf($0)", include: decuda/error_functions.clh}
        - {when: {args: 1}, name: decuda::inverse_erf, include: decuda/error_functions.h}
    rust:
      name: decuda::special::inverse_erf
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::inverse_erf($0) as f32"}
  erfinvf:
    hip:
      name: erfinvf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::inverse_erf<float>", include: decuda/extra_math.h}
    sycl+opencl: {name: "decuda::inverse_erf<float>", include: decuda/error_functions.h}
    opencl: {cases: [*case_erfinv]}
    rust: {call: "decuda::special::inverse_erf($0) as f32"}
  normcdf:
    hip:
      name: normcdf
      cases:
        - {when: {params: "^float"}, name: decuda::normal_cdf, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::normal_cdf, include: decuda/extra_math.h}
    sycl: {name: normcdf, cases: [{when: {args: 1}, name: decuda::normal_cdf, include: decuda/error_functions.h}]}
    opencl:
      name: normcdf
      cases:
        - &case_normcdf {when: {side: device}, call: "($result)decuda_normal_cdf($0)", include: decuda/error_functions.clh}
        - {when: {args: 1}, name: decuda::normal_cdf, include: decuda/error_functions.h}
    rust:
      name: decuda::special::normal_cdf
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::normal_cdf($0) as f32"}
  normcdff:
    hip:
      name: normcdff
      cases:
        - {when: {side: host, args: 1}, name: "decuda::normal_cdf<float>", include: decuda/extra_math.h}
    sycl+opencl: {name: "decuda::normal_cdf<float>", include: decuda/error_functions.h}
    opencl: {cases: [*case_normcdf]}
    rust: {call: "decuda::special::normal_cdf($0) as f32"}
  normcdfinv:
    hip:
      name: normcdfinv
      cases:
        - {when: {params: "^float"}, name: decuda::inverse_normal_cdf, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::inverse_normal_cdf, include: decuda/extra_math.h}
    sycl:
      name: normcdfinv
      cases:
        - &case_normcdfinv {when: {args: 1}, name: decuda::inverse_normal_cdf, include: decuda/error_functions.h}
    opencl:
      name: normcdfinv
      cases:
        - &case_normcdfinv_ {when: {side: device}, call: "($result)decuda_inverse_normal_cdf($0)", include: decuda/error_functions.clh}
        - *case_normcdfinv
    rust:
      name: decuda::special::inverse_normal_cdf
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::inverse_normal_cdf($0) as f32"}
  normcdfinvf:
    hip:
      name: normcdfinvf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::inverse_normal_cdf<float>", include: decuda/extra_math.h}
    sycl+opencl: {name: "decuda::inverse_normal_cdf<float>", include: decuda/error_functions.h}
    opencl: {cases: [*case_normcdfinv_]}
    rust: {call: "decuda::special::inverse_normal_cdf($0) as f32"}
  rcbrt:
    hip:
      name: rcbrt
      cases:
        - {when: {params: "^float"}, name: decuda::reciprocal_cbrt, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::reciprocal_cbrt, include: decuda/extra_math.h}
    sycl: {name: rcbrt, cases: [{when: {args: 1}, name: decuda::reciprocal_cbrt, include: decuda/extra_math.h}]}
    opencl:
      name: rcbrt
      cases:
        - {when: {side: device}, call: "(1 / cbrt($0))"}
        - {when: {args: 1}, name: decuda::reciprocal_cbrt, include: decuda/extra_math.h}
    rust: {name: decuda::math::rcbrt, cases: [{when: {params: "^float$"}, name: decuda::math::rcbrtf}]}
  rcbrtf:
    hip:
      name: rcbrtf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::reciprocal_cbrt<float>", include: decuda/extra_math.h}
    sycl+opencl: {name: "decuda::reciprocal_cbrt<float>", include: decuda/extra_math.h}
    opencl: {cases: [{when: {side: device}, call: "(1 / cbrt($0))"}]}
    rust: decuda::math::rcbrtf
  rsqrt:
    hip:
      name: rsqrt
      cases:
        - {when: {params: "^float"}, name: decuda::reciprocal_sqrt, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::reciprocal_sqrt, include: decuda/extra_math.h}
    sycl:
      name: rsqrt
      cases:
        - {when: {params: "^float"}, name: sycl::rsqrt}
        - {when: {args: 1}, name: decuda::reciprocal_sqrt, include: decuda/extra_math.h}
    opencl:
      name: rsqrt
      cases:
        - {when: {side: device}, name: rsqrt}
        - {when: {args: 1}, name: decuda::reciprocal_sqrt, include: decuda/extra_math.h}
    rust: {name: decuda::math::rsqrt, cases: [{when: {params: "^float$"}, name: decuda::math::rsqrtf}]}
  rsqrtf:
    hip:
      name: rsqrtf
      cases:
        - {when: {side: host, args: 1}, name: "decuda::reciprocal_sqrt<float>", include: decuda/extra_math.h}
    sycl: {name: sycl::rsqrt, call: "sycl::rsqrt(float($0))"}
    opencl:
      name: "decuda::reciprocal_sqrt<float>"
      include: decuda/extra_math.h
      cases:
        - {when: {side: device}, name: rsqrt}
    rust: decuda::math::rsqrtf
  sincospi:
    hip:
      name: sincospi
      cases:
        - {when: {params: "^float"}, name: decuda::sin_cos_pi, include: decuda/extra_math.h}
        - &case_sincospi {when: {side: host, args: 3}, name: decuda::sin_cos_pi, include: decuda/extra_math.h}
    sycl: {name: sincospi, cases: [{when: {args: 3}, name: decuda::sin_cos_pi, include: decuda/extra_math.h}]}
    opencl:
      name: sincospi
      cases:
        - &case_sincospi_ {when: {side: device}, call: "decuda_sincospi_$space1_$space2_$type0($0, $1, $2)", include: decuda/extra_math.clh}
        - {when: {args: 3}, name: decuda::sin_cos_pi, include: decuda/extra_math.h}
    rust: {name: decuda::math::sincospi, cases: [{when: {params: "^float,"}, name: decuda::math::sincospif}]}
  sincospif:
    hip: {name: sincospif, cases: [*case_sincospi]}
    sycl+opencl: {name: decuda::sin_cos_pi, include: decuda/extra_math.h}
    opencl: {cases: [*case_sincospi_]}
    rust: decuda::math::sincospif
  sinpi:
    hip:
      name: sinpi
      cases:
        - {when: {params: "^float"}, name: decuda::sin_pi, include: decuda/extra_math.h}
        - {when: {side: host, args: 1}, name: decuda::sin_pi, include: decuda/extra_math.h}
    sycl:
      name: sinpi
      cases:
        - {when: {params: "^float"}, name: sycl::sinpi}
        - {when: {args: 1}, name: decuda::sin_pi, include: decuda/extra_math.h}
    opencl:
      name: sinpi
      cases:
        - {when: {side: device}, name: sinpi}
        - {when: {args: 1}, name: decuda::sin_pi, include: decuda/extra_math.h}
    rust: {name: decuda::math::sinpi, cases: [{when: {params: "^float$"}, name: decuda::math::sinpif}]}
  sinpif:
    hip:
      name: sinpif
      cases:
        - {when: {side: host, args: 1}, name: "decuda::sin_pi<float>", include: decuda/extra_math.h}
    sycl: {name: sycl::sinpi, call: "sycl::sinpi(float($0))"}
    opencl:
      name: "decuda::sin_pi<float>"
      include: decuda/extra_math.h
      cases:
        - {when: {side: device}, name: sinpi}
    rust: decuda::math::sinpif
  # HIP and the C library have no overload of these for float.
  exp10:
    hip: {name: exp10, cases: [{when: {params: float}, name: decuda::power_of_ten, include: decuda/extra_math.h}]}
    sycl:
      name: exp10
      cases:
        - {when: {params: "^float"}, name: sycl::exp10}
        - {when: {args: 1}, name: decuda::power_of_ten, include: decuda/extra_math.h}
    opencl:
      name: exp10
      cases:
        - {when: {side: device}, name: exp10}
        - {when: {args: 1}, name: decuda::power_of_ten, include: decuda/extra_math.h}
    rust: {name: decuda::math::exp10, cases: [{when: {params: "^float$"}, name: decuda::math::exp10f}]}
  sincos:
    hip: {name: sincos, cases: [{when: {params: float}, name: decuda::sin_cos, include: decuda/extra_math.h}]}
    sycl: {name: sincos, cases: [{when: {args: 3}, name: decuda::sin_cos, include: decuda/extra_math.h}]}
    opencl:
      name: sincos
      cases:
        - {when: {side: device}, call: "(void)(*$1 = sincos($0, $2))"}
        - {when: {args: 3}, name: decuda::sin_cos, include: decuda/extra_math.h}
    rust: {name: decuda::math::sincos, cases: [{when: {params: "^float,"}, name: decuda::math::sincosf}]}
  cyl_bessel_i0:
    hip: {name: cyl_bessel_i0, cases: [{when: {params: float}, name: decuda::bessel_i0, include: decuda/bessel.h}]}
    sycl: {name: cyl_bessel_i0, cases: [{when: {args: 1}, name: decuda::bessel_i0, include: decuda/bessel.h}]}
    opencl:
      name: cyl_bessel_i0
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_i(0, $0)", include: decuda/bessel.clh}
    rust:
      name: decuda::special::bessel_i0
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::bessel_i0($0) as f32"}
  cyl_bessel_i1:
    hip: {name: cyl_bessel_i1, cases: [{when: {params: float}, name: decuda::bessel_i1, include: decuda/bessel.h}]}
    sycl: {name: cyl_bessel_i1, cases: [{when: {args: 1}, name: decuda::bessel_i1, include: decuda/bessel.h}]}
    opencl:
      name: cyl_bessel_i1
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_i(1, $0)", include: decuda/bessel.clh}
    rust:
      name: decuda::special::bessel_i1
      cases:
        - {when: {params: "^float$"}, call: "decuda::special::bessel_i1($0) as f32"}
  j0:
    hip: {name: j0, cases: [{when: {params: float}, name: decuda::bessel_j0, include: decuda/bessel.h}]}
    sycl: {name: j0, cases: [{when: {params: "float|double"}, name: decuda::bessel_j0, include: decuda/bessel.h}]}
    opencl:
      name: j0
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_j(0, $0)", include: decuda/bessel.clh}
    rust: {name: decuda::math::j0, cases: [{when: {params: "^float$"}, name: decuda::math::j0f}]}
  j1:
    hip: {name: j1, cases: [{when: {params: float}, name: decuda::bessel_j1, include: decuda/bessel.h}]}
    sycl: {name: j1, cases: [{when: {params: "float|double"}, name: decuda::bessel_j1, include: decuda/bessel.h}]}
    opencl:
      name: j1
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_j(1, $0)", include: decuda/bessel.clh}
    rust: {name: decuda::math::j1, cases: [{when: {params: "^float$"}, name: decuda::math::j1f}]}
  y0:
    hip: {name: y0, cases: [{when: {params: float}, name: decuda::bessel_y0, include: decuda/bessel.h}]}
    sycl: {name: y0, cases: [{when: {params: "float|double"}, name: decuda::bessel_y0, include: decuda/bessel.h}]}
    opencl:
      name: y0
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_y(0, $0)", include: decuda/bessel.clh}
    rust: {name: decuda::math::y0, cases: [{when: {params: "^float$"}, name: decuda::math::y0f}]}
  y1:
    hip: {name: y1, cases: [{when: {params: float}, name: decuda::bessel_y1, include: decuda/bessel.h}]}
    sycl: {name: y1, cases: [{when: {params: "float|double"}, name: decuda::bessel_y1, include: decuda/bessel.h}]}
    opencl:
      name: y1
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_y(1, $0)", include: decuda/bessel.clh}
    rust: {name: decuda::math::y1, cases: [{when: {params: "^float$"}, name: decuda::math::y1f}]}
  yn:
    hip: {name: yn, cases: [{when: {params: float}, name: decuda::bessel_yn, include: decuda/bessel.h}]}
    sycl: {name: yn, cases: [{when: {params: "float|double"}, name: decuda::bessel_yn, include: decuda/bessel.h}]}
    opencl:
      name: yn
      cases:
        - {when: {side: device}, call: "($result)decuda_bessel_y($0, $1)", include: decuda/bessel.clh}
    rust: {name: decuda::math::yn, cases: [{when: {params: "float$"}, name: decuda::math::ynf}]}
  # HIP's recurrence diverges when the order exceeds the argument.
  jn:
    hip: {name: jn, cases: [{when: {args: 2}, name: decuda::bessel_jn, include: decuda/bessel.h}]}
    sycl: {name: jn, cases: [{when: {params: "float|double"}, name: decuda::bessel_jn, include: decuda/bessel.h}]}
    opencl:
      name: jn
      cases:
        - &case_jn {when: {side: device}, call: "($result)decuda_bessel_j($0, $1)", include: decuda/bessel.clh}
    rust: {name: decuda::math::jn, cases: [{when: {params: "float$"}, name: decuda::math::jnf}]}
  jnf:
    hip: {name: jnf, cases: [{when: {args: 2}, name: "decuda::bessel_jn<float>", include: decuda/bessel.h}]}
    sycl:
      name: jnf
      cases:
        - {when: {params: "float|double"}, name: "decuda::bessel_jn<float>", include: decuda/bessel.h}
    opencl: {name: jnf, cases: [*case_jn]}
    rust: decuda::math::jnf

# Complex numbers.
schema: 1
family: complex
headers:
  cuComplex.h: {hip: hip/hip_complex.h, sycl+opencl+rust: ""}
types:
  cuComplex:
    hip: hipComplex
    sycl+opencl: {name: decuda::float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: float2}]}
    rust: decuda::vector::Float2
    members: [x, y]
  cuFloatComplex:
    hip: hipFloatComplex
    sycl+opencl: {name: decuda::float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: float2}]}
    rust: decuda::vector::Float2
    members: [x, y]
  cuDoubleComplex:
    hip: hipDoubleComplex
    sycl+opencl: {name: decuda::double2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: double2}]}
    rust: decuda::vector::Double2
    members: [x, y]
functions:
  make_cuComplex:
    hip: make_hipComplex
    sycl+opencl: {name: decuda::make_float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(float2)($0, $1)"}]}
    rust: decuda::vector::Float2::new
  make_cuFloatComplex:
    hip: make_hipFloatComplex
    sycl+opencl: {name: decuda::make_float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(float2)($0, $1)"}]}
    rust: decuda::vector::Float2::new
  make_cuDoubleComplex:
    hip: make_hipDoubleComplex
    sycl+opencl: {name: decuda::make_double2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(double2)($0, $1)"}]}
    rust: decuda::vector::Double2::new
  cuCadd:
    hip: hipCadd
    sycl+opencl: {name: decuda::complex_add, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "($0 + $1)"}]}
    rust: decuda::complex::add
  cuCaddf:
    hip: hipCaddf
    sycl+opencl: {name: decuda::complex_add, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "($0 + $1)"}]}
    rust: decuda::complex::add
  cuCfma:
    hip: hipCfma
    sycl+opencl: {name: decuda::complex_fma, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_fma_double2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::mul_add
  cuCfmaf:
    hip: hipCfmaf
    sycl+opencl: {name: decuda::complex_fma, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_fma_float2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::mul_add
  cuCimag:
    hip: hipCimag
    sycl+opencl: {name: decuda::complex_imag, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  cuCimagf:
    hip: hipCimagf
    sycl+opencl: {name: decuda::complex_imag, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  cuCmul:
    hip: hipCmul
    sycl+opencl: {name: decuda::complex_mul, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_mul_double2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::mul
  cuCmulf:
    hip: hipCmulf
    sycl+opencl: {name: decuda::complex_mul, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_mul_float2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::mul
  cuConj:
    hip: hipConj
    sycl+opencl: {name: decuda::complex_conj, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_conj_double2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::conjugate
  cuConjf:
    hip: hipConjf
    sycl+opencl: {name: decuda::complex_conj, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_conj_float2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::conjugate
  cuCreal:
    hip: hipCreal
    sycl+opencl: {name: decuda::complex_real, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  cuCrealf:
    hip: hipCrealf
    sycl+opencl: {name: decuda::complex_real, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  cuCsub:
    hip: hipCsub
    sycl+opencl: {name: decuda::complex_sub, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "($0 - $1)"}]}
    rust: decuda::complex::sub
  cuCsubf:
    hip: hipCsubf
    sycl+opencl: {name: decuda::complex_sub, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, call: "($0 - $1)"}]}
    rust: decuda::complex::sub
  cuComplexDoubleToFloat:
    hip: hipComplexDoubleToFloat
    sycl+opencl: {name: decuda::complex_to_float, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: convert_float2}]}
    rust: decuda::complex::narrow
  cuComplexFloatToDouble:
    hip: hipComplexFloatToDouble
    sycl+opencl: {name: decuda::complex_to_double, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: convert_double2}]}
    rust: decuda::complex::widen
  # HIP squares the parts without scaling them, which overflows and underflows.
  cuCabs:
    hip+sycl+opencl: {name: decuda::complex_abs, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_abs_double2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::abs
  cuCabsf:
    hip+sycl+opencl: {name: decuda::complex_abs, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_abs_float2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::abs
  cuCdiv:
    hip+sycl+opencl: {name: decuda::complex_div, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_div_double2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::div
  cuCdivf:
    hip+sycl+opencl: {name: decuda::complex_div, include: decuda/complex_numbers.h}
    opencl: {cases: [{when: {side: device}, name: decuda_complex_div_float2, include: decuda/complex_numbers.clh}]}
    rust: decuda::complex::div
